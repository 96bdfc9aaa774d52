import type { Page } from "@playwright/test";
import { westNarrates } from "./support/cards.ts";
import { button, card, expect, play, ready, reload, say, tableOf, tableWindow, test, writer } from "./support/index.ts";

const DEFAULT_SCENE = { _id: "NUEDEFAULTSCENE0", name: "Foundry", active: true };
test.use({
  seed: { ...westNarrates(), Scene: [DEFAULT_SCENE] },
  fullStage: true,
});

const full = (page: Page) => page.locator(".ot-window.ot-full .ot-table");
const framed = (page: Page) => page.locator(".application.ot-window .ot-table");
const clearance = (page: Page) => page.locator(".ot-full .ot-root").evaluate((root) => getComputedStyle(root).padding);

test("the stage fills the screen clear of core's controls, and is a window whenever it must be", async ({
  newPage,
  table,
}) => {
  const west = await newPage();
  await west.setViewportSize({ width: 1366, height: 768 });
  await west.goto(`${table.url}/game?user=West&sidebar&bare`);
  await expect.poll(() => clearance(west)).toBe("48px 360px 144px 88px");
  await west.getByLabel("Show or hide the sidebar").click();
  await expect.poll(() => clearance(west)).toBe("48px 348px 144px 88px");
  // The hotbar is one row here, which leaves more height.
  await west.setViewportSize({ width: 1920, height: 1080 });
  await expect.poll(() => clearance(west)).toBe("48px 348px 76px 88px");

  const field = writer(west);
  await field.fill("Half a sente");
  const Quay = { _id: "sceneQuay0000000", name: "Quay", active: true };
  table.write("Gamemaster", { action: "delete", kind: "Scene", data: [DEFAULT_SCENE] });
  table.write("Gamemaster", { action: "create", kind: "Scene", data: [Quay] });
  await expect(framed(west)).toBeVisible();
  await west.keyboard.type("nce");
  await west.evaluate(() => void foundry.applications.instances.get("orbit-table-window").setPosition({ width: 340 }));
  expect(await framed(west).evaluate((root) => [root.clientWidth, root.scrollWidth])).toEqual([338, 338]);
  const data = table.documents("Scene").map(({ _id }) => ({ _id, active: false }));
  table.write("Gamemaster", { action: "update", kind: "Scene", data });
  await expect(full(west)).toBeVisible();
  await expect(field).toHaveValue("Half a sentence");

  await west.setViewportSize({ width: 600, height: 768 });
  await expect(framed(west)).toBeVisible();
  await west.setViewportSize({ width: 1366, height: 768 });
  await expect(full(west)).toBeVisible();
  await field.blur();
  await west.keyboard.press("o");
  await expect(tableWindow(west)).toHaveCount(0);
  await reload(west);
  await west.keyboard.press("o");
  await expect(full(west)).toBeVisible();

  const hidden = await west.addStyleTag({ content: "#hotbar { display: none }" });
  await expect(framed(west)).toBeVisible();
  await hidden.evaluate((style) => style.remove());
  await expect(full(west)).toBeVisible();
  await west.addStyleTag({ content: "#ui-right { z-index: 0 }" });
  await expect(framed(west)).toBeVisible();
  await expect(west.locator(".ot-full")).toHaveCount(0);
});

test("a card in chat is folded only while the stage shows it", async ({ join }) => {
  const west = await join("West");
  const line = west.locator("#chat .ot-fold button");
  await play(west, { type: "startFlow", scene: "The chase" });
  await expect(card(west)).toBeVisible();
  await expect(tableWindow(west)).toHaveCount(0);
  await west.locator(".ot-launcher button").click();
  await expect(line).toHaveText(/^Flow, round 1: .*on the stage\.$/);
  await expect(card(west)).toBeHidden();
  await line.click();
  await expect(card(west)).toBeVisible();
  await button(full(west), "Prepare").click();
  await expect(line).toHaveCount(0);

  await west.evaluate(() => game.settings.set("orbit-table", "frame", "window"));
  await button(framed(west), "Story").click();
  await expect(card(west)).toBeHidden();
  await west.locator(".window-title").dblclick();
  await expect(card(west)).toBeVisible();
  await west.locator(".ot-launcher button").click();
  await expect(card(west)).toBeHidden();
  await west.getByLabel("Close window").click();
  await expect(card(west)).toBeVisible();
});

for (const generation of [13, 14] as const)
  test(`V${generation} speech and emotes join the story, and other chat does not`, async ({ join, openTable }) => {
    const table = await openTable({ generation });
    const north = await join("North", { table });
    const story = async () => (await tableOf(north)).scene.moments.map(({ text }) => text);
    for (const line of ["Pizza is here", "/ic Who *goes* there?", "/r 1d6", "/me draws"]) await say(north, line);
    await north.evaluate(() =>
      ChatMessage.create({ content: "Psst", style: 2, whisper: [game.user.id] }).then(() => 0),
    );
    await expect.poll(story).toEqual(["Who *goes* there?", "draws"]);
    await expect(north.locator("#chat .chat-message:has(.ot-keep)")).toHaveText([/Pizza/]);

    if (generation === 14) {
      await north.getByLabel("Visibility").selectOption("ic");
      const isCut = table.cut("North", "after-write");
      await say(north, "Halt!");
      await isCut;
      table.restore("North");
      await ready(north);
      await expect.poll(async () => (await story()).slice(2)).toEqual(["Halt!"]);
    } else {
      await say(north, `/ic ${"word ".repeat(500)}`);
      await expect(north.locator("#chat .chat-message:has(.ot-keep)")).toHaveText([/Pizza/, /word/]);
    }
  });
