import { path, placed, repeat } from "../../svg.ts";
import { deadTree, palm, pine, reeds, tree } from "../parts/plants.ts";
import { birds, person, rocks } from "../parts/props.ts";
import { box, far, glow, haze, line, lit, mid, near, oval, pale, snow, subject, turned } from "../parts/shapes.ts";
import { grass, ground, hills, mist, peaks, pines, thicket, water } from "../parts/terrain.ts";
import { outdoors } from "../sky.ts";

export const WILDS = {
  // A stag stands between tall pines.
  forest: outdoors(
    (r) =>
      hills(r, "haze", 260, 70) +
      pines(r, "haze", 300, 110) +
      mist(300) +
      pines(r, "far", 345, 140) +
      ground("mid", 352) +
      repeat(9, (i) => pine("mid", 60 + i * 140 + r(0, 60), 356, r(13, 19) / 10)) +
      subject(
        r,
        372,
        pine("near", -230, 0, 2.9) +
          pine("near", -150, 0, 1.9) +
          pine("near", 190, 0, 3.2) +
          pine("near", 290, 0, 2.3) +
          near("M-16 0l2-22-5-14q2-8 14-8h26l8-18-6-5 8 1 14 8-1 4-8 1-5 22-4 9V0h-3l-3-22H-2L-9-16-12 0z") +
          line("near", 1.6, "M31-66l-8-16-7-3m9 8l3-12M34-66l4-16 6-4"),
      ) +
      ground("near", 372) +
      grass(r, "near", 372),
  ),
  jungle: outdoors(
    (r) =>
      peaks(r, "haze", 270, 120) +
      thicket(r, "haze", 262, 34) +
      repeat(6, (i) => palm(r, "far", 130 + i * 200 + r(0, 60), 320, r(12, 17) / 10)) +
      thicket(r, "far", 312, 28) +
      mist(330) +
      thicket(r, "mid", 356, 26) +
      subject(
        r,
        380,
        palm(r, "near", -210, 0, 2.4) +
          palm(r, "near", 200, 0, 2.1) +
          [-120, 110, 280]
            .map((x) => repeat(7, (i) => turned(x, 6, i * 24 - 72, near(`M0 0Q-20-50 0-${r(76, 104)}Q20-50 0 0`))))
            .join(""),
      ) +
      near(repeat(16, (i) => oval(480 + i * 50, r(-10, 20), r(36, 56)))) +
      line(
        "near",
        2.5,
        repeat(6, () => `M${r(560, 1120)} 30q${r(20, 50)} ${r(120, 250)} ${r(70, 130)} 0`),
      ) +
      ground("near", 380),
  ),
  moor: outdoors(
    (r) =>
      hills(r, "haze", 280, 70) +
      hills(r, "far", 322, 54) +
      mist(322) +
      hills(r, "mid", 358, 40) +
      birds(r, 820, 170) +
      subject(
        r,
        356,
        tree(r, "near", 110, 0, 1.6) +
          rocks(r, "near", -90, 8, 1.2) +
          rocks(r, "near", -170, 14, 0.6) +
          path("near ground", "M-520 50Q-120 0 100 0T520 40z"),
      ) +
      ground("near", 378) +
      grass(r, "near", 376),
  ),
  // A heron wades among reeds and marsh lights.
  marsh: outdoors(
    (r, sun) =>
      thicket(r, "haze", 282, 20) +
      water(r, 298, sun.x) +
      repeat(5, (i) => deadTree(r, "far", 200 + i * 220 + r(0, 80), 304, r(7, 11) / 10)) +
      far(repeat(9, () => oval(r(0, 1200), r(302, 345), r(40, 110), 4))) +
      mist(312) +
      subject(
        r,
        362,
        deadTree(r, "near", 130, 0, 2.2) +
          near(oval(140, 4, 110, 10) + oval(-190, 14, 120, 11)) +
          reeds(r, "near", -220, 12, 1.4) +
          reeds(r, "near", -140, 12, 1) +
          reeds(r, "near", 220, 4, 1) +
          near("M-52-34q10-20 30-16 6-4 0-14-4-14 8-14l20 6-18 1q8 16 2 27-10 16-42 10z") +
          line("near", 1.8, "M-28-34V4M-22-34l4 18-6 20") +
          repeat(3, () => {
            const [x, y] = [r(-120, 90), -r(40, 110)];
            return glow(x, y, 24) + lit(oval(x, y, 2.5));
          }),
      ) +
      repeat(4, (i) => reeds(r, "near", 60 + i * 140, 400, 1)) +
      hills(r, "near", 410, 20),
  ),
  mountains: outdoors(
    (r) =>
      peaks(r, "haze", 310, 210, true) +
      mist(310) +
      peaks(r, "far", 360, 160, true) +
      peaks(r, "mid", 400, 100) +
      pines(r, "near", 430, 80) +
      birds(r, 760, 130),
  ),
  // A walker climbs between two walls of rock.
  pass: outdoors(
    (r) =>
      peaks(r, "haze", 310, 160, true) +
      ground("far", 312) +
      subject(
        r,
        362,
        far("M-900 0v-190l400-50 270 30 70 20 50 70 50 20L-10-48 40-60l50-70 40-14 50-90 120-30 600 80V0z") +
          mid(
            "M-900 120v-290l420-40 170-70 80 30 30 90 44 24 26 80L-70-10-60 120zM80 120V-14l60-50 16-70 40-22 24-110 80-30 600 120v296z",
          ) +
          pale("M-12-50H6C-30-30 70-24 50 10s20 70 70 110h-280C-110 50-20 20 4 0S-46-30-12-50z", 0.55) +
          snow("M-370-255l60-25 80 30 14 42-34-20-20 14-30-26zM209-216l11-50 80-30 70 14-56 14-20 26-34-14z", 0.7) +
          near("M-900 120V-60l560-50 90 40 40 60 70 30 20 100zM150 120l20-110 70-40 40-70 620 20v200z") +
          pine("near", -250, -60, 0.9) +
          pine("near", 236, -20, 1) +
          person(r, "near", 22, 6, 0.8),
      ),
  ),
  snowfield: outdoors(
    (r) =>
      peaks(r, "haze", 300, 140, true) +
      hills(r, "haze", 318, 30) +
      repeat(7, () => pine("far", r(100, 1200), 324, r(3, 6) / 10)) +
      hills(r, "far", 352, 34) +
      hills(r, "mid", 400, 44) +
      subject(
        r,
        362,
        [
          [150, 1.7],
          [220, 1.2],
          [-210, 1],
        ]
          .map(
            ([x = 0, size = 1]) =>
              pine("near", x, 8, size) +
              placed(x, 8, size, snow("M-8-78L0-104l8 26-8-5zM-12-56l7-14H5l7 14-12-5zM-18-34l10-16H8l10 16-18-6z")),
          )
          .join("") +
          far(repeat(10, (i) => oval(-20 - i * i - (i % 2) * 12, -20 + i * 7, 3 + i / 2, 1.6))) +
          person(r, "near", -16, -24, 0.6),
      ),
  ),
  // Three camels pass two palms.
  desert: outdoors(
    (r) =>
      haze(repeat(3, (i) => `M${150 + i * 370 + r(0, 120)} 310l30-36 6-${r(24, 50)}h${r(40, 110)}l8 34 44 60z`)) +
      hills(r, "haze", 312, 26) +
      hills(r, "far", 348, 50) +
      hills(r, "mid", 385, 44) +
      subject(
        r,
        364,
        palm(r, "near", 170, 4, 1.6) +
          palm(r, "near", 225, 10, 1.1) +
          repeat(3, (i) =>
            placed(
              -190 + i * 84,
              4 - i * 2,
              0.9,
              near(
                "M-24 0l1-26q-6-14 4-20 10-22 22-4 10 10 18 4l4-18q6-6 16 2l-1 4h-8q0 26-20 28L13 0h-3L6-26h-20L-21 0z",
              ),
            ),
          ) +
          path("near ground", "M-560 70Q-240-6-20-2T520 50v70H-560z"),
      ) +
      hills(r, "near", 425, 30),
  ),
  // A dome and a dish stand under a ringed planet.
  space: outdoors(
    (r, sun) =>
      turned(sun.x, sun.y, -16, line("sun", 6, oval(0, 0, sun.size * 2.1, sun.size * 0.36), 0.55)) +
      haze(oval(sun.x - 250, 100, 20) + oval(sun.x - 190, 150, 8)) +
      peaks(r, "far", 335, 70) +
      ground("mid", 340) +
      near(
        repeat(7, () => oval(r(0, 1200), r(348, 372), r(20, 50), 4)),
        0.5,
      ) +
      subject(
        r,
        362,
        glow(-110, -20, 110) +
          pale("M-190 0a80 72 0 0 1 160 0z", 0.4) +
          line("near", 3, "M-190 0a80 72 0 0 1 160 0M-150 0q0-56 40-72 40 16 40 72M-180-34h140M-110 0v-72") +
          near(box(-34, -30, 100, 32)) +
          lit(repeat(4, (i) => box(i * 20 - 18, -21, 11, 7))) +
          placed(
            170,
            -56,
            1,
            near("M-30 60l24-92h12l24 92zM38-24A62 62 0 0 1-62-96zM-14-58l34-46 4 3-34 46z") + lit(oval(23, -105, 4)),
          ),
      ) +
      ground("near", 362),
  ),
};
