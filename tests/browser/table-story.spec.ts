import type { Page } from "@playwright/test";
import { packDocuments } from "../../scripts/packs.ts";
import { click, element, expectAccessible, openBringIn, openCastRow, seat, story } from "./support/evening.ts";
import {
  button,
  card,
  enter,
  expect,
  idOf,
  notifications,
  openTableWindow,
  play,
  readyWorld,
  reload,
  seatedWorld,
  submit,
  tableOf,
  tableWindow,
  test,
} from "./support/index.ts";
import { closeWindow } from "./support/sheets.ts";

const dragon = packDocuments("npcs").find(({ name }) => name === "The Old Dragon");
const shown = (page: Page) => tableWindow(page).locator(".ot-cast-list > * > .ot-who b");

/** A pack's window, moved clear of the table's. */
async function packEntry(page: Page, name: string) {
  await page.evaluate(() => void game.packs.get("orbit-table.npcs").render(true));
  const pack = page.locator(".compendium-directory");
  await pack.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ left: 900 }));
  return button(pack, name);
}

test.describe("with Player permissions", () => {
  const seed = readyWorld();
  seed.Actor.push({ ...dragon, _id: idOf("dragon"), ownership: { default: 2 } });
  test.use({ seed });

  test("an Actor becomes an element from the sidebar, from the ready opponents, and by a click", async ({ join }) => {
    const west = await join("West");
    const window = await openTableWindow(west);
    await west.getByRole("tab", { name: "Actors" }).click();
    for (let i = 0; i < 2; i++)
      await button(west.locator(".directory"), "The Old Dragon").dragTo(window.locator(".ot-hero .ot-eyebrow"));
    await openCastRow(west, "The Old Dragon");
    await expect(element(west, "The Old Dragon").locator(".ot-chip")).toHaveCount(4);
    await button(west.locator(".directory"), "Pip Farthing").dragTo(seat(west, "South"));
    await expect(seat(west, "East")).toContainText("In the scene");

    expect(await west.evaluate(() => game.packs.get("orbit-table.npcs").visible)).toBe(false);
    await openBringIn(west);
    await window.getByText("Ready opponents").click();
    await button(window.getByRole("group", { name: "A Restless Ghost" }), "Bring in").click();
    await reload(west);
    await openTableWindow(west);
    await openCastRow(west, "A Restless Ghost");
    await expect(element(west, "A Restless Ghost")).toContainText("Chill of the Grave");
    await west.evaluate(() => void game.actors.getName("The Old Dragon").sheet.render({ force: true }));
    await play(west, { type: "forget", element: `Actor.${idOf("dragon")}` });
    await button(west.locator(".ot-sheet"), /^Bring in/).click();
    await closeWindow(west.locator(".application:has(.ot-sheet)"));
    await openCastRow(west, "The Old Dragon");
    await expect(element(west, "The Old Dragon")).toContainText("Furnace Breath");
    expect((await tableOf(west)).elements).toHaveLength(4);
  });
});

test.describe("a GM-run campaign", () => {
  const seed = seatedWorld({ welcomed: false });
  seed.Actor.push({ ...dragon, _id: idOf("dragon"), ownership: { default: 0 } });
  const tokens = ["Red", "Green"].map((name) => ({ _id: idOf(name), name, actorId: idOf("dragon") }));
  seed.Scene = [{ name: "Lair", active: true, tokens }];
  test.use({ seed });

  test("locks the chair, hides prepared traits until cited, and wounds tokens apart", async ({ join, table }) => {
    const [host, north] = [await join("Gamemaster"), await join("North")];
    await tableWindow(host)
      .getByRole("radio", { name: /One fixed narrator/ })
      .click();
    await click(host, "Begin");
    await openTableWindow(north);
    await expect(seat(north, "Gamemaster")).toContainText("Narrator");
    await expect(button(tableWindow(north), /chair|Narrate/)).toHaveCount(0);
    for (const command of [{ type: "moveChair" }, { type: "setHouse", house: { rotation: "scene" } }])
      expect(await submit(north, command)).toMatchObject({ status: "refused" });

    const linked = (type: string) =>
      host.evaluate(async (type) => (await Actor.create({ name: type, type })).prototypeToken.actorLink, type);
    expect([await linked("character"), await linked("npc")]).toEqual([true, false]);

    await openBringIn(host);
    await click(host, "Bring in the selected token");
    await expect.poll(async () => JSON.stringify(await notifications(host))).toContain("Select a token first.");
    for (const { _id } of tokens) await host.locator(`[data-token-id="${_id}"]`).dispatchEvent("click");
    await click(host, "Bring in the selected token");
    await (await packEntry(host, "A Restless Ghost")).dragTo(tableWindow(host).locator(".ot-hero .ot-eyebrow"));
    await expect(shown(north)).toHaveText(["Red", "Green", "A Restless Ghost"]);
    await reload(host);
    await openTableWindow(host);
    await openCastRow(host, "A Restless Ghost");
    await expect(element(host, "A Restless Ghost")).toContainText("Chill of the Grave");
    await expectAccessible(host);

    await openCastRow(host, "Green");
    await click(host, "Edit Green");
    await enter(element(host, "Green").getByLabel(/^Wound/), "Torn Wing 2");
    await expect(element(north, "Green")).toContainText("Torn Wing");
    await expect(element(north, "Red")).not.toContainText("Torn Wing");

    await host.evaluate(() => game.scenes.contents[0].tokens.getName("Green").update({ name: "Emerald" }));
    await expect(element(north, "Emerald")).toContainText("Torn Wing");

    const seen = async () => {
      let all = JSON.stringify([table.documents("JournalEntry"), table.documents("ChatMessage")]);
      for (const tab of ["World", "Story"]) {
        await click(north, tab);
        await expect(tab === "Story" ? story(north) : element(north, "Emerald")).toContainText("Torn Wing");
        if (tab === "Story") await openCastRow(north, "Red");
        all += await north.content();
      }
      return ["Furnace Breath", "Scales Like Shields", "Chill of the Grave"].filter((trait) => all.includes(trait));
    };
    expect(await seen()).toEqual([]);
    await openCastRow(host, "Red");
    await element(host, "Red").getByRole("button", { name: "Furnace Breath" }).click();
    await expect(card(north)).toContainText("Furnace Breath");
    expect(await seen()).toEqual(["Furnace Breath"]);
  });
});
