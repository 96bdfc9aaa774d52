// Each plant stands at `x` and `y`, and is about 100 tall at size 1.
import type { Random } from "../../random.ts";
import { path, placed, repeat } from "../../svg.ts";
import { line, mirrored, oval, turned } from "./shapes.ts";

export function tree(r: Random, paint: string, x: number, y: number, size: number): string {
  const crown = [
    [-26, -56],
    [26, -58],
    [-15, -78],
    [14, -82],
    [0, -62],
  ].map(([across = 0, up = 0]) => oval(across + r(-4, 5), up + r(-4, 5), r(17, 23)));
  return placed(x, y, size, path(paint, `M-9 3q6-6 5-28l-14-20h6l11 13 10-14h6L4-24q-1 20 6 27z${crown.join("")}`));
}

export const pine = (paint: string, x: number, y: number, size: number): string =>
  placed(
    x,
    y,
    size,
    path(paint, "M-3 4v-14h-24l16-22h-10l14-22h-8l10-20h-5L0-104l10 30H5l10 20H7l14 22H11l16 22H3V4z"),
  );

export const cypress = (paint: string, x: number, y: number, size: number): string =>
  placed(x, y, size, path(paint, "M-2 3v-9C-20-14-11-60 0-100 11-60 20-14 2-6V3z"));

export function deadTree(r: Random, paint: string, x: number, y: number, size: number): string {
  const shapes =
    path(paint, "M-11 4Q0-14-5-44l3-22h4l2 24Q7-14 12 4z") +
    line(paint, 3.5, "M0-36q-16-6-26-28M1-48q18-4 26-24M0-62q-6-14 0-28") +
    line(
      paint,
      1.6,
      `M-26-64l${r(-16, -8)}-6m12 6l-2-18M-19-52l-18 2M27-72l14-6M27-72l${r(-4, 4)}-18M18-57l20 1 8-7M0-90l-7-12M0-88l10-12M-2-74l-12-12`,
    );
  return placed(x, y, size, r(0, 2) ? shapes : mirrored(shapes));
}

export function palm(r: Random, paint: string, x: number, y: number, size: number): string {
  const frond = path(paint, "M0 0Q24-22 50 8l-10-6-1 5-8-9-3 5-6-8-4 5z");
  const side = repeat(3, (i) => turned(0, 0, -52 + i * 42 + r(-8, 8), frond));
  const shapes = path(paint, "M-5 6Q-4-50 14-92l4 2Q4-50 5 6z") + placed(16, -91, 1, side + mirrored(side));
  return placed(x, y, size, r(0, 2) ? shapes : mirrored(shapes));
}

export function reeds(r: Random, paint: string, x: number, y: number, size: number): string {
  const tips = Array.from({ length: 7 }, (_, i) => [(i - 3) * 9 + r(-4, 4), -r(45, 95)] as const);
  const stems = tips.map(([across, up]) => `M${across / 2} 0q0 ${up / 2} ${across / 2} ${up}`).join("");
  const heads = tips
    .filter((_, i) => i % 2)
    .map(([across, up]) => `M${across} ${up + 4}v12`)
    .join("");
  return placed(x, y, size, line(paint, 1.8, `${stems}M0 0q-14-40-40-44M4 0q12-34 38-36`) + line(paint, 6, heads));
}
