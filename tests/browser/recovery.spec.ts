import { mkdir, readFile, writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { snapshotOf } from "../../src/log/storage/format.ts";
import {
  ARCHIVE,
  copyStored,
  download,
  exportTable,
  gift,
  inTurn,
  journalsOf,
  openBackups,
  pagesIn,
  pickFile,
  reloading,
  sceneWorld,
} from "./support/faults.ts";
import {
  agreed,
  button,
  expect,
  notifications,
  play,
  poolsOf,
  reload,
  tableOf,
  tableWindow,
  test,
} from "./support/index.ts";
import { restore } from "./support/restore.ts";
import { emptyTable } from "../../src/rules/core/state.ts";

test.use({ seed: sceneWorld() });

const source = (page: Page, text: RegExp) => tableWindow(page).locator(".ot-notice", { hasText: text });

test("a browser keeps 70 unarchived sessions through a deleted journal and a reload", async ({ openTable, join }) => {
  const seed = sceneWorld();
  const [journal] = seed.JournalEntry;
  const { system } = journal.pages[0];
  // About as much as an evening writes.
  const entries = { note: "x".repeat(100_000) };
  journal.pages = Array.from({ length: 70 }, (_, i) => ({
    name: String(i + 1),
    type: "chapter",
    system: { ...system, number: i + 1, root: !i, entries: i < 69 ? entries : {} },
  }));
  const table = await openTable({ seed });
  const west = await join("West", { table });
  table.write("South", { action: "delete", kind: "JournalEntry", data: [{ _id: journal._id }] });
  await expect(source(west, /This browser holds/)).toBeVisible();
  await copyStored(west);
  await reload(west);
  const { chapters } = JSON.parse(String(await download(west, button(source(west, /This browser holds/), "Download"))));
  expect(chapters.map(({ number }) => number)).toEqual(Array.from({ length: 70 }, (_, i) => i + 1));
  expect(JSON.stringify(await notifications(west))).not.toMatch(/storage|missing/);
});

test("play after an older copy is imported over the journal is archived, and is the story", async ({ table, join }) => {
  const gamemaster = await join("Gamemaster");
  const session = async (reason: string) => {
    await inTurn([gamemaster, gift("North", 1, reason)], [gamemaster, { type: "startSession" }]);
    await expect.poll(() => pagesIn(table).length, { timeout: 30_000 }).toBe(1);
  };
  await play(gamemaster, gift("North", 1, "Before"));
  const { _id, pages } = structuredClone(journalsOf(table)[0]);
  await session("Abandoned");
  await gamemaster.goto("about:blank");
  table.write("Gamemaster", { action: "update", kind: "JournalEntry", data: [{ _id, "==pages": pages }] });
  await reloading([gamemaster], () => gamemaster.goBack());
  await gamemaster.evaluate(() => {
    globalThis.claimed = [];
    Hooks.on("updateJournalEntryPage", ({ id }, { flags }) => void (flags && globalThis.claimed.push(id)));
  });
  await session("Played on");
  const stored = table.documents("JournalEntry", ARCHIVE);
  expect(stored.map(({ name, pages }) => [name, JSON.stringify(pages).match(/Abandoned|Played on/g)])).toEqual([
    ["Chapter 1 (set aside)", ["Abandoned"]],
    ["Chapter 1", ["Played on"]],
  ]);
  expect(String(await exportTable(gamemaster)).match(/Before|Abandoned|Played on/g)).toEqual(["Before", "Played on"]);
  expect(await gamemaster.evaluate(() => globalThis.claimed)).toEqual([pages[0]._id]);
});

test("another world's settings and journal change nothing until a Gamemaster chooses", async ({ table, join }) => {
  const [west, gamemaster] = [await join("West"), await join("Gamemaster")];
  const settings = () => table.documents("Setting").filter(({ key }) => key.startsWith("orbit-table."));
  await expect.poll(() => journalsOf(table)[0].flags["orbit-table"].home).toBeTruthy();
  const [ours] = journalsOf(table);
  const system = { ...ours.pages[0].system, snapshot: snapshotOf({ ...emptyTable(), welcomed: true }) };
  const flags = { "orbit-table": { ...ours.flags["orbit-table"], campaign: "theirs", generation: 9 } };
  const theirs = { ...ours, flags, pages: [{ ...ours.pages[0], system }] };
  table.write("Gamemaster", { action: "create", kind: "JournalEntry", data: [theirs, theirs] });
  const values = settings().map(({ value }) => value);
  const copied = settings().map(({ _id }, i) => ({ _id, value: ["7", '"elsewhere"'][i] }));
  table.write("Gamemaster", { action: "update", kind: "Setting", data: copied });
  await reload(west);
  await play(west, gift("North"));
  expect(poolsOf(await agreed(west, gamemaster)).North).toBe(21);
  await expect.poll(() => settings().map(({ value }) => value)).toEqual(values);

  expect(await gamemaster.evaluate(() => game.journal.map(({ visible }) => visible))).toEqual([false, true, true]);
  await gamemaster.evaluate(() => game.journal.contents[2].delete());
  await openBackups(gamemaster);
  await button(source(gamemaster, /A table imported/), "Review").click();
  await restore(gamemaster);
  expect((await tableOf(west)).seats).toEqual([]);
});

test("a Gamemaster opens a format 1 world, and restores its export", async ({ openTable, join }, info) => {
  const fixture = (name: string) => readFile(new URL(`../fixtures/format-1/${name}.json`, import.meta.url));
  const { stored, expected } = JSON.parse(String(await fixture("campaign")));
  const data = info.outputPath("world");
  await mkdir(data, { recursive: true });
  await writeFile(`${data}/world.jsonl`, `${JSON.stringify(stored)}\n`);
  const table = await openTable({ data });
  const gamemaster = await join("Gamemaster", { table });
  await expect.poll(() => pagesIn(table).length, { timeout: 30_000 }).toBe(1);
  expect(JSON.parse(String(await exportTable(gamemaster))).chapters.map(({ number }) => number)).toEqual([1, 2, 3]);
  await pickFile(gamemaster, await fixture("export"));
  await expect(tableWindow(gamemaster).locator('[data-fate="same"]')).toHaveCount(4);
  await restore(gamemaster);
  expect(await tableOf(gamemaster)).toMatchObject(expected);
});
