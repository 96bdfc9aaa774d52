import type { Random } from "../../random.ts";
import { path, placed, repeat } from "../../svg.ts";
import { indoors } from "../parts/room.ts";
import { arch, box, CANVAS, far, glow, line, lit, mid, near, oval, pale, subject } from "../parts/shapes.ts";
import type { Scene } from "../sky.ts";

const chamfered = (x: number, y: number, width: number, height: number, cut: number): string =>
  `M${x + cut} ${y}h${width - 2 * cut}l${cut} ${cut}v${height - 2 * cut}l${-cut} ${cut}h${2 * cut - width}l${-cut} ${-cut}v${2 * cut - height}z`;

const starfield = (r: Random, count: number, x: number, y: number, width: number, height: number): string =>
  line(
    "star",
    2,
    repeat(count, () => `M${x + r(0, width)} ${y + r(0, height)}h0`),
    0.8,
  );

const viewport = (r: Random, x: number, y: number, width: number, height: number): string =>
  path("void", chamfered(x, y, width, height, 22)) +
  starfield(r, 30, x + 14, y + 14, width - 28, height - 28) +
  line("mid", 9, chamfered(x, y, width, height, 22));

const terminal = (r: Random, x: number): string =>
  near(`M${x - 20} 10l8-70h-26l8-52h60l8 52h-26l8 70z`) +
  line(
    "lamp",
    3,
    repeat(3, (i) => `M${x - 20} ${i * 12 - 98}h${r(14, 40)}`),
  );

const aboard = (furnish: (r: Random) => string): Scene =>
  indoors((r) => ({ wall: "plating", windows: [], things: furnish(r) }));

export const SPACEFARING = {
  asteroids: (r: Random): string => {
    const rock = (paint: string, x: number, y: number, size: number): string =>
      placed(
        x,
        y,
        size,
        path(paint, `M-40-6l${r(10, 20)}-26 32-6 28 20 6 ${r(20, 30)}-26 26-38-4z`) +
          path("void", oval(-10, -8, 9, 7) + oval(16, 12, 6, 5), 0.3),
      );
    return (
      path("void", CANVAS) +
      starfield(r, 170, 0, 0, 1200, 480) +
      repeat(26, (i) => rock("mid", i * 46 + r(0, 30), 350 - i * 9 + r(-60, 60), r(12, 36) / 100)) +
      subject(
        r,
        220,
        glow(110, -100, 170) +
          lit(oval(110, -100, 20)) +
          rock("far", -130, -40, 1.1) +
          rock("haze", 20, 60, 1.7) +
          rock("far", 190, 30, 0.8),
      )
    );
  },
  corridor: aboard(
    (r) =>
      mid(chamfered(-110, -250, 220, 280, 40)) +
      far(chamfered(-88, -228, 176, 250, 32)) +
      line("near", 4, "M0-228v90l-20 20v30L0-68V20") +
      mid(box(-900, 0, 1800, 34)) +
      glow(0, -266, 130) +
      line("lamp", 5, "M-50-266H50M-900-20h760M140-20h760", 0.8) +
      viewport(r, -330, -220, 170, 100) +
      terminal(r, 180),
  ),
  quarters: aboard(
    (r) =>
      viewport(r, -150, -260, 240, 130) +
      lit(oval(r(-90, 30), -196, 20)) +
      near(chamfered(-190, -50, 270, 62, 12) + box(-196, -96, 16, 100)) +
      pale(chamfered(-176, -78, 60, 20, 7) + box(-178, -62, 250, 14)) +
      lit(box(-90, -66, 164, 26), 0.6) +
      terminal(r, 150) +
      mid(chamfered(210, -220, 90, 226, 10)) +
      line("lamp", 3, "M226-130v30"),
  ),
  // Pipes feed a glowing core.
  engines: aboard(
    (r) =>
      line("mid", 18, "M-900-230h700l50 50h100M900-250H220l-50 50H50M-900-60h850M900-80H50") +
      glow(0, -150, 240) +
      lit(box(-44, -270, 88, 230), 0.85) +
      pale(box(-12, -270, 24, 230), 0.8) +
      near(`M-96 12l26-60H70l26 60zM-70-262l-26-108H96L70-262z${repeat(4, (i) => box(-56, -226 + i * 44, 112, 10))}`) +
      terminal(r, -170) +
      terminal(r, 180),
  ),
  hold: aboard((r) => {
    const container = (x: number, y: number): string =>
      near(chamfered(x, y - 62, 104, 62, 8)) +
      line(
        "pale",
        2,
        repeat(4, (i) => `M${x + 22 + i * 20} ${y - 40}v30`),
        0.3,
      ) +
      lit(box(x + 14, y - 52, r(14, 40), 5));
    return (
      viewport(r, -130, -270, 260, 190) +
      line(
        "lamp",
        6,
        repeat(9, (i) => `M${i * 28 - 120}-52l12-12`),
        0.7,
      ) +
      [-370, -260, 140, 250].map((x) => repeat(r(2, 4), (i) => container(x, 10 - i * 64))).join("") +
      container(r(-120, -20), 16)
    );
  }),
  hydroponics: aboard((r) => {
    const plant = (x: number, y: number): string =>
      placed(
        x,
        y,
        r(8, 12) / 10,
        near("M-1 0v-16q-18 0-18-18 16 0 18 12-8-16 1-26 9 10 1 26 2-12 18-12 0 18-18 18V0z"),
      );
    const rack = (x: number): string =>
      glow(x + 100, -150, 190) +
      repeat(
        3,
        (row) =>
          lit(box(x + 8, -88 - row * 84, 184, 4)) +
          pale(box(x, -18 - row * 84, 200, 14), 0.8) +
          repeat(5, (i) => plant(x + 24 + i * 38, -18 - row * 84)),
      ) +
      line("mid", 6, `M${x} 8v-272h200V8`);
    return rack(-250) + rack(50) + far(arch(0, 0, 56, 130));
  }),
};
