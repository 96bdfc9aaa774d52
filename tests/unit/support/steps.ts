// What a player does on the screens that screens.ts mounts. Each step is named as it is in tests/browser/support.
import { expect } from "vitest";
import { eventually, type Locator } from "./locator.ts";
import { card, play, queueFaces, records, tableWindow, told, type Page } from "./screens.ts";

type Name = string | RegExp;

export const HOSTILE = ["Dr. No", "D'Arcy", '"Ace" & Co', "<b>x</b>", "[[1d6]]", "剣🎲"];

export const button = (within: Locator, name: Name) => within.getByRole("button", { name, exact: true });
export const field = (within: Locator, name: Name) => within.getByRole("textbox", { name, exact: true });
export const chip = (within: Locator, name: string) => within.locator(".ot-chip", { hasText: name });
export const offer = (within: Locator, name: string) => chip(within, name).locator("> button:first-child");
export const faces = (within: Locator) =>
  within
    .locator(".ot-die[data-face]")
    .all()
    .map((die) => Number(die.dataset.face));
export const poolsOf = (table) => Object.fromEntries(table.seats.map((seat) => [seat.name, seat.story + seat.bonus]));

export async function enter(field: Locator, text: string) {
  await field.fill(text);
  await field.press("Enter");
}

/** Does something, and expects a new notification for it. */
export async function expectTold(page: Page, act: () => Promise<unknown>, text: Name) {
  const { length } = told(page);
  await act();
  expect(told(page).slice(length).join("\n")).toMatch(text);
}

/** The control is disabled, and a click on it gives the reason. */
export async function expectDisabled(page: Page, control: Locator, reason: Name) {
  await expect(control).toBeDisabled();
  await expectTold(page, () => control.click({ force: true }), reason);
}

export const click = (page: Page, name: Name) => button(tableWindow(page), name).click();
export const tick = (page: Page, name: Name) => tableWindow(page).getByRole("checkbox", { name }).click();
export const element = (page: Page, name: string) => tableWindow(page).getByRole("group", { name, exact: true });
export const story = (page: Page) => tableWindow(page).locator(".ot-story");
/** These are the story's lines, without its asides. */
export const lines = (page: Page, hasText?: Name) =>
  story(page).locator('.ot-story-line:not([data-kind="aside"])', { hasText });
export const writer = (page: Page) => tableWindow(page).locator(".ot-writer textarea");
export const openBringIn = (page: Page) => click(page, "Bring in anyone or anything");
export const openCastRow = (page: Page, name: string) => element(page, name).locator("> .ot-who").click();
export const seat = (page: Page, name: string) => tableWindow(page).locator(`.ot-strip > [title^="${name} "]`);
export const openSeat = (page: Page, name: string) => seat(page, name).click();
export const closeRing = (page: Page) => button(tableWindow(page).locator(".ot-circle"), "Close").click();

/** Clicks a button of the table window, and returns the file that it saves. */
export async function downloaded(page: Page, name: string) {
  const { downloads } = page.client.tab;
  const { length } = downloads;
  await click(page, name);
  await eventually(() => downloads.length > length);
  return downloads[length];
}

export async function book(page: Page, name = "Download the book") {
  if (!button(tableWindow(page), name).all().length) await click(page, "Menu");
  return downloaded(page, name);
}

/** Turns to a line, which gives it its tools, and clicks one of them. */
export async function useTool(line: Locator, name: string) {
  await line.click();
  await button(line, name).click();
}

export const result = (page: Page) => records(page).last();
export const press = (page: Page, name: Name) => button(card(page), name).click();
export const atStage = (page: Page, stage: string) => expect(card(page)).toHaveAttribute("data-stage", stage);

/** Clicks traits that the card offers, and expects each to count. */
export async function cite(page: Page, ...names: string[]) {
  for (const name of names) {
    await offer(card(page), name).click();
    await expect(offer(card(page), name)).toHaveCount(0);
  }
}

export async function openMore(page: Page) {
  if (!card(page).locator("details[open]").all().length) await card(page).locator("summary").click();
}

export async function more(page: Page, name: string) {
  await openMore(page);
  await press(page, name);
}

export async function makeUp(page: Page, line: string) {
  await enter(field(card(page), /^Make up a trait/), line);
  await expect(field(card(page), /^Make up a trait/)).toHaveValue("");
}

export async function intend(page: Page, text?: string) {
  const intention = field(card(page), /^What do you want/);
  await (text ? enter(intention, text) : intention.press("Enter"));
  await expect(button(card(page), "Ready")).toHaveCount(0);
}

export async function bid(page: Page, force?: number, label = "Bid") {
  if (force !== undefined) await field(card(page), "Force").fill(String(force));
  await press(page, label);
  await expect(field(card(page), "Force")).toHaveCount(0);
}

export async function roll(page: Page, label: string, ...dice: number[]) {
  queueFaces(page, ...dice);
  await press(page, label);
}

export async function wound(page: Page, name: string, rating?: string) {
  await field(card(page), /^Name a wound/)
    .last()
    .fill(name);
  if (rating) await card(page).getByRole("combobox", { name: "Rating" }).last().selectOption(rating);
}

/** The actor buys force 2 for 4 points, loses the roll, is wounded, gives in, and gets 2 back. */
export async function lostConflict(actor: Page, narrator: Page, intention: string, wound: string) {
  queueFaces(actor, 1);
  queueFaces(narrator, 6);
  await play(actor, { type: "openConflict", intention });
  await play(narrator, { type: "intend", text: "Hold the gate" });
  await play(actor, { type: "bid", force: 2 });
  await play(narrator, { type: "bid", force: 0 });
  for (const page of [actor, narrator]) await play(page, { type: "roll" });
  await play(narrator, { type: "press", wounds: [{ name: wound, rating: 1, seat: actor.client.view.me }] });
  await play(actor, { type: "giveIn" });
}
