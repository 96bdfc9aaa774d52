import { path, repeat } from "../../svg.ts";
import { lantern } from "../parts/furniture.ts";
import { pine, reeds, tree } from "../parts/plants.ts";
import { barrel, birds, boat, crate, house, lampPost, person, rocks, ship } from "../parts/props.ts";
import {
  arch,
  box,
  far,
  glow,
  haze,
  line,
  lit,
  mid,
  near,
  oval,
  pale,
  pierced,
  snow,
  spokes,
  subject,
  turned,
  wash,
} from "../parts/shapes.ts";
import { ground, hills, peaks, pines, skyline, thicket, water, waves } from "../parts/terrain.ts";
import { outdoors } from "../sky.ts";

export const WATERS = {
  // Someone crosses on stepping stones, so that it serves as a ford too.
  river: outdoors((r) => {
    const course =
      "M70 0h60C60 10 60 16 150 26S270 50 250 76 330 150 420 208H-520C-420 120-330 84-190 62S30 44-10 28 20 6 70 0z";
    const current = repeat(
      24,
      (i) => `M${r(20, 170) - i * r(0, 14)} ${46 + i * 5}q8 4 16 0t16 0${r(0, 2) ? "t16 0" : ""}`,
    );
    const stones = repeat(8, (i) => `M${i * 50 - 180} ${90 - i * 2 + r(-2, 3)}l5-11 15-4 13 5 4 10z`);
    return (
      hills(r, "haze", 258, 70) +
      thicket(r, "far", 264, 14) +
      ground("far", 272) +
      hills(r, "mid", 335, 24) +
      subject(
        r,
        272,
        far(course) +
          wash("water", course) +
          line("mid", 2, current, 0.45) +
          tree(r, "mid", -110, 34, 0.7) +
          tree(r, "mid", 240, 36, 0.9) +
          near(stones) +
          person(r, "near", -12, 70, 1) +
          path(
            "near ground",
            "M-900 208V84l640-16q70 0 80 24-30 16-120 26t-120 90zM216 80q40-24 684-4v132H400q-30-70-130-92t-54-36z",
          ) +
          tree(r, "near", -250, 76, 1.8) +
          reeds(r, "near", 240, 88, 0.9) +
          reeds(r, "near", -205, 98, 0.6) +
          rocks(r, "near", 130, 128, 0.7),
      )
    );
  }),
  bridge: outdoors(
    (r, sun) =>
      hills(r, "haze", 275, 80) +
      thicket(r, "far", 296, 18) +
      water(r, 312, sun.x) +
      subject(
        r,
        362,
        pierced(
          "near",
          "M-300 0v-84Q0-164 300-84V0z",
          arch(0, 0, 150, 96) + arch(-160, 0, 108, 72) + arch(160, 0, 108, 72),
        ) +
          line("pale", 2, "M-300-72Q0-152 300-72", 0.3) +
          near("M-110 0h36q0 26 20 44h-76q20-18 20-44M74 0h36q0 26 20 44H54q20-18 20-44", 0.25) +
          lampPost(-92, -118, 0.6) +
          lampPost(92, -118, 0.6) +
          person(r, "near", r(-40, 40), -122, 0.75) +
          path("near ground", "M-900 120V-70l600-14q70 60 90 100l-60 104zM900-70v190H270L210 16q20-40 90-100z") +
          tree(r, "near", -350, -76, 1.3),
      ),
  ),
  // A rowing boat lies off a jetty.
  lake: outdoors(
    (r, sun) =>
      peaks(r, "haze", 290, 150, true) +
      pines(r, "far", 296, 46) +
      water(r, 296, sun.x) +
      far(box(0, 296, 1200, 12), 0.4) +
      subject(
        r,
        362,
        boat(-70, -12, 1) +
          near(box(50, -28, 200, 7)) +
          line(
            "near",
            5,
            repeat(4, (i) => `M${60 + i * 42}-38V4`),
          ) +
          path("near ground", "M130 60Q170-20 260-30l640-10v160H130z") +
          pine("near", 240, -24, 1.9) +
          pine("near", 305, -28, 1.4) +
          reeds(r, "near", -230, 40, 1.1),
      ) +
      hills(r, "near", 420, 24),
  ),
  // Cliffs and a stone arch stand over the surf.
  coast: outdoors(
    (r, sun) =>
      water(r, 280, sun.x) +
      birds(r, 840, 170) +
      subject(
        r,
        362,
        far("M20-78l26-52 40-14 200-10v80z") +
          pierced("mid", "M60-30l18-90 30-50 110-22 682 20V-28z", arch(138, -28, 50, 86)) +
          near("M190 10l24-100-10-60 26-52q90-24 200 0t470-10v332H120z") +
          pine("near", 262, -204, 0.6) +
          pine("near", 300, -208, 0.8) +
          line("pale", 2, "M236-170l-8 40 10 30m30-60l-6 70 12 40M226-60l-10 50", 0.25) +
          mid("M-130-40l10-56 20-14 14 30 8 40zM-190-44l10-26 16 26z") +
          line("snow", 3, "M-210-40h150M40-28h120M-700 30q250-20 420-14t220-20T190-6", 0.7) +
          path("far ground", "M-900 50q350-30 620-22T-40 8 190 6q-20 70-90 114H-900z") +
          rocks(r, "near", 130, 20, 1.2),
      ) +
      hills(r, "near", 425, 24),
  ),
  lighthouse: outdoors(
    (r, sun) =>
      water(r, 300, sun.x) +
      birds(r, 760, 200) +
      subject(
        r,
        330,
        wash("glow", "M0-186l-520-56v112zM0-186l520-56v112z") +
          glow(0, -186, 110) +
          near("M-32 0l14-160h-10v-12h56v12H18L32 0zM-22-200L0-224l22 24z") +
          pale("M-22-118h44l2 26h-48zM-27-60h54l2 26h-58z", 0.75) +
          lit(box(-14, -200, 28, 28)) +
          line("near", 2.5, "M-15-200v28M15-200v28M0-200v28") +
          house(r, "near", 76, 0, 0.7) +
          near("M-190 56l50-30 30 4 40-32h200l40 28 40 4 40 30z") +
          line("snow", 3, "M-220 56h90M170 60h110", 0.7),
      ) +
      waves(r, "mid", 400, 16),
  ),
  island: outdoors(
    (r, sun) =>
      water(r, 300, sun.x) +
      birds(r, 760, 170) +
      haze(`M${r(150, 400)} 300q60-36 150 0z`) +
      subject(
        r,
        335,
        mid("M-150 0l80-70 30-58 34-8 40 66 40 14L160 0z") +
          near(`M-230 6q60-22 130-24h220q70 4 110 24z${repeat(9, (i) => oval(i * 28 - 120, -20, r(13, 21)))}`) +
          tree(r, "near", 130, -8, 0.9) +
          tree(r, "near", -140, -6, 0.65) +
          near("M-200 10h400L60 36H-70z", 0.2) +
          line("snow", 2.5, "M-260 10h110M130 11h130", 0.7),
      ) +
      waves(r, "mid", 405, 12),
  ),
  sea: outdoors(
    (r, sun) =>
      water(r, 285, sun.x) +
      birds(r, 800, 160) +
      waves(r, "haze", 318, 10) +
      subject(r, 326, turned(0, 0, -4, ship("near", 0, 0, 0.85))) +
      waves(r, "far", 345, 16) +
      waves(r, "mid", 380, 26) +
      waves(r, "near", 425, 36),
  ),
  harbour: outdoors(
    (r, sun) =>
      hills(r, "haze", 270, 70) +
      skyline(r, "far", 305, 65, true) +
      water(r, 305, sun.x) +
      subject(
        r,
        362,
        ship("mid", -190, -38, 0.55) +
          ship("near", 10, -10, 1.1) +
          near(box(150, -20, 750, 10)) +
          line(
            "near",
            8,
            repeat(14, (i) => `M${160 + i * 52}-28V40`),
          ) +
          lampPost(190, -20, 0.9) +
          barrel("near", 230, -20, 0.5) +
          crate("near", 266, -20, 0.65),
      ) +
      waves(r, "near", 415, 10),
  ),
  // The wheel stands before the mast and its shrouds.
  deck: outdoors(
    (r, sun) =>
      water(r, 272, sun.x) +
      birds(r, 700, 170) +
      line(
        "mid",
        5,
        repeat(46, (i) => `M${i * 27} 312v44`),
      ) +
      line("mid", 9, "M0 310H1200") +
      mid(box(0, 348, 1200, 132)) +
      line(
        "near",
        2,
        repeat(22, (i) => `M${i * 60} 350l${(i - 14) * 40} 130`),
        0.6,
      ) +
      subject(
        r,
        368,
        snow("M-60-306H270q26 66-6 140-150-40-316 0 26-74-8-140z", 0.92) +
          line("far", 1.5, "M20-306q20 60 6 126M190-306q20 60 4 126", 0.6) +
          line("near", 8, "M-76-306H286") +
          near("M94 6l6-380h14l6 380z") +
          line(
            "near",
            2,
            `M112-290L220-56M112-290L260-56M112-290L300-56M100-340L-330-56${repeat(8, (i) => `M${135 + i * 11} ${-240 + i * 24}h${17 + i * 8}`)}`,
          ) +
          near("M-136 6l8-80h16l8 80z") +
          line("near", 8, oval(-120, -84, 40)) +
          line("near", 5, spokes(-120, -84, 58, 8, r(0, 8) / 10)) +
          lit(oval(-120, -84, 6)) +
          barrel("near", 170, 8, 0.95) +
          lantern(40, -130),
      ),
  ),
};
