import { afterEach, expect, test, vi } from "vitest";
import { mapInSlices, stretchOf } from "../../src/waiting.ts";

afterEach(() => void vi.restoreAllMocks());

/** The shares that are told of four items, each of which takes this many milliseconds. */
async function sharesAt(cost: number) {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const shares: number[] = [];
  const double = (item: number) => {
    now += cost;
    return Promise.resolve(item * 2);
  };
  expect(await mapInSlices([1, 2, 3, 4], double, (share) => shares.push(share))).toEqual([2, 4, 6, 8]);
  return shares;
}

test("long work keeps its order, and tells its progress after each slice", async () => {
  expect(await sharesAt(1)).toEqual([1]);
  expect(await sharesAt(15)).toEqual([0.5, 1, 1]);
});

test("an empty list is done at once, and a failure ends the work", async () => {
  const progress = vi.fn();
  expect(await mapInSlices([], String, progress)).toEqual([]);
  expect(progress.mock.calls).toEqual([[1]]);
  const fail = vi.fn(() => Promise.reject(new Error("No")));
  await expect(mapInSlices([1, 2], fail)).rejects.toThrow("No");
  expect(fail).toHaveBeenCalledOnce();
});

test("a step fills its own stretch of the whole", () => {
  const progress = vi.fn();
  for (const share of [0, 0.5, 1]) stretchOf(progress, 0.5, 1)(share);
  expect(progress.mock.calls).toEqual([[0.5], [0.75], [1]]);
});
