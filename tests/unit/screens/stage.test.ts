// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { SKINS } from "../../../src/art/skins.ts";
import { openTableWindow, play, queueFaces, records, tableOf, tableWindow, type Page } from "../support/screens.ts";
import { idOf } from "../support/seeds.ts";
import { onStage } from "../support/stage.ts";
import { button, chip, click, enter, offer, openSeat } from "../support/steps.ts";

const staged = (page: Page) => tableWindow(page).locator(".ot-card");
const names = (page: Page) => tableWindow(page).locator(".ot-seat > b");

test("the ring shows who is next, a narrator who leaves passes the chair on, and a quiet one is relieved of it", async () => {
  const [north, west] = await onStage("North", "West");
  await openSeat(north, "South");
  const roles = tableWindow(north).locator(".ot-seat > small");
  await expect(roles).toHaveText(["In the scene", "Offline", "Offline", "Narrator"]);
  await expect(tableWindow(north).locator(".ot-hub")).toContainText("Next: North");
  await play(north, { type: "moveSeat", seat: idOf("North"), onto: idOf("South") });
  await click(north, "Move South earlier");
  // The pages share one focus, so a ring that opens closes the other.
  await openSeat(west, "West");
  await expect(names(west)).toHaveText(["West", "East", "North", "South"]);
  await expect(tableWindow(west).locator(".ot-hub")).toContainText("Next: East");

  await click(west, "Leave the table");
  await expect(tableWindow(north)).toContainText("East has the narrator’s chair, but is not here.");
  await click(north, "Narrate this scene");
  expect(tableOf(west).narrator).toBe(idOf("North"));
  await click(west, "Take a seat");
  await openSeat(north, "North");
  await expect(names(north)).toHaveCount(4);
});

test("three participants face off by name on the stage", async () => {
  const pages = await onStage("North", "East", "West");
  const [north, east, west] = pages;
  const decide = (page: Page, name: string) => button(staged(page), name).click();
  await click(north, "Open a conflict");
  await button(staged(east).locator('[data-side="0"]'), "Join this side").click();
  for (const [page, trait] of [
    [north, "Sea Captain"],
    [north, "Proud"],
    [east, "Thief"],
    [west, "Slick"],
    [west, "Heard It"],
  ] as const)
    await offer(staged(page), trait).click();
  const participants = staged(east).locator(".ot-face-off .ot-who b");
  await expect(participants).toHaveText(["Odile Marrow", "Pip Farthing", "The Gatekeeper"]);
  await expect(staged(east).locator('[data-side="1"] .ot-portrait')).toHaveAttribute("src", /harbour-watch/);
  await expect(chip(staged(east), "Slick")).toHaveText("The Harbour Wall Slick with Weed +2");
  await expect(chip(staged(east), "Proud")).toHaveText("Proud hinders −1");

  for (const page of pages) await enter(staged(page).getByLabel(/What do you want/), "The gate opens for us.");
  await expect(staged(north)).toContainText("Your traits allow 3 force at a point each, and more costs two.");
  await expect(staged(west)).toContainText("The cited traits back up to 6 force, and each point buys 2.");
  await expect(staged(north).locator(".ot-balance > p > b")).toHaveText(["7", "6"]);
  queueFaces(north, 6);
  queueFaces(west, 2);
  for (const page of [west, east]) await decide(page, "Bid");
  await decide(north, "Bid and roll");
  await decide(west, "Roll");
  await expect(staged(north)).toContainText("uses up damage: Average 2, Good 4, Great 8.");
  await decide(north, "Force no wound");
  await decide(west, "Give in");
  await expect(records(east)).toContainText("Odile Marrow wins the conflict, with Pip Farthing.");
  await expect(records(east).locator(".ot-who").last()).toHaveText("The Gatekeeper West");
});

test("the skin and the picture that the narrator chooses are everyone's", async () => {
  const [north, west] = await onStage("North", "West");
  await play(west, { type: "pictureScene", picture: "icons/svg/book.svg" });
  await expect(tableWindow(north).locator(".ot-backdrop img")).toHaveAttribute("src", "icons/svg/book.svg");
  const settings = await openTableWindow(west, "Settings");
  for (const id of Object.keys(SKINS).toReversed()) {
    await settings.getByRole("radio", { name: new RegExp(id, "i") }).click();
    expect(tableOf(north).skin).toBe(id);
  }
});
