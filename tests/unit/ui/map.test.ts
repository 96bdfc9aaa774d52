import { expect, test } from "vitest";
import { arcOf, framed, lanesOf } from "../../../src/ui/world/map-geometry.ts";
import "../support/group-by.ts";

const at = { mara: { x: 0, y: 0 }, vane: { x: 200, y: 0 }, tom: { x: 0, y: 200 } };

function middles(...ties: [keyof typeof at, keyof typeof at][]) {
  const lanes = lanesOf(ties.map(([from, to]) => ({ from, to, text: "" })));
  return ties.map(([from, to], i) => arcOf(at[from], at[to], lanes[i]! * 20).middle);
}

test("ties between one pair lie side by side, whichever way each runs, and a lone tie is straight", () => {
  expect(middles(["mara", "vane"], ["vane", "mara"], ["mara", "tom"])).toEqual([
    { x: 100, y: -10 },
    { x: 100, y: 10 },
    { x: 0, y: 100 },
  ]);
  expect(middles(["vane", "mara"], ["vane", "mara"], ["mara", "vane"]).map(({ y }) => y)).toEqual([-20, 0, 20]);
});

test.each([
  [1000, 400],
  [400, 800],
])("a square layout fills a box of %i by %i, and stays inside it", (width, height) => {
  const square = new Map([0, 500].map((n) => [`${n}`, { id: `${n}`, x: n, y: n }]));
  const { places, eye } = framed(square, width, height);
  const [first, last] = [...places.values()];
  for (const share of [((last!.x - first!.x) * eye.zoom) / width, ((last!.y - first!.y) * eye.zoom) / height]) {
    expect(share).toBeGreaterThan(0.7);
    expect(share).toBeLessThan(0.95);
  }
});

test("one place alone is in the middle", () => {
  const { places } = framed(new Map([["a", { id: "a", x: 40, y: -9 }]]), 800, 400);
  expect(places.get("a")).toEqual({ id: "a", x: 0, y: 0 });
});
