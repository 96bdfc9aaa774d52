import type { Page } from "@playwright/test";
import type { controls } from "../../../practice/client/controls.ts";
import { expect, intervals } from "./expect.ts";

declare const practice: typeof controls;

/** Waits until the game has started, as after a reload or a change of seat. */
export async function ready(page: Page) {
  // `waitForFunction` would first send the page a second copy of Playwright's large script for locators.
  const started = async () => {
    while (Reflect.get(globalThis, "game")?.ready !== true) await new Promise((resolve) => setTimeout(resolve, 20));
  };
  // A navigation ends the wait with an error, so it is begun again.
  await expect(() => page.evaluate(started), "the game starts").toPass({ timeout: 30_000, intervals });
}

export async function reload(page: Page) {
  await page.reload();
  await ready(page);
}

/** Waits until the page has heard all that the server has stored so far. */
export const caughtUp = (page: Page) => page.evaluate(() => practice.caughtUp());

/** Logs in through the join page, with the field names that Foundry uses too. */
export async function logIn(page: Page, url: string, name: string) {
  await page.goto(`${url}/join`);
  const submit = page.locator('button[name="join"]');
  await submit.waitFor();
  const list = page.locator('select[name="userid" i]');
  if (await list.count()) await list.selectOption({ label: name });
  else await page.locator('form input[type="text"]').first().fill(name);
  await submit.click();
  await page.waitForURL(/\/game/);
  await ready(page);
}

/** The next dice that this page rolls show these faces. A reload empties the queue. */
export async function queueFaces(page: Page, ...faces: number[]) {
  await page.evaluate((faces) => practice.queuedFaces.push(...faces), faces);
}

export const setTheme = (page: Page, theme: "light" | "dark") =>
  page.evaluate((theme) => practice.setTheme(theme), theme);
export const setDice3d = (page: Page, on: boolean) => page.evaluate((on) => practice.setDice3d(on), on);

/** Reloads, as Foundry does for a new language. */
export async function setLanguage(page: Page, language: string) {
  await page.evaluate((language) => localStorage.setItem("practice.language", language), language);
  await reload(page);
}

/** What the 3D dice imitation has shown, the sounds played and the notifications raised since the page loaded. */
export const thrownDice = (page: Page) => page.evaluate(() => practice.thrown);
export const playedSounds = (page: Page) => page.evaluate(() => practice.sounds);
export const notifications = (page: Page) => page.evaluate(() => practice.notified);

/** A text area in V13, and a rich-text editor in V14. */
export const chatInput = (page: Page) => page.getByRole("textbox", { name: "Chat message", includeHidden: true });
export const typedChat = (page: Page) => chatInput(page).evaluate((input) => input.value ?? input.textContent);

/** Types a line into the chat input and sends it. */
export async function say(page: Page, text: string) {
  await chatInput(page).fill(text);
  await chatInput(page).press("Enter");
}
