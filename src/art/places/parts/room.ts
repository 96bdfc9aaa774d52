// A room is drawn around the middle of its floor, so what stands in it has a negative `y`.
import type { Random } from "../../random.ts";
import { path, placed, repeat } from "../../svg.ts";
import { falling, sky, type Scene } from "../sky.ts";
import { arch, box, CANVAS, far, line, mid, near, oval, wash } from "./shapes.ts";
import { hills } from "./terrain.ts";

const FLOOR = 362;

export interface Opening {
  x: number;
  sill: number;
  outline: string;
  /** An opening with no bars has no frame either. */
  bars?: string;
}

/** Makes a window whose shape is the seed's choice, unless one is given. */
export function casement(
  r: Random,
  x: number,
  sill: number,
  width: number,
  height: number,
  shape?: typeof arch,
): Opening {
  const [left, rows] = [x - width / 2, r(2, 4)];
  const outline =
    (shape ?? (r(0, 3) ? undefined : arch))?.(x, sill, width, height) ?? box(left, sill - height, width, height);
  const across = repeat(rows - 1, (i) => `M${left} ${sill - ((i + 1) * (height - 16)) / rows}h${width}`);
  return { x, sill, outline, bars: `M${x} ${sill}v${-height}${across}M${left - 10} ${sill + 4}h${width + 20}` };
}

const WALLS = {
  stone: (r: Random) =>
    far(
      repeat(46, () => {
        const [x, y] = [r(-30, 30) * 30, r(-18, -1) * 20];
        return box(x, y, r(26, 44), 15) + (r(0, 2) ? box(x + 18, y + 19, 36, 15) : "");
      }),
      0.32,
    ),
  planks: (r: Random) =>
    line(
      "far",
      2,
      repeat(48, (i) => `M${i * 38 - 900 + r(0, 6)} 0v-370`),
      0.35,
    ),
  panels: () =>
    far(box(-900, -84, 1800, 84), 0.45) +
    line("far", 2, `M-900-84H900${repeat(26, (i) => box(i * 70 - 900, -70, 54, 56))}`),
  timber: () =>
    line("far", 11, `M-900-296H900${repeat(9, (i) => `M${i * 220 - 880} 0v-370m0 124l50-50m-50 50l-50-50`)}`, 0.6) +
    mid(box(-900, -370, 1800, 44)),
  tiles: () =>
    line("far", 1.5, repeat(45, (i) => `M${i * 40 - 900} 0v-160`) + repeat(4, (i) => `M-900 ${-40 - i * 40}H900`), 0.4),
  plating: () =>
    line(
      "far",
      12,
      repeat(8, (i) => `M${i * 240 - 840} 0v-270l${i < 4 ? 40 : -40}-50v-50`),
      0.5,
    ) + far(box(-900, -370, 1800, 56), 0.6),
  plain: () => "",
};

interface Room {
  wall: keyof typeof WALLS;
  windows: Opening[];
  things: string;
}

/** Makes an indoor scene, where the hour and the weather show only through the windows. */
export const indoors =
  (furnish: (r: Random) => Room): Scene =>
  (r, conditions) => {
    const [middle, facing] = [r(860, 885), r(0, 2) ? 1 : -1];
    const { wall, windows, things } = furnish(r);
    const pattern = WALLS[wall](r);
    const inside = (shapes: string): string =>
      `<g transform="translate(${middle} ${FLOOR})scale(${facing} 1)">${shapes}</g>`;
    const holes = windows.map(({ outline }) => outline).join("");
    const [first] = windows;
    const view = first
      ? `<clipPath id="panes"><path d="${holes}"/></clipPath><g clip-path="url(#panes)">${placed(first.x - 600, first.sill - 300, 1, sky(r, conditions, { x: 618, y: conditions.hour === "dawn" || conditions.hour === "dusk" ? 268 : 222, size: 16 }) + hills(r, "haze", 298, 24))}${placed(first.x - 330, first.sill - 220, 0.55, falling(r, conditions, true))}</g>`
      : "";
    const frames = windows
      .map(({ outline, bars }) => (bars ? line("mid", 7, outline) + line("mid", 3.5, bars) : ""))
      .join("");
    const boards = line(
      "near",
      2,
      repeat(21, (i) => `M${i * 90 - 900} 0l${(i - 10) * 44} 120`),
      0.5,
    );
    const floor = mid(box(-900, 0, 1800, 120)) + boards + near(box(-900, 40, 1800, 80), 0.5);
    return (
      path("wall", CANVAS) +
      inside(wash("glow", oval(0, -130, 560, 380), 0.6) + pattern) +
      wash("shade", CANVAS) +
      inside(view + frames + floor + things)
    );
  };

/** Draws the light that falls from a sill to the floor. */
export const shaft = (x: number, y: number, width: number, slant: number): string =>
  wash("beam", `M${x - width / 2} ${y}h${width}L${x + slant + width} 24h${-width * 2}z`);
