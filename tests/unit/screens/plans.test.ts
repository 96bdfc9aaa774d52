// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { heardDuring } from "../support/ear.ts";
import { t } from "../support/english.ts";
import { settle } from "../support/locator.ts";
import { card, joinAll, openTable, play, queueFaces, tableOf } from "../support/screens.ts";
import { westNarrates } from "../support/seeds.ts";
import { button, enter, field } from "../support/steps.ts";

test("a player makes a plan on the card while the narrator is offline, changes it, and it plays for them", async () => {
  const { join } = openTable(westNarrates());
  const [north] = await joinAll(join, ["North"]);
  await play(north, { type: "openConflict" });
  await field(card(north), "What do you want, and what do you do?").fill("Get through the gate");
  await button(card(north), "Plan ahead").first().click();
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
  await button(card(north), "Change the plan").click();
  await card(north)
    .getByRole("checkbox", { name: /^If I win/ })
    .click();
  await field(card(north), "Name a wound to force").fill("Winded");
  await button(card(north), "Keep this plan").click();
  await expect(card(north)).toContainText("On a win, force the wound “Winded”.");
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

test("two players who are never online together finish a conflict of two rounds in three visits, told of each turn", async () => {
  const { world, join } = openTable(westNarrates());
  world.server.answer = () => Promise.resolve(200);
  const notices = () => world.server.posted.map(({ body }) => `${body.topic}: ${body.message}`);
  async function visit(name: string, act: (page) => Promise<unknown>) {
    const page = await join(name);
    const settings = await page.client.services.turnSettings();
    await settle(1000);
    await act(Object.assign(page, { settings }));
    await settle(5000);
    page.close();
  }
  for (const name of ["North", "West"])
    await visit(name, (page) => Promise.all([page.settings.setAddress(`ntfy.sh/${name}`), settle()]));

  await visit("North", async (north) => {
    await play(north, { type: "openConflict", intention: "Get through the gate" });
    await play(north, { type: "plan", bid: { force: 0, points: 0 }, soak: 2, givesIn: true });
  });
  expect(notices()).toEqual([`West: ${t("turns.reason.card")}`]);

  await visit("West", async (west) => {
    expect(west.client.tab.announced).toBe("Your move.");
    queueFaces(west, 3, 1, 6, 1);
    const heard = await heardDuring(west, async () => {
      for (const intention of ["Hold the gate", "Bar it"]) {
        await enter(field(card(west), "What do you want, and what do you do?"), intention);
        for (const name of ["Bid", "Roll"]) await button(card(west), name).click();
        await play(west, { type: "press" });
      }
    });
    expect(heard.join(" ")).toMatch(/North soaks with 2 points\. Round 2 begins\..*West wins the conflict/);
    await play(west, { type: "addMoment", text: "The gate stays shut." });
  });
  expect(notices().slice(1)).toEqual([`North: ${t("turns.reason.reply")}`]);

  await visit("North", (north) => play(north, { type: "addMoment", text: "I look for a boat." }));
  expect(world.server.posted).toHaveLength(3);
});
