import { path, placed, repeat } from "../../svg.ts";
import { cypress, deadTree, pine, tree } from "../parts/plants.ts";
import { battlements, birds, flag, flame, person, rocks } from "../parts/props.ts";
import {
  arch,
  box,
  far,
  glow,
  lancet,
  line,
  lit,
  mid,
  near,
  oval,
  pale,
  pierced,
  subject,
  turned,
} from "../parts/shapes.ts";
import { grass, ground, hills, mist, peaks, thicket } from "../parts/terrain.ts";
import { outdoors } from "../sky.ts";

export const LANDMARKS = {
  castle: outdoors(
    (r) =>
      peaks(r, "haze", 310, 140, true) +
      hills(r, "far", 345, 50) +
      subject(
        r,
        325,
        mid("M-120 20v-140h-6l24-52 24 52h-6V20zM46 20v-150h-6l24-56 24 56h-6V20z") +
          near(
            `M-170 60V-100h-4v-14${battlements(3)}v14h-4v46h8${battlements(2)}v-100h-8l38-74v-26l24 7-22 6v13l36 74h-8v100${battlements(2)}h8v-76h-4v-14${battlements(3)}v14h-4V60z`,
          ) +
          lit(arch(-138, -64, 10, 20) + arch(-16, -116, 10, 22) + arch(106, -90, 10, 20) + arch(-16, 16, 34, 50), 0.9) +
          path("near ground", "M-380 80Q-240 16-160 16H140Q240 20 380 80z"),
      ) +
      hills(r, "near", 395, 30),
  ),
  tower: outdoors(
    (r) =>
      peaks(r, "haze", 320, 100) +
      hills(r, "far", 350, 50) +
      birds(r, 1020, 150) +
      subject(
        r,
        335,
        near(
          `M-42 10l10-170-14-14v-18${r(0, 2) ? "h-8L0-272l54 80h-8" : battlements(4)}v18l-14 14L42 10zM30-96h26v-40h-6l18-34 18 34h-6v46L36-56z`,
        ) +
          glow(0, -140, 70) +
          lit(arch(0, -128, 14, 28) + arch(-8, -70, 9, 20) + arch(68, -108, 8, 16) + arch(4, 0, 20, 34)) +
          pine("near", -150, 24, 0.8) +
          pine("near", -190, 36, 0.6) +
          path("near ground", "M-340 70Q-140 20-60 0H70Q160 30 340 70z"),
      ) +
      hills(r, "near", 395, 24),
  ),
  manor: outdoors(
    (r) =>
      hills(r, "haze", 300, 60) +
      thicket(r, "far", 320, 28) +
      ground("mid", 345) +
      subject(
        r,
        348,
        near(
          `M-180 0v-100h-8l28-40h106L0-182l54 42h106l28 40h-8V0z${[-140, -96, 82, 126].map((x) => box(x, -164, 14, 30)).join("")}`,
        ) +
          line("pale", 2, "M-182-100H-56L0-146l56 46H182M-50-100V0M50-100V0", 0.3) +
          repeat(12, (i) =>
            path(r(0, 4) ? "lamp" : "far", box([-160, -124, -88, 72, 108, 144][i % 6] ?? 0, i < 6 ? -86 : -44, 16, 26)),
          ) +
          lit(arch(0, -4, 26, 46) + oval(0, -116, 9) + box(-26, -86, 14, 24) + box(12, -86, 14, 24)) +
          pale("M-16 0h32l90 132h-212z", 0.25) +
          cypress("near", -220, 6, 1.5) +
          cypress("near", 220, 6, 1.4) +
          tree(r, "near", -330, 8, 1.5),
      ),
  ),
  temple: outdoors(
    (r) =>
      peaks(r, "haze", 320, 120) +
      thicket(r, "far", 340, 18) +
      subject(
        r,
        362,
        far(box(-116, -150, 232, 120)) +
          glow(0, -70, 130) +
          lit(arch(0, -30, 34, 76)) +
          near(
            `M-150-150v-14L0-${r(212, 232)}L150-164v14z${repeat(6, (i) => box(i * 48 - 129, -150, 18, 122) + box(i * 48 - 134, -150, 28, 8))}${repeat(3, (i) => box(-150 - i * 18, -32 + i * 11, 300 + i * 36, 12))}`,
          ) +
          line("pale", 2, "M-140-163H140M-150-21H150M-168-10H168", 0.3) +
          lit(oval(0, -186, 9)) +
          [-216, 216].map((x) => flame(x, -44, 0.6) + near(`M${x - 18}-44h36l-14 14V0h-8v-30z`)).join("") +
          cypress("near", -280, 0, 1.4),
      ) +
      ground("near", 362),
  ),
  // Two broken walls stand among stumps of columns.
  ruins: outdoors((r) => {
    const column = (paint: string, x: number): string =>
      path(paint, `M${x - 17} 0v-10h5v-${r(40, 130)}l9 8 6-12 9 14V-10h5V0z`);
    return (
      hills(r, "haze", 300, 70) +
      hills(r, "far", 350, 36) +
      birds(r, 960, 130) +
      subject(
        r,
        362,
        pierced(
          "mid",
          "M40 0v-150l20-6v-22h30l8 26h34v24l30 6 8 40 30 8V0z",
          lancet(84, -60, 30, 70) + lancet(140, -40, 26, 56),
        ) +
          pierced(
            "near",
            "M-190 0v-70l16-8v-72l18-10v-40l34-4 14-26h30l8 22 26 6v36l22 10v46l18 16v44l26 12V0z",
            lancet(-98, 0, 76, 160) + oval(-98, -188, 11),
          ) +
          line("near", 2, "M-122-132v30m10-42v56m34-54v26") +
          column("near", 220) +
          column("mid", -250) +
          column("near", 290) +
          turned(110, -10, -12, near(box(-40, -10, 80, 22))) +
          rocks(r, "near", 40, 0, 0.8) +
          rocks(r, "near", -220, 0, 0.9),
      ) +
      ground("near", 362) +
      grass(r, "near", 362)
    );
  }),
  // Headstones lean between a vault and a dead tree.
  graveyard: outdoors((r) => {
    const stone = (paint: string, x: number, y: number, size: number): string =>
      turned(
        x,
        y,
        r(-9, 9),
        placed(
          0,
          4,
          size,
          r(0, 3)
            ? path(paint, arch(0, 0, 32, r(42, 56))) + line("pale", 2, "M-8-30H8M-6-22H6", 0.35)
            : path(paint, "M-14 0v-8h9v-36h-14v-10h14v-16H5v16h14v10H5v36h9v8z"),
        ),
      );
    return (
      hills(r, "haze", 295, 60) +
      ground("far", 332) +
      line("far", 2, `M0 308H1200${repeat(86, (i) => `M${i * 14} 332v-32`)}`) +
      repeat(14, (i) => stone("mid", 130 + i * 78 + r(0, 30), 344, 0.6)) +
      ground("mid", 344) +
      mist(345) +
      subject(
        r,
        366,
        deadTree(r, "near", 160, 0, 2.4) +
          near("M-226 0v-80h-10l56-40 56 40h-10V0z") +
          lit(lancet(-180, -4, 26, 56), 0.6) +
          repeat(4, (i) => stone("near", i * 58 - 86, 0, 1.15)) +
          stone("near", 240, 0, 1),
      ) +
      ground("near", 366) +
      grass(r, "near", 366)
    );
  }),
  // A fountain plays between a rose arch and a tree.
  garden: outdoors(
    (r) =>
      thicket(r, "haze", 270, 40) +
      repeat(9, (i) => cypress("far", 90 + i * 135, 320, r(10, 15) / 10)) +
      thicket(r, "far", 316, 14) +
      ground("mid", 350) +
      subject(
        r,
        362,
        line("pale", 2.5, "M0-112q-4-48-26-34t-22 76M0-112q4-48 26-34t22 76M0-112v-50", 0.85) +
          near(
            "M-84 0v-20h-6v-7h80l5-30q-44-2-50-18H-4v-22q-18-2-22-13h52Q22-99 4-97v22h51q-6 16-50 18l5 30h80v7h-6V0z",
          ) +
          line("near", 5, "M-230 0v-100a46 46 0 0 1 92 0V0") +
          near(repeat(13, (i) => oval(-184 - Math.cos(i / 3.8) * 47, -84 - Math.sin(i / 3.8) * 62, r(8, 14)))) +
          lit(repeat(9, (i) => oval(-184 - Math.cos(i / 2.6) * 48, -86 - Math.sin(i / 2.6) * r(54, 68), 3.5))) +
          tree(r, "near", 205, 0, 1.9),
      ) +
      thicket(r, "near", 372, 16) +
      lit(
        repeat(34, () => oval(r(300, 1200), r(362, 392), 3)),
        0.8,
      ),
  ),
  // Two fighters stand before tiers of arches.
  arena: outdoors((r) => {
    const tier = (paint: string, y: number, height: number): string =>
      pierced(
        paint,
        `M-330 ${y - height - 30}Q0 ${y - height + 30} 330 ${y - height - 30}V${y + 30}H-330z`,
        repeat(13, (i) => arch(i * 48 - 288, y - 8 - (i - 6) ** 2 * 0.65, 24, height - 22)),
      );
    return (
      hills(r, "haze", 320, 50) +
      ground("mid", 350) +
      subject(
        r,
        350,
        repeat(5, (i) => flag("mid", i * 150 - 300, -168 - (i - 2) ** 2 * 6, 44)) +
          tier("far", -112, 60) +
          tier("mid", -56, 60) +
          near("M-350-84Q0-24 350-84V20H-350z") +
          near(repeat(40, (i) => oval(i * 17 - 332, -58 - (i - 19.5) ** 2 * 0.075 - r(0, 4), 5))) +
          lit(arch(0, -2, 38, 42)) +
          pale(oval(0, 30, 330, 42), 0.7) +
          person(r, "near", -54, 48, 1) +
          person(r, "near", 60, 50, 1),
      )
    );
  }),
};
