// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { book, elsewhere, underWay } from "../support/identity.ts";
import { strike } from "../support/strikes.ts";
import { attempt, play, restore } from "../support/world.ts";

const clocksOf = (client) => client.api.table().clocks;
const storyOf = async (client) => (await client.api.story()).map(({ text }) => text);

async function withClock(fields = {}) {
  const opened = await underWay();
  await play(opened.west, { type: "addClock", name: "The flood", size: 4, ...fields });
  return { ...opened, clock: clocksOf(opened.west)[0].id };
}

test("the narrator ticks a clock, the story tells each tick, and what happens when it is full", async () => {
  const { north, west, clock } = await withClock();
  expect(clocksOf(north)).toEqual([{ id: clock, name: "The flood", size: 4, filled: 0 }]);
  expect(await attempt(north, { type: "tickClock", clock })).toBe("notNarrator");
  await play(west, { type: "tickClock", clock }, { type: "tickClock", clock, by: -3 });
  await play(west, { type: "tickClock", clock, by: 9 });
  expect(clocksOf(north)[0].filled).toBe(4);
  await play(west, { type: "closeClock", clock, text: "The bridge goes." });
  expect(clocksOf(north)).toEqual([]);
  expect((await storyOf(north)).slice(-5)).toEqual([
    "A clock starts: The flood (0 of 4).",
    "The flood: 1 of 4.",
    "The flood: back to 0 of 4.",
    "The flood: 4 of 4. The clock is full.",
    "The clock runs out: The bridge goes.",
  ]);
  await play(west, { type: "undo" }, { type: "undo" });
  expect(clocksOf(north)[0].filled).toBe(0);
  expect((await storyOf(north)).at(-1)).toBe("The flood: back to 0 of 4.");
});

test.each([
  [{ size: 1 }, "badNumber"],
  [{ size: 13 }, "badNumber"],
  [{ size: 2.5 }, "badNumber"],
  [{ size: "6" }, "badNumber"],
  [{ name: " " }, "blank"],
  [{ about: "nothing" }, "gone"],
])("a clock with %j is refused", async (fields, code) => {
  const { west } = await underWay();
  expect(await attempt(west, { type: "addClock", name: "Dawn", size: 6, ...fields })).toBe(code);
});

test("a clock cannot be made smaller than it has run", async () => {
  const { west, clock } = await withClock();
  await play(west, { type: "tickClock", clock, by: 3 });
  expect(await attempt(west, { type: "reviseClock", clock, size: 2 })).toBe("badNumber");
  await play(west, { type: "reviseClock", clock, name: "High water", size: 8 });
  expect(clocksOf(west)).toMatchObject([{ name: "High water", size: 8, filled: 3 }]);
});

test("a tick during a card stays when the card is cancelled", async () => {
  const { north, west, clock } = await withClock();
  await play(north, { type: "ask", attempt: "Swim" });
  await play(west, { type: "tickClock", clock }, { type: "dropQuestion" });
  expect(await storyOf(north)).toContain("The flood: 1 of 4.");
});

test("a private clock leaves no trace for others, not even a move to undo, until it is revealed", async () => {
  const { north, west, clock } = await withClock({ private: true });
  const seen = async () => JSON.stringify([north.api.table(), north.view.latest, await storyOf(north)]);
  const before = await seen();
  await play(west, { type: "tickClock", clock, by: 2 });
  expect(clocksOf(west)).toEqual([{ id: clock, name: "The flood", size: 4, filled: 2, private: true }]);
  expect(await seen()).toBe(before);
  expect(before).not.toContain("flood");
  expect(await attempt(north, { type: "tickClock", clock })).toBe("gone");

  await play(west, { type: "revealPrepared", item: clock });
  expect(clocksOf(north)).toEqual([{ id: clock, name: "The flood", size: 4, filled: 2 }]);
  await play(west, { type: "undo" });
  expect(await north.api.exportTable()).not.toContain("flood");
  expect(clocksOf(west)).toMatchObject([{ filled: 2, private: true }]);
});

test("what happens when a private clock is full does not give away its name", async () => {
  const { north, west, clock } = await withClock({ private: true });
  await play(west, { type: "tickClock", clock, by: 4 }, { type: "closeClock", clock, text: "Water at the door." });
  expect(await book(north)).toContain("Water at the door.");
  expect((await book(north)) + (await north.api.exportTable())).not.toContain("flood");
  expect(clocksOf(west)).toEqual([]);
});

test("a faction's clock stays its own through a renaming, a strike and a move to another world", async () => {
  const { gm, north, west } = await underWay();
  await play(west, { type: "establish", name: "The Uncounted", kind: "faction" });
  const about = west.table.elements[0].id;
  await play(west, { type: "addClock", name: "They steal the spider", size: 6, about });
  await play(west, { type: "tickClock", clock: clocksOf(west)[0].id });
  await play(west, { type: "revise", element: about, change: { name: "The Faded" } });
  await strike(north, "spider");
  const there = await elsewhere(await gm.api.exportTable());
  expect(clocksOf(there.north)).toMatchObject([{ name: "They steal the ███", filled: 1, about }]);
  expect(await book(there.north)).toMatch(/## Factions\n\n### The Faded/);
  expect(await book(there.north)).not.toContain("spider");
});

test("a restore gives a revealed clock back to its owner, and never has it twice", async () => {
  const { gm, west, clock } = await withClock({ private: true });
  const before = await gm.api.exportTable();
  await play(west, { type: "revealPrepared", item: clock });
  const after = await gm.api.exportTable();
  await restore(gm, before);
  expect(clocksOf(west)).toMatchObject([{ id: clock, private: true }]);
  await restore(gm, after);
  expect(clocksOf(west)).toEqual([{ id: clock, name: "The flood", size: 4, filled: 0 }]);
});
