// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { optionsOn, traitsOn } from "../../../src/sheets/items.ts";
import { settle } from "../support/locator.ts";
import {
  card,
  joinAll,
  openOwnSheet,
  openTable,
  play,
  showOwnSheet,
  storedSheet,
  tableOf,
  told,
  type Page,
} from "../support/screens.ts";
import { idOf, readyWorld, seatedWorld, westNarrates, withBlank } from "../support/seeds.ts";
import { button, field, more, press, result, roll } from "../support/steps.ts";

/** Slows this page's line. The function that it returns lets everything arrive, and makes the line quick again. */
function lag({ client }: Page) {
  client.tab.socket.delay = 1000;
  return async () => {
    do await settle(1000);
    while (client.tab.socket.server.underWay);
    client.tab.socket.delay = 0;
  };
}

const traitNames = (page: Page) => traitsOn(storedSheet(page)).map(({ name }) => name);

test("a call and a verdict that cross are each explained to whoever lost", async () => {
  const { join } = openTable(westNarrates({ rulesets: ["fortune"] }));
  const [north, west] = await joinAll(join, ["North", "West"]);
  await play(west, { type: "setActor", seat: idOf("North"), present: true });
  await play(west, { type: "ask", attempt: "Climb the wall" });
  await expect(button(card(north), "Call for Fortune")).toBeVisible();

  let release = lag(north);
  await field(card(north), "What is attempted?").fill("Climb the wall, quietly");
  await press(west, "It fails");
  await expect(result(west)).toContainText("The attempt fails.");
  await press(north, "Call for Fortune");
  await release();
  expect(told(north).join()).toContain("It was narrated just before your call.");

  await play(west, { type: "undo" });
  await field(card(west), /^What happens/).fill("She slips.");
  release = lag(west);
  await press(north, "Call for Fortune");
  await expect(button(card(north), "Roll 1 die")).toBeVisible();
  await press(west, "It fails");
  await release();
  expect(told(west).join()).toContain("Something changed just before you acted.");
  await roll(north, "Roll 1 die", 2);
  await expect(field(card(west), /^What happens/)).toHaveValue("She slips.");

  await more(west, "Drop the question");
  await expect(result(north)).toContainText("North rolled 2.");
});

test("a ready-made character does not clash with the name that its player has just typed", async () => {
  const east = await openTable(withBlank(readyWorld(), "East")).join("East");
  const sheet = await openOwnSheet(east);
  await sheet.getByRole("button", { name: /^Pip Farthing/ }).click();
  const release = lag(east);
  await field(sheet, "Name").fill("Wren");
  await button(sheet, "Play Pip Farthing").click();
  expect(storedSheet(east).fields.name, "nothing has arrived yet").toBe("East");
  await expect(button(sheet, "Undo")).toBeVisible();
  expect(sheet.locator(".ot-clash").all()).toEqual([]);
  await release();
  await expect(field(await openOwnSheet(east), "Name")).toHaveValue("Pip Farthing");
});

test("lines typed one after another over a slow connection stay apart, and a refused one comes back", async () => {
  const north = await openTable(readyWorld()).join("North");
  const adding = (await openOwnSheet(north)).getByLabel(/^Add a trait/);
  const release = lag(north);
  for (const line of ["Cook 1", "Spy 2", "Thief 7"]) {
    await adding.pressSequentially(line);
    await adding.press("Enter");
  }
  expect(traitNames(north), "nothing has arrived yet").toHaveLength(4);
  await release();
  expect(traitNames(north).slice(4)).toEqual(["Cook", "Spy"]);
  await expect(adding).toHaveValue("Thief 7");
});

test("repeated clicks on a sheet and on a card make one move each", async () => {
  const { world, join } = openTable(readyWorld());
  const north = await join("North");
  const sheet = (await showOwnSheet(north)).locator(".ot-traits");
  const entries = () =>
    world.data.journals.flatMap(({ pages }) => pages.flatMap(({ entries }) => Object.keys(entries)));
  for (const [within, name] of [
    [sheet, /Sea Captain$/],
    [card(north), /Duellist \+2$/],
  ] as const) {
    const [before, { length }] = [tableOf(north), entries()];
    const target = await button(within, name).first().element();
    const release = lag(north);
    for (let i = 0; i < 5; i++) target.click();
    await release();
    expect(tableOf(north), String(name)).not.toEqual(before);
    expect(entries(), String(name)).toHaveLength(length + 1);
  }
  expect(told(north)).toEqual([]);
});

test("an edit in place that a reload cut short waits until it is saved", async () => {
  const first = await openTable(readyWorld()).join("North");
  await (await openOwnSheet(first)).getByLabel("Concept").fill("Between ships");
  const north = await first.reload();
  const sheet = await openOwnSheet(north);
  await expect(sheet.getByLabel("Concept")).toHaveValue("Between ships");
  expect(storedSheet(north).fields["system.concept"]).toBe("A sea captain, between seas");
  await button(sheet, "Save").click();
  expect(storedSheet(north).fields["system.concept"]).toBe("Between ships");
});

test("with one ruleset, a character emptied of traits can be another ready-made one", async () => {
  const north = await openTable(seatedWorld({}, { rulesets: ["orbit"] })).join("North");
  const options = optionsOn(storedSheet(north));
  const { actors, users } = north.client.ports;
  await actors.updateItems(users.me().character, { remove: traitsOn(storedSheet(north)).map(({ id }) => id) });
  const sheet = await openOwnSheet(north);
  for (const name of [/^Vera Mori/, "Play Vera Mori"]) await sheet.getByRole("button", { name }).click();
  expect(storedSheet(north).fields.name).toBe("Vera Mori");
  expect(traitNames(north)).toHaveLength(4);
  expect(optionsOn(storedSheet(north))).toEqual(options);
});
