import type { Page } from "@playwright/test";
import { click, expectAccessible, seat, tick } from "./support/evening.ts";
import {
  agreed,
  button,
  enter,
  expect,
  poolsOf,
  queueFaces,
  records,
  reload,
  tableOf,
  tableWindow,
  test,
} from "./support/index.ts";

test.use({ seed: { User: [{ name: "Gamemaster", role: 4 }, { name: "North" }, { name: "East" }] } });

const sheet = (page: Page) => page.locator(".ot-sheet");
const closeSheet = (page: Page) => page.evaluate(() => game.user.character.sheet.close());

test("an empty world leads to a finished first conflict, with the Gamemaster gone", async ({ join, table }) => {
  const host = await join("Gamemaster");
  await expect(tableWindow(host)).toContainText("Welcome to the table");
  // Until the choices are made, each login asks for them.
  await reload(host);
  await tick(host, /Flow of Play/);
  await expectAccessible(host);
  await click(host, "Begin with a tour");
  for (const title of ["The stage", "The circle", "The record", "Always at hand"]) {
    await expect(host.locator(".tour").getByRole("heading")).toHaveText(title);
    await button(host.locator(".tour"), /Next|Finish/).click();
  }
  await expect(tableWindow(host)).toContainText("If you only host, the table no longer needs you online.");
  await expect.poll(() => table.documents("User").filter(({ character }) => character).length).toBe(2);
  await host.close();

  const north = await join("North");
  await expectAccessible(north);
  await click(north, "Take a seat");
  await expect(tableWindow(north)).toContainText("A rotating narrator needs at least two players");
  await click(north, "Make my character");
  await button(sheet(north), "Odile Marrow").click();
  await button(sheet(north), "Play Odile Marrow").click();
  await expect(button(tableWindow(north), "Make my character")).toBeHidden();
  await closeSheet(north);

  const east = await join("East");
  await click(east, "Take a seat");
  await click(east, "Make my character");
  await sheet(east).getByText("Paste a character").click();
  await sheet(east).getByLabel("Paste a character").fill("Name: Wren\nSmuggler (Great)\nGood: Liar, Sailor\nGreedy 1");
  await button(sheet(east), "Add 4 traits").click();
  await expect(button(tableWindow(east), "Make my character")).toBeHidden();
  await closeSheet(east);

  await click(north, "Start a session");
  await queueFaces(north, 2, 5);
  await click(north, "Start session 1");
  await expect(seat(north, "East")).toContainText("Narrator");
  await expect(seat(east, "North")).toContainText("Spotlight");

  await enter(tableWindow(east).getByLabel(/^Establish/), "The Gatekeeper: Suspicious 2");
  await tableWindow(east).getByRole("button", { name: "Suspicious" }).click();
  await tableWindow(north).getByRole("button", { name: "Sea Captain" }).click();
  await enter(tableWindow(north).getByLabel(/What do you want/), "Get through the gate");
  await enter(tableWindow(east).getByLabel(/What do you want/), "Keep it shut");
  await queueFaces(north, 6);
  await queueFaces(east, 1);
  await click(north, "Bid");
  await click(east, "Bid and roll");
  await click(north, "Roll");
  await click(north, "Force no wound");
  await click(east, "Give in");

  await expect(records(north).last()).toContainText("Odile Marrow wins the conflict.");
  const played = await agreed(north, east);
  expect(poolsOf(played)).toEqual({ North: 18, East: 19 });
  expect(played.house.rulesets).toEqual(["orbit", "fortune"]);
});

test("a player who comes first waits in comfort, and the host then plays too", async ({ join }) => {
  const north = await join("North");
  await north.locator(".ot-launcher button").click();
  await expect(tableWindow(north)).toContainText("A Gamemaster needs to log in once.");
  await expectAccessible(north);

  const host = await join("Gamemaster");
  await expect(tableWindow(north)).toContainText("Nobody has chosen the rulesets");
  await click(north, "Take a seat");
  await expect(button(tableWindow(north), "Make my character")).toBeVisible();
  await click(north, "Choose for the table");
  await expect(tableWindow(north)).toContainText("Welcome to the table");
  await click(host, "Begin");
  await expect(seat(north, "North")).toBeVisible();
  await expect(tableWindow(north)).not.toContainText("Nobody has chosen");

  await click(host, "Take a seat");
  await click(host, "Make my character");
  await button(sheet(host), "Pip Farthing").click();
  await button(sheet(host), "Play Pip Farthing").click();
  await expect(button(tableWindow(host), "Make my character")).toBeHidden();
  await closeSheet(host);

  // With no ceremony at all, a Player narrates for the Gamemaster's character.
  await click(north, "Just play, and I narrate");
  await click(host, "Open a conflict");
  await expect(tableWindow(north).getByLabel(/What do you want/)).toBeVisible();
  const { conflict, session } = await agreed(north, host);
  expect(conflict.members).toMatchObject([{ narrates: false }, { narrates: true }]);
  expect(session.phase).toBe("informal");
});

test("players choose for themselves when the host leaves without choosing", async ({ join }) => {
  const host = await join("Gamemaster");
  await expect(tableWindow(host)).toContainText("Welcome to the table");
  await host.close();
  const north = await join("North");
  await click(north, "Choose for the table");
  await tableWindow(north)
    .getByRole("radio", { name: /One fixed narrator/ })
    .click();
  await click(north, "Begin");
  await expect(seat(north, "North")).toContainText("Narrator");
  await expect(button(tableWindow(north), "Make my character")).toBeHidden();
  expect((await tableOf(north)).house.rotation).toBe("fixed");
});
