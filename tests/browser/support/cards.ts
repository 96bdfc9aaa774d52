import type { Page } from "@playwright/test";
import { expectAxeClean } from "./axe.ts";
import { expect } from "./expect.ts";
import { button, card, enter, idOf, NAMES, records, seatedWorld } from "./game.ts";
import { queueFaces } from "./page.ts";
import { expectTold } from "./sheets.ts";

/** West narrates, for nobody yet. */
export const westNarrates = (house = {}, change = {}) => seatedWorld({ narrator: idOf("West"), ...change }, house);
export const joinAll = (join, names: readonly string[] = NAMES): Promise<Page[]> =>
  Promise.all(names.map((name) => join(name)));

export const result = (page: Page) => records(page).last();
export const press = (page: Page, name: string | RegExp) => button(card(page), name).click();
export const field = (page: Page, name: string | RegExp) => card(page).getByRole("textbox", { name, exact: true });
export const chip = (within, name: string) => within.locator(".ot-chip", { hasText: name });
export const offer = (within, name: string) => chip(within, name).locator("> button:first-child");
export const faces = (within) =>
  within.locator(".ot-die[data-face]").evaluateAll((dice) => dice.map((die) => +die.dataset.face));
/** The figures at the ends of the card's bar. */
export const balance = (page: Page) => card(page).locator(".ot-balance > p > b");
export const atStage = (page: Page, stage: string) => expect(card(page)).toHaveAttribute("data-stage", stage);

/** Clicks traits that the card offers, and waits for each to count. */
export async function cite(page: Page, ...names: string[]) {
  for (const name of names) {
    await offer(card(page), name).click();
    await expect(offer(card(page), name)).toHaveCount(0);
  }
}

export async function openMore(page: Page) {
  if (!(await card(page).locator("details[open]").count())) await card(page).locator("summary").click();
}

export async function more(page: Page, name: string) {
  await openMore(page);
  await press(page, name);
}

export async function makeUp(page: Page, line: string) {
  await enter(field(page, /^Make up a trait/), line);
  await expect(field(page, /^Make up a trait/)).toHaveValue("");
  await expect(page.locator(".ot-card[aria-busy=true]")).toHaveCount(0);
}

export async function intend(page: Page, text?: string) {
  const intention = field(page, /^What do you want/);
  await (text ? enter(intention, text) : intention.press("Enter"));
  await expect(button(card(page), "Ready")).toHaveCount(0);
}

export async function bid(page: Page, force?: number, label = "Bid") {
  if (force !== undefined) await field(page, "Force").fill(String(force));
  await press(page, label);
  await expect(field(page, "Force")).toHaveCount(0);
}

export async function roll(page: Page, label: string, ...dice: number[]) {
  await queueFaces(page, ...dice);
  await press(page, label);
}

export async function wound(page: Page, name: string, rating?: string) {
  await field(page, /^Name a wound/)
    .last()
    .fill(name);
  if (rating) await card(page).getByRole("combobox", { name: "Rating" }).last().selectOption({ label: rating });
}

/** In both themes axe finds nothing on our part of the chat, and nothing sticks out of its card. */
export async function looksRight(page: Page) {
  await expectAxeClean(page, "#chat .message-content");
  const clipped = await page
    .locator("#chat .ot-card")
    .evaluateAll((cards) => cards.filter((each) => each.scrollWidth > each.clientWidth).length);
  expect(clipped).toBe(0);
}

/** The size in bytes of the largest stored chat message. */
export const largestMessage = (table) =>
  Math.max(...table.documents("ChatMessage").map((message) => Buffer.byteLength(JSON.stringify(message))));

/** Counts the mouse clicks that reach these pages from now on. */
export async function countClicks(...pages: Page[]) {
  for (const page of pages) {
    await page.evaluate(() => {
      globalThis.clicks = 0;
      // Playwright stops a press at the window if its target has just moved, and then presses again.
      document.addEventListener("click", ({ detail }) => (globalThis.clicks += Math.sign(detail)), true);
    });
  }
  return async () => {
    const counts = await Promise.all(pages.map((page) => page.evaluate(() => globalThis.clicks)));
    return counts.reduce((total, count) => total + count);
  };
}

/** The control is disabled, and a click on it gives the reason. */
export async function expectDisabled(control, reason: string | RegExp) {
  await expect(control).toBeDisabled();
  await expectTold(control.page(), () => control.click({ force: true }), reason);
}
