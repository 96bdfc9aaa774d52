// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { optionsOn, traitsOn } from "../../../src/sheets/items.ts";
import { Locator } from "../support/locator.ts";
import {
  agreed,
  card,
  openOwnSheet,
  openTable,
  openTableWindow,
  play,
  queueFaces,
  storedSheet,
} from "../support/screens.ts";
import { idOf, readyWorld } from "../support/seeds.ts";
import { button, enter, expectTold, field, poolsOf } from "../support/steps.ts";

test("Enter in a field never fires a button", async () => {
  const { join } = openTable(readyWorld());
  const [north, west] = [await join("North"), await join("West")];
  const fired = [];
  for (const page of [north, west])
    for (const type of ["click", "submit"])
      page.all()[0].addEventListener(type, ({ target }) => fired.push(target.outerHTML), true);
  /** What only a button may change. */
  const progress = () => {
    const now = agreed(north, west);
    const { conflict, question, flow, vote, session, scene } = now;
    const open = [conflict, question, flow, vote].map((each) => each?.id);
    const bids = conflict?.members.map(({ bid }) => bid);
    return [
      open,
      bids,
      conflict?.round,
      conflict?.effect,
      flow?.step,
      question?.step,
      vote?.ballots,
      session,
      scene.number,
      poolsOf(now),
    ];
  };
  const tried = new Set<string>();
  async function enterInEach(within: Locator) {
    const before = progress();
    for (const details of within.locator("details").all()) details.open = true;
    const inputs = within.locator("textarea, input:not([type=file])").shown();
    await expect(inputs.first()).toBeVisible();
    for (const label of inputs
      .all()
      .map((each) => each.getAttribute("aria-label"))
      .filter(Boolean)
      .reverse()) {
      const input = within.getByLabel(label, { exact: true }).last();
      // Force holds a figure and no words, so Enter there bids.
      if (!input.shown().all().length || label === "Force" || label === "Search everything") continue;
      tried.add(label);
      fired.length = 0;
      await input.fill(input.all()[0].hasAttribute("inputmode") ? "1" : "Gate 2");
      // In an input, a browser would go on to submit the form that Foundry puts round a sheet.
      const isInput = input.all()[0].matches("input");
      expect((await input.press("Enter")) && isInput, label).toBe(false);
      expect(fired, label).toEqual([]);
      await expect(within.locator('[aria-busy="true"]')).toHaveCount(0);
      if (label === "Narrow this list") await input.fill("");
      expect(progress(), label).toEqual(before);
    }
  }

  const sheet = await openOwnSheet(north);
  await enterInEach(sheet);
  for (const name of ["Change the portrait", "Edit Strike", "No slot"]) await button(sheet, name).click();
  await expect(field(sheet, "Write option 1")).toBeVisible();
  await enterInEach(sheet);
  north.hide("sheet");
  const { actors, users } = north.client.ports;
  const { uuid, sheet: stored } = actors.get(users.me().character);
  expect(
    traitsOn(stored).map(({ name, rating, weakness }) => `${name} ${rating}${weakness ? " weakness" : ""}`),
  ).toEqual(["Sea Captain 3", "Duellist 2", "Friends in Low Places 2", "Proud 1 weakness", "Gate 2"]);

  for (const [page, tab] of [
    [west, "Story"],
    [west, "World"],
    [west, "Ledger"],
    [north, "Story"],
    [north, "World"],
  ] as const) {
    const window = await openTableWindow(page, tab);
    if (page === west && tab === "World") await button(window, "Edit The Gatekeeper").click();
    await enterInEach(window);
  }
  for (const page of [north, west]) page.hide("table");

  await play(north, { type: "openConflict" });
  await enterInEach(card(west));
  await enterInEach(card(north));
  await enterInEach(card(north));
  queueFaces(north, 6);
  queueFaces(west, 1);
  await play(west, { type: "bid", force: 0 });
  await play(north, { type: "bid", force: 0, roll: true });
  await play(west, { type: "roll" });
  await enterInEach(card(north));
  await play(north, { type: "press" });
  await enterInEach(card(west));
  await play(west, { type: "giveIn" });

  const owner = { id: uuid, name: "Gate 2" };
  await play(north, { type: "relate", traits: [{ name: "Sea Captain", rating: 3, owner }] });
  await enterInEach(card(west));
  await play(north, { type: "callFortune" });
  await enterInEach(card(north));
  await play(west, { type: "dropQuestion" });

  await play(west, { type: "startFlow" });
  await play(west, { type: "chooseActive", seat: idOf("North") });
  await actors.updateItems(uuid, { remove: [optionsOn(actors.get(uuid).sheet).slots[0].id] });
  queueFaces(north, 2, 2, 2, 2);
  await play(north, { type: "rollFlow" });
  await enterInEach(card(north));
  await play(north, { type: "pass", split: [0, 0] });
  for (const seat of [idOf("East"), idOf("South")]) {
    await play(west, { type: "markAway", seat });
    await play(west, { type: "pass" }, { as: seat });
  }
  await enterInEach(card(west));
  await play(west, { type: "updateScene", end: true });
  await play(west, { type: "endSession" });
  await enterInEach(card(north));
  expect(tried.size).toBeGreaterThan(28);
});

test("a bad number is refused in every field, with its cause, and nothing is stored", async () => {
  const { join, world } = openTable(readyWorld());
  const BAD = ["", "abc", "-1", "2.5", "99999"];
  const [north, west] = [await join("North"), await join("West")];
  async function expectRefused(page, values, act, cause) {
    const stored = () => [world.data.journals, world.data.actors];
    const before = stored();
    for (const value of values) await expectTold(page, () => act(value), cause);
    expect(stored()).toEqual(before);
  }
  const typing = (input, action) => async (value) => {
    await input.fill(value);
    await action.click({ force: true });
  };

  const sheet = await openOwnSheet(north);
  await expectRefused(
    north,
    BAD,
    (value) => enter(field(sheet, /Add a trait/), `Cook (${value})`),
    "a rating from 1 to 3",
  );
  await expectRefused(
    north,
    ["0", "4", ...BAD.slice(2)],
    (value) => enter(field(sheet, /Add a trait/), `Cook ${value}`),
    "a rating from 1 to 3",
  );

  const ledger = await openTableWindow(west, "Ledger");
  await ledger.getByText("Correct a pool").click();
  await field(ledger, "Reason").fill("A slip");
  const apply = button(ledger, "Make the correction");
  await expectRefused(
    west,
    BAD.toSpliced(2, 1, "-21"),
    typing(field(ledger, "Story points"), apply),
    /Story points must be|below zero/,
  );
  await field(ledger, "Story points").fill("0");
  await expectRefused(west, BAD, typing(field(ledger, "Bonus points"), apply), /Bonus points must be|below zero/);
  west.hide("table");

  await play(north, { type: "openConflict", intention: "Pass" });
  await expectRefused(
    west,
    BAD.slice(2),
    (value) => enter(field(card(west), /Make up a trait/), `Guard: Alert ${value}`),
    "a rating from 1 to 3",
  );
  await play(west, { type: "intend", text: "Stop her" });
  await expectRefused(
    north,
    BAD,
    typing(field(card(north), "Force"), button(card(north), "Bid")),
    /Force must be a whole number/,
  );
  await play(north, { type: "bid", force: 0 });
  queueFaces(west, 6);
  queueFaces(north, 1);
  await play(west, { type: "bid", force: 0, roll: true });
  await play(north, { type: "roll" });
  await play(west, { type: "press" });
  await expectRefused(
    north,
    BAD,
    typing(field(card(north), "Points"), button(card(north), "Soak and go on")),
    /Points must be a whole number/,
  );
});

test("words that are typed in place are saved on leaving, even if the sheet has changed since the last letter", async () => {
  const north = await openTable(readyWorld()).join("North");
  const sheet = await openOwnSheet(north);
  await field(sheet, "Concept").fill("A cook");
  const { actors, users } = north.client.ports;
  void actors.update(actors.get(users.me().character).uuid, { fields: { name: "Ines" } });
  await expect(field(sheet, "Name")).toHaveValue("Ines");
  await button(sheet, "Edit").first().click();
  await expect(sheet).toContainText("A cook");
  expect(storedSheet(north).fields["system.concept"]).toBe("A cook");
});
