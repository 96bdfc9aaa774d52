// Furniture stands on a room's floor, or at the `y` that it is given.
import { oneOf, type Random } from "../../random.ts";
import { path, placed, repeat } from "../../svg.ts";
import { flame } from "./props.ts";
import { arch, box, far, glow, line, lit, mid, mirrored, near, oval, pale } from "./shapes.ts";

export const TABLE_TOP = -66;

export const table = (x: number, width: number): string =>
  near(
    box(x - width / 2, TABLE_TOP, width, 10) +
      box(x - width / 2 + 10, -58, width - 20, 9) +
      box(x - width / 2 + 12, -58, 9, 70) +
      box(x + width / 2 - 21, -58, 9, 70),
  );

export function chair(x: number, facing: 1 | -1): string {
  const shapes = line("near", 6, "M-18 10v-48l-5-58M-18-36h38V10") + line("near", 3, "M-18-10h38");
  return placed(x, 0, 1, facing > 0 ? shapes : mirrored(shapes));
}

export const stool = (x: number): string =>
  line("near", 8, `M${x - 15}-38h30`) + line("near", 4, `M${x - 10}-36l-7 48M${x + 10}-36l7 48m-3-18h-28`);

export const candle = (x: number, y: number): string =>
  glow(x, y - 32, 70) +
  near(`M${x - 9} ${y}l6-6h6l6 6z`) +
  pale(box(x - 2.5, y - 24, 5, 18)) +
  lit(`M${x} ${y - 25}q-8-5 0-16 8 11 0 16`);

export const lantern = (x: number, y: number): string =>
  glow(x, y, 150) +
  line("near", 2, `M${x}-370V${y - 20}`) +
  lit(box(x - 10, y - 14, 20, 28)) +
  line("near", 3, `${box(x - 11, y - 14, 22, 29)}M${x} ${y - 14}v28`) +
  near(`M${x - 16} ${y - 13}l16-14 16 14z`);

export const pendant = (x: number, y: number): string =>
  glow(x, y + 20, 150) +
  lit(`M${x - 26} ${y}h52l70 ${-y - 60}h-192z`, 0.13) +
  line("near", 2.5, `M${x}-370V${y - 20}`) +
  lit(oval(x, y, 9)) +
  near(`M${x - 32} ${y}q6-26 32-26t32 26z`);

export const chandelier = (x: number, y: number): string =>
  glow(x, y - 10, 170) +
  line("near", 3, `M${x}-370V${y + 22}M${x - 56} ${y}q56 44 112 0M${x - 28} ${y}q28 40 56 0`) +
  repeat(5, (i) => line("pale", 4, `M${x - 56 + i * 28} ${y}v-12`) + lit(oval(x - 56 + i * 28, y - 20, 3.5, 6)));

export const torch = (x: number, y: number): string =>
  flame(x, y, 0.7) + near(`M${x - 10} ${y}h20l-7 12-1 30h-4l-1-30z`);

/** Draws a row of bottles, jars and jugs. */
export function vessels(r: Random, paint: string, x: number, y: number, count: number): string {
  const kinds = [
    "v-20l4-6v-11h5v11l4 6v20z",
    "v-19l3-2v-4h12v4l3 2v19z",
    "q-7-14 4-21v-8h7v8q11 7 4 21z",
    "v-15h13v3h5v9h-5v3z",
  ] as const;
  return path(
    paint,
    repeat(count, (i) => `M${x + i * 25 + r(0, 4)} ${y}${oneOf(r, kinds)}`),
  );
}

export const shelf = (r: Random, x: number, y: number, count: number): string =>
  vessels(r, "mid", x + 6, y, count) +
  mid(`${box(x, y, count * 25 + 10, 6)}M${x + 10} ${y}h14l-14 20zM${x + count * 25 - 14} ${y}h14v20z`);

export function bookcase(r: Random, x: number, width: number, rows: number): string {
  const spines = (offset: number): string =>
    repeat(rows, (row) =>
      repeat(Math.floor((width - 12 - offset) / 22 + 0.5), (i) =>
        r(0, 7) ? `M${x + 8 + offset + i * 22} ${-12 - row * 44}v-${r(22, 35)}h9V${-12 - row * 44}` : "",
      ),
    );
  const top = -rows * 44 - 12;
  return (
    mid(box(x, top, width + 4, -top) + box(x - 6, top - 6, width + 16, 8)) +
    pale(spines(0), 0.5) +
    lit(spines(11), 0.4) +
    line(
      "near",
      4,
      repeat(rows, (row) => `M${x + 3} ${-10 - row * 44}h${width - 2}`),
    )
  );
}

export const hearth = (x: number): string =>
  far(`M${x - 58}-130l14-70v-170h88v170l14 70z`) +
  mid(box(x - 70, -124, 140, 126) + box(x - 80, -134, 160, 12)) +
  near(arch(x, 2, 96, 104)) +
  flame(x, -4, 1.15) +
  line("near", 7, `M${x - 26} 0l50-7m2 7l-50-7`);

export const painting = (r: Random, x: number, y: number): string =>
  pale(box(x - 34, y, 68, 52), 0.5) +
  far(`M${x - 34} ${y + 52}v-12l${r(14, 26)}-20 16 16 12-9L${x + 34} ${y + 42}v10z`) +
  line("mid", 5, box(x - 34, y, 68, 52));

export function curtains(x: number, top: number, width: number, drop: number): string {
  const side = mid(`M${-width / 2 - 16} 0h46q-2 ${drop * 0.45} -32 ${drop * 0.66}l8 ${drop * 0.34}h-22z`);
  return placed(x, top, 1, side + mirrored(side) + line("near", 5, `M${-width / 2 - 24} 0h${width + 48}`));
}

export const papers = (r: Random, x: number, y: number): string =>
  line(
    "pale",
    3.5,
    repeat(r(3, 7), (i) => `M${x + r(-3, 3)} ${y - 2 - i * 5}h32`),
    0.85,
  );

export const sack = (paint: string, x: number): string =>
  path(paint, `M${x - 22} 8q-10-34 15-52l-6-12 13 4 13-4-6 12q25 18 15 52z`);

export const ladder = (x: number, height: number): string =>
  line(
    "near",
    4,
    `M${x} 10l${height / 6} ${-height}m26 0l${-height / 6} ${height}${repeat(Math.floor(height / 24) - 1, (i) => `M${x + 4 + i * 4} ${-14 - i * 24}h26`)}`,
  );

export const clock = (x: number, y: number, radius: number): string =>
  pale(oval(x, y, radius)) +
  line("near", radius / 6, `${oval(x, y, radius)}M${x} ${y - radius * 0.6}V${y}l${radius * 0.4} ${radius * 0.25}`);
