import { path, placed, repeat } from "../../svg.ts";
import { clock, vessels } from "../parts/furniture.ts";
import { tree } from "../parts/plants.ts";
import { barrel, cart, fence, flag, house, lampPost, person, smoke, wheel } from "../parts/props.ts";
import { arch, box, glow, line, lit, mid, mirrored, near, oval, pale, subject } from "../parts/shapes.ts";
import { grass, ground, hills, skyline, thicket } from "../parts/terrain.ts";
import { outdoors } from "../sky.ts";

export const TOWNS = {
  // A bell tower stands among cottages.
  village: outdoors(
    (r) =>
      hills(r, "haze", 280, 80) +
      thicket(r, "far", 318, 22) +
      ground("mid", 345) +
      house(r, "mid", r(200, 480), 345, 0.7) +
      subject(
        r,
        362,
        mid("M-22-10v-130h-5L0-204l27 64h-5V-10zM20-10v-56h70l16 26v30z") +
          lit(arch(0, -110, 13, 22)) +
          house(r, "mid", -92, -18, 0.75) +
          tree(r, "mid", 215, -14, 1.3) +
          house(r, "near", -190, 0, 1.2) +
          house(r, "near", 130, 0, 1.1) +
          fence("near", -110, 2, 3) +
          person(r, "near", 30, 0, 0.75),
      ) +
      ground("near", 362) +
      grass(r, "near", 362),
  ),
  // A clock tower rises over the roofs.
  town: outdoors(
    (r) =>
      hills(r, "haze", 280, 80) +
      skyline(r, "far", 325, 80, true) +
      subject(
        r,
        360,
        mid("M-28 0v-190h-6v-8h8L0-262l26 64h8v8h-6V0z") + flag("mid", 0, -258, 26) + clock(0, -162, 17),
      ) +
      skyline(r, "mid", 360, 70, true) +
      repeat(9, (i) => house(r, "near", i * 140 + r(30, 70), r(372, 392), r(12, 16) / 10)) +
      ground("near", 385),
  ),
  city: outdoors(
    (r) =>
      skyline(r, "haze", 340, 260, false) + skyline(r, "far", 370, 220, false) + skyline(r, "near", 440, 180, false),
  ),
  // House fronts recede on both sides, under a string of lights.
  street: outdoors((r) => {
    const front = (paint: string, x: number, width: number, height: number): string =>
      path(
        paint,
        `M${x} 0v${-height}h-6l${width / 2 + 6} -44l${width / 4} 19v-26h12v35L${x + width + 6} ${-height}h-6V0z`,
      ) +
      repeat(Math.floor(height / 52) * 2, (i) =>
        path(
          r(0, 3) ? "lamp" : "haze",
          box(x + width * (i % 2 ? 0.6 : 0.2), 14 - height + Math.floor(i / 2) * 48, width / 5, 24),
          0.85,
        ),
      );
    const side = (): string =>
      front("far", 46, 54, r(90, 120)) +
      front("mid", 96, 78, r(150, 180)) +
      front("near", 172, 110, r(215, 250)) +
      repeat(6, (i) => front(i % 2 ? "near" : "mid", 282 + i * 104, 104, r(150, 230)));
    return (
      skyline(r, "haze", 345, 110, true) +
      ground("mid", 358) +
      subject(
        r,
        360,
        side() +
          mirrored(side()) +
          pale("M-40-2h80l190 122h-460z", 0.22) +
          line("near", 1.5, "M-172-190q172 56 344 0") +
          repeat(5, (i) => lit(oval(i * 56 - 112, -158 - (i - 2) ** 2 * 3, 4))) +
          lampPost(-92, 16, 1.15) +
          person(r, "near", r(0, 30), 8, 1.1),
      )
    );
  }),
  // Three striped stalls stand under bunting.
  market: outdoors((r) => {
    const stall = (x: number, size: number): string =>
      placed(
        x,
        0,
        size,
        glow(0, -70, 90) +
          line("near", 4, "M-54 0v-100M54 0v-100") +
          near(box(-60, -38, 120, 40)) +
          repeat(6, (i) => path(i % 2 ? "lamp" : "near", `M${i * 16 - 48}-130h16L${i * 22 - 44}-98a11 9 0 0 1-22 0z`)) +
          (r(0, 2) ? vessels(r, "near", -48, -38, 4) : near(repeat(7, (i) => oval(i * 14 - 42, -43 - (i % 2) * 7, 8)))),
      );
    return (
      skyline(r, "haze", 310, 130, true) +
      skyline(r, "far", 350, 90, true) +
      subject(
        r,
        362,
        line("mid", 1.5, "M-260-210q260 80 520 0") +
          mid(repeat(15, (i) => `M${i * 32 - 232} ${-170 - (i - 7) ** 2 * 0.6}h16l-8 18z`)) +
          stall(-195, 0.9) +
          stall(0, 1.15) +
          stall(195, 0.95) +
          person(r, "near", -105, 0, 1.3) +
          person(r, "near", 95, 0, 1.35) +
          person(r, "near", 120, 0, 0.9) +
          barrel("near", 285, 0, 0.7) +
          cart(-370, 0, 0.9),
      ) +
      ground("near", 362)
    );
  }),
  // A steam engine waits beside the station house.
  station: outdoors(
    (r) =>
      hills(r, "haze", 300, 70) +
      thicket(r, "far", 338, 18) +
      subject(
        r,
        362,
        mid(`M70 0v-130h-16l34-40h190l34 40h-16V0z${box(240, -196, 16, 30)}`) +
          lit(repeat(3, (i) => arch(125 + i * 60, -30, 24, 52))) +
          near("M40-112h290v10H40z") +
          line("near", 5, "M56 0v-104m0 24l22-22") +
          clock(184, -142, 16) +
          pale(
            repeat(6, (i) => oval(-172 + i * 24, -140 - i * 15 + r(-5, 5), 11 + i * 5)),
            0.6,
          ) +
          glow(-208, -74, 70) +
          near(
            "M-232-4l28-26v-46q0-14 16-14h4v-20l-7-16h34l-7 16v20h34q0-18 13-18t13 18h26v-28h-8v-8H6v8H-2v96h-180z",
          ) +
          lit(box(-64, -108, 22, 26) + box(-34, -108, 22, 26) + oval(-207, -74, 6)) +
          [-160, -104, -46].map((x) => wheel("near", x, -22, 21)).join("") +
          line("pale", 3, "M-160-16H-46M-140-88v50M-100-88v50", 0.35) +
          person(r, "near", 26, 0, 1),
      ) +
      ground("near", 362),
  ),
  // Chimneys and a water tower stand behind a saw-toothed roof.
  factory: outdoors(
    (r) =>
      skyline(r, "haze", 335, 100, false) +
      ground("far", 345) +
      subject(
        r,
        362,
        repeat(3, (i) => {
          const [x, top] = [i * 62 + 40, -r(185, 245)];
          return smoke(r, x, top, 0.9) + mid(`M${x - 15} 0l6 ${top + 10}h-3v-10h24v10h-3L${x + 15} 0z`);
        }) +
          mid(box(-262, -170, 60, 46) + "M-266-170l34-20 34 20z") +
          line("mid", 4, "M-256-124l-8 124M-208-124l8 124l-58-60h52l-58 60") +
          near(`M-180 0v-96${repeat(4, () => "l64-40v40")}h150V0z`) +
          lit(
            repeat(22, (i) => (r(0, 5) ? box(-162 + (i % 11) * 34, -80 + Math.floor(i / 11) * 34, 18, 22) : "")),
            0.9,
          ),
      ) +
      ground("near", 362),
  ),
};
