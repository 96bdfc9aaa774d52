import { notifications } from "../core/notifications.ts";

const LEAST = { reqWidth: 1024, reqHeight: 768 };

/**
 * In a small window core shows an error until it is clicked, and shows it anew after a resize (foundryvtt#14217;
 * bbutlerau/phonedry, scripts/boot.mjs). It builds its desktop interface and its canvas all the same.
 */
export function watchResolution(): void {
  let shown: { remove(): void } | undefined;
  const check = (): void => {
    shown?.remove();
    if (innerWidth >= LEAST.reqWidth && innerHeight >= LEAST.reqHeight) return;
    const format = { ...LEAST, width: innerWidth, height: innerHeight };
    shown = notifications.error("ERROR.RESOLUTION.Window", { permanent: true, format });
  };
  addEventListener("resize", check);
  check();
}
