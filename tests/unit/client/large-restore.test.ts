// @vitest-environment happy-dom
import { createHash } from "node:crypto";
import { expect, test, vi } from "vitest";
import { archiveClosedChapters } from "../../../src/client/journal/archive.ts";
import { chaptersInPlay } from "../../../src/client/journal/chapters.ts";
import { replay } from "../../../src/log/history.ts";
import { bytesOf, LARGEST_WRITE } from "../../../src/log/storage/batches.ts";
import { underWay } from "../support/identity.ts";
import { strike } from "../support/strikes.ts";
import { play, restore, settled } from "../support/world.ts";

const ELEMENTS = 700;

/** Returns a world in play, and its export with more than a megabyte of elements added. */
async function withLargeExport(noteOf: (i: number) => string = () => "A long note. ".repeat(150).trim()) {
  const opened = await underWay();
  await play(opened.west, { type: "establish", name: "Well", kind: "place" });
  const saved = JSON.parse(await opened.gm.api.exportTable());
  const [well] = saved.table.elements;
  saved.table.elements = Array.from({ length: ELEMENTS }, (_, i) => ({
    ...well,
    id: `well-${i}`,
    name: `Well ${i}`,
    note: noteOf(i),
  }));
  return { ...opened, text: JSON.stringify(saved) };
}

/** Calls `onWrite` with the size of each write to a table's journal, before the write is stored. */
function watchWrites({ server }, onWrite: (bytes: number) => void) {
  const change = server.change.bind(server);
  const pagesIn = (journals) => journals.flatMap(({ archived, pages }) => (archived ? [] : pages));
  server.change = (to) =>
    change((data) => {
      const changed = to(data);
      const old = new Set(pagesIn(data.journals));
      if (changed.journals) onWrite(bytesOf(pagesIn(changed.journals).filter((page) => !old.has(page))));
      return changed;
    });
}

const tablesIn = (world) => world.data.journals.filter(({ archived }) => !archived);

test("a large restore keeps each write under a megabyte, and keeps what is prepared meanwhile", async () => {
  const { gm, north, world, text } = await withLargeExport();
  const sizes: number[] = [];
  watchWrites(world, (bytes) => {
    if (bytes > 100_000 && sizes.every((size) => size < 100_000))
      void north.submit({ type: "prepare", kind: "note", text: "Meanwhile" });
    sizes.push(bytes);
  });
  await restore(gm, text);
  expect(Math.max(...sizes)).toBeLessThan(LARGEST_WRITE);
  for (const { table } of [gm, north, north.reload()])
    expect([table.elements.length, table.preparation.map((each) => each.text)]).toEqual([ELEMENTS, ["Meanwhile"]]);
});

const noise = (i: number) => createHash("shake256", { outputLength: 1400 }).update(String(i)).digest("base64");

/** Plays on past the chapter that a restore opened, and waits until the archive has that chapter. */
async function archiveRoot({ gm, west }) {
  await play(west, { type: "addMoment", text: "One" }, { type: "startSession" }, { type: "addMoment", text: "Two" });
  await archiveClosedChapters(gm);
  await vi.waitFor(
    () => expect(gm.ports.journals.list().at(-1).pages()).not.toContainEqual(expect.objectContaining({ root: true })),
    5000,
  );
}

test("the archive alone can rebuild a large table that was restored", async () => {
  const { gm, west, text } = await withLargeExport();
  await restore(gm, text);
  await archiveRoot({ gm, west });
  expect(replay((await chaptersInPlay(gm)).slice(0, -1)).elements).toHaveLength(ELEMENTS);
});

test("a story that is too large even when packed is archived in parts, struck there, and restored again", async () => {
  const { gm, west, world, text } = await withLargeExport((i) => (i === 500 ? "A spider waits" : noise(i)));
  const rebuilt = async () => replay((await chaptersInPlay(gm)).slice(0, -1))?.elements;
  await restore(gm, text);
  await archiveRoot({ gm, west });
  expect(await rebuilt()).toEqual(gm.table.elements);
  const archived = world.data.journals.flatMap((each) => (each.archived ? each.pages : []));
  const parts = archived.flatMap(({ snapshot, entries }) => [snapshot, ...Object.values(entries)]);
  expect(Math.max(...parts.map(bytesOf))).toBeLessThan(LARGEST_WRITE);

  await strike(west, "spider");
  await vi.waitFor(() => expect(JSON.stringify(world.data).includes("spider")).toBe(false), 5000);
  expect((await rebuilt())[500].note).toBe("A ███ waits");

  const [book, exported] = [await gm.api.book("md"), await gm.api.exportTable()];
  expect(exported.includes("layer-0")).toBe(false);
  await restore(gm, exported);
  expect((await gm.api.book("md")) === book).toBe(true);
  expect(await rebuilt()).toEqual(gm.table.elements);
}, 60_000);

test("a large restore that is cut short at any write leaves the old table or the whole new one", async () => {
  const { world, north, text, ...rest } = await withLargeExport();
  let [{ gm }, left] = [rest, 0];
  watchWrites(world, () => {
    if (--left === 0) gm.disconnect();
  });
  let cuts = 0;
  for (; north.table.elements.length === 1; cuts++) {
    const plan = await gm.services.planFromFile(new File([text], "export.json"));
    left = cuts + 1;
    void plan.apply({ users: plan.users, keep: {} }, () => undefined);
    await vi.waitFor(() => expect(left).toBeLessThanOrEqual(0), 5000);
    gm = gm.reload();
    await gm.started;
    await settled(gm);
    expect([gm.view.status, north.view.status, gm.table.elements.length]).toEqual([
      "ready",
      "ready",
      north.table.elements.length,
    ]);
    await play(north, { type: "addMoment", text: "Still here" });
  }
  expect([cuts > 5, north.table.elements.length]).toEqual([true, ELEMENTS]);
  await restore(gm, text);
  expect(tablesIn(world).filter(({ pages }) => pages.every(({ number }) => !number))).toEqual([]);
}, 60_000);
