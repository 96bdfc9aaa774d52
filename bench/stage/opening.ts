import type { Page } from "@playwright/test";
import { inMenu, ready, untilIdle, untilShown } from "../harness.ts";

export const LATEST_LINE = ".ot-present .ot-story-line";

/** Loads the page afresh with the stage put away, and opens it. Resolves to the time from the click. */
export async function openAfresh(page: Page): Promise<number> {
  // A reload brings back whatever was open.
  if (await page.locator(".ot-table").count()) await (await inMenu(page, "Put the stage away")).click();
  await page.locator(".ot-table").waitFor({ state: "detached" });
  await page.reload();
  await ready(page);
  await untilIdle(page, 150);
  if (await page.locator(".ot-table").count()) throw new Error("The stage has opened by itself.");
  return untilShown(page.locator(".ot-launcher button"), LATEST_LINE);
}

/** Loads a page on which the stage opens by itself, and resolves to the time from asking for the page. */
export async function loadAfresh(page: Page): Promise<number> {
  await page.reload({ waitUntil: "commit" });
  const shownAt = await page.waitForFunction((line) => document.querySelector(line) && performance.now(), LATEST_LINE);
  return Number(await shownAt.jsonValue());
}
