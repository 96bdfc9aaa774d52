import { westNarrates } from "./support/cards.ts";
import { button, play, tableWindow } from "./support/game.ts";
import { expect, test } from "./support/index.ts";

test.use({ seed: westNarrates() });

test("the keys jump from a field, and ratings and odds outlast forced colours and 200% zoom", async ({ join }) => {
  const north = await join("North");
  const stage = tableWindow(north);
  await north.keyboard.press("Alt+j");
  await expect(stage.locator(".ot-writer textarea")).toBeFocused();
  await north.keyboard.press("Alt+k");
  await expect(button(stage, "Open a conflict")).toBeFocused();

  await play(north, { type: "ask", attempt: "Climb" });
  await north.emulateMedia({ forcedColors: "active" });
  await expect(stage.locator(".ot-card .ot-pips").first()).toHaveCSS("background-image", /gradient/);
  await expect(stage.locator(".ot-balance > i").first()).toHaveCSS("border-top-style", "solid");
  await expect(stage.locator(".ot-backdrop")).toBeHidden();

  // A laptop's screen has this many CSS pixels at 200%.
  await north.setViewportSize({ width: 683, height: 384 });
  await expect(async () => {
    await north.keyboard.press("Alt+j");
    await expect(stage.locator(".ot-writer textarea")).toBeInViewport({ timeout: 1000 });
  }).toPass();
  const traits = await stage.locator(".ot-card .ot-body").evaluate((body) => body.clientHeight / body.scrollHeight);
  expect(traits).toBeGreaterThan(0.75);
  expect(await stage.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
