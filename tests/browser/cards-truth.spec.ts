import { joinAll, press, westNarrates } from "./support/cards.ts";
import { firstTrait } from "./support/faults.ts";
import { button, card, expect, notifications, play, records, tableOf, test } from "./support/index.ts";

test.use({ seed: westNarrates() });

test("a click aimed at one verdict does not land on the other", async ({ join }) => {
  const [north, west] = await joinAll(join, ["North", "West"]);
  await play(north, { type: "ask", attempt: "Climb" });
  await button(card(west), "It fails").hover();
  const box = await button(card(west), "It fails").boundingBox();
  // The moment of the change lasts until the clock goes on.
  await west.clock.install();
  await west.clock.pauseAt(Date.now() + 60_000);
  await play(north, { ...(await firstTrait(north)), type: "relate" });
  await expect(button(card(west), "It fails")).toHaveCount(0);
  await expect(button(card(west), "It succeeds")).toHaveAttribute("data-shifted");
  const now = await button(card(west), "It succeeds").boundingBox();
  await west.mouse.click(box.x + box.width / 2, (box.y + now.y + box.height) / 2);
  expect(JSON.stringify(await notifications(west))).toContain("Something changed");
  expect((await tableOf(west)).question).not.toBeNull();
  await west.clock.resume();
  await press(west, "It succeeds");
  await expect(records(north).last()).toContainText("The attempt succeeds.");
});

test("an undone verdict says so for good, and its card comes back at the foot", async ({ join, table }) => {
  const [north, west] = await joinAll(join, ["North", "West"]);
  await play(north, { type: "ask", attempt: "Climb" });
  await press(west, "It fails");
  const verdict = records(north).first();
  await expect(verdict).toContainText("Finished");
  await expect(west.locator("#chat .ot-live")).toBeFocused();
  await play(west, { type: "undo" });
  await expect(verdict).toContainText("Taken back");
  const foot = north.locator("#chat .message").last();
  await expect(foot).toContainText(/West undid an action\.\s*This no longer counts:.*“Climb”\s*The attempt fails/);
  await expect(button(foot, "Call for Fortune")).toBeVisible();

  await play(west, { type: "narrate", prevails: 0 });
  await play(west, { type: "startSession" });
  await north.reload();
  await expect(verdict).toContainText("Taken back");
  await expect(north.locator("#chat .ot-taken-back")).toHaveCount(1);
  const entries = table.documents("ChatMessage").map(({ system }) => system.entry);
  expect(entries).toEqual([...new Set(entries)]);
});
