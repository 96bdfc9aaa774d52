// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { agreed, card, joinAll, openOwnSheet, openTable, openTableWindow, records } from "../support/screens.ts";
import { westNarrates } from "../support/seeds.ts";
import { atStage, button, enter, faces, field, more, openMore, press, result, roll, writer } from "../support/steps.ts";

const options = (page) => card(page).locator(".ot-option");
const trigger = async (page, name: string) => {
  const played = card(page).locator(".ot-who").all().length;
  await card(page).locator(".ot-option", { hasText: name }).click();
  await expect(card(page).locator(".ot-who")).toHaveCount(played + 1);
};
const die = (page, face: number) => button(card(page), `Die: ${face}`);
const chosen = (page) => card(page).locator('[role="radio"][aria-checked="true"]').locator(".ot-slot");

test("three players split, trigger, pass and are skipped, round after round", async () => {
  const { join } = openTable(westNarrates({ rulesets: ["flow"] }));
  const [north, east, west] = await joinAll(join, ["North", "East", "West"]);
  const window = await openTableWindow(west);
  await writer(west).fill("The deck is on fire");
  await button(window, "Start a Flow").click();
  await expect(card(north)).toContainText("The deck is on fire");
  await roll(west, "Roll for it", 6, 6, 1, 5, 2);
  await expect(card(east)).toContainText("Odile Marrow is active.");
  expect(faces(card(east))).toEqual([6, 6, 1, 5, 2]);

  await roll(north, "Roll 4 dice", 1, 2, 4, 6);
  const splits = card(north).getByRole("radio");
  await expect(splits).toHaveCount(3);
  await expect(splits.nth(1).locator("> :not(:first-child)")).toHaveText([
    ...["2", "5"],
    ...["Odile Marrow", "Bark an Order", "All Hands!"],
    ...["Pip Farthing", "Light Fingers", "Looking for This?"],
    ...["Doctor Amara Quill", "Find the Weak Spot", "Exactly as Calculated"],
  ]);
  await expect(card(east).locator(".ot-split")).toHaveCount(3);
  await die(north, 1).click();
  await die(north, 6).click();
  await expect(chosen(north)).toHaveText(["2", "5"]);
  await die(north, 2).click();
  await die(north, 6).click();
  await expect(chosen(north)).toHaveText(["3", "4"]);
  await splits.first().click();
  await expect(options(north).locator(".ot-slot")).toHaveText(["1", "2"]);
  await splits.nth(1).click();
  await trigger(north, "All Hands!");
  await expect(splits).toHaveCount(0);
  await more(north, "Undo");
  await expect(splits).toHaveCount(3);
  await trigger(north, "Bark an Order");
  await expect(options(north)).toHaveCount(1);
  await trigger(north, "All Hands!");

  await expect(card(west)).toContainText("Waiting for East.");
  await expect(options(east).locator(".ot-slot")).toHaveText(["2", "5"]);
  await trigger(east, "Light Fingers");
  await more(east, "Mark South away");
  await press(east, "Skip South");
  await atStage(west, "update");
  expect(faces(card(west).locator(".ot-pairs"))).toEqual([1, 6, 2, 4]);
  await enter(field(card(west), "How does the scene change?"), "The mast comes down");
  await press(west, "Next round");
  await expect(result(north)).toContainText(
    "North won the roll to go first: North 6, East 6, South 1 → North 5, East 2.",
  );
  await expect(result(north)).toContainText("East acted for South.");
  await expect(result(north).locator(".ot-status")).toHaveText([
    "Bark an Order",
    "All Hands!",
    "Light Fingers",
    "passes",
    "",
  ]);
  await expect(result(north).locator(".ot-who").last()).toHaveText("Narrator West");
  await expect(card(north)).toContainText("Round 2");
  await expect(card(north)).toContainText("Pip Farthing is active.");

  await more(east, "Pass");
  const sheet = await openOwnSheet(north);
  await button(sheet, "Edit Lend a Hand").click();
  await button(sheet.locator(".ot-options"), "Delete").click();
  await roll(north, "Roll 4 dice", 1, 4, 4, 1);
  await expect(card(north).getByRole("radio")).toHaveCount(2);
  await card(north).getByRole("radio").first().click();
  await expect(card(north).getByRole("radio").first()).toContainText("(empty)");
  await enter(field(card(north), "Improvise an option"), "Cut the rigging");
  await trigger(north, "Cut the rigging");
  await trigger(north, "Improvised");
  await press(east, "Pass");
  await openMore(west);
  const words = [...records(west).texts(), ...card(west).texts()].join(" ");
  expect(words).not.toMatch(/conflict|points?\b|Karma|Fortune|trait|wound/i);
  await press(west, "End the Flow");
  await expect(result(east)).toContainText("The Flow ends.");
  await expect(result(east).locator(".ot-status")).toHaveText(["Cut the rigging", "Improvised", "passes"]);
  expect(agreed(north, east, west).flow).toBeNull();
});
