import { button, expect, play, ready, readyWorld, reload, tableWindow, test, writer } from "./support/index.ts";

test.use({ seed: readyWorld(), fullStage: true });

test("the printed address opens the full stage beside a hint, and a reload keeps both", async ({ newPage, table }) => {
  const north = await newPage();
  await north.goto(table.url);
  await ready(north);
  const [hint, stage] = [north.locator(".pt-hint"), tableWindow(north)];
  await expect(hint).toBeInViewport({ ratio: 1 });
  await writer(north).fill("Half a thou");
  await reload(north);
  await expect(writer(north)).toHaveValue("Half a thou");
  await button(stage, "Open a conflict").click();
  await expect(stage.locator("[data-card]").getByLabel(/^What do you want/)).toHaveValue("Half a thou");
  await expect(north.locator(".ot-window")).toHaveClass(/ot-full/);
  const { x, width } = await stage.locator(".ot-column").boundingBox();
  expect((await hint.boundingBox()).x).toBeGreaterThanOrEqual(x + width);
});

test("the story stays at its end when a line rises over the scene's picture during a card", async ({ join }) => {
  const west = await join("West");
  // Rounding can hide the top of the scene, and the browser then holds one of its lines in place.
  await west.addStyleTag({ content: ".ot-present { min-height: calc(100cqh + 2px) !important }" });
  await west.evaluate(() => game.system.api.openTable());
  await play(west, { type: "ask" });
  const story = tableWindow(west).locator(".ot-story");
  for (const text of ["One bell.", "Two bells."]) {
    await play(west, { type: "openThread", text });
    await west.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await expect(story.getByText(text)).toBeInViewport({ ratio: 0.9 });
  }
  await expect(button(tableWindow(west), "Back to now")).toHaveCount(0);
});
