// tests/unit/screens/flow.test.ts plays the same rounds, and reads what each card says.
import {
  faces,
  field,
  joinAll,
  largestMessage,
  looksRight,
  more,
  press,
  result,
  roll,
  westNarrates,
} from "./support/cards.ts";
import { button, card, enter, idOf, play } from "./support/game.ts";
import { expect, test } from "./support/index.ts";

test.use({ seed: westNarrates({ rulesets: ["flow"] }), generation: 13 });

test("each stage of a Flow fits its card, a die is dragged, and the keyboard moves on", async ({ join, table }) => {
  const [north, east, west] = await joinAll(join, ["North", "East", "West"]);
  const options = (page) => card(page).locator(".ot-option");
  const die = (face: number) => button(card(north), `Die: ${face}`);
  await play(west, { type: "startFlow", scene: "The deck is on fire" });
  await expect(card(west)).toContainText("The deck is on fire");
  await looksRight(west);
  await roll(west, "Roll for it", 6, 6, 1, 5, 2);
  await roll(north, "Roll 4 dice", 1, 2, 4, 6);
  await die(1).dragTo(die(6));
  await expect(card(north).locator('[aria-checked="true"] .ot-slot')).toHaveText(["2", "5"]);
  await looksRight(north);
  await play(north, { type: "trigger", number: 2, split: [2, 5] });
  await play(north, { type: "trigger", number: 5 });
  await expect(options(east)).toHaveCount(2);
  await looksRight(east);
  await play(east, { type: "trigger", number: 2 });
  await play(east, { type: "markAway", seat: idOf("South") });
  await press(east, "Skip South");
  await enter(field(west, "How does the scene change?"), "The mast comes down");
  await expect(button(card(west), "Next round")).toBeFocused();
  await looksRight(west);
  await west.keyboard.press("Enter");
  await expect(card(north)).toContainText("Round 2");
  expect(await faces(result(north))).toEqual(expect.arrayContaining([1, 2, 4, 6]));
  await looksRight(north);

  await north.evaluate(() => game.user.character.items.getName("Lend a Hand").delete().then(Boolean));
  await more(east, "Pass");
  await roll(north, "Roll 4 dice", 1, 4, 4, 1);
  await card(north).getByRole("radio").first().click();
  await enter(field(north, "Improvise an option"), "Cut the rigging");
  await expect(options(north)).toBeFocused();
  await north.keyboard.press("Enter");
  await expect(card(west)).toContainText("Cut the rigging");
  await play(west, { type: "updateScene", end: true });
  await expect(result(east)).toContainText("The Flow ends.");
  await looksRight(east);
  expect(largestMessage(table)).toBeLessThan(4096);
});
