import type { Page } from "@playwright/test";
import { click, expectAccessible, tick } from "./support/evening.ts";
import { button, expect, reload, tableWindow, test } from "./support/index.ts";

test.use({ seed: { User: [{ name: "Gamemaster", role: 4 }, { name: "North" }, { name: "East" }] } });

const sheet = (page: Page) => page.locator(".ot-sheet");

test("an empty world greets each newcomer, gives a tour, and axe finds nothing on the way", async ({ join, table }) => {
  const north = await join("North");
  await north.locator(".ot-launcher button").click();
  await expect(tableWindow(north)).toContainText("A Gamemaster needs to log in once.");
  await expectAccessible(north);

  const host = await join("Gamemaster");
  await expect(tableWindow(host)).toContainText("Welcome to the table");
  await click(north, "Choose for the table");
  await tableWindow(north)
    .getByRole("radio", { name: /Your own/ })
    .click();
  const pasted = tableWindow(north).getByLabel("Or paste a playset here");
  await pasted.fill(`# Ferry\n${"\n".repeat(20)}## Threds\n- Who opened the sluice?`);
  await pasted.press("Control+a");
  await pasted.press("Control+x");
  await expect(tableWindow(north).locator(".ot-problems")).toHaveCount(0);
  await pasted.press("Control+v");
  await expect(tableWindow(north).locator(".ot-problems")).toBeInViewport({ ratio: 1 });
  await tableWindow(north)
    .getByRole("radio", { name: /With Us All Evening/ })
    .click();
  await expect(tableWindow(north).locator(".ot-playset-preview")).toContainText("6 characters");
  await expectAccessible(north);
  await north.close();

  // Until the choices are made, each login asks for them.
  await reload(host);
  await tick(host, /Flow of Play/);
  await expectAccessible(host);
  await click(host, "Begin with a tour");
  for (const title of ["The story", "Your words", "The circle", "Three places", "Always at hand"]) {
    await expect(host.locator(".tour").getByRole("heading")).toHaveText(title);
    await button(host.locator(".tour"), /Next|Finish/).click();
  }
  await expect(tableWindow(host)).toContainText("If you only host, the table no longer needs you online.");
  await expect.poll(() => table.documents("User").filter(({ character }) => character).length).toBe(2);
  await host.close();

  const east = await join("East");
  await expect(button(tableWindow(east), "Take a seat")).toBeVisible();
  await expectAccessible(east);
  await click(east, "Take a seat");
  await click(east, "Make my character");
  await button(sheet(east), "Odile Marrow").click();
  await button(sheet(east), "Play Odile Marrow").click();
  await expect(button(tableWindow(east), "Make my character")).toBeHidden();
});
