import { placed, repeat } from "../../svg.ts";
import {
  bookcase,
  candle,
  chair,
  clock,
  hearth,
  ladder,
  lantern,
  papers,
  pendant,
  sack,
  shelf,
  stool,
  table,
  TABLE_TOP,
  vessels,
} from "../parts/furniture.ts";
import { barrel, crate, flame } from "../parts/props.ts";
import { casement, indoors, shaft } from "../parts/room.ts";
import { arch, box, far, glow, line, lit, mid, near, oval, pale, spokes } from "../parts/shapes.ts";

export const TRADES = {
  // Scales and a till stand on the counter.
  shop: indoors((r) => ({
    wall: "planks",
    windows: [casement(r, -180, -84, 130, 160)],
    things:
      repeat(3, (i) => shelf(r, -10, -250 + i * 54, 10)) +
      pendant(-50, -220) +
      near(box(-80, -72, 320, 82) + box(-92, -80, 344, 10)) +
      line(
        "pale",
        2,
        repeat(5, (i) => box(-66 + i * 60, -58, 50, 52)),
        0.2,
      ) +
      line("near", 3, "M-40-80v-66m-30 8l60-8M-70-138l-12 30h24zM-10-146l-12 30H2z") +
      near("M-84-108h28q-14 16-28 0M-24-116H4q-14 16-28 0M150-80l10-34h12v-18h40v52z") +
      lit(box(178, -126, 28, 9)) +
      vessels(r, "lamp", 50, -80, 2) +
      sack("near", -124) +
      sack("near", -168) +
      barrel("near", -230, 8, 0.9),
  })),
  // A desk stands between a coat stand and filing cabinets.
  office: indoors((r) => ({
    wall: "panels",
    windows: [casement(r, -20, -112, 160, 156)],
    things:
      mid(box(150, -176, 76, 178) + box(230, -132, 76, 134)) +
      line(
        "pale",
        2,
        repeat(7, (i) => {
          const [x, y] = i < 4 ? [158, -168 + i * 43] : [238, -125 + (i - 4) * 43];
          return `${box(x, y, 60, 35)}m22 14h16`;
        }),
        0.35,
      ) +
      papers(r, 170, -176) +
      clock(-180, -220, 24) +
      mid("M-46-60v-52q0-14 26-14t26 14v52z") +
      near(box(-150, -72, 260, 11) + box(-140, -64, 70, 76) + box(30, -64, 70, 76) + box(-80, -64, 120, 22)) +
      line(
        "pale",
        2.5,
        repeat(3, (i) => `M-112 ${i * 20 - 46}h14M58 ${i * 20 - 46}h14`),
        0.4,
      ) +
      glow(-104, -104, 130) +
      line("near", 4, "M-130-74h26m-13 0v-44") +
      lit("M-138-112q4-22 26-22t26 22z") +
      papers(r, 62, -72) +
      papers(r, 20, -72) +
      line("near", 4, "M-244 10v-180m-16 180l16-18 16 18M-262-172l18 18 18-18") +
      near("M-250-156q-24 20-22 90h30z"),
  })),
  // A globe stands beside a desk with an open book and a crystal ball.
  study: indoors((r) => ({
    wall: "stone",
    windows: [casement(r, -10, -130, 84, 150, arch)],
    things:
      bookcase(r, 130, 144, 6) +
      shelf(r, -260, -200, 6) +
      table(-10, 230) +
      pale("M-50-68l-4-14q20-8 38 2 18-10 38-2l-4 14z") +
      glow(66, -92, 90) +
      lit(oval(66, -92, 17), 0.8) +
      near("M52-66l6-11h16l6 11z") +
      candle(-96, TABLE_TOP) +
      chair(-150, 1) +
      mid(oval(-240, -92, 30)) +
      line("near", 4, "M-240-130a38 38 0 0 1 0 76V-6m-22 16l22-18 22 18"),
  })),
  library: indoors((r) => ({
    wall: "plain",
    windows: [casement(r, 0, -100, 104, 200, arch)],
    things:
      bookcase(r, -250, 166, 7) +
      bookcase(r, 80, 166, 7) +
      bookcase(r, -430, 144, 5) +
      bookcase(r, 282, 144, 5) +
      shaft(0, -100, 104, 0) +
      ladder(150, 270) +
      table(-20, 180) +
      pale("M-50-68l-4-12q18-8 34 2 16-10 34-2l-4 12z") +
      candle(44, TABLE_TOP) +
      papers(r, -100, TABLE_TOP) +
      chair(-136, 1),
  })),
  classroom: indoors((r) => ({
    wall: "panels",
    windows: [casement(r, -190, -104, 100, 160), casement(r, -360, -104, 100, 160)],
    things:
      near(box(-80, -240, 270, 130)) +
      line("far", 7, box(-80, -240, 270, 130)) +
      line(
        "pale",
        2,
        `${repeat(4, (i) => `M-58 ${i * 22 - 212}h${r(20, 50)}m10 0h${r(20, 56)}`)}M90-140l40-70 40 70z${oval(130, -163, 22)}`,
        0.7,
      ) +
      clock(244, -226, 20) +
      table(200, 120) +
      far(oval(220, -102, 20)) +
      line("near", 3, "M220-126a24 24 0 0 1 0 48v10") +
      papers(r, 156, TABLE_TOP) +
      repeat(4, (i) => placed(i * 124 - 320, 14, 0.78, table(0, 90) + chair(-58, 1))) +
      pendant(-110, -276),
  })),
  // An anvil stands between the bench and the forge.
  workshop: indoors((r) => ({
    wall: "stone",
    windows: [casement(r, -190, -130, 104, 104)],
    things:
      hearth(180) +
      far(box(-112, -226, 170, 96), 0.7) +
      line("near", 4, "M-92-210v60M-58-210l12 62m0-62l-12 62M38-212v40m-10 0v22m20-22v22m-20-22h20") +
      near("M-106-214h28v14h-28zM-22-214h22v18l-4 52h-10l-8-52z") +
      table(-150, 210) +
      line("near", 9, oval(-130, -90, 17)) +
      line("near", 7, spokes(-130, -90, 28, 8)) +
      near("M-236-66v-22h-8v-14h36v14h-8v22z") +
      crate("near", -150, 10, 0.8) +
      near("M-26-78H84v14q-24 2-28 20l12 14H8l12-14q-2-14-14-16-22-2-32-18zM6-30h64v42H6z") +
      lit(box(24, -84, 40, 6)) +
      line(
        "lamp",
        2,
        repeat(6, () => `M${r(14, 76)} ${-r(92, 124)}l${r(-4, 5)} -6`),
      ) +
      barrel("near", 290, 10, 0.9),
  })),
  // Flasks and a still stand beside a glowing tank.
  laboratory: indoors((r) => {
    const flask = (x: number, size: number): string =>
      placed(
        x,
        TABLE_TOP,
        size,
        glow(0, -16, 60) +
          pale("M-22 0l17-36v-20H5v20L22 0z", 0.5) +
          lit("M-21 0l10-20h22L21 0z") +
          line("near", 2, "M-22 0l17-36v-20H5v20L22 0") +
          lit(
            repeat(3, (i) => oval(r(-6, 7), -66 - i * 13, r(2, 4))),
            0.7,
          ),
      );
    return {
      wall: "panels",
      windows: [casement(r, -200, -120, 96, 140)],
      things:
        shelf(r, -90, -236, 7) +
        table(-30, 320) +
        flask(-140, 1) +
        flask(84, 1.25) +
        pale(oval(-50, -134, 27), 0.5) +
        lit("M-76-134h52a26 26 0 0 1-52 0") +
        line(
          "near",
          3,
          `${oval(-50, -134, 27)}M-72-66l8-42M-28-66l-8-42M-50-161q0-30 36-26t34 30q-24 8 0 14-24 8 0 14-24 8 0 14v24`,
        ) +
        flame(-50, -68, 0.5) +
        vessels(r, "near", 12, TABLE_TOP, 1) +
        glow(210, -130, 130) +
        lit(box(176, -206, 68, 160), 0.45) +
        pale(
          repeat(7, () => oval(r(186, 236), -r(60, 196), r(2, 6))),
          0.7,
        ) +
        near(`${box(166, -48, 88, 58)}M166-204q4-32 44-32t44 32z${box(205, -370, 10, 140)}`) +
        line("near", 3, "M176-204v160M244-204v160") +
        clock(210, -22, 11) +
        stool(-220),
    };
  }),
  warehouse: indoors((r) => {
    const stack = (paint: string, x: number, most: number, size: number): string =>
      repeat(r(most - 1, most + 1), (i) => crate(paint, x + r(-5, 6), 8 - i * 56 * size, size));
    return {
      wall: "planks",
      windows: [-40, -220, 140].map((x) =>
        casement(r, x, -206, 120, 70, (at, sill, width, height) => box(at - width / 2, sill - height, width, height)),
      ),
      things:
        line("mid", 6, `M-900-300H900M-900-350H900M-900-300${repeat(18, () => "l50-50 50 50")}`) +
        shaft(-40, -206, 120, 30) +
        repeat(5, (i) => stack("mid", -420 + i * 66, 3, 1)) +
        repeat(3, (i) => stack("mid", 130 + i * 66, 3, 1)) +
        stack("near", -190, 2, 1.3) +
        stack("near", 190, 2, 1.25) +
        barrel("near", 110, 12, 1.1) +
        sack("near", -116) +
        line("near", 2.5, "M30-300v130l-26 30m26-30l26 30") +
        crate("near", 30, -88, 0.95) +
        lantern(-100, -170),
    };
  }),
};
