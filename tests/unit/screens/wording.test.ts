// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { readyWorld } from "../../../scripts/ready-world.ts";
import { prompt } from "../../../src/client/setting/prompts.ts";
import { linesOf } from "../../../src/story/wording/lines.ts";
import { say } from "../support/english.ts";
import {
  card,
  openOwnSheet,
  openTable,
  openTableWindow,
  play,
  storedSheet,
  submit,
  tableOf,
  told,
} from "../support/screens.ts";
import { button, enter, field } from "../support/steps.ts";

const NORTH = "userNorth0000000";
const traitsOf = (page) =>
  Object.values(storedSheet(page).items).flatMap(({ type, name }) => (type === "trait" ? name : []));

test("a sheet takes no second trait of one name, and keeps what was typed", async () => {
  const north = await openTable(readyWorld()).join("North");
  const sheet = await openOwnSheet(north);
  const before = traitsOf(north);
  const add = field(sheet, /^Add a trait/);
  await enter(add, "sea  captain 2");
  expect(told(north).at(-1)).toMatch(/^sea +captain is on this sheet already\.$/);
  await enter(add, "Cook 2, Cook 3");
  expect(told(north).at(-1)).toBe("Cook would be listed twice, and a trait counts once.");
  await expect(add).toHaveValue("Cook 2, Cook 3");

  const { actions, view } = (await north.client.openSheet()).read();
  expect(await actions.paste({ traits: [{ name: "Duellist", rating: 3, weakness: false }], unread: [] })).toBe(false);
  expect(await actions.changeItem(view.traits[0].id, { name: "Proud" })).toBe(false);
  expect(told(north).slice(-2)).toEqual(["Duellist is on this sheet already.", "Proud is on this sheet already."]);
  expect(traitsOf(north)).toEqual(before);
  await enter(add, "Cook 2");
  expect(traitsOf(north)).toEqual([...before, "Cook"]);
});

test("preparation takes no second trait of one name", async () => {
  const west = await openTable(readyWorld()).join("West");
  const alert = { name: "Alert", rating: 2 };
  const prepare = { type: "prepare", kind: "person", name: "Guard" };
  const refused = { status: "refused", refusal: { code: "traitTwice" } };
  expect(await submit(west, { ...prepare, traits: [alert, alert] })).toMatchObject(refused);
  await play(west, { ...prepare, traits: [alert] });
  const [{ id: item, traits }] = tableOf(west).preparation;
  const change = { traits: [...traits, { name: "alert", rating: 3 }] };
  expect(await submit(west, { type: "revisePrepared", item, change, was: { traits } })).toMatchObject(refused);
});

test("a request is granted as the kind that the narrator chooses, and Enter guesses none", async () => {
  const { join } = openTable(readyWorld());
  const [north, west] = [await join("North"), await join("West")];
  await play(north, { type: "request", text: "Is there a sergeant?" });
  const request = (await openTableWindow(west)).locator(".ot-request");
  await enter(field(request, "As it becomes canon"), "Sergeant Bell");
  expect(tableOf(west).requests).toHaveLength(1);
  await button(request, "Person").click();
  expect(tableOf(west).elements.at(-1)).toMatchObject({ name: "Sergeant Bell", kind: "person" });
  expect(told(north)).toEqual(["Request accepted: Is there a sergeant? It is now “Sergeant Bell”."]);
});

test("a card that waits for two says so in one sentence", async () => {
  const { join } = openTable(readyWorld());
  const [north, east] = [await join("North"), await join("East")];
  await play(north, { type: "openConflict" });
  await expect(card(north).locator(".ot-waiting")).toHaveText("Your move, along with West.");
  await expect(card(east).locator(".ot-waiting")).toHaveText("Waiting for North and West.");
});

test("a suggestion names a character even while no player is in the scene", async () => {
  const west = await openTable(readyWorld()).join("West");
  await play(west, { type: "setActor", seat: NORTH, present: false });
  expect(tableOf(west).scene.actors).toEqual([]);
  expect((await prompt(west.client)).text).toMatch(/Odile Marrow|Pip Farthing|Doctor Amara Quill/);
});

test("whoever sat down keeps their name, and a dead character's old copy is not established", async () => {
  const { table } = (await openTable(readyWorld()).join("West")).client;
  const tell = (event) => linesOf(event, table, () => () => "Someone").map(say);
  expect(tell({ type: "sat", seat: "gone", name: "Robin" })).toEqual(["Robin sat down."]);
  expect(tell({ type: "established", element: { name: "Odile", kind: "person" }, copy: true })).toEqual([]);
});

test("a browser is told not to translate any screen that updates itself", async () => {
  const north = await openTable(readyWorld()).join("North");
  await play(north, { type: "openConflict" });
  await openOwnSheet(north);
  await openTableWindow(north);
  expect(
    north
      .locator(".ot-root")
      .all()
      .map((root) => root.getAttribute("translate")),
  ).toEqual(["no", "no", "no"]);
});

test("the Ledger draws a face for a character with no picture", async () => {
  const world = readyWorld();
  world.Actor[0].img = "";
  const west = await openTable(world).join("West");
  await play(west, { type: "correct", seat: NORTH, story: 1, reason: "Miscounted" });
  const ledger = (await openTableWindow(west, "Ledger")).locator(".ot-ledger");
  expect((await ledger.locator("img").first().element()).getAttribute("src")).toMatch(/^data:image\/svg/);
});
