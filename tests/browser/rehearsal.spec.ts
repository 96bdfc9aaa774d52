import { once } from "node:events";
import { createServer } from "node:http";
import path from "node:path";
import type { Page } from "@playwright/test";
import sirv from "sirv";
import { button, expect, idOf, openTableWindow, play, readyWorld, tableWindow, test, writer } from "./support/index.ts";

test.use({ seed: readyWorld() });

const rehearsal = (page: Page) => page.locator(".ot-rehearsal");
const fetched = (page: Page) => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));

const front = path.join(process.env.ORBIT_LIB ?? "lib", "page");
const lessonIs = (page: Page, lesson: string) =>
  expect(page.locator(".ot-coach")).toHaveAttribute("data-lesson", lesson);

async function skipTo(page: Page, step: string) {
  const coach = page.locator(".ot-coach");
  for (let now; (now = await coach.getAttribute("data-step")) !== step;) {
    await coach.locator(".ot-link").click();
    await expect(coach).not.toHaveAttribute("data-step", now);
  }
}

async function answer(page: Page) {
  await button(rehearsal(page), /^Odile Marrow/).click();
  await expect(rehearsal(page).locator(".ot-writer textarea")).toHaveValue(/It is a hat/);
  await expect(button(rehearsal(page), "Open a conflict")).toBeHidden();
  await button(rehearsal(page), "Add to the story").click();
}

test("the practice table offers the rehearsal first, and the sixth click rolls", async ({ newPage, openTable }) => {
  const table = await openTable({ prefix: "a/b", front });
  const page = await newPage();
  await page.goto(table.url);
  await expect(page.getByRole("link", { name: "Open the four-seat table" })).toBeVisible();
  await answer(page);
  await lessonIs(page, "ask");
  const card = page.locator("[data-card]");
  await button(page, "Ask Karma").click();
  await expect(card).toContainText("Regulations");
  await expect(card.locator(".ot-tray")).toBeFocused();
  for (const name of [/Sea Captain/, "Call for Fortune", "Roll 4 dice"]) await button(card, name).click();
  await expect(card.locator(".ot-die").first()).toBeVisible();
});

test("the coach stays right for a player who presses Enter, or looks around", async ({ newPage, openTable }) => {
  const page = await newPage();
  await page.goto((await openTable({ front })).url);
  await answer(page);
  await lessonIs(page, "ask");
  const box = page.locator(".ot-writer textarea");
  await box.press("Enter");
  await expect(page.locator(".ot-story")).toContainText("Get the cake through");
  await expect(box).toHaveValue(/^Get the cake through/);

  await button(page, "World").click();
  await expect(page.locator(".ot-coach")).toContainText("Press Story to go back");
  await button(page, "Story").click();
  await lessonIs(page, "ask");

  await button(page, /^Guest/).click();
  await button(page, "Sheet").click();
  await expect(page.locator(".ot-rehearsal-sheet")).toContainText("Sea Captain");
  await expect(page.locator(".ot-notes textarea")).toBeHidden();
  await button(page, "Close").click();
  for (const step of ["chair", "end"]) {
    await skipTo(page, step);
    await expect(page.locator(".ot-coach")).toBeFocused();
  }
});

test("on a phone, what a lesson speaks of is in sight", async ({ browser, openTable, problems }) => {
  const viewport = { width: 360, height: 640 };
  const context = await browser.newContext({ viewport, isMobile: true, hasTouch: true, locale: "de" });
  const page = await context.newPage();
  problems.watch(page, "phone");
  await page.goto((await openTable({ front })).url);
  await button(page, /^Odile Marrow/).tap();
  await skipTo(page, "karma");
  await lessonIs(page, "ask");
  await expect(button(page, "Konflikt eröffnen")).toBeHidden();
  await button(page, "Karma fragen").tap();
  const trait = page.locator(".ot-card .ot-tray button").first();
  await expect(trait).toBeInViewport({ ratio: 0.9 });
  await trait.tap();
  await expect(button(page, "Fortune anrufen")).toBeInViewport({ ratio: 0.9 });
  expect((await page.locator(".ot-writer textarea").boundingBox()).width).toBeGreaterThan(150);

  await skipTo(page, "secret");
  await button(page, "Besetzung").tap();
  await button(page, /Lesen/i).tap();
  await lessonIs(page, "describe");
  await expect(page.locator(".ot-secret").first()).toBeInViewport();
  await button(page, "Zur Story hinzufügen").tap();
  await lessonIs(page, "judge");
  await context.close();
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
    await expect(box).toBeFocused();
    await box.fill("# Salt\n\nSkin: plaid");
    await expect(page.locator(".ot-problems")).toContainText("plaid");
    // Under this name, the same server is another site.
    const picture = `Picture: http://localhost:${host.address().port}/dock.png`;
    await box.fill(`# Salt\n\n## Scenes\n\n### The Dry Dock\n\n${picture}\n\nThe sea has gone.`);
    await expect(page.locator(".ot-preview-form")).toContainText("1 opening scene");
    await expect(page.getByRole("checkbox")).toHaveCount(0);
    await button(page, "Show the opening scene").click();
    await expect(page.locator(".ot-story")).toContainText("The sea has gone.");
    await button(page, "Back").dblclick();
    await expect(box).toHaveValue(/The Dry Dock/);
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
