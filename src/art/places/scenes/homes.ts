import { repeat } from "../../svg.ts";
import {
  bookcase,
  candle,
  chair,
  clock,
  curtains,
  hearth,
  ladder,
  lantern,
  painting,
  pendant,
  sack,
  shelf,
  stool,
  table,
  TABLE_TOP,
  vessels,
} from "../parts/furniture.ts";
import { barrel, fence, person, wheel } from "../parts/props.ts";
import { casement, indoors, shaft } from "../parts/room.ts";
import { box, far, line, lit, mid, near, oval, pale } from "../parts/shapes.ts";

export const HOMES = {
  // The keeper stands at the bar, beside a table under the window.
  tavern: indoors((r) => ({
    wall: "timber",
    windows: [casement(r, -150, -112, 120, 120)],
    things:
      shelf(r, 50, -206, 7) +
      shelf(r, 50, -148, 7) +
      lantern(-30, -212) +
      person(r, "near", r(130, 180), -36, 2.5) +
      near(box(40, -80, 240, 88) + box(28, -88, 264, 10)) +
      line(
        "pale",
        2,
        repeat(4, (i) => box(54 + i * 56, -66, 44, 58)),
        0.2,
      ) +
      vessels(r, "lamp", 46, -88, 2) +
      barrel("near", 244, -88, 0.8) +
      stool(4) +
      table(-150, 130) +
      vessels(r, "near", -200, TABLE_TOP, 2) +
      candle(-120, TABLE_TOP) +
      chair(-238, 1) +
      chair(-62, -1) +
      barrel("near", 330, 8, 1.3) +
      table(-480, 150) +
      stool(-380),
  })),
  // A pot hangs in the hearth, and bread lies on the table.
  kitchen: indoors((r) => ({
    wall: "timber",
    windows: [casement(r, -150, -120, 104, 110)],
    things:
      hearth(150) +
      line("near", 2, "M150-100v30") +
      near("M128-66h44q10 30-22 30t-22-30") +
      vessels(r, "near", 90, -134, 5) +
      line("mid", 4, "M-70-240H70") +
      repeat(4, (i) => {
        const [x, drop] = [i * 34 - 52, r(26, 50)];
        return line("mid", 4, `M${x}-240v${drop}`) + mid(oval(x, drop - 230, r(9, 16)));
      }) +
      table(-90, 200) +
      near("M-170-86h52q-4 20-26 20t-26-20") +
      lit("M-100-66q0-18 22-18t22 18z", 0.8) +
      vessels(r, "near", -40, TABLE_TOP, 1) +
      chair(-216, 1) +
      stool(40) +
      sack("near", 262) +
      shelf(r, -420, -170, 5),
  })),
  // An armchair stands between the window and the fire.
  parlour: indoors((r) => ({
    wall: "panels",
    windows: [casement(r, -140, -96, 116, 170)],
    things:
      curtains(-140, -276, 116, 230) +
      hearth(150) +
      painting(r, 150, -236) +
      clock(150, -150, 13) +
      candle(92, -134) +
      candle(208, -134) +
      far(oval(0, 20, 220, 14)) +
      near("M-70 12v-14h-8v-46q-10-22 10-22v-40q0-22 40-22t40 22v40q20 0 10 22v46h-8v14h-8V0h-60v12z") +
      line("pale", 2, "M-62-68v30H6v-30M-62-24H6", 0.25) +
      line("near", 5, "M-186-62h60m-30 0V2l-18 10m18-10l18 10") +
      vessels(r, "near", -180, -64, 2) +
      bookcase(r, -400, 110, 4),
  })),
  bedroom: indoors((r) => ({
    wall: "panels",
    windows: [casement(r, 40, -124, 120, 140)],
    things:
      curtains(40, -274, 120, 176) +
      painting(r, -130, -226) +
      pale("M-172-62q-6-32 20-30l40 8q12 8 6 22z") +
      far("M-176-64H90v44h-266z") +
      lit("M-116-68q60-20 110-6t96 4v62h-206z", 0.55) +
      pale("M-120-70l26-6v68h-26z", 0.9) +
      near(
        `${box(-190, -130, 13, 142)}${box(88, -92, 13, 104)}${box(-180, -18, 272, 14)}${oval(-183.5, -136, 10)}${oval(94.5, -98, 10)}${box(130, -62, 58, 56)}${box(134, -8, 7, 20)}${box(177, -8, 7, 20)}`,
      ) +
      candle(148, -62) +
      vessels(r, "near", 166, -62, 1) +
      chair(-250, 1) +
      mid(box(226, -220, 110, 222) + box(218, -228, 126, 10)) +
      line("pale", 2, box(238, -204, 38, 180) + box(286, -204, 38, 180), 0.2),
  })),
  // The door stands open under the hayloft.
  barn: indoors((r) => {
    const bale = (x: number, y: number): string =>
      mid(box(x, y - 38, 70, 38)) +
      lit(box(x + 1, y - 37, 68, 36), 0.45) +
      line("near", 2, `M${x + 18} ${y}v-38m34 0v38`, 0.6);
    return {
      wall: "planks",
      windows: [{ x: -50, sill: -40, outline: box(-120, -200, 140, 160) }],
      things:
        far(box(-124, -44, 148, 44)) +
        fence("mid", -110, -28, 5) +
        line("mid", 7, `${box(-196, -200, 72, 200)}M-196-200l72 100-72 100`) +
        shaft(-50, -44, 140, 20) +
        line("near", 14, "M-250 6v-230L-40-350l300 126V6M-900-224H900") +
        bale(60, -231) +
        bale(-190, -231) +
        bale(110, 6) +
        bale(182, 6) +
        bale(150, -32) +
        ladder(44, 250) +
        lantern(190, -160) +
        wheel("near", -216, -26, 34) +
        line("near", 3, "M-300 8l14-130m-11-24l-2 22h26l2-22m-13 0l-2 22") +
        line(
          "lamp",
          1.5,
          repeat(26, () => `M${r(-300, 300)} ${r(6, 34)}l${r(8, 20)} ${r(-4, 4)}`),
          0.4,
        ),
    };
  }),
  // This plain room serves for any that has no picture of its own.
  room: indoors((r) => ({
    wall: "panels",
    windows: [casement(r, -160, -110, 110, 150)],
    things:
      shaft(-160, -110, 110, 30) +
      mid(box(160, -214, 96, 216)) +
      line("pale", 2, box(174, -198, 68, 84) + box(174, -96, 68, 80), 0.25) +
      lit(oval(170, -105, 4)) +
      pendant(10, -200) +
      table(10, 160) +
      chair(-98, 1) +
      chair(118, -1) +
      vessels(r, "near", 20, TABLE_TOP, r(1, 3)) +
      painting(r, -340, -220),
  })),
};
