// Points a browser at the stage and takes its picture.
import type { Locator, Page } from "@playwright/test";
import { ready } from "../../bench/harness.ts";
import { saveStill } from "./webp.ts";

export const stage = (page: Page): Locator => page.locator("#orbit-table-stage");

/** Loads the page again as Foundry would show it: with the full stage, and without the practice table's bar. */
export async function onStage(page: Page, height = 1040, theme: "dark" | "light" = "dark"): Promise<Page> {
  await page.setViewportSize({ width: 1440, height });
  await page.goto(page.url().replace("&chat", "&bare"));
  await ready(page);
  await page.evaluate(`practice.setTheme("${theme}"); ui.sidebar.collapse(); game.system.api.openTable()`);
  await stage(page).waitFor();
  return page;
}

/** The part of the page that the stage keeps clear of core's controls, with a margin below it. */
function roomOf(stage: HTMLElement): Record<"x" | "y" | "width" | "height", number> {
  const clear = (edge: string): number => parseFloat(stage.style.getPropertyValue(`--ot-clear-${edge}`));
  const [x, y] = [clear("left"), clear("top")];
  return { x, y, width: innerWidth - x - clear("right"), height: innerHeight - y - clear("bottom") + 12 };
}

/** Takes the subject as it is at this moment. */
export async function snap(subject: Locator): Promise<Buffer> {
  const page = subject.page();
  // The practice table's stand-ins for core's controls are no part of the system.
  const style = "#interface > * > * { opacity: 0 }";
  if (!(await subject.and(stage(page)).count())) return subject.screenshot({ style });
  return page.screenshot({ style, clip: await subject.evaluate(roomOf) });
}

/** Takes the subject once it is at rest, with no pointer or focus on it. */
export async function still(subject: Locator): Promise<Buffer> {
  const page = subject.page();
  await page.mouse.move(0, 0);
  // For the other players' moves to arrive, and for pictures to load.
  await page.waitForTimeout(1000);
  await page.evaluate("document.activeElement.blur()");
  return snap(subject);
}

export async function shoot(subject: Locator, name: string): Promise<void> {
  await saveStill(name, await still(subject));
}

/** Lays pictures out side by side on a page that is no longer needed, and saves them as one. */
export async function collage(page: Page, name: string, shots: Buffer[], width: number, columns = 2): Promise<void> {
  const images = shots.map((shot) => `<img width="${width}" src="data:image/png;base64,${shot.toString("base64")}">`);
  const grid = `display:inline-grid;grid:auto/repeat(${columns},auto);gap:8px`;
  await page.goto("about:blank");
  await page.setContent(`<main style="${grid}">${images.join("")}</main>`);
  await shoot(page.locator("main"), name);
}
