// These things appear in several scenes. Each stands at `x` and `y`.
import type { Random } from "../../random.ts";
import { path, placed, repeat } from "../../svg.ts";
import { arch, box, glow, line, lit, near, oval, pale, spokes } from "./shapes.ts";

export function house(r: Random, paint: string, x: number, y: number, size: number): string {
  const [half, eaves, roof] = [r(32, 46), r(32, 44), r(28, 38)];
  const walls = `${box(-half, -eaves, half * 2, eaves + 8)}M${-half - 8} ${-eaves}l24 ${-roof}H${half - 16}l24 ${roof}z${box(half - 30, -eaves - roof - 12, 9, 20)}`;
  const windows = box(-half + 9, -26, 11, 12) + (r(0, 3) ? box(half - 20, -26, 11, 12) : "");
  return placed(
    x,
    y,
    size,
    smoke(r, half - 25, -eaves - roof - 16, 0.4) +
      path(paint, walls) +
      line("pale", 1.2, `M${-half - 4} ${-eaves}H${half + 4}`, 0.3) +
      lit(windows) +
      pale(arch(0, 0, 13, 25), 0.22),
  );
}

export const smoke = (r: Random, x: number, y: number, size: number): string =>
  placed(
    x,
    y,
    size,
    path("pale", `M-4 0C-22-36 18-44 6-76S${r(20, 50)}-126 70-134C36-110 50-96 36-68S-2-34 4 0z`, 0.4),
  );

export function person(r: Random, paint: string, x: number, y: number, size: number): string {
  const body = r(0, 2) ? "M-11 0l4-34q7-9 14 0l4 34z" : "M-6 0v-16h-3l2-19q7-7 14 0l2 19H6V0H2l-2-15-2 15z";
  return placed(x, y, size, path(paint, body + oval(0, -45, 5.5) + (r(0, 2) ? "M-9-47l5-2 1-5h6l1 5 5 2z" : "")));
}

export const birds = (r: Random, x: number, y: number): string =>
  line(
    "mid",
    2,
    repeat(r(3, 6), () => `M${x + r(-80, 80)} ${y + r(-30, 30)}q6-5 10 2q4-7 10-3`),
  );

export const fence = (paint: string, x: number, y: number, posts: number): string =>
  line(
    paint,
    4,
    repeat(posts, (i) => `M${x + i * 30} ${y}v-30`),
  ) + line(paint, 2.5, `M${x - 6} ${y - 23}h${posts * 30 - 18}m0 12H${x - 6}`);

export const wheel = (paint: string, x: number, y: number, radius: number): string =>
  line(paint, radius / 6, oval(x, y, radius)) + line(paint, radius / 13, spokes(x, y, radius, 10));

export const cart = (x: number, y: number, size: number): string =>
  placed(
    x,
    y,
    size,
    near("M-46-52h84l-4 24h-76zM-38-52q4-22 22-16 12-14 26-2 18-4 20 18z") +
      line("near", 4, "M30-32L92-4") +
      wheel("near", -6, -20, 20),
  );

export const lampPost = (x: number, y: number, size: number): string =>
  placed(
    x,
    y,
    size,
    glow(0, -112, 70) + near("M-7 0l5-22v-78h4v78L7 0zM-13-122L0-134l13 12z") + lit("M-9-122H9L5-101H-5z"),
  );

export const flame = (x: number, y: number, size: number): string =>
  placed(
    x,
    y,
    size,
    glow(0, -16, 110) +
      lit("M-14 0q-12-16 2-30 0 10 5 10-4-16 9-30 0 16 10 24 3-3 3-8 12 20-1 34z") +
      path("snow", "M-5 0q-5-9 5-19 10 12 5 19z", 0.7),
  );

export const flag = (paint: string, x: number, y: number, height: number): string =>
  line(paint, 2.5, `M${x} ${y}v${-height}`) +
  path(paint, `M${x} ${y - height}q10-4 18 2t18 2l-9 7 7 8q-10 2-17-3t-17-1z`);

export const rocks = (r: Random, paint: string, x: number, y: number, size: number): string =>
  placed(x, y, size, path(paint, `M-40 2l8-${r(16, 24)} 18-10 16 8 7 14 12-6 14 7L42 2z`));

export const barrel = (paint: string, x: number, y: number, size: number): string =>
  placed(
    x,
    y,
    size,
    path(paint, "M-20 0q-11-30 0-60h40q11 30 0 60z") +
      line("pale", 1.6, "M-23-14h46M-23-46h46M-8-58q-4 28 0 56M8-58q4 28 0 56", 0.28),
  );

export const crate = (paint: string, x: number, y: number, size: number): string =>
  placed(
    x,
    y,
    size,
    path(paint, box(-28, -56, 56, 56)) + line("pale", 1.6, `${box(-22, -50, 44, 44)}M-22-6l44-44M-22-50l44 44`, 0.28),
  );

export const boat = (x: number, y: number, size: number): string =>
  placed(
    x,
    y,
    size,
    near("M-52-18q50 10 108-4L40 2h-80z") + line("near", 2.5, "M-2-22l-34 34") + near("M-40 6h80l-12 7h-58z", 0.2),
  );

export const ship = (paint: string, x: number, y: number, size: number): string =>
  placed(
    x,
    y,
    size,
    path(
      paint,
      "M-95-26h30l5 10H62l58-18-42 32Q70 12 50 14H-70Q-90 4-95-26M-42-16v-128h3v128M20-16v-160h3v160M-72-120q30-8 62 0 8 16 0 30-32-7-62 0 8-14 0-30M-80-82q40-9 76 0 10 24 0 48-36-9-76 0 10-24 0-48M-6-150q28-8 56 0 8 16 0 34-28-7-56 0 8-18 0-34M-6-108q34-9 66 0 12 38 0 76-32-9-60 0 8-38-6-76M56-132l54 96-40 6q6-50-14-102M23-176l26 6-26 7",
    ) + lit(repeat(3, (i) => box(-86 + i * 8, -18, 4, 5))),
  );

export const battlements = (count: number): string => `${repeat(count, () => "v-12h12v12h8")}v-12h12v12`;
