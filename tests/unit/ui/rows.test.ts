import { expect, test } from "vitest";
import { followRows } from "../../../src/ui/sheets/rows.ts";

test.each([
  ["one above goes", ["b", "c"], [1, 2]],
  ["one is reworded", ["a", "x", "c"], [0, 1, 2]],
  ["one is added, even with the same words", ["a", "b", "c", "a"], [0, 1, 2, 3]],
])("lines keep their ids when %s", (_, texts, ids) => {
  expect(followRows(followRows([], ["a", "b", "c"]), texts).map(({ id }) => id)).toEqual(ids);
});
