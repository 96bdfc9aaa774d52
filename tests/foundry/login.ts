import { expect, type Browser, type Locator, type Page } from "@playwright/test";
import { type Settings, VIEWPORT } from "./settings.ts";

const LOADING = 120_000;

type User = { name: string; password?: string };
type Watch = (page: Page) => void;

/** Waits for the game, then clears what core puts in the way: its first-run tour, warnings and a closed sidebar. */
export async function settle(page: Page) {
  await page.waitForFunction(() => globalThis.game?.ready === true, undefined, { timeout: LOADING, polling: 50 });
  await page.evaluate(async () => {
    if (game.user.isGM) await new Promise((resolve) => setTimeout(resolve, 500));
    foundry.nue.Tour.activeTour?.exit();
    if ("clear" in ui.notifications) ui.notifications.clear();
    ui.chat.activate();
    ui.sidebar.expand();
  });
}

export async function reload(page: Page) {
  await page.reload();
  await settle(page);
}

async function choose(list: Locator, name: string) {
  const option = list.getByRole("option", { name, exact: true });
  if (!(await option.count())) throw new Error(`"${name}" is no user of this world. Check FOUNDRY_GM.`);
  // Foundry disables a user who is logged in, and may take a moment to notice that our last page has closed.
  await expect(async () => {
    if (await option.isDisabled()) await list.page().reload();
    expect(await option.isDisabled(), `"${name}" is logged in elsewhere. Log out first.`).toBe(false);
  }).toPass({ timeout: 30_000 });
  await list.selectOption({ label: name });
}

/** The user is chosen from a list up to 14.365 and from 14.369, and typed in between. */
async function fillJoinPage(page: Page, address: string, { name, password }: User) {
  const response = await page.goto(`${address}/join`).catch((error) => {
    throw new Error(`Nothing answers at ${address}: ${error.message.split("\n")[0]}`);
  });
  if (!response?.ok()) throw new Error(`${address}/join answers ${response?.status()}. Check FOUNDRY_URL.`);
  const field = page.locator('select[name="userid" i], input[name="username"], #join-username').first();
  await field.waitFor({ timeout: 60_000 }).catch(() => {
    throw new Error(`${page.url()} is no join page. Launch the world first.`);
  });
  await ((await field.evaluate(({ tagName }) => tagName === "SELECT")) ? choose(field, name) : field.fill(name));
  if (password) await page.locator('input[name="password"]').first().fill(password);
  await page.locator('button[name="join"]').click();
  await page.waitForURL(/\/game(\?|$)/, { waitUntil: "commit", timeout: 30_000 }).catch(() => {
    throw new Error(`The world did not let "${name}" in. Check FOUNDRY_GM and FOUNDRY_PASSWORD.`);
  });
}

/** Each user needs a browser context of their own, since Foundry's session is a cookie. */
export async function logIn(browser: Browser, address: string, user: User, watch?: Watch) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  watch?.(page);
  // The map is slow without a graphics card, and no check uses it.
  await page.addInitScript(() => location.origin !== "null" && localStorage.setItem("core.noCanvas", "true"));
  try {
    await fillJoinPage(page, address, user);
    await settle(page);
  } catch (error) {
    await page.close();
    throw error;
  }
  return page;
}

export async function asGamemaster<T>(
  browser: Browser,
  settings: Settings,
  act: (page: Page) => Promise<T>,
  watch?: Watch,
) {
  const page = await logIn(browser, settings.address, settings.gamemaster, watch);
  try {
    return await act(page);
  } finally {
    await page.close();
  }
}
