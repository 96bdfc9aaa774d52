import { placed, repeat } from "../../svg.ts";
import { chair, clock, pendant, shelf, stool, table, TABLE_TOP, vessels } from "../parts/furniture.ts";
import { crate, lampPost, smoke } from "../parts/props.ts";
import { indoors, shaft, type Opening } from "../parts/room.ts";
import { arch, box, far, glow, line, lit, mid, near, oval, pale, subject } from "../parts/shapes.ts";
import { skyline, water, waves } from "../parts/terrain.ts";
import { outdoors } from "../sky.ts";

const plateGlass = (x: number, sill: number, width: number, height: number): Opening => ({
  x,
  sill,
  outline: box(x - width / 2, sill - height, width, height),
  bars: `M${x} ${sill}v${-height}`,
});

const stripLight = (x: number): string =>
  glow(x, -280, 120) +
  line("near", 2, `M${x - 36}-370v76M${x + 36}-370v76`) +
  near(box(x - 56, -296, 112, 8)) +
  lit(box(x - 52, -288, 104, 5));

export const MODERN = {
  // Stools line a counter, and a booth stands under the window.
  diner: indoors((r) => ({
    wall: "plain",
    windows: [plateGlass(-200, -110, 200, 130)],
    things:
      far(
        repeat(60, (i) => box(i * 30 - 900, -100, 15, 12) + box(i * 30 - 885, -88, 15, 12)),
        0.7,
      ) +
      glow(90, -250, 130) +
      line(
        "lamp",
        4,
        "M10-282h160a20 20 0 0 1 0 60H10a20 20 0 0 1 0-60M20-268h40l-20 20zM40-248v14m-10 0h20M84-260h76m-76 16h52",
      ) +
      shelf(r, -20, -160, 6) +
      mid(box(170, -150, 56, 70) + arch(198, -150, 36, 20)) +
      near(box(-50, -72, 330, 82) + box(-62, -82, 354, 11)) +
      line("pale", 3, "M-50-58h330M-50-50h330", 0.5) +
      pale(arch(10, -82, 44, 28), 0.6) +
      vessels(r, "lamp", 80, -82, 2) +
      repeat(5, (i) => lit(box(i * 66 - 36, -38, 40, 11)) + line("pale", 4, `M${i * 66 - 16}-26v46m-12 0h24`, 0.6)) +
      near(
        "M-320 10v-104q22-8 24 10v44h36v50zM-80 10v-104q-22-8-24 10v44h-36v50z" +
          box(-250, -68, 100, 9) +
          box(-205, -60, 10, 70),
      ) +
      pendant(-200, -250),
  })),
  // A wheeled bed stands between a drip and a monitor.
  clinic: indoors((r) => ({
    wall: "tiles",
    windows: [plateGlass(-230, -130, 110, 110)],
    things:
      stripLight(0) +
      pale(oval(-20, -206, 34), 0.8) +
      lit("M-28-230h16v16H4v16h-16v16h-16v-16h-16v-16h16z") +
      pale("M-110-100l56 20H100v20h-158l-58-22z") +
      lit(box(-30, -84, 130, 22), 0.6) +
      line("near", 6, "M-118-78l60 22H106v-40M-50-56L70 0M80-56L-40 0M-56 0H86") +
      near(oval(-48, 9, 8) + oval(78, 9, 8)) +
      line("near", 3, "M-150 10v-200h26v10M-168 10h36M-124-146q0 40 30 44") +
      pale(box(-133, -180, 18, 34)) +
      near(box(124, -176, 84, 60) + box(162, -118, 8, 126) + box(140, 6, 52, 6)) +
      line("lamp", 2.5, `M130-144h22l6-${r(16, 24)} 8 38 6-18h30`) +
      shelf(r, 220, -190, 4) +
      mid(box(226, -90, 104, 92)),
  })),
  gym: indoors((r) => ({
    wall: "tiles",
    windows: [-220, 220, -420].map((x) => plateGlass(x, -216, 150, 64)),
    things:
      line("mid", 5, `M-900-310H900M-900-350H900M-900-310${repeat(22, () => "l40-40 40 40")}`) +
      pale(box(-56, -262, 112, 78)) +
      line("near", 4, `${box(-56, -262, 112, 78)}${box(-20, -228, 40, 30)}M0-262v-48`) +
      line("near", 2, "M-18-194l8 36h20l8-36M-7-194l3 36M7-194l-3 36M-14-176h28") +
      line("lamp", 5, "M-22-195h44") +
      line("mid", 4, `M150 0v-190m60 0V0m60 0v-190${repeat(9, (i) => `M150 ${-16 - i * 20}h120`)}`) +
      near("M-420 6v-120h70v30h60v30h60v30h60V6z") +
      line("pale", 3, "M-70 2l-30 34h200L70 2M-100 36q100 44 200 0", 0.5) +
      lit(oval(r(60, 120), 2, 15)),
  })),
  // Glass doors face a reception desk.
  lobby: indoors((r) => ({
    wall: "plain",
    windows: [plateGlass(-150, 0, 170, 220)],
    things:
      far(repeat(6, (i) => box(i * 300 - 925, -370, 44, 370)) + box(-900, -310, 1800, 22)) +
      shaft(-150, -10, 150, 0) +
      repeat(3, (i) => clock(80 + i * 54, -220, 17)) +
      near(box(50, -76, 190, 86) + box(40, -86, 210, 11)) +
      lit(box(50, -56, 190, 5), 0.7) +
      pale(arch(r(80, 200), -86, 20, 13)) +
      pendant(-10, -250) +
      near("M-22 10l-6-44h40L6 10z") +
      line("near", 6, "M-8-34q0-60-34-70M-8-34q4-70 32-76M-8-34v-96M-8-40q-14-30-40-28M-8-40q14-32 38-30") +
      chair(-290, 1),
  })),
  store: indoors((r) => ({
    wall: "plain",
    windows: [plateGlass(-250, -60, 150, 170)],
    things:
      stripLight(-60) +
      stripLight(140) +
      far(box(-140, -220, 400, 222)) +
      pale(
        repeat(48, (i) => box(-130 + (i % 12) * 32, -204 + Math.floor(i / 12) * 50, r(14, 26), 32)),
        0.55,
      ) +
      line(
        "mid",
        6,
        repeat(4, (i) => `M-140 ${i * 50 - 170}h400`),
      ) +
      near(box(70, -70, 210, 80) + "M190-70l8-26h22v-12h-14v-34h56v34h-20v38z") +
      lit(box(212, -136, 44, 20)) +
      line(
        "near",
        4,
        "M-160-92h20l18 66h84l14-54h-112M-122-26l-4 22h88M-130-54h98M-104-80l6 54M-78-80v54M-52-80l-6 54",
      ) +
      near(oval(-114, 5, 7) + oval(-48, 5, 7)),
  })),
  // A car stands before a roller door.
  garage: indoors((r) => ({
    wall: "tiles",
    windows: [plateGlass(230, -170, 100, 70)],
    things:
      far(box(-190, -250, 320, 250)) +
      line(
        "mid",
        2,
        repeat(10, (i) => `M-190 ${i * 24 - 240}h320`),
      ) +
      stripLight(-30) +
      near("M-180-14v-36q4-14 50-18l34-42H10l44 42q64 2 70 26v28z" + oval(-116, -8, 26) + oval(62, -8, 26)) +
      pale("M-112-70l22-32h44v32zM-38-70v-32H6l32 32z" + oval(-116, -8, 10) + oval(62, -8, 10), 0.7) +
      lit(oval(116, -44, 7)) +
      table(230, 130) +
      vessels(r, "near", 190, TABLE_TOP, 3) +
      line(
        "near",
        16,
        repeat(4, (i) => `M-270 ${2 - i * 19}h46`),
      ) +
      stool(330),
  })),
  // A steamer lies under a crane.
  docks: outdoors(
    (r, sun) =>
      skyline(r, "far", 305, 130, false) +
      water(r, 305, sun.x) +
      subject(
        r,
        362,
        smoke(r, -150, -130, 0.7) +
          placed(
            -70,
            -6,
            1,
            near("M-150-40H110l40-14-34 60h-250z" + box(-124, -86, 100, 48) + box(-94, -126, 26, 42)) +
              lit(repeat(6, (i) => box(-116 + i * 15, -76, 8, 8))) +
              mid(box(-10, -66, 50, 26) + box(44, -66, 50, 26)),
          ) +
          near(box(110, -20, 790, 60)) +
          line("near", 5, `M170-20v-190h26V-20M20-190h230l-67-44zM170-20${repeat(4, () => "l26-21-26-21")}`) +
          line("near", 2, "M40-190v60") +
          crate("near", 40, -100, 0.55) +
          lampPost(130, -20, 0.8) +
          crate("near", 240, -20, 0.7),
      ) +
      waves(r, "near", 415, 10),
  ),
};
