// Plays a short evening at the practice table and saves the pictures that the README and the manual show.
import { mkdir } from "node:fs/promises";
import { join as joinPath } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { atTable, button, showSheet, submit } from "../bench/harness.ts";
import { root } from "./folders.ts";
import { idFor, readyWorld } from "./ready-world.ts";

const FOLDER = joinPath(root, "docs", "images");

const card = (page: Page): Locator => page.locator("#chat .ot-live .ot-card").last();
const chip = (within: Locator, name: string): Locator => within.getByRole("button", { name: new RegExp(name) }).first();

async function save(name: string, subject: Page | Locator): Promise<void> {
  const page = "page" in subject ? subject.page() : subject;
  await page.mouse.move(0, 0);
  // For the other players' moves to arrive, and for portraits to load.
  await page.waitForTimeout(1000);
  await subject.screenshot({ path: joinPath(FOLDER, `${name}.png`) });
}

async function enter(field: Locator, text: string): Promise<void> {
  await field.fill(text);
  await field.press("Enter");
}

async function nextRoll(page: Page, ...faces: number[]): Promise<void> {
  await page.evaluate(`practice.queuedFaces.push(${faces.join()})`);
}

await mkdir(FOLDER, { recursive: true });
await atTable(readyWorld(), async ({ join }) => {
  const [north, west] = [await join("North"), await join("West")];
  for (const name of ["East", "South"]) await join(name);
  await north.getByLabel("Theme").selectOption("dark");
  await west.getByLabel("Theme").selectOption("light");
  await showSheet(north, true);
  await save("sheet", north.locator(".ot-window"));
  await showSheet(north, false);

  await submit(north, { type: "openConflict" });
  for (const trait of ["Sea Captain", "Friends in Low Places"]) await chip(card(north), trait).click();
  await enter(card(north).getByLabel(/What do you want/), "I get us through the gate: the keeper sailed with me once.");
  await chip(card(west), "Heard It All").click();
  await enter(card(west).getByLabel(/What do you want/), "The gate stays shut until the moon is up.");
  await button(card(west), "Bid").click();
  await north.locator(".ot-launcher button").click();
  await button(north.locator(".ot-table"), "Story").click();
  await save("table", north);
  await save("orbit", card(north));
  await nextRoll(north, 5);
  await nextRoll(west, 2);
  await button(card(north), "Bid and roll").click();
  await button(card(west), "Roll").click();
  await card(north).getByLabel("Name a wound to force").fill("Sentimental");
  await button(card(north), "Force 1 wound").click();
  await button(card(west), "Give in").click();

  await north.locator("#chat .ot-record").first().waitFor();
  await submit(north, { type: "ask", attempt: "Climb down the wall to the boat" });
  await chip(card(north), "Sea Captain").click();
  await chip(card(west), "Slick with Weed").click();
  await button(card(north), "Call for Fortune").click();
  await nextRoll(west, 3, 4);
  await nextRoll(north, 1, 5, 6, 3);
  await button(card(west), "Roll 2 dice").click();
  await button(card(north), "Roll 4 dice").click();
  await save("fortune", card(north));
  await submit(north, { type: "narrate", text: "She lands in the boat as if she had meant to." });

  await west.locator("#chat .ot-record").nth(1).waitFor();
  await submit(west, { type: "startFlow", scene: "The watch gives chase across the mudflats." });
  await submit(west, { type: "chooseActive", seat: idFor("user", "North") });
  await nextRoll(north, 1, 2, 4, 6);
  await button(card(north), "Roll 4 dice").click();
  await north.setViewportSize({ width: 1440, height: 1300 });
  await save("flow", card(north));
  await submit(west, { type: "updateScene", text: "The tide comes in behind them.", end: true });

  await west.locator(".ot-launcher button").click();
  await button(west.locator(".ot-table"), "Recap").click();
  await save("recap", west.locator(".ot-window"));
});
