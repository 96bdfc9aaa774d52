import { campaign } from "../../bench/campaign.ts";
import { hashOf } from "../../src/rules/core/struck.ts";
import { exportTable, pagesIn } from "./support/faults.ts";
import { agreed, expect, play, reload, seatedWorld, tableOf, test } from "./support/index.ts";

const chaptersIn = (file) =>
  JSON.parse(String(file)).chapters.map(({ number, entries }) => [number, Object.fromEntries(entries)]);

test("players compress old chapters, which then read, export and archive as before", async ({ openTable, join }) => {
  const seed = campaign(5);
  const table = await openTable({ seed });
  const north = await join("North", { table });
  const kinds = () =>
    pagesIn(table)
      .map(({ system }) => `${system.number}${system.packed ? " packed" : ""}`)
      .sort();
  await expect.poll(kinds).toEqual(["1 packed", "2 packed", "3 packed", "4", "5"]);
  await reload(north);
  const whole = seed.JournalEntry[0].pages.map(({ system }) => [system.number, system.entries]).slice(0, 4);
  expect(chaptersIn(await exportTable(north)).slice(0, 4)).toEqual(whole);
  await join("Gamemaster", { table });
  await expect.poll(kinds).toEqual(["5"]);
  expect(chaptersIn(await exportTable(north)).slice(0, 4)).toEqual(whole);
});

test("a large story is written once, and survives page turns, a strike and a Gamemaster's tidying", async ({
  openTable,
  join,
}) => {
  const element = { kind: "thing", note: "A note. ".repeat(100), traits: [], by: "West", session: 1, scene: 1 };
  const elements = Array.from({ length: 1500 }, (_, i) => ({ ...element, id: `s${i}`, name: `Thing ${i}` }));
  const table = await openTable({
    seed: seatedWorld({ elements, narrator: "userWest00000000" }, { rotation: "fixed" }),
  });
  const [north, west] = [await join("North", { table }), await join("West", { table })];
  const added = async (name: string) => {
    await play(west, { type: "establish", name });
    const from = table.writes.length;
    await play(west, { type: "startSession" });
    return table.writes.slice(from).map(({ bytes }) => bytes);
  };
  expect(Math.max(...(await added("Spider")))).toBeLessThan(1e6);
  expect((await added("Second")).reduce((sum, bytes) => sum + bytes)).toBeLessThan(10_000);
  await play(west, { type: "strikeText", passages: [{ hash: hashOf("Spider"), length: 6, spans: [[0, 6]] }] });
  await added("Third");
  await join("Gamemaster", { table });
  await expect.poll(() => pagesIn(table).filter(({ system }) => system.number).length, { timeout: 20_000 }).toBe(1);
  const deleteLayer = () =>
    game.journal.contents[0].pages
      .find(({ system }) => !system.number)
      .delete()
      .then(Boolean);
  expect(await north.evaluate(deleteLayer)).toBe(false);
  const before = await agreed(north, west);
  await reload(north);
  expect(await tableOf(north)).toEqual(before);
  expect(before.elements.slice(1499).map(({ name }) => name)).toEqual(["Thing 1499", "███", "Second", "Third"]);
  expect(JSON.stringify(pagesIn(table))).not.toContain("Spider");
});
