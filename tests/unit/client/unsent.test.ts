// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { agreed, cut, scene, storedSheet } from "../support/scene.ts";
import { useVisits, Visit, wait } from "../support/visit.ts";

useVisits();

const returns = {
  "a second tab": async (first: Visit) => new Visit(first.client.openTab()),
  "a reload": async (first: Visit) => (await first.reload(), first),
  "the next visit": async (first: Visit) => (await first.reopen(), first),
};

test.for(Object.keys(returns))("half a sentence is still a draft in %s, until it is saved there", async (way) => {
  const [, north, west] = await scene("North", "West");
  await (await west.window()).fill(/^Name this scene/, "The captain is a sp");
  const again = await returns[way](west);
  const window = await again.window();
  await window.shows("Not saved yet.");
  await wait(5000);
  expect([north.table.scene.title, await window.valueOf(/^Name this scene/)]).toEqual(["", "The captain is a sp"]);
  await window.click("Save");
  expect((await agreed(north, again)).scene.title).toBe("The captain is a sp");
  expect(window.text).not.toContain("Not saved yet.");
});

test("half a sentence in a sheet's notes is not stored by a second tab", async () => {
  const [world, north] = await scene("North");
  const notes = await (await north.sheet()).find(".ot-notes textarea");
  Object.assign(notes, { value: "<p>I am really a</p>" }).dispatchEvent(new Event("input"));
  const second = new Visit(north.client.openTab());
  (await (await second.sheet()).find(".ot-notes textarea")).dispatchEvent(new Event("blur"));
  await wait(5000);
  expect(JSON.stringify(storedSheet(world, "North"))).not.toContain("I am really");
});

test("the same line typed twice while offline is told twice", async () => {
  const [, north, west] = await scene("North", "West");
  const window = await north.window();
  cut(north);
  for (let i = 0; i < 2; i++) await window.enter(/^What does .* say or do/, "Knock.");
  await north.reconnect();
  expect((await agreed(north, west)).scene.moments.map(({ text }) => text)).toEqual(["Knock.", "Knock."]);
});
