import type { Messenger, NotificationState } from "../../client/ports.ts";
import { SYSTEM } from "../../client/system.ts";
import { report } from "../../report.ts";

const PATIENCE = 15_000;

/** Matches what `markTitle` has put before the title, so that a title which has changed meanwhile is kept. */
const MARK = /^● [^|]*\| /;

function notifications(): NotificationState {
  return isSecureContext && "Notification" in window ? Notification.permission : "unavailable";
}

function show(title: string, body: string): Notification | undefined {
  try {
    // With one tag, a notification from a second tab takes the place of the first.
    const shown = new Notification(title, { body, tag: `${SYSTEM}.${game.world.id}` });
    shown.addEventListener("click", () => window.focus());
    return shown;
  } catch (error) {
    // Browsers on phones give permission, and then show notifications only for a service worker.
    report("The browser would not show a notification", error);
    return undefined;
  }
}

export const MESSENGER: Messenger = {
  async post({ url, body }) {
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      credentials: "omit",
      referrerPolicy: "no-referrer",
      redirect: "error",
      keepalive: true,
      signal: AbortSignal.timeout(PATIENCE),
    });
    return response.status;
  },
  markTitle(words) {
    document.title = (words ? `● ${words} | ` : "") + document.title.replace(MARK, "");
  },
  notify(title, body) {
    const shown = notifications() === "granted" ? show(title, body) : undefined;
    return () => shown?.close();
  },
  notifications,
  askToNotify: () => (notifications() === "default" ? Notification.requestPermission() : Promise.resolve()),
  onInput(listener) {
    for (const type of ["keydown", "pointerdown", "pointermove", "wheel", "focusin"])
      addEventListener(type, listener, { capture: true, passive: true });
  },
};
