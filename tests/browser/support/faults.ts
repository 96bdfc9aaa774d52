import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { readChapter } from "../../../src/log/chapter.ts";
import { eveningOf } from "../../unit/support/evening.ts";
import { expect } from "./expect.ts";
import type { Table } from "./fixtures.ts";
import { agreed, button, idOf, openTableWindow, play, seatedWorld } from "./game.ts";
import { notifications, queueFaces, ready } from "./page.ts";

export const ARCHIVE = "world.orbit-table-archive";

/** West narrates for North, and everyone has this many points. */
export function sceneWorld(story = 20, actors = ["North"]) {
  const seats = ["North", "East", "South", "West"].map((name) => ({ id: idOf(name), name, story, bonus: 0 }));
  return seatedWorld({
    seats: seats.map((seat) => ({ ...seat, away: false, left: false })),
    narrator: idOf("West"),
    scene: { number: 1, title: "", spotlight: null, actors: actors.map(idOf), elements: [], step: "" },
  });
}

export const gift = (name: string, story = 1, reason = "A gift") => ({
  type: "correct",
  seat: idOf(name),
  story,
  reason,
});
export const GUARD = { type: "cite", traits: [{ name: "Alert", rating: 2, owner: { name: "Guard" } }] };

/** The command that cites the first trait of this page's character. */
export function firstTrait(page: Page, type = "cite") {
  return page.evaluate((type) => {
    const actor = game.user.character;
    const { id, name, system } = actor.items.contents.find((item) => item.type === "trait");
    return { type, traits: [{ id, name, rating: system.rating, owner: { id: actor.uuid, name: actor.name } }] };
  }, type);
}

/** Plays the moves in order, and returns the table on which their pages then agree. */
export async function inTurn(...moves: [Page, object, object?][]) {
  const pages = [...new Set(moves.map(([page]) => page))];
  for (const [page, command, options] of moves) await play(page, command, options);
  return agreed(...pages);
}

/** A conflict between North and West that waits for both bids. */
export async function toBidding(north: Page, west: Page) {
  return inTurn(
    [north, await firstTrait(north)],
    [west, GUARD],
    [north, { type: "intend", text: "Get past" }],
    [west, { type: "intend", text: "Hold the gate" }],
  );
}

/** A whole evening: a conflict, a question, a Flow round and the vote, with `between` run before each move. */
export async function evening(north: Page, west: Page, between?: (mover: Page, command) => Promise<unknown>) {
  const moves = eveningOf(north, west, (await firstTrait(north)).traits);
  for (const [page, command, faces = []] of moves) {
    await between?.(page, command);
    await queueFaces(page, ...faces);
    await play(page, command);
  }
  return agreed(north, west);
}

export const journalsOf = (table: Table) => table.documents("JournalEntry").filter(({ flags }) => flags["orbit-table"]);
export const pagesIn = (table: Table) => journalsOf(table).at(-1).pages;
export const cardsIn = (table: Table) => table.documents("ChatMessage").filter(({ type }) => type === "card");

/** Every stored entry of the newest journal, with those that lost a race. */
export const storedEntries = (table: Table) =>
  pagesIn(table).flatMap(({ system }) => Object.values<string>(system.entries));

/** The entries that count. */
export const entriesIn = (table: Table) =>
  pagesIn(table).flatMap(({ system }) => readChapter(system).links.map(({ entry }) => entry));

export const eventsIn = (table: Table, type: string) =>
  entriesIn(table).flatMap(({ events = [] }) => events.filter((event) => event.type === type));

/** Changes the open page as another program might. */
export function tamper(table: Table, action: "update" | "delete", change = {}) {
  const parentUuid = `JournalEntry.${journalsOf(table).at(-1)._id}`;
  const data = [{ _id: pagesIn(table).at(-1)._id, ...change }];
  table.write("South", { action, kind: "JournalEntryPage", parentUuid, data });
}

/** Runs what makes these pages reload by themselves, and waits until they are back. */
export async function reloading(pages: Page[], cause: () => unknown) {
  const loaded = pages.map((page) => page.waitForEvent("load", { timeout: 30_000 }));
  await cause();
  await Promise.all(loaded);
  for (const page of pages) await ready(page);
}

export const expectTold = (page: Page, text: RegExp) =>
  expect.poll(async () => JSON.stringify(await notifications(page))).toMatch(text);

/** Five clicks before anything can be redrawn or answered. */
export const mash = (target: Locator) =>
  target.evaluate((element: HTMLElement) => {
    for (let i = 0; i < 5; i++) element.click();
  });

/** Puts the test between a page and its server, where it can delay or lose what the page is sent. */
export async function tap(page: Page) {
  let held: (() => void)[] | undefined;
  const line = {
    /** The next message that matches is lost, with no sign of a disconnect. */
    lose: undefined as RegExp | undefined,
    hold: () => void (held = []),
    release() {
      for (const send of held ?? []) send();
      held = undefined;
    },
  };
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (line.lose?.test(String(message))) line.lose = undefined;
      else if (held) held.push(() => socket.send(message));
      else socket.send(message);
    });
  });
  await page.reload();
  await ready(page);
  return line;
}

/** Waits until the recovery copy is stored, which a reload would cut short. A read waits for the write before it. */
export const copyStored = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("orbit-table"));
    await done(database.transaction("recovery").objectStore("recovery").count());
  });

export const openBackups = (page: Page) => openTableWindow(page, "Settings");

export async function download(page: Page, from: Locator) {
  const [file] = await Promise.all([page.waitForEvent("download"), from.click()]);
  return readFile(await file.path());
}

export const exportTable = async (page: Page) =>
  download(page, button(await openBackups(page), "Export the whole table"));

export async function pickFile(page: Page, buffer: Buffer, name = "table.json") {
  await expect(page.locator('.ot-table [aria-busy="true"]')).toHaveCount(0);
  await page.locator('.ot-table input[type="file"]').setInputFiles({ name, mimeType: "application/json", buffer });
}

/** The story and the ledger of a session. The story is read whole from the API, once the screen has shown its start. */
export async function historyOf(page: Page, session: number, inStory: string, inLedger = inStory) {
  const window = await openTableWindow(page, "Story");
  await button(window, "Jump to a session or a scene").click();
  await window
    .locator(".ot-contents")
    .getByRole("button", { name: new RegExp(`^Session ${session}\\b`) })
    .click();
  await expect(window.getByRole("heading", { name: `Session ${session}`, exact: true })).toBeInViewport();
  const lines = await page.evaluate((session) => game.system.api.story({ session }), session);
  const story = lines.map(({ text }) => text).join("\n");
  expect(story).toContain(inStory);
  await openTableWindow(page, "Ledger");
  await window.getByRole("combobox", { name: "Session" }).selectOption({ label: `Session ${session}` });
  await expect(window.locator(".ot-page")).toContainText(inLedger);
  return [story, await window.locator(".ot-page").innerText()];
}

/** Runs what brings these pages' connection back, and waits until each has caught up or reloaded. */
export async function reconnecting(pages: Page[], cause: () => unknown) {
  for (const page of pages)
    await page.evaluate(() => navigation.addEventListener("navigate", () => (globalThis.leaving = true)));
  await cause();
  const isBack = async () => {
    if (!globalThis.game?.ready || !game.socket.connected) return false;
    await practice.caughtUp();
    await new Promise((resolve) => setTimeout(resolve, 50));
    return !globalThis.leaving;
  };
  for (const page of pages)
    await expect.poll(() => page.evaluate(isBack).catch(() => false), { timeout: 30_000 }).toBe(true);
}
