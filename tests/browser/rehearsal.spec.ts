import { once } from "node:events";
import { createServer } from "node:http";
import path from "node:path";
import type { Page } from "@playwright/test";
import sirv from "sirv";
import { button, expect, idOf, openTableWindow, play, readyWorld, tableWindow, test, writer } from "./support/index.ts";

test.use({ seed: readyWorld() });

const rehearsal = (page: Page) => page.locator(".ot-rehearsal");
const fetched = (page: Page) => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));

async function answer(page: Page) {
  await button(rehearsal(page), /^Odile Marrow/).click();
  await expect(rehearsal(page).locator(".ot-writer textarea")).toHaveValue(/It is a hat/);
  await expect(button(rehearsal(page), "Open a conflict")).toBeHidden();
  await button(rehearsal(page), "Add to the story").click();
}

test("the practice table offers the rehearsal first, and the sixth click rolls", async ({ newPage, openTable }) => {
  const table = await openTable({ prefix: "a/b", front: path.join(process.env.ORBIT_LIB ?? "lib", "page") });
  const page = await newPage();
  await page.goto(table.url);
  await expect(page.getByRole("link", { name: "Open the four-seat table" })).toBeVisible();
  await answer(page);
  await expect(page.locator(".ot-coach")).toHaveAttribute("data-lesson", "ask");
  const card = page.locator("[data-card]");
  await button(page, "Ask Karma").click();
  await expect(card).toContainText("Regulations");
  for (const name of [/Sea Captain/, "Call for Fortune", "Roll 4 dice"]) await button(card, name).click();
  await expect(card.locator(".ot-die").first()).toBeVisible();
});

test("the static page previews a playset under any path, and asks no other site", async ({ newPage }) => {
  const files = sirv(process.env.ORBIT_SITE ?? "site");
  const host = createServer((request, response) => {
    request.url = request.url.startsWith("/any/path/") ? request.url.slice("/any/path".length) : "/missing";
    files(request, response);
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  try {
    const address = `http://127.0.0.1:${host.address().port}/any/path/`;
    const page = await newPage();
    await page.goto(address);
    await button(page, "Preview a playset").click();
    const box = page.locator(".ot-pasted");
    await box.fill("# Salt\n\nSkin: plaid");
    await expect(page.locator(".ot-problems")).toContainText("plaid");
    await box.fill("# Salt\n\n## Scenes\n\n### The Dry Dock\n\nThe sea has gone.");
    await button(page, "Show the opening scene").click();
    await expect(page.locator(".ot-story")).toContainText("The sea has gone.");
    expect((await fetched(page)).filter((each) => !each.startsWith(address))).toEqual([]);
  } finally {
    host.closeAllConnections();
    host.close();
  }
});

test("inside Foundry it loads only when opened, and leaves the world and the drafts alone", async ({ join, table }) => {
  const north = await join("North");
  const stage = await openTableWindow(north, "Story");
  await writer(north).fill("Half a thou");
  await button(stage, "Menu").click();
  expect((await fetched(north)).filter((each) => each.includes("rehearsal"))).toEqual([]);
  const stored = () => north.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
  const [writes, before] = [table.writes.length, await stored()];

  await button(stage, "Rehearse on your own").click();
  await answer(north);
  await north.keyboard.press("Escape");
  await expect(rehearsal(north)).toContainText("I am prepared to swear");
  await button(rehearsal(north), "Leave the rehearsal").click();

  await expect(rehearsal(north)).toHaveCount(0);
  expect([table.writes.length, await stored()]).toEqual([writes, before]);
  await expect(tableWindow(north).locator(".ot-writer textarea")).toHaveValue("Half a thou");
});

test("inside Foundry it passes on the real table's pause, and the player's move", async ({ join }) => {
  const north = await join("North");
  const stage = await openTableWindow(north, "Story");
  await button(stage, "Menu").click();
  await button(stage, "Rehearse on your own").click();
  const summons = north.locator(".ot-rehearsal-summons");
  await expect(summons).toHaveText("");
  await play(north, { type: "pause" });
  await expect(summons).toContainText("At your real table: Someone has called a pause.");
  await play(north, { type: "resume" });
  await expect(summons).toHaveText("");
  await play(north, { type: "moveChair", seat: idOf("North") });
  await play(north, { type: "startFlow", scene: "A chase" });
  await expect(summons).toContainText("At your real table: Your move.");
  await button(summons, "Leave the rehearsal").click();
  await expect(rehearsal(north)).toHaveCount(0);
});
