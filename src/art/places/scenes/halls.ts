import { path, placed, repeat } from "../../svg.ts";
import { candle, chandelier, papers, table, TABLE_TOP, torch, vessels } from "../parts/furniture.ts";
import { tree } from "../parts/plants.ts";
import { person, smoke } from "../parts/props.ts";
import { casement, indoors, shaft } from "../parts/room.ts";
import {
  arch,
  box,
  bright,
  far,
  glow,
  lancet,
  line,
  lit,
  mid,
  mirrored,
  near,
  oval,
  pale,
  turned,
} from "../parts/shapes.ts";

const PORT = "M-190-300h380l56 60v90l-40 50h-412l-40-50v-90z";

const columns = (paint: string, places: number[]): string =>
  path(
    paint,
    places
      .map(
        (x) =>
          box(x - 15, -370, 30, 376) +
          box(x - 22, -14, 44, 22) +
          `M${x - 15}-236q-4-80-80-134h190q-76 54-80 134z` +
          box(x - 21, -240, 42, 10),
      )
      .join(""),
  );

export const HALLS = {
  hall: indoors((r) => ({
    wall: "stone",
    windows: [0, -190, 190, -380, -570].map((x) => casement(r, x, -104, 84, 180, arch)),
    things:
      shaft(0, -104, 84, 0) +
      columns("mid", [-665, -475, -285, -95, 95, 285, 475, 665]) +
      [-95, 95]
        .map((x) => lit(`M${x - 19}-222h38v104l-19-16-19 16z`, 0.75) + near(`M${x}-196l10 16-10 16-10-16z`))
        .join("") +
      lit("M-44 0h88l90 120h-268z", 0.3) +
      chandelier(0, -262) +
      [-195, 195].map((x) => table(x, 170) + candle(x - 40, TABLE_TOP) + vessels(r, "near", x, TABLE_TOP, 2)).join(""),
  })),
  // Pews face an altar with no symbol, so that it suits any faith.
  chapel: indoors((r) => ({
    wall: "stone",
    windows: [
      casement(r, 0, -124, 100, 196, lancet),
      casement(r, -190, -130, 52, 130, lancet),
      casement(r, 190, -130, 52, 130, lancet),
    ],
    things:
      lit(
        repeat(8, (i) => `M${i % 2 ? 25 : -25} ${-168 - Math.floor(i / 2) * 30}l13 15-13 15-13-15z`),
        0.55,
      ) +
      shaft(0, -124, 100, 0) +
      columns("mid", [-495, -285, -112, 112, 285, 495]) +
      near(box(-56, -66, 112, 60) + box(-78, -8, 156, 12)) +
      pale("M-60-70H60v16H22v30L0-14l-22-10v-30h-38z", 0.8) +
      candle(-42, -70) +
      candle(42, -70) +
      candle(0, -70) +
      repeat(3, (i) => {
        const [x, y] = [84 + i * 34, 6 + i * 30];
        const pew =
          near(
            `${arch(x, y + 10, 16, 70)}${box(x, y - 46, 220, 14)}${box(x, y - 24, 220, 10)}${box(x + 206, y - 46, 14, 56)}`,
          ) + line("pale", 2, `M${x + 10} ${y - 46}h208`, 0.4);
        return pew + mirrored(pew);
      }),
  })),
  // The scales hang over the judge's bench.
  courtroom: indoors((r) => ({
    wall: "panels",
    windows: [-190, 190].map((x) => casement(r, x, -124, 80, 160, arch)),
    things:
      glow(0, -230, 150) +
      far(arch(0, -80, 190, 240), 0.6) +
      line("lamp", 3.5, "M0-286v76m-18 0h36M-46-270h92M-46-270l-16 36h32zM46-270l-16 36h32z") +
      lit("M-63-234h34q-17 18-34 0M29-234h34q-17 18-34 0") +
      mid(arch(0, -100, 56, 90)) +
      near(box(-100, -112, 200, 116) + box(-110, -120, 220, 10) + box(-180, -70, 360, 76)) +
      line(
        "pale",
        2,
        repeat(3, (i) => box(-86 + i * 60, -98, 52, 84)),
        0.25,
      ) +
      papers(r, -84, -120) +
      line("near", 4, "M52-124l32-14") +
      line("near", 11, "M80-146l7 16") +
      [-420, 130]
        .map(
          (x) =>
            line("near", 8, `M${x}-34h290`) +
            line(
              "near",
              5,
              repeat(14, (i) => `M${x + 2 + i * 22}-34v64`),
            ),
        )
        .join("") +
      candle(-150, -70) +
      candle(150, -70),
  })),
  theatre: indoors((r) => {
    const drape =
      mid("M-260-330h170q-10 140-116 200l22 120h-76z") +
      line("near", 3, "M-130-320q-10 110-86 184M-180-320q0 100-44 180M-226-124l2 110", 0.6) +
      line("lamp", 5, "M-250-126l44-6") +
      near(box(-300, -370, 46, 376)) +
      repeat(4, (i) => {
        const [x, y] = [-400 - (i % 2) * 170, i < 2 ? -200 : -70];
        return mid(arch(x, y, 110, 96)) + near(`M${x - 64} ${y - 16}h128q-4 40-64 40t-64-40`) + lit(oval(x, y - 66, 5));
      });
    return {
      wall: "plain",
      windows: [],
      things:
        far(box(-260, -330, 520, 330), 0.7) +
        glow(0, -90, 220) +
        lit(`M-14-330h28L90-14H-90z${oval(0, -14, 90, 9)}`, 0.35) +
        tree(r, "far", -120, -12, 1.5) +
        person(r, "near", r(-20, 20), -14, 2) +
        drape +
        mirrored(drape) +
        near(`M-260-370h520v70${repeat(5, () => "q-52 50-104 0")}z${box(-280, -12, 560, 30)}`) +
        line("lamp", 2.5, `M260-306${repeat(5, () => "q-52 50-104 0")}`, 0.7) +
        lit(repeat(9, (i) => arch(i * 52 - 208, -10, 12, 8))) +
        near(repeat(30, (i) => arch(i * 54 - 810, 70, 46, 56))),
    };
  }),
  // Two seats face the console and a planet.
  starship: indoors((r) => ({
    wall: "plain",
    windows: [],
    things:
      line(
        "far",
        3,
        repeat(12, (i) => `M${i * 150 - 825} 0v-60l-20-30v-190l20-30v-60`),
        0.7,
      ) +
      path("void", PORT) +
      line(
        "star",
        2,
        repeat(50, () => `M${r(-200, 200)} ${-r(112, 286)}h0`),
        0.9,
      ) +
      placed(
        r(-90, 90),
        -200,
        1,
        glow(0, 0, 90) +
          bright(oval(0, 0, 40)) +
          near("M14-37a40 40 0 0 1-34 72Q26 14 14-37", 0.3) +
          turned(0, 0, -16, line("snow", 3, "M-39-9C-110 8-40 18 0 13S110-16 39-13", 0.8)),
      ) +
      line("mid", 14, PORT) +
      line("mid", 7, "M-110-298l-24 196M110-298l24 196") +
      line("lamp", 4, "M-150-326h300M-700-200h120m60 0h120M400-200h120", 0.8) +
      near("M-260 8l-10-66 40-34h460l40 34-10 66z") +
      repeat(3, (i) =>
        path(
          i % 2 ? "snow" : "lamp",
          repeat(18, (k) => (r(0, 3) ? box(k * 25 - 222, -82 + i * 11, r(6, 19), 5) : "")),
          0.8,
        ),
      ) +
      [-110, 110].map((x) => mid(`M${x - 28} 0l-4-60 14-14v-24h36v24l14 14-4 60z${box(x - 6, 0, 12, 24)}`)).join(""),
  })),
  baths: indoors((r) => ({
    wall: "panels",
    windows: [0, -190, 190].map((x) => casement(r, x, -170, 90, 110, arch)),
    things:
      columns("mid", [-665, -475, -285, -95, 95, 285, 475, 665]) +
      near(oval(0, -104, 16) + "M-34-56h68q-8 22-26 24v24H-8v-24q-18-2-26-24") +
      line("water", 4, "M0-100v42M-32-54v46M32-54v46") +
      near("M-250-16h500l70 70h-640z") +
      path("water", "M-240-8h480l52 54h-584z") +
      line(
        "far",
        2,
        repeat(12, () => `M${r(-230, 190)} ${r(0, 40)}q10 4 20 0t20 0`),
        0.7,
      ) +
      repeat(4, (i) => smoke(r, i * 120 - 210, 10, r(7, 11) / 10)) +
      torch(-95, -150) +
      torch(95, -150),
  })),
};
