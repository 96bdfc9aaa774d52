import { path, placed, repeat } from "../../svg.ts";
import { cypress, deadTree, pine, tree } from "../parts/plants.ts";
import { barrel, birds, cart, fence, flag, flame, house, person, rocks, smoke, wheel } from "../parts/props.ts";
import { arch, box, glow, line, lit, mid, near, oval, pale, subject, turned } from "../parts/shapes.ts";
import { grass, ground, hills, peaks, pines, thicket } from "../parts/terrain.ts";
import { outdoors } from "../sky.ts";

export const COUNTRY = {
  // A barn, a silo and haystacks stand in furrows.
  farm: outdoors(
    (r) =>
      hills(r, "haze", 285, 60) +
      thicket(r, "far", 322, 12) +
      ground("far", 326) +
      line(
        "mid",
        5,
        repeat(26, (i) => `M${i * 48} 330l${(i - 17) * 40} 110`),
        0.7,
      ) +
      subject(
        r,
        336,
        house(r, "mid", -170, -6, 0.95) +
          tree(r, "mid", -256, -6, 1) +
          near(`M-70 4v-70l20-44 50-26 50 26 20 44V4z${arch(100, 4, 46, 160)}`) +
          lit(box(-9, -106, 18, 20)) +
          line("pale", 2.5, `${box(-28, -56, 56, 56)}M-28-56l56 56m0-56L-28 0M80-120h40M80-80h40M80-40h40`, 0.45) +
          near("M150 14q4-54 34-58 30 4 34 58zM216 22q4-40 26-44 22 4 26 44z") +
          fence("near", -250, 32, 7),
      ) +
      hills(r, "near", 392, 26),
  ),
  mill: outdoors((r) => {
    const turn = r(0, 90);
    const sail =
      line("near", 4, "M0 0v-124") +
      pale(box(0, -122, 28, 94), 0.4) +
      line("near", 1.8, `${box(0, -122, 28, 94)}M14-122v94${repeat(5, (i) => `M0 ${i * 16 - 106}h28`)}`);
    return (
      hills(r, "haze", 295, 70) +
      hills(r, "far", 345, 44) +
      subject(
        r,
        350,
        house(r, "mid", 150, 2, 0.9) +
          near("M-50 8l20-140h-6q4-34 36-38 32 4 36 38h-6L50 8z") +
          lit(arch(0, 0, 20, 36) + box(-6, -80, 12, 16)) +
          repeat(4, (i) => turned(0, -142, turn + i * 90, sail)) +
          cart(-170, 12, 0.75) +
          path("near ground", "M-460 50Q-160 0 0 0T460 50z"),
      ) +
      hills(r, "near", 395, 20)
    );
  }),
  // The road winds past a signpost to the horizon.
  road: outdoors(
    (r) =>
      hills(r, "haze", 275, 70) +
      ground("far", 288) +
      hills(r, "mid", 352, 24) +
      subject(
        r,
        288,
        pale("M24 0h10C-30 16 150 30 96 72S110 150 190 192H-230C-170 120-70 88 20 62S-50 18 24 0z", 0.6) +
          repeat(4, (i) => cypress(i < 2 ? "far" : "mid", 80 + i * i * 10 + i * 26, 6 + i * 20, 0.4 + i * 0.32)) +
          tree(r, "near", -250, 92, 2.1) +
          line("near", 6, "M-116 88V-22") +
          near("M-146-18h58l14 10-14 10h-58zM-90 10h-56l-14 10 14 10h56z") +
          rocks(r, "near", -130, 92, 0.7) +
          near(arch(170, 104, 24, 34)) +
          person(r, "near", 62, 62, 0.7),
      ),
  ),
  camp: outdoors((r) => {
    const tent = (paint: string, x: number, y: number, size: number): string =>
      placed(
        x,
        y,
        size,
        path(paint, "M-72 0Q-26-40 0-92 26-40 72 0z") +
          line(paint, 2.5, "M-6-104L4-84M6-104L-4-84M-30-46L-92 0M30-46L92 0") +
          lit("M-18 0Q-4-26 0-58 4-26 18 0z", 0.85),
      );
    return (
      peaks(r, "haze", 300, 100) +
      pines(r, "far", 335, 80) +
      ground("mid", 342) +
      subject(
        r,
        364,
        tent("mid", -70, -20, 0.7) +
          tent("mid", 90, -20, 0.6) +
          tent("near", -170, 0, 1.3) +
          tent("near", 180, 0, 1.1) +
          flag("near", -170, -116, 44) +
          smoke(r, 10, -60, 1) +
          flame(10, -4, 1) +
          line("near", 3, "M-24 0L10-84 44 0") +
          line("near", 7, "M-12-2l44-2") +
          person(r, "near", 76, 0, 1.2) +
          pine("near", 300, 0, 2),
      ) +
      ground("near", 364) +
      grass(r, "near", 364)
    );
  }),
  // A torn banner flies over a cannon and spears.
  battlefield: outdoors(
    (r) =>
      hills(r, "haze", 300, 50) +
      repeat(3, (i) => smoke(r, 520 + i * 230 + r(0, 60), 320, 1.7)) +
      line(
        "far",
        2,
        repeat(44, () => `M${r(300, 1200)} 340l${r(-10, 10)} -${r(30, 62)}`),
      ) +
      hills(r, "far", 340, 24) +
      birds(r, 900, 140) +
      subject(
        r,
        364,
        turned(
          -20,
          0,
          r(6, 14),
          line("near", 5, "M0 0v-216") + lit("M2-208q30-10 56 2t56 0l-24 22 18 12-26 8 14 22q-30 8-48-2t-46 0z", 0.9),
        ) +
          turned(-170, -34, -16, near("M-44-14l120 5v16l-120 7a14 14 0 0 1 0-28z")) +
          wheel("near", -176, -26, 28) +
          line("near", 7, "M-180-26l-70 28") +
          line("near", 3.5, "M110 0l24-110M150 0l-10-76m-11 18l26-4M250 0l30-96M-80 0l-14-60m-8 18l24-6") +
          near(`M130-108l10-22 0 24z${oval(200, -16, 26)}`) +
          line("pale", 2, oval(200, -16, 7), 0.4) +
          deadTree(r, "near", 320, 0, 1.4) +
          rocks(r, "near", -14, 0, 1.2),
      ) +
      hills(r, "near", 368, 14),
  ),
  // A cart stands between the adit and the winding tower.
  mine: outdoors(
    (r) =>
      peaks(r, "haze", 310, 130) +
      hills(r, "far", 350, 40) +
      subject(
        r,
        362,
        mid("M-70 0l40-110 50-30 30-50 70-22 60 34 70 10 90 70 120 98z") +
          near(box(70, -100, 100, 100)) +
          glow(120, -60, 80) +
          lit(box(115, -84, 10, 15)) +
          line("haze", 9, "M68 0v-102M172 0v-102M56-104H184") +
          line("haze", 5, "M70-76l24-26M170-76l-24-26") +
          line("near", 6, "M-226 0l26-170h36l26 170M-164-170L-70 0") +
          line("near", 3, "M-220-44h76l-68-46h60l-54-44h48M-182-190V0") +
          wheel("near", -182, -192, 32) +
          near(`M-44-48h76l-9 36h-58zM-36-48l12-16 14 6 12-10 24 20z${oval(-24, -8, 8)}${oval(12, -8, 8)}`) +
          line("pale", 2, "M-38-40h64", 0.4),
      ) +
      ground("near", 362),
  ),
  house: outdoors(
    (r) =>
      hills(r, "haze", 290, 70) +
      thicket(r, "far", 325, 24) +
      ground("mid", 348) +
      subject(
        r,
        362,
        smoke(r, 62, -186, 0.9) +
          near(`M-110 0v-86h-16l50-76H76l50 76h-16V0z${box(50, -186, 22, 40)}M110 0v-66l62 20V0z`) +
          line("pale", 2, "M-118-86H118", 0.3) +
          glow(0, -36, 110) +
          lit(arch(0, 0, 30, 58) + box(-82, -62, 34, 32) + box(48, -62, 34, 32) + arch(0, -108, 22, 28)) +
          line("near", 3, "M-65-62v32m-17-16h34M65-62v32m-17-16h34M0-136v28") +
          fence("near", -250, 2, 5) +
          tree(r, "near", 236, 0, 1.8) +
          barrel("near", -128, 0, 0.55),
      ) +
      ground("near", 362) +
      grass(r, "near", 362),
  ),
};
