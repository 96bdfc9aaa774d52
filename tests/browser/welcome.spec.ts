import {
  button,
  expect,
  openOwnSheet,
  play,
  ready,
  readyWorld,
  reload,
  tableWindow,
  test,
  writer,
} from "./support/index.ts";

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
  await expect(button(tableWindow(west), /Back to now/)).toHaveCount(0);
});

test("the story stays at its end through a redraw, a rewording and a sheet, until the player scrolls", async ({
  join,
}) => {
  const west = await join("West");
  await west.evaluate(() => game.system.api.openTable());
  const [story, toNow] = [tableWindow(west).locator(".ot-story"), button(tableWindow(west), /Back to now/)];
  for (const text of ["One bell.", "Two bells."]) await play(west, { type: "addMoment", text });
  // The story is shorter for an instant and then longer, as when two players' lines change places.
  await story.locator(".ot-present").evaluate(async (present) => {
    const frames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    present.style.paddingTop = "900px";
    await frames();
    present.style.paddingTop = "800px";
    present.getBoundingClientRect();
    present.style.paddingTop = "1000px";
    await frames();
  });
  await expect(toNow).toHaveCount(0);

  const line = story.locator(".ot-story-line").last();
  await line.hover();
  await button(line, "Reword this line").click();
  await west.keyboard.type(" No, three.");
  await west.keyboard.press("Enter");
  await expect(line.locator("p")).toHaveText("Two bells. No, three.");
  await expect(line.locator("textarea")).toHaveCount(0);

  const sheet = await openOwnSheet(west);
  await button(sheet, "Open the table").click();
  await expect(sheet).toHaveCount(0);

  await line.hover();
  await west.mouse.wheel(0, -200);
  await expect(toNow).toBeVisible();
});
