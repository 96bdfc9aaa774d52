// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { card, joinAll, openTable, play, tableOf } from "../support/screens.ts";
import { westNarrates } from "../support/seeds.ts";
import { button, field } from "../support/steps.ts";

test("a player makes a plan on the card while the narrator is offline, changes it, and it plays for them", async () => {
  const { join } = openTable(westNarrates());
  const [north] = await joinAll(join, ["North"]);
  await play(north, { type: "openConflict" });
  await button(card(north), "Plan ahead").first().click();
  await field(card(north), "What do you want, and what do you do?").fill("Get through the gate");
  await card(north)
    .getByRole("checkbox", { name: /^Cite / })
    .first()
    .click();
  await field(card(north), "Force").fill("2");
  await field(card(north), "If I lose, soak up to").fill("4");
  await button(card(north), "Keep this plan").click();
  await expect(card(north)).toContainText(
    "Bid up to 2 force, for at most 2 points. Soak up to 4, or else wait for you.",
  );
  await button(card(north), "Change the plan").click();
  await card(north)
    .getByRole("checkbox", { name: /^Give in/ })
    .click();
  await button(card(north), "Keep this plan").click();
  await expect(card(north)).toContainText("at most 2 points. Soak up to 4, or else give in.");
  north.close();

  const [west] = await joinAll(join, ["West"]);
  await expect(card(west)).toContainText("Get through the gate");
  await play(west, { type: "intend", text: "Hold it" });
  await expect(card(west)).toContainText("Has a plan");
  await expect(card(west)).not.toContainText("Soak up to");
  await play(west, { type: "bid", force: 0 });
  await expect(card(west)).toContainText("force +2");
  expect(tableOf(west).conflict.members[0].cites).toHaveLength(1);
});
