import { campaign, worldWith } from "../../bench/campaign.ts";
import { worldOf } from "../../bench/features/world.ts";
import { unpacked } from "../../src/log/storage/packing.ts";
import { hashOf } from "../../src/rules/safety/struck.ts";
import { ARCHIVE, exportTable, openBackups, pagesIn, pickFile } from "./support/faults.ts";
import {
  agreed,
  button,
  caughtUp,
  expect,
  openTableWindow,
  play,
  reload,
  seatedWorld,
  tableOf,
  test,
} from "./support/index.ts";

const chaptersIn = (file) =>
  JSON.parse(String(file)).chapters.map(({ number, entries }) => [number, Object.fromEntries(entries)]);

const kindsIn = (table) =>
  pagesIn(table)
    .map(({ system }) => `${system.number}${system.packed ? " packed" : ""}`)
    .sort();

const WORDS = "The salt marsh";
const STRIKE = { type: "strikeText", passages: [{ hash: hashOf(WORDS), length: WORDS.length, spans: [[4, 14]] }] };
const holdWords = async (pages) =>
  JSON.stringify(await Promise.all(pages.map(({ system }) => unpacked(system)))).includes(`\\"${WORDS}\\"`);

const archivedPages = (page) =>
  page.evaluate(
    async (pack) => (await game.packs.get(pack).getDocuments()).flatMap((each) => each.toObject().pages),
    ARCHIVE,
  );

/** Holds back a page's next new journal or packed page, until the test lets it go. */
async function beforeCreating(page, kind: "journal" | "page") {
  await page.evaluate((kind) => {
    const [of, name] =
      kind === "page" ? [game.journal.contents[0], "createEmbeddedDocuments"] : [JournalEntry, "createDocuments"];
    const create = of[name];
    of[name] = async (...all) => {
      if (kind === "page" && !all[1][0].system.packed) return create.apply(of, all);
      of[name] = create;
      await new Promise((resolve) => (globalThis.goOn = resolve));
      return of[name](...all);
    };
  }, kind);
  return {
    reached: () => page.waitForFunction(() => globalThis.goOn),
    goOn: () => caughtUp(page).then(() => page.evaluate(() => goOn())),
  };
}

test("players compress old chapters, which then read, export and archive as before", async ({ openTable, join }) => {
  const seed = worldWith(campaign(5));
  const table = await openTable({ seed });
  const north = await join("North", { table });
  const kinds = () => kindsIn(table);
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

test("words that are struck while a chapter is being packed leave the packed one too", async ({ openTable, join }) => {
  const table = await openTable({ seed: worldWith(campaign(2)) });
  expect(await holdWords(pagesIn(table).slice(0, 1))).toBe(true);
  const north = await join("North", { table });
  const packing = await beforeCreating(north, "page");
  await play(north, { type: "startSession" });
  await packing.reached();
  await play(north, STRIKE);
  await expect.poll(() => holdWords(pagesIn(table))).toBe(false);
  await packing.goOn();
  await expect.poll(() => kindsIn(table)).toEqual(["1 packed", "2", "3"]);
  expect(await holdWords(pagesIn(table))).toBe(false);
});

test("struck words leave old chapters although the connection drops on the way", async ({ openTable, join }) => {
  const table = await openTable({ seed: worldWith(campaign(2)) });
  const north = await join("North", { table });
  const cut = table.cut("North", "before-write", ({ data }) => data?.[0]?._id === pagesIn(table)[0]._id);
  await play(north, STRIKE);
  await cut;
  expect(await holdWords(pagesIn(table))).toBe(true);
  table.restore("North");
  await expect.poll(() => holdWords(pagesIn(table))).toBe(false);
});

test("an export and a restore show progress, outlast a drop, and keep what players do meanwhile", async ({
  openTable,
  join,
}) => {
  const table = await openTable({ seed: worldWith(campaign(2)) });
  const [gamemaster, north] = [await join("Gamemaster", { table }), await join("North", { table })];
  await expect.poll(() => kindsIn(table)).toEqual(["2"]);
  const window = await openBackups(gamemaster);
  const bar = window.getByRole("progressbar", { name: "Backups" });

  await caughtUp(gamemaster);
  const release = table.hold("Gamemaster");
  const exported = exportTable(gamemaster);
  await expect(bar).toBeVisible();
  await table.cut("Gamemaster");
  release();
  table.restore("Gamemaster");
  const file = await exported;
  expect(chaptersIn(file).map(([number]) => number)).toEqual([1, 2]);

  await pickFile(gamemaster, file);
  const archiving = await beforeCreating(gamemaster, "journal");
  await button(window, "Restore").click();
  await archiving.reached();
  await expect(bar).toHaveAttribute("value", "0.2");
  await expect(button(window, "Cancel")).toBeDisabled();
  await play(north, { type: "prepare", kind: "note", text: "Written meanwhile" });
  await play(north, STRIKE);
  await archiving.goOn();
  await expect(bar).toHaveCount(0);
  await agreed(gamemaster, north);
  const { preparation, struck } = await tableOf(north);
  expect([preparation.at(-1).text, struck.at(-1).hash]).toEqual(["Written meanwhile", hashOf(WORDS)]);
  await expect.poll(async () => holdWords(await archivedPages(gamemaster))).toBe(false);
});

test("in a long story, End reaches the end and an editor opens in view", async ({ openTable, join }) => {
  const west = await join("West", { table: await openTable({ seed: worldOf(4, 48) }) });
  const window = await openTableWindow(west, "World");
  const tiles = window.locator(".ot-element");
  // The tiles are drawn a few at a time.
  await expect(tiles).toHaveCount((await tableOf(west)).elements.length);
  await window.locator(".ot-page").press("End");
  await expect(tiles.last()).toBeInViewport();
  await button(tiles.nth(3), /^Edit/).click();
  await expect(tiles.nth(3).getByRole("textbox", { name: "Notes" })).toBeInViewport();
});
