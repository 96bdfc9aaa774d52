import { path, placed, repeat } from "../../svg.ts";
import { candle, lantern, sack, shelf, torch } from "../parts/furniture.ts";
import { person } from "../parts/props.ts";
import { indoors, shaft } from "../parts/room.ts";
import {
  arch,
  box,
  far,
  glow,
  haze,
  lancet,
  line,
  lit,
  mid,
  near,
  oval,
  pale,
  pierced,
  turned,
  wash,
} from "../parts/shapes.ts";

const stairs = (x: number): string => near(`M${x} 8${repeat(9, () => "v-20h24")}H900V8z`);

export const UNDERGROUND = {
  // A plank bed hangs under a barred window.
  cell: indoors((r) => ({
    wall: "stone",
    windows: [{ x: -30, sill: -190, outline: arch(-30, -190, 92, 92), bars: "M-54-190v-84M-30-190v-92M-6-190v-84" }],
    things:
      shaft(-30, -190, 92, 40) +
      near(box(-230, -52, 170, 12)) +
      far("M-222-52q4-16 30-12l110 4 10 8z") +
      line("near", 3, "M-66-50l-50-90M-224-50v-90") +
      line(
        "near",
        2,
        repeat(r(2, 5), (i) => `M${-210 + i * 32}-200v20m6-20v20m6-20v20m6-20v20m-22-4l26-12`),
        0.7,
      ) +
      near("M40 10l-5-32h36l-5 32z") +
      line("near", 2, "M36-22q17-26 34 0") +
      torch(186, -190) +
      line("near", 7, `${repeat(27, (i) => `M${110 + i * 30}-370V30`)}M110-260H900M110-40H900`) +
      near(box(104, -150, 42, 44)) +
      lit("M122-118l1-10a5 5 0 1 1 4 0l1 10z"),
  })),
  // Casks lie at the foot of the stairs.
  cellar: indoors((r) => {
    const cask = (x: number, y: number): string =>
      near(oval(x, y, 40)) +
      line("pale", 2, `${oval(x, y, 32)}M${x - 12} ${y - 29}v58m24 0v-58`, 0.28) +
      lit(box(x - 3, y + 10, 6, 10), 0.7);
    return {
      wall: "stone",
      windows: [],
      things:
        pierced(
          "mid",
          box(-900, -370, 1800, 370),
          repeat(3, (i) => arch(i * 440 - 440, 0, 400, 310)),
        ) +
        lantern(10, -190) +
        cask(-150, -32) +
        cask(-68, -32) +
        cask(-109, -102) +
        cask(-232, -32) +
        shelf(r, 40, -130, 4) +
        wash("beam", "M236-280h60v120L120 10H20z") +
        lit(arch(270, -152, 56, 120), 0.6) +
        stairs(80) +
        sack("near", 30),
    };
  }),
  // An effigy lies under niches of skulls.
  crypt: indoors((r) => ({
    wall: "stone",
    windows: [],
    things:
      pierced(
        "mid",
        box(-900, -370, 1800, 370),
        repeat(5, (i) => lancet(i * 330 - 660, 0, 280, 330)),
      ) +
      repeat(6, (i) => {
        const [x, y] = [(i % 3) * 76 - 76, i < 3 ? -186 : -128];
        return (
          mid(arch(x, y, 56, 46)) +
          (r(0, 4)
            ? pale(oval(x, y - 16, 10) + box(x - 6, y - 10, 12, 9), 0.7) +
              near(oval(x - 4, y - 15, 2.6) + oval(x + 4, y - 15, 2.6))
            : "")
        );
      }) +
      torch(-165, -160) +
      torch(165, -160) +
      near(
        `${box(-100, -58, 200, 60)}${box(-112, -68, 224, 12)}${box(-120, -2, 240, 14)}M-70-68q10-20 40-16l10-12 8 12 80 6 8-16 8 2v24z${oval(-80, -80, 12)}`,
      ) +
      line(
        "pale",
        2,
        repeat(5, (i) => lancet(i * 36 - 72, -10, 24, 38)),
        0.3,
      ) +
      candle(-146, 12) +
      candle(140, 14),
  })),
  tunnel: indoors((r) => ({
    wall: "stone",
    windows: [],
    things:
      near(arch(0, 0, 460, 320)) +
      mid(arch(0, 0, 380, 280)) +
      far(arch(8, 0, 270, 210)) +
      haze(arch(16, 0, 170, 144)) +
      pale(arch(22, 0, 84, 86)) +
      glow(22, -40, 150) +
      line(
        "pale",
        2,
        repeat(13, (i) => {
          const [x, y] = [Math.cos((i * Math.PI) / 12), -Math.sin((i * Math.PI) / 12)];
          return `M${x * 192} ${y * 192 - 90}l${x * 36} ${y * 36}`;
        }),
        0.25,
      ) +
      pale("M-14 0h72l130 120h-360z", 0.25) +
      line(
        "pale",
        2,
        repeat(7, (i) => `M${r(-30, 10) - i * 6} ${8 + i * 9}h${r(40, 70) + i * 10}`),
        0.4,
      ) +
      person(r, "near", r(8, 36), 2, 1) +
      line("near", 10, "M-900-210h600q30 0 30 30V0") +
      torch(270, -150),
  })),
  // Crystals grow inside the cave's mouth.
  cave: indoors((r) => {
    const teeth = (y: number, length: number, way: 1 | -1): string =>
      `M-900 ${y - way * 200}V${y}${repeat(34, () => {
        const [half, tip] = [r(9, 22), way * r(length / 6, length)];
        return `q${half * 0.7} 0 ${half} ${tip}q${half * 0.3} ${-tip} ${half} ${-tip}h${r(10, 40)}`;
      })}H900v${-way * 200}z`;
    const crystals = (x: number): string =>
      glow(x, -10, 90) + repeat(4, (i) => turned(x, 14, i * 24 - 36, lit(`M-6 0v-${r(24, 50)}l6-10 6 10V0z`, 0.8)));
    return {
      wall: "plain",
      windows: [{ x: 30, sill: -56, outline: "M-50-56l14-34-4-30 26-24 8-38 30-16 22 26 26 10 4 44 22 26 10 36z" }],
      things:
        pierced(
          "far",
          box(-900, -370, 1800, 372),
          "M-150-22l30-40-6-56 36-30 14-56 30-10 10 34 12-50 60-20 34 26 8 44 12-30 36 40 4 60 34 40 16 48z",
        ) +
        shaft(30, -56, 150, -40) +
        pierced(
          "mid",
          box(-900, -370, 1800, 372),
          "M-290 2l40-50-8-70 44-50 20-70 26-8 14 70 16-90 70-30 14 46 14-54 110 4 14 60 14-44 70 40 10 70 44 40 6 70 40 66z",
        ) +
        path("water", oval(0, 16, 150, 12), 0.5) +
        near(teeth(-335, 110, 1)) +
        near("M-270 40q26-60 34-170 12 110 40 170zM190 40q20-40 28-120 10 80 36 120zM-330 40q16-30 22-90 8 60 30 90z") +
        crystals(-160) +
        placed(60, 6, 0.6, crystals(170)) +
        person(r, "near", r(0, 50), -22, 1) +
        near(teeth(48, 36, -1)),
    };
  }),
};
