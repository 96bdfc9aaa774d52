import { button, expect, ready, readyWorld, reload, tableWindow, test, writer } from "./support/index.ts";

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
  await expect(stage.locator("[data-card]")).toContainText("Half a thou");
  await expect(north.locator(".ot-window")).toHaveClass(/ot-full/);
  const { x, width } = await stage.locator(".ot-column").boundingBox();
  expect((await hint.boundingBox()).x).toBeGreaterThanOrEqual(x + width);
});
