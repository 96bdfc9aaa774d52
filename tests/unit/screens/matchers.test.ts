// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { onStage } from "../support/stage.ts";

test("a locator's matcher fails when it does not hold, and so does its opposite", async () => {
  const [north] = await onStage("North");
  const window = north.locator(".ot-table");
  await expect(expect(window).toHaveCount(2)).rejects.toThrow("wanted 2");
  await expect(expect(window).not.toHaveCount(1)).rejects.toThrow("wanted not 1");
});
