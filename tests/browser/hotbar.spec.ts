import { packDocuments } from "../../scripts/packs.ts";
import { agreed, button, card, expect, idOf, play, queueFaces, tableOf, tableWindow, test } from "./support/index.ts";
import {
  chip,
  closeWindow,
  expectTold,
  citesOf,
  expectTable,
  hotbarSlot,
  openPack,
  sheetOf,
  sheetWorld,
  slotRow,
} from "./support/sheets.ts";

test.use({ seed: sheetWorld() });

test("traits and options work from the hotbar", async ({ join, table }) => {
  const [north, west] = [await join("North"), await join("West")];
  const sheet = await sheetOf(north, "North", { left: 10, top: 40 });
  await chip(sheet, "Duellist").dragTo(hotbarSlot(north, 8));
  await expect(hotbarSlot(north, 8)).toHaveAccessibleName("Duellist");
  await slotRow(sheet, 1).dragTo(hotbarSlot(north, 9));
  await button(sheet, "Edit Proud").click();
  await button(sheet, "To hotbar").click();
  await expect(hotbarSlot(north, 1)).toHaveAccessibleName("Proud");
  await button(sheet, "To hotbar").click();
  await button(sheet, "Delete").click();
  await expect(chip(sheet, "Proud")).toHaveCount(0);
  await closeWindow(sheet);
  expect(table.documents("Macro")).toHaveLength(3);
  await expect(hotbarSlot(north, 2)).toHaveAccessibleName("Empty slot 2");
  await expectTold(north, () => hotbarSlot(north, 1).click(), "no longer there");

  await hotbarSlot(north, 8).click();
  await expect.poll(() => citesOf(north, "North")).toEqual(["Duellist"]);
  await play(north, { type: "undo" });
  await agreed(north, west);
  await play(west, { type: "startFlow" });
  await play(west, { type: "chooseActive", seat: idOf("North") });
  await agreed(north, west);
  await queueFaces(north, 1, 2, 4, 6);
  await play(north, { type: "rollFlow" });
  await hotbarSlot(north, 9).click();
  await expectTable(north, { flow: { split: [1, 2] } });
  await expect(card(west)).toContainText("Strike");
});

test("each macro in the pack runs for a player", async ({ join }) => {
  const west = await join("West");
  const pack = await openPack(west, "Macros");
  const ran = new Set();
  const run = (name) =>
    button(pack, name)
      .click()
      .then(() => ran.add(name));
  for (const [name, procedure] of [
    ["Open a Conflict", "conflict"],
    ["Ask a Karma Question", "question"],
    ["Start a Flow Scene", "flow"],
  ]) {
    await run(name);
    await expect.poll(async () => (await tableOf(west))[procedure]).not.toBeNull();
    await run("Undo the Last Action");
    await expectTable(west, { [procedure]: null });
  }
  for (const [name, ruleset] of [
    ["Roll an Orbit Die", "orbit"],
    ["Roll Fortune Dice", "fortune"],
    ["Roll Flow Dice", "flow"],
  ]) {
    await run(name);
    await expect(west.locator(`#chat .ot-roll [data-ruleset="${ruleset}"]`)).toHaveCount(1);
  }
  await button(pack, "Open the Table").dragTo(hotbarSlot(west, 1));
  await expect(hotbarSlot(west, 1)).toHaveAccessibleName("Open the Table");
  await run("Open the Table");
  await expect(tableWindow(west)).toBeVisible();
  expect(ran.size).toBe(packDocuments("macros").length);
});
