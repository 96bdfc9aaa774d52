import type { Page } from "@playwright/test";
import { ready, untilIdle, untilShown } from "../harness.ts";

export const LATEST_LINE = ".ot-present .ot-story-line";

/** Loads the page afresh with the stage put away, and opens it. Resolves to the time from the click. */
export async function openAfresh(page: Page): Promise<number> {
  await page.reload();
  await ready(page);
  await untilIdle(page, 150);
  return untilShown(page.locator(".ot-launcher button"), LATEST_LINE);
}

/** Loads a page on which the stage opens by itself, and resolves to the time from asking for the page. */
export async function loadAfresh(page: Page): Promise<number> {
  await page.reload({ waitUntil: "commit" });
  const shownAt = await page.waitForFunction((line) => document.querySelector(line) && performance.now(), LATEST_LINE);
  return Number(await shownAt.jsonValue());
}
