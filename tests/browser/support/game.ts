import type { Locator, Page } from "@playwright/test";
import { readyWorld } from "../../../scripts/ready-world.ts";
import { emptyTable } from "../../../src/rules/core/state.ts";
import { expect, intervals } from "./expect.ts";

/** North, East, South and West with characters; West narrates for North. The Gamemaster is never needed. */
export { readyWorld };

export const NAMES = ["North", "East", "South", "West"] as const;
export const idOf = (name: string) => `user${name}`.padEnd(16, "0");

/** The same users and characters, at a table where everyone is seated and nothing else has happened. */
export function seatedWorld(change = {}, house = {}) {
  const table = emptyTable();
  const seats = NAMES.map((name) => ({ id: idOf(name), name, story: 20, bonus: 0, away: false, left: false }));
  return readyWorld({ ...table, welcomed: true, seats, house: { ...table.house, ...house }, ...change });
}

/** The newest live card in the chat sidebar. */
export const card = (page: Page) => page.locator("#chat .ot-live .ot-card").last();
/** Finished cards and notices in the chat sidebar. */
export const records = (page: Page) => page.locator("#chat .ot-record");
export const tableWindow = (page: Page) => page.locator(".ot-table");
export const writer = (page: Page) => tableWindow(page).locator(".ot-writer textarea");
export const button = (within, name: string | RegExp) => within.getByRole("button", { name, exact: true });

/** The buttons that lead to each page that is not one of the three places. */
const WAYS = {
  "Threads and clocks": ["World", "Threads and clocks"],
  "Session zero": ["World", "Session zero"],
  ...Object.fromEntries(["Safety", "Ledger", "Settings"].map((name) => [name, ["Menu", name]])),
};

export async function openTableWindow(page: Page, tab?: string) {
  if (!(await tableWindow(page).isVisible())) await page.locator(".ot-launcher button").click();
  await tableWindow(page).waitFor();
  for (const name of WAYS[tab] ?? (tab ? [tab] : [])) await button(tableWindow(page), name).first().click();
  return tableWindow(page);
}

/** Turns a sheet's editing on, if it has the switch. Most tests are about what lies behind it. */
export async function editable(sheet: Locator) {
  await sheet.evaluate((sheet) =>
    sheet.querySelector<HTMLElement>('.ot-sheet-tools > [aria-pressed="false"]')?.click(),
  );
  return sheet;
}

/** Opens this player's own sheet as it is played from. */
export async function showOwnSheet(page: Page) {
  const id = await page.evaluate(async () => (await game.user.character.sheet.render({ force: true })).id);
  return page.locator(`[id="${id}"]`);
}

export const openOwnSheet = async (page: Page) => editable(await showOwnSheet(page));

export async function enter(field, text: string) {
  await field.fill(text);
  await field.press("Enter");
}

/** A screen shows its own move before it is stored, so this waits a little for one that is on its way. */
export async function tableOf(page: Page, patience = 250) {
  // Playwright's own way to pass a large object is far slower than JSON.
  const text = await page.evaluate(async (patience) => {
    const isUnsent = ([key, text]) => key.includes(".move.") && !text.includes('"told"');
    for (let left = patience; left > 0 && Object.entries(localStorage).some(isUnsent); left -= 10)
      await new Promise((resolve) => setTimeout(resolve, 10));
    return JSON.stringify(game.system.api.table());
  }, patience);
  return JSON.parse(text);
}

export const submit = (page: Page, command: object, options?: object) =>
  page.evaluate(([command, options]) => game.system.api.submit(command, options), [command, options]);

/** Submits through the API, to reach the state that a test is about. The page first hears what others have done. */
export async function play(page: Page, command: object, options?: object) {
  const outcome = await page.evaluate(
    ([command, options]) => practice.caughtUp().then(() => game.system.api.submit(command, options)),
    [command, options],
  );
  expect(outcome).toEqual({ status: "done" });
}

/** Waits until every page holds the same table, and returns it. */
export async function agreed(...pages: Page[]) {
  let tables = [];
  await expect(async () => {
    tables = await Promise.all(pages.map((page) => tableOf(page, 2000)));
    // Preparation and private clocks are each user's own.
    const shared = tables.map((table) => ({
      ...table,
      preparation: [],
      clocks: table.clocks.filter((each) => !each.private),
    }));
    expect(shared).toEqual(shared.map(() => shared[0]));
  }).toPass({ timeout: 20_000, intervals });
  return tables[0];
}

/** Story plus bonus points, by name. */
export const poolsOf = (table) => Object.fromEntries(table.seats.map((seat) => [seat.name, seat.story + seat.bonus]));
