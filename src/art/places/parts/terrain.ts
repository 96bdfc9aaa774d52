// Draws what runs the whole width of the canvas.
import type { Random } from "../../random.ts";
import { path, repeat } from "../../svg.ts";
import { box, line, lit, snow, wash } from "./shapes.ts";

/** Draws a band from its top edge down to the foot of the canvas. `next` gives each further stretch and its width. */
function band(paint: string, y: number, next: (x: number) => [edge: string, width: number]): string {
  let outline = `M0 480V${y}`;
  for (let x = 0; x < 1200;) {
    const [edge, width] = next(x);
    outline += edge;
    x += width;
  }
  return path(paint, `${outline}V480z`);
}

export function peaks(r: Random, paint: string, y: number, height: number, capped = false): string {
  let [caps, shadows] = ["", ""];
  let valley = y;
  const range = band(paint, y, (x) => {
    const top = y - r(height * 0.5, height);
    const [rise, next] = [valley - top, y - r(0, height * 0.3)];
    const fall = next - top;
    const [up, down] = [rise + r(0, 50), fall + r(0, 50)];
    const summit = `M${x + up} ${top}`;
    caps += `${summit}l${down * 0.4} ${fall * 0.4}l${-down * 0.22} -8l${-down * 0.12} 18l${-up * 0.16} -20L${x + up * 0.62} ${top + rise * 0.38}z`;
    shadows += `${summit}l${down} ${fall}L${x + up + down * 0.5} ${y + 50}l${-down * 0.42} ${-fall * 0.6 - 50}l10 ${-fall * 0.2}z`;
    valley = next;
    return [`l${up} ${-rise}l${down} ${fall}`, up + down];
  });
  return range + (capped ? snow(caps, 0.8) + path("near", shadows, 0.1) : "");
}

export function hills(r: Random, paint: string, y: number, height: number): string {
  return band(`${paint} ground`, y, (x) => {
    const [step, rise] = [r(70, 130), y - r(height / 2, height)];
    return [
      `C${x + step} ${y} ${x + step} ${rise} ${x + 2 * step} ${rise}S${x + 3 * step} ${y} ${x + 4 * step} ${y}`,
      4 * step,
    ];
  });
}

/** Draws level ground for things to stand on. */
export const ground = (paint: string, y: number): string => path(`${paint} ground`, box(0, y, 1200, 480 - y));

export function pines(r: Random, paint: string, y: number, height: number): string {
  return band(paint, y, (x) => {
    const step = Math.round(r(height * 0.55, height) / 9);
    const [up, down] = [`l${step * 1.5} ${-step * 3}h${-step / 2}`, `h${-step / 2}l${step * 1.5} ${step * 3}`];
    return [`L${x} ${y}${up}${up}l${step} ${-step * 3}l${step} ${step * 3}${down}${down}`, step * 6];
  });
}

export function thicket(r: Random, paint: string, y: number, size: number): string {
  return band(paint, y, (x) => {
    const width = r(size, size * 2);
    return [`A${width * 0.56} ${width * 0.56} 0 0 1 ${x + width} ${y + r(-size / 3, size / 3)}`, width];
  });
}

export function skyline(r: Random, paint: string, y: number, height: number, gabled: boolean): string {
  let windows = "";
  const walls = band(paint, y, (x) => {
    const [width, top] = [r(17, 35) * 2, Math.round(y - r(height * 0.3, height * (0.55 + x / 2400)))];
    for (let row = top + 12; paint !== "haze" && row < y - 8; row += 17) {
      if (!r(0, 2)) windows += box(x + r(6, width - 12), row, 5, 8);
    }
    const spire = `h${width / 2 - 9}v-16h8v-26h2v26h8v16h${width / 2 - 9}`;
    const pitch = width * (r(0, 9) ? 0.5 : 1.3);
    const gable = `l${width / 2} ${-pitch}l${width / 4} ${pitch / 2}${r(0, 2) ? "v-14h6v20" : ""}L${x + width} ${top}`;
    return [`V${top}${gabled ? gable : r(0, 4) ? `h${width}` : spire}`, width];
  });
  return walls + lit(windows, 0.85);
}

export function water(r: Random, y: number, sunAt: number): string {
  const glint = (i: number): string => {
    const width = r(10, 35 + i * 4);
    return `M${sunAt - width + r(-22, 22)} ${y + 8 + i * 9}h${width * 2}`;
  };
  const sheet = box(0, y, 1200, 480 - y);
  const ripples = repeat(26, () => `M${r(0, 1200)} ${r(y + 6, 440)}h${r(20, 70)}`);
  return (
    path("far", sheet) +
    wash("water", sheet, 0.85) +
    line("far", 2, ripples, 0.4) +
    line("sun", 2.5, repeat(11, glint), 0.6)
  );
}

export function waves(r: Random, paint: string, y: number, size: number): string {
  return band(paint, y, () => {
    const width = r(size * 4, size * 7);
    return [`q${width * 0.45} 0 ${width * 0.75} ${-size}q0 ${size} ${width * 0.25} ${size}`, width];
  });
}

export const grass = (r: Random, paint: string, y: number): string =>
  line(
    paint,
    2,
    repeat(22, () => `M${r(0, 1200)} ${y + r(0, 4)}l-6-11m6 11l1-16m-1 16l8-10`),
  );

export const mist = (y: number): string => wash("mist", box(0, y - 45, 1200, 70), 0.7);
