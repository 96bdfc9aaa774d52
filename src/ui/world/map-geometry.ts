// Turns the map's layout into what is drawn: where it lies in its box, and how each tie curves.
import { pairOf, type Link } from "../../text/ties.ts";
import type { Place } from "./map-layout.ts";

interface Point {
  x: number;
  y: number;
}

/** Faces and names reach this far past the outermost places, on both sides together. */
const MARGIN = { x: 180, y: 110 };
const CLOSEST = 1.2;
/** Without a limit, a map of two people would put them at opposite edges. */
const MOST_STRETCH = 3;

/** Fits a layout to a box of any shape. It zooms until one direction is full, and spreads the places along the other. */
export function framed(
  laidOut: ReadonlyMap<string, Place>,
  width: number,
  height: number,
): { places: Map<string, Place>; eye: Point & { zoom: number } } {
  const all = [...laidOut.values()];
  const along = (axis: keyof Point, room: number): { fits: number; spread: (at: number, zoom: number) => number } => {
    const [least, most] = [Math.min(...all.map((each) => each[axis])), Math.max(...all.map((each) => each[axis]))];
    const span = Math.max(1, most - least);
    return {
      fits: room / (span + MARGIN[axis]),
      spread: (at, zoom) => (at - (least + most) / 2) * Math.min(MOST_STRETCH, (room / zoom - MARGIN[axis]) / span),
    };
  };
  const [across, down] = [along("x", width), along("y", height)];
  const zoom = Math.min(CLOSEST, across.fits, down.fits);
  return {
    places: new Map(all.map(({ id, x, y }) => [id, { id, x: across.spread(x, zoom), y: down.spread(y, zoom) }])),
    // Each name hangs below its face.
    eye: { x: 0, y: 10, zoom },
  };
}

/** Gives each tie a lane of its own between its two ends, counted sideways from the straight line. A lone tie has 0. */
export function lanesOf(links: readonly Link[]): number[] {
  const pairs = Map.groupBy(links, pairOf);
  return links.map((link) => {
    const between = pairs.get(pairOf(link)) ?? [link];
    const lane = between.indexOf(link) - (between.length - 1) / 2;
    // Sideways is the other way for a tie that runs back.
    return link.from < link.to ? lane : -lane;
  });
}

/** Returns a curve whose middle lies `aside` of the straight line, and the angle in degrees at which its words are upright. */
export function arcOf(a: Point, b: Point, aside: number): { path: string; middle: Point; turn: number } {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const length = Math.hypot(dx, dy) || 1;
  const beside = (by: number): Point => ({
    x: (a.x + b.x) / 2 - (dy / length) * by,
    y: (a.y + b.y) / 2 + (dx / length) * by,
  });
  // A quadratic curve goes half of the way to its control point.
  const control = beside(2 * aside);
  return {
    path: `M${a.x} ${a.y}Q${control.x} ${control.y} ${b.x} ${b.y}`,
    middle: beside(aside),
    turn: (Math.atan(dy / (dx || 1)) * 180) / Math.PI,
  };
}
