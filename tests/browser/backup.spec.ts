import { truncate, writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { FORMAT } from "../../src/log/storage/stored.ts";
import { expectAxeClean } from "./support/axe.ts";
import { restore } from "./support/restore.ts";
import {
  ARCHIVE,
  copyStored,
  download,
  expectTold,
  exportTable,
  firstTrait,
  gift,
  historyOf,
  inTurn,
  journalsOf,
  mash,
  openBackups,
  pagesIn,
  pickFile,
  reloading,
  sceneWorld,
  tamper,
} from "./support/faults.ts";
import {
  agreed,
  button,
  card,
  expect,
  play,
  records,
  reload,
  submit,
  tableOf,
  tableWindow,
  test,
} from "./support/index.ts";

test.use({ seed: sceneWorld() });

const LONG_NAME = `"Ace" & <b>D'Arcy</b> 剣🎲 ${"x".repeat(400)}`;
const actorOf = (name: string) => `Actor.${`actor${name}`.padEnd(16, "0")}`;
const wound = (name: string, bearer: string) => ({
  type: "inflict",
  name,
  rating: 2,
  bearer: { id: actorOf(bearer), name: bearer },
});

/** Three chapters: informal play, session 1 and session 2, with West in the chair throughout. */
async function campaign(west: Page) {
  return inTurn(
    [west, { type: "setHouse", house: { rotation: "fixed" } }],
    [west, { type: "startSession" }],
    [west, gift("North", 1, "The Lighthouse")],
    [west, { type: "establish", name: "The Lighthouse" }],
    [west, wound("Limping", "North")],
    [west, wound("Hoarse", "East")],
    [west, wound("Shaken", "South")],
    [west, { type: "startSession" }],
    [west, gift("East", 2)],
  );
}

const expectAccessible = (page: Page) => expectAxeClean(page, ".ot-table");

const seatOf = (page: Page, name: string) => tableWindow(page).getByLabel(`Who plays the seat of ${name}`);
const source = (page: Page, text: RegExp) => tableWindow(page).locator(".ot-notice", { hasText: text });
const archived = (table) => expect.poll(() => pagesIn(table).length, { timeout: 30_000 }).toBe(1);
const woundsOn = (page: Page) =>
  page.evaluate(() =>
    Object.fromEntries(game.system.api.table().wounds.map(({ name, bearer }) => [name, fromUuidSync(bearer.id)?.name])),
  );
const WOUNDS = { Limping: "Odile Marrow", Hoarse: "Pip Farthing", Shaken: "Doctor Amara Quill" };

test("closed chapters are archived, not sent on joining, and out of players' reach", async ({
  table,
  join,
  problems,
}) => {
  const west = await join("West");
  await campaign(west);
  const history = await historyOf(west, 1, "The Lighthouse");
  expect(new Set(pagesIn(table).map(({ system }) => system.number)).size).toBe(3);
  await join("Gamemaster");
  await archived(table);

  let received = "";
  west.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (received += String(payload))));
  await button(tableWindow(west), "Story").click();
  await reload(west);
  expect([received.includes("corrected"), received.includes("established")]).toEqual([true, false]);
  expect(await historyOf(west, 1, "The Lighthouse")).toEqual(history);

  problems.allow(/lacks permission/);
  const stored = table.documents("JournalEntry", ARCHIVE);
  const tries = await west.evaluate(async (id) => {
    const [chapter] = await game.packs.get(id).getDocuments();
    const writes = [chapter.pages.contents[0].update({ system: { snapshot: "" } }), chapter.delete()];
    return (await Promise.allSettled(writes)).map(({ status }) => status);
  }, ARCHIVE);
  expect([tries, table.documents("JournalEntry", ARCHIVE)]).toEqual([["rejected", "rejected"], stored]);

  table.write("Gamemaster", { action: "delete", kind: "JournalEntry", pack: ARCHIVE, data: [{ _id: stored[0]._id }] });
  table.write("Gamemaster", {
    action: "update",
    kind: "Actor",
    data: [{ _id: "actorEast0000000", ownership: { default: 0 } }],
  });
  const file = String(await exportTable(west));
  await expectTold(west, /1 chapter is missing/);
  await expectTold(west, /cannot read the sheet of Pip Farthing/);
  expect(JSON.stringify(JSON.parse(file).characters)).not.toContain("Silver Tongue");
});

test("a restore in another world brings every character, wound and session", async ({ table, openTable, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await campaign(west);
  await inTurn([west, gift("West")], [north, await firstTrait(north)]);
  await north.evaluate(async (name) => {
    await game.user.character.update({ name, system: { notes: "<p>Owes money</p>" } });
    await game.user.character.items.contents[1].update({ name });
  }, LONG_NAME);
  const history = await historyOf(north, 1, "The Lighthouse");
  const file = await exportTable(north);
  await Promise.all([north.close(), west.close()]);

  // Ann takes North's seat, "east" is matched by name but has a character of her own, and South has not come along.
  const User = [
    { name: "Host", role: 4 },
    { name: "Ann" },
    { _id: "anotherEast00000", name: "east" },
    { name: "West" },
  ];
  const own = {
    name: "Her Own",
    type: "character",
    ownership: { default: 2, anotherEast00000: 3 },
    items: [{ name: "Cook", type: "trait" }],
  };
  const other = await openTable({ seed: { User, Actor: [own] }, generation: 13 });
  const host = await join("Host", { table: other });
  await expect.poll(() => other.documents("User").filter(({ character }) => character).length).toBe(2);
  await play(host, { type: "setHouse", house: {} });
  await openBackups(host);
  await pickFile(host, file);
  await expect(seatOf(host, "East")).toHaveValue("east");
  await seatOf(host, "North").selectOption("Ann");
  await restore(host);

  const ann = await join("Ann", { table: other });
  const now = await agreed(host, ann);
  expect(now.seats.map(({ name, story, away }) => [name, story, away])).toEqual([
    ["Ann", 21, false],
    ["east", 22, false],
    ["South", 20, true],
    ["West", 21, false],
  ]);
  expect(await woundsOn(ann)).toEqual({ ...WOUNDS, Limping: LONG_NAME });
  const inOrder = (items) => items.toSorted((a, b) => a.type.localeCompare(b.type) || a.sort - b.sort);
  const sheets = (world) =>
    Object.fromEntries(
      world
        .documents("Actor")
        .map(({ name, img, system, items }) => [
          name,
          [img, system, inOrder(items).map(({ name, img, system }) => [name, img, system])],
        ]),
    );
  expect(sheets(other)).toEqual({ ...sheets(table), "Her Own": expect.anything() });
  expect(await ann.evaluate(() => game.user.character.name)).toBe(LONG_NAME);
  // The past keeps the names of those who played it.
  expect(await historyOf(ann, 1, "The Lighthouse")).toEqual(history);

  await expect(card(ann)).toContainText("Sea Captain");
  await submit(ann, await firstTrait(ann));
  expect((await tableOf(ann)).conflict.members).toEqual(now.conflict.members);
  await play(ann, { type: "intend", text: "Carry on" });
});

test("a file that was saved again opens, and a bad one changes nothing", async ({ table, join }, info) => {
  const gamemaster = await join("Gamemaster");
  await play(gamemaster, gift("North", 1, "Café 剣🎲"));
  const text = String(await exportTable(gamemaster));
  const pretty = JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n");
  const written = table.writes.length;

  const utf16 = Buffer.from(`\uFEFF${pretty}`, "utf16le");
  for (const file of [Buffer.from(`\uFEFF${pretty}\r\n`), utf16, Buffer.from(utf16).swap16()]) {
    await pickFile(gamemaster, file);
    await expect(
      tableWindow(gamemaster)
        .locator(".ot-page")
        .getByLabel(/Story points: 21/),
    ).toBeVisible();
    await button(tableWindow(gamemaster), "Cancel").click();
  }
  for (const [name, content, cause] of [
    ["actor", '{"name":"Odile"}', "is not an export"],
    ["empty", "", "is not an export"],
    ["half", text.slice(0, text.length / 2), "is cut off"],
    ["edited", text.replace('"story":21', '"story":-1'), "has a missing or invalid part at “table.seats.0.story"],
    ["comma", text.replace(/}$/, ",\n}"), "is not valid JSON: .+ Nothing was changed"],
    ["future", text.replace(`"v":${FORMAT}`, `"v":${FORMAT + 1}`), "comes from a newer"],
  ]) {
    await pickFile(gamemaster, Buffer.from(content), `${name}.json`);
    await expectTold(gamemaster, new RegExp(`${name}.json ${cause}`));
  }
  const huge = info.outputPath("huge.json");
  await writeFile(huge, text);
  await truncate(huge, 65 * 1024 * 1024);
  await tableWindow(gamemaster).locator('input[type="file"]').setInputFiles(huge);
  await expectTold(gamemaster, /huge.json is larger than the limit of 64 MB/);
  expect(table.writes).toHaveLength(written);
});

const HARM = {
  "deleted journal": (table) =>
    table.write("South", { action: "delete", kind: "JournalEntry", data: [{ _id: journalsOf(table).at(-1)._id }] }),
  "journal without its flags": (table) =>
    table.write("South", {
      action: "update",
      kind: "JournalEntry",
      data: [{ _id: journalsOf(table).at(-1)._id, flags: { "orbit-table": { generation: 0 } } }],
    }),
  "deleted page": (table) => tamper(table, "delete"),
  "spoilt snapshot": (table) => tamper(table, "update", { system: { snapshot: "{" } }),
};

test("a browser notices each way in which the journal can be harmed, and brings the table back", async ({
  table,
  join,
}) => {
  const gamemaster = await join("Gamemaster");
  let restores = 0;
  for (const [harm, cause] of Object.entries(HARM)) {
    const before = await inTurn([gamemaster, gift("North")]);
    await reloading(harm === "spoilt snapshot" ? [gamemaster] : [], () => cause(table));
    await expect(tableWindow(gamemaster), harm).toContainText("deleted or cannot be read");
    await button(source(gamemaster, /This browser holds/), "Review").click();
    await button(tableWindow(gamemaster), "Restore").click();
    await expect(tableWindow(gamemaster)).not.toContainText("deleted or cannot be read");
    await expect(records(gamemaster).filter({ hasText: "restored the table" })).toHaveCount(++restores);
    expect(await agreed(gamemaster)).toEqual(before);
  }
});

test("with no Gamemaster there, a player's browser keeps the table for later", async ({ table, join }) => {
  const west = await join("West");
  const before = await campaign(west);
  await west.evaluate(() => game.journal.contents[0].delete());
  await expectTold(west, /cannot be deleted/);
  HARM["deleted journal"](table);
  await expect(tableWindow(west)).toContainText("deleted or cannot be read");
  await copyStored(west);
  await reload(west);
  const file = await download(west, button(source(west, /This browser holds/), "Download"));

  const gamemaster = await join("Gamemaster");
  await expect(tableWindow(gamemaster)).toContainText("deleted or cannot be read");
  expect(journalsOf(table)).toEqual([]);
  await expectAccessible(west);
  await expectAccessible(gamemaster);
  await pickFile(gamemaster, file);
  await expect(button(tableWindow(gamemaster), "Restore")).toBeVisible();
  await expectAccessible(gamemaster);
  await restore(gamemaster);
  expect(await agreed(west, gamemaster)).toEqual(before);
  await historyOf(west, 1, "The Lighthouse");
});

for (const invalid of ["journal", "page"]) {
  test(`an invalid ${invalid} is explained, and no table is made over it unasked`, async ({ openTable, join }) => {
    const seed = { ...sceneWorld(), Setting: [] };
    const [journal] = seed.JournalEntry;
    (invalid === "page" ? journal.pages[0] : journal).name = "";
    const table = await openTable({ seed });
    const gamemaster = await join("Gamemaster", { table });
    await expect(tableWindow(gamemaster)).toContainText("deleted or cannot be read");
    expect(journalsOf(table)).toHaveLength(1);
    await mash(button(tableWindow(gamemaster), "Start an empty table"));
    await expect(tableWindow(gamemaster)).toContainText("Welcome to the table");
    expect(journalsOf(table)).toHaveLength(2);
  });
}

test("an unreadable entry is set aside, an altered one is noticed, and a newer one asks for an update", async ({
  table,
  join,
}) => {
  const west = await join("West");
  await play(west, gift("North"));
  tamper(table, "update", { system: { entries: { "7 junk": "{" } } });
  await expect(tableWindow(west)).toContainText("play is paused");
  await expectAccessible(west);
  await button(tableWindow(west), "Set it aside").click();
  await expect(records(west).last()).toContainText("West set aside 1 unreadable entry");
  const before = await inTurn([west, gift("East", 2)]);

  const gamemaster = await join("Gamemaster");
  const [key, text] = Object.entries<string>(pagesIn(table)[0].system.entries).at(-1);
  await gamemaster.context().close();
  await reloading([west], () =>
    tamper(table, "update", { system: { entries: { [key]: text.replace('"story":2', '"story":9') } } }),
  );
  await expectTold(west, /holds a copy of the table/);
  await openBackups(west);
  const file = await download(west, button(source(west, /This browser holds/), "Download"));
  const host = await join("Gamemaster");
  await openBackups(host);
  await pickFile(host, file);
  await restore(host);
  expect(await agreed(west, host)).toEqual(before);

  tamper(table, "update", { system: { entries: { future: JSON.stringify({ v: FORMAT + 1 }) } } });
  await expect(tableWindow(west)).toContainText("newer release");
  expect(await submit(west, { type: "setAside" })).toMatchObject({ refusal: { code: "readOnly" } });
});
