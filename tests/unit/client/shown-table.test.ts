// @vitest-environment happy-dom
import { expect, test } from "vitest";
import type { View } from "../../../src/client/host.ts";
import { isEqual } from "../../../src/client/view/equal.ts";
import { play, seatedWorld } from "../support/world.ts";

test.each([
  [{ a: [1, { b: 2 }] }, { a: [1, { b: 2 }] }, true],
  [{ a: 1, b: undefined }, { a: 1 }, true],
  [{ a: 1, b: 2 }, { b: 2, a: 1 }, true],
  [{ a: 1, b: null }, { a: 1 }, false],
  [{ a: [1, { b: 2 }] }, { a: [1, { b: 3 }] }, false],
  [[1, 2], [1, 2, 3], false],
  [[], {}, false],
  [{ length: 1, hash: "a" }, { length: 1, hash: "b" }, false],
  [{ read: () => 1 }, { read: () => 1 }, false],
])("whether %j may be shown in place of %j is %s", (a, b, expected) => {
  expect([isEqual(a, b), isEqual(b, a)]).toEqual([expected, expected]);
});

test("a move that is stored leaves the screens the table that they were shown for it", async () => {
  const { north } = await seatedWorld();
  north.tab.socket.delay = 30;
  const views: View[] = [];
  north.subscribe(() => views.push(north.shown));
  await play(north, { type: "addMoment", text: "The mast falls." });
  const early = views.find(({ isAhead }) => isAhead);
  expect(early?.table.scene.moments.at(-1)?.text).toBe("The mast falls.");
  expect(north.shown.isAhead).toBe(false);
  expect(north.shown.table).toBe(early?.table);
  expect(north.shown.sender).toBe(early?.sender);
});
