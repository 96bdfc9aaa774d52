import type { Page } from "@playwright/test";
import { expectAxeClean } from "./axe.ts";
import { expect } from "./expect.ts";
import { button, play, tableWindow } from "./game.ts";
import { queueFaces } from "./page.ts";

export const HOSTILE = ["Dr. No", "D'Arcy", '"Ace" & Co', "<b>x</b>", "[[1d6]]", "剣🎲"];

export const click = (page: Page, name: string | RegExp) => button(tableWindow(page), name).click();
export const tick = (page: Page, name: string | RegExp) => tableWindow(page).getByRole("checkbox", { name }).click();
/** In the strip. */
export const seat = (page: Page, name: string) =>
  tableWindow(page).locator(`.ot-strip > [title^=${JSON.stringify(`${name} `)}]`);
/** Opens the ring at this player's seat. */
export async function openSeat(page: Page, name: string) {
  if ((await seat(page, name).getAttribute("aria-expanded")) !== "true") await seat(page, name).click();
}

export const closeRing = (page: Page) => button(tableWindow(page).locator(".ot-circle"), "Close").click();
/** On the stage an element's tile stands inside its row of the cast, which has the same name. */
export const element = (page: Page, name: string) =>
  tableWindow(page)
    .locator(`[role="group"][aria-label=${JSON.stringify(name)}]`)
    .first();
export const openCastRow = (page: Page, name: string) => element(page, name).locator("> .ot-who").click();
export const openBringIn = (page: Page) => tableWindow(page).locator(".ot-bring-in > button").click();
export const story = (page: Page) => tableWindow(page).locator(".ot-story");
export const nameOf = (table, id: string) => table.seats.find((each) => each.id === id)?.name;

/** Waits until this page has heard everything that another has done. */
export async function heard(page: Page, from: Page) {
  const read = (each: Page) => each.evaluate(() => JSON.stringify(game.system.api.table()));
  await expect.poll(async () => (await read(page)) === (await read(from))).toBe(true);
}

/** The actor buys force 2 for 4 points, loses the roll, is wounded, gives in, and gets 2 back. */
export async function lostConflict(actor: Page, narrator: Page, intention: string, wound: string) {
  const seat = await actor.evaluate(() => game.userId);
  await queueFaces(actor, 1);
  await queueFaces(narrator, 6);
  const moves = [
    [actor, { type: "openConflict", intention }],
    [narrator, { type: "intend", text: "Hold the gate" }],
    [actor, { type: "bid", force: 2 }],
    [narrator, { type: "bid", force: 0 }],
    [actor, { type: "roll" }],
    [narrator, { type: "roll" }],
    [narrator, { type: "press", wounds: [{ name: wound, rating: 1, seat }] }],
    [actor, { type: "giveIn" }],
  ] as const;
  for (const [page, command] of moves) {
    await play(page, command);
    await heard(page === actor ? narrator : actor, page);
  }
}

/** axe finds nothing in the table window or the player list, in either theme. */
export const expectAccessible = (page: Page) => expectAxeClean(page, ".ot-table, .ot-badge, .ot-launcher");
