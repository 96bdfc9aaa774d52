import type { Page } from "@playwright/test";
import { expect } from "./expect.ts";
import { mash } from "./faults.ts";
import { button, tableWindow } from "./game.ts";

/** Confirms the plan that is on screen, and waits until all of it is done. */
export async function restore(gamemaster: Page) {
  const generation = () => gamemaster.evaluate(() => game.settings.get("orbit-table", "generation"));
  const announced = () =>
    gamemaster.evaluate(() => game.messages.filter(({ system }) => system.record?.includes("log_restored")).length);
  const before = [await generation(), await announced()];
  await mash(button(tableWindow(gamemaster), "Restore"));
  await expect.poll(async () => [await generation(), await announced()]).toEqual(before.map((count) => count + 1));
  await expect(button(tableWindow(gamemaster), "Restore")).toHaveCount(0);
}
