// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { joinAll, openOwnSheet, openTable, play } from "../support/screens.ts";
import { westNarrates, withBlank } from "../support/seeds.ts";
import { button, enter, field } from "../support/steps.ts";

test("a player who has taken someone over is not offered a ready-made character to write over them", async () => {
  const { join } = openTable(withBlank(westNarrates(), "North"));
  const [north, west] = await joinAll(join, ["North", "West"]);
  await play(west, { type: "establish", name: "Widow Tam", kind: "person" });
  const sheet = await openOwnSheet(north);
  await enter(field(sheet, "Name"), "Widow Tam");
  await expect(sheet).toContainText("Pick a ready-made character");
  await button(sheet, "Take over Widow Tam").click();
  await expect(sheet).not.toContainText("Pick a ready-made character");
});
