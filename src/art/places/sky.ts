// Draws the sky behind a scene and the weather in front of it, on a canvas of 1200 by 480.
import type { Random } from "../random.ts";
import { disc, path, placed, repeat } from "../svg.ts";
import { box, bright, CANVAS, far, haze, line, wash } from "./parts/shapes.ts";
import type { Conditions } from "./words/conditions.ts";

export type Scene = (r: Random, conditions: Conditions) => string;

export interface Sun {
  x: number;
  y: number;
  size: number;
}

const specks = (r: Random, count: number, depth: number): string =>
  repeat(count, () => `M${r(0, 1200)} ${r(0, depth)}h0`);

export const stars = (r: Random, depth: number): string =>
  path(
    "star",
    repeat(60, () => {
      const size = r(1, 3);
      return box(r(0, 1200), r(0, depth), size, size);
    }),
    0.7,
  );

function cloudBank(r: Random, y: number): string {
  return `M1200 0V${y}${repeat(14, (i) => {
    const width = r(86, 150);
    return `q${-width / 2} ${r(26, 52)} ${-width} ${i % 2 ? r(0, 16) : -r(0, 22)}`;
  })}V0z`;
}

export function sky(r: Random, { hour, weather }: Conditions, { x, y, size }: Sun): string {
  const air = wash("sky", CANVAS);
  if (weather === "rain" || weather === "storm") {
    const bolt = weather === "storm" ? placed(x, 70, 1, line("snow", 16, BOLT, 0.18) + line("star", 3.5, BOLT)) : "";
    return air + haze(cloudBank(r, 120), 0.5) + bolt + haze(cloudBank(r, 70), 0.8) + far(cloudBank(r, 20), 0.6);
  }
  const halo = [2.6, 1.7].map((times) => disc("sun", x, y, size * times, 0.1)).join("");
  if (weather) return air + halo + disc("sun", x, y, size, 0.4);
  const cloud = (): string => {
    const width = r(70, 190);
    return `M${r(450, 1100)} ${r(70, 210)}h${width}a5 5 0 0 1 0 10h-30a4 4 0 0 0 0 8h${-width}a5 5 0 0 1 0-10h30a4 4 0 0 0 0-8`;
  };
  const crescent = `M-.2-1A1 1 0 1 0 .92 .42A.86 .86 0 0 1-.2-1`;
  const body = hour === "night" ? placed(x, y, size * 0.85, bright(crescent)) : disc("sun", x, y, size);
  return air + stars(r, 240) + halo + body + bright(repeat(3, cloud), 0.16);
}

const BOLT = "M0 0l-22 52 24 8-30 58 18 6-24 80M2 60l34 30-6 26";

/** Rain is drawn more boldly behind a window, which shows so little of it. */
export function falling(r: Random, { weather }: Conditions, bold = false): string {
  if (weather === "snow") return line("star", 3, specks(r, 110, 440), 0.7) + line("star", 6, specks(r, 50, 440), 0.8);
  if (weather === "fog") return repeat(3, (i) => wash("mist", box(0, 110 + i * 85 + r(0, 20), 1200, 150), 0.75));
  if (!weather) return "";
  const slant = weather === "storm" ? 18 : 7;
  return line(
    bold ? "star" : "snow",
    bold ? 2.4 : 1.4,
    repeat(bold ? 420 : 170, () => `M${r(0, 1220)} ${r(20, 430)}l${-slant} ${r(22, 34)}`),
    0.5,
  );
}

/** Makes a scene in the open air from what stands in front of the sky. */
export const outdoors =
  (draw: (r: Random, sun: Sun) => string): Scene =>
  (r, conditions) => {
    const low = conditions.hour === "dawn" || conditions.hour === "dusk";
    const sun = { x: r(780, 1020), y: r(125, 165) + (low ? 85 : 0), size: r(38, 52) + (low ? 8 : 0) };
    // The land is drawn first, so that a change of weather leaves it as it was.
    const land = draw(r, sun);
    return sky(r, conditions, sun) + land + falling(r, conditions);
  };
