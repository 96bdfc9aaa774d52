import { element, openBringIn, openCastRow } from "./support/evening.ts";
import {
  button,
  card,
  expect,
  idOf,
  openTableWindow,
  play,
  readyWorld,
  say,
  tableOf,
  tableWindow,
  test,
} from "./support/index.ts";
import { expectTold } from "./support/sheets.ts";

const seed = readyWorld();
// North plays Odile.
Object.assign(seed.Actor[0], { ownership: { default: 1, [idOf("North")]: 3 } });
const itemsOf = (type: string) => seed.Actor[0].items.filter((item) => item.type === type).map(({ name }) => name);
test.use({ seed });

test("acting for someone shows nothing more, and ends with the card", async ({ join }) => {
  const [east, west] = [await join("East"), await join("West")];
  const north = idOf("North");
  // Other characters have some of the same options.
  const shared = seed.Actor.slice(1).flatMap(({ items }) => items.map(({ name }) => name));
  const secrets = [...itemsOf("trait"), ...itemsOf("option")].filter((name) => !shared.includes(name));
  const seen = async () => {
    const page = await east.content();
    return [...secrets, "Furnace Breath"].filter((name) => page.includes(name));
  };
  await openTableWindow(west);
  await openBringIn(west);
  await tableWindow(west).getByText("Ready opponents").click();
  await button(tableWindow(west).getByRole("group", { name: "The Old Dragon" }), "Bring in").click();
  await openBringIn(west);
  await openCastRow(west, "The Old Dragon");
  await expect(element(west, "The Old Dragon")).toContainText("Furnace Breath");
  await play(west, { type: "openConflict", against: north });
  for (const seat of [north, idOf("West")]) await play(east, { type: "markAway", seat });
  for (const name of ["North", "West"]) {
    await button(card(east), `Act for ${name}`).click();
    await expect(east.locator(".ot-launcher")).toHaveText(`Acting for ${name}`);
    await expect(card(east).getByLabel(/^What do you want/)).toBeVisible();
    expect(await seen()).toEqual([]);
  }
  await play(east, { type: "proposeEnding", ending: "cancelled" }, { as: north });
  await expect(east.locator(".ot-launcher")).toHaveText("Open the table");
});

test("the table follows a Gamemaster's changes to users and Actors", async ({ join, table }) => {
  const host = await join("Gamemaster");
  await expectTold(host, () => say(host, "/fortune Climb"), "You have no seat");
  await play(host, { type: "correct", seat: idOf("East"), story: -13, reason: "Spent" });
  const id = await host.evaluate(async () => (await Actor.create({ name: "Guard", type: "npc" })).uuid);
  await play(host, { type: "inflict", name: "Cut", rating: 1, bearer: { id, name: "Guard" } });
  await host.evaluate(async () => {
    await game.actors.getName("Guard").update({ name: "Captain" });
    await game.users.getName("South").update({ role: 0, character: null });
    await game.actors.getName("Doctor Amara Quill").delete();
    await game.users.getName("East").delete();
    await User.create([
      { name: "Banned", role: 0 },
      { name: "East", role: 1 },
    ]);
  });
  await expect
    .poll(() => tableOf(host))
    .toMatchObject({
      seats: [false, true, true, false].map((away) => ({ away })),
      wounds: [{ bearer: { name: "Captain" } }],
    });
  await expect.poll(() => host.evaluate(() => game.users.getName("East").character?.name)).toBe("Pip Farthing");
  expect(table.documents("Actor")).toHaveLength(4);

  const east = await join("East");
  await button(tableWindow(east), "Take a seat").click();
  const user = await east.evaluate(() => game.user.id);
  await expect.poll(() => tableOf(east)).toMatchObject({ seats: [{}, { id: user, story: 7, away: false }, {}, {}] });
});
