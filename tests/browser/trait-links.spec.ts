import { button, card, expect, say, tableOf, test } from "./support/index.ts";
import { expectAccessible, expectTold, citesOf, field, openPack, sheetWorld } from "./support/sheets.ts";

test.use({ seed: sheetWorld() });

test("a trait written in a journal or in chat can be cited", async ({ join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await button(await openPack(west, "Starter Situation"), "The Moon Is Late").click();
  const journal = west.locator(".journal-sheet");
  await button(journal, "The Door").click();
  await button(journal, "Great Keeper of Every Key").dblclick();
  // A cite moves the keyboard to the card, which would take the key from the next link if it came in between.
  await expect(field(card(west), /^What do you want/)).toBeFocused();
  await button(journal, "Good Beak Like a Pike").press("Space");
  await expect.poll(() => citesOf(west, "West")).toEqual(["Keeper of Every Key", "Beak Like a Pike"]);
  expect((await tableOf(west)).elements.slice(2).map(({ name }) => name)).toEqual([
    "Warden Meridian",
    "The Clockwork Heron",
  ]);
  await expectAccessible(west, ".journal-page-content");

  await say(west, "@Trait[duellist 3] @Trait[Proud] @Trait[Fog: Thick 2, Cold 1]{the fog} @Trait[Mud: Deep 9]");
  const link = (page, name) => page.locator("#chat .ot-trait-link").filter({ hasText: name });
  await link(north, "duellist").press("Enter");
  await link(north, "Proud").click();
  await expect.poll(() => citesOf(north, "North")).toEqual(["Duellist", "Proud"]);
  expect((await tableOf(north)).conflict.members.flatMap(({ cites }) => cites)).toContainEqual(
    expect.objectContaining({ name: "Duellist", rating: 2 }),
  );
  await expectTold(north, () => link(north, "the fog").click(), "your own character");
  await expectTold(west, () => link(west, "Mud").click(), "Could not read “Deep 9”");
  await expectTold(west, () => link(west, "Proud").click(), "Could not read “Proud”");
  await link(west, "the fog").click();
  await expect.poll(() => citesOf(west, "West")).toEqual(["Keeper of Every Key", "Beak Like a Pike", "Thick", "Cold"]);
  await expectAccessible(north, "#chat .ot-trait-link");
});
