import { readPlayset } from "../../src/text/playset/read.ts";
import { SALT_ROAD } from "../unit/support/salt-road.ts";
import { click, element, expectAccessible, tick } from "./support/evening.ts";
import { download } from "./support/faults.ts";
import {
  button,
  enter,
  expect,
  NAMES,
  openOwnSheet,
  openTableWindow,
  readyWorld,
  reload,
  seatedWorld,
  tableOf,
  tableWindow,
  test,
} from "./support/index.ts";
import { blank, field } from "./support/sheets.ts";

const EMPTY = { User: [{ name: "Host", role: 4 }, ...NAMES.map((name) => ({ name }))] };
const choose = (page, name: RegExp) => tableWindow(page).getByRole("radio", { name }).click();
const preview = (page) => tableWindow(page).locator(".ot-playset-preview");
const pickFile = (page, text: string) =>
  tableWindow(page)
    .locator(".ot-file input")
    .setInputFiles({ name: "salt.md", mimeType: "text/markdown", buffer: Buffer.from(text) });

test.describe("an empty world", () => {
  test.use({ seed: EMPTY });

  test("four newcomers reach a framed scene with characters in under 20 clicks", async ({ join, table }) => {
    const host = await join("Host");
    await expect.poll(() => table.documents("User").filter(({ character }) => character).length).toBe(4);
    await host.close();
    const pages = [];
    for (const name of NAMES) pages.push(await join(name));
    for (const page of pages)
      await page.evaluate(() => addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1), true));
    const [north] = pages;
    await click(north, "Choose for the table");
    await choose(north, /With Us All Evening/);
    await expect(preview(north)).toContainText(/6 characters.*12 secrets/);
    await expect(preview(north)).not.toContainText("He did not want an alibi");
    await expectAccessible(north);
    await click(north, "Begin");
    const cast = ["Monty Kessel", "Renata Zoll", "Winnie Tsang", "Bas Odunsi"];
    for (const [i, page] of pages.entries()) {
      await click(page, cast[i]);
      await click(page, `Play ${cast[i]}`);
      await expect(tableWindow(page).locator(".ot-casting")).toBeHidden();
    }
    await click(north, "Just play, and I narrate");
    await click(north, "Play “Seven Chairs”");
    await expect(element(pages[3], "Inspector Hanne Dacre")).toBeVisible();
    await expect(tableWindow(pages[3])).toContainText("Friday, six o’clock.");
    const clicks = await Promise.all(pages.map((page) => page.evaluate(() => window.clicks)));
    expect(clicks.reduce((sum, each) => sum + each)).toBeLessThan(20);
    for (const [i, page] of pages.entries()) {
      const { name, items } = await page.evaluate(() => game.user.character.toObject());
      expect([name, items.length, (await tableOf(page)).preparation.length]).toEqual([cast[i], 10, i ? 0 : 12]);
    }
  });

  test("the manual's playset is brought in, played and saved again", async ({ join }) => {
    const host = await join("Host");
    await choose(host, /Your own/);
    await pickFile(host, SALT_ROAD.replace("Pilot 3", "Pilot 7"));
    await expect(tableWindow(host).getByRole("alert")).toContainText(/Line 20: .*Pilot 7/);
    await pickFile(host, `\ufeff${SALT_ROAD.replaceAll("\n", "\r\n")}`);
    await expect(preview(host)).toContainText("Ysolde Brack");
    await click(host, "Begin");
    const north = await join("North");
    await click(north, "Play Ysolde Brack");
    await click(host, "Take a seat");
    await click(host, "Just play, and I narrate");
    await click(host, "Play “The Dry Harbour”");
    await expect(element(north, "The Salt Mother")).toContainText("Owns the Wells");
    const saved = async (page) => {
      await click(page, "Session zero");
      return String(await download(page, button(tableWindow(page), "Save this setting as a playset")));
    };
    expect(readPlayset(await saved(host))).toEqual(readPlayset(SALT_ROAD));
    expect(await saved(north)).not.toContain("where the sea went");
  });
});

test.describe("a campaign under way", () => {
  test.use({ seed: readyWorld() });

  test("a stranger's paste stays text, asks about its pictures, and is undone", async ({ join, table }) => {
    const [north, west] = [await join("North"), await join("West")];
    const before = await tableOf(north);
    const picture = `${table.url}/icons/svg/book.svg`;
    const name = "<img src=x onerror=alert(1)>";
    await openTableWindow(north, "Session zero");
    await choose(north, /Your own/);
    await field(north, "Or paste a playset here").fill(`## Elements\n### ${name}\nPicture: ${picture}`);
    await reload(north);
    await openTableWindow(north, "Session zero");
    await click(north, "Bring it in");
    await expect.poll(async () => (await tableOf(west)).elements.at(-1).name).toBe(name);
    expect((await tableOf(west)).elements.at(-1).picture).toBeUndefined();
    await expect(await openTableWindow(west, "Story")).toContainText(name);
    await click(north, "Undo");
    await expect.poll(() => tableOf(west)).toEqual(before);

    await choose(north, /Your own/);
    await pickFile(north, `## Elements\n### Wren\nPicture: ${picture}`);
    await tick(north, /^Load its pictures from 127/);
    await click(north, "Bring it in");
    await expect.poll(async () => (await tableOf(west)).elements.at(-1).picture).toBe(picture);
  });

  test("everyone writes on session zero at once", async ({ join }) => {
    const [north, east] = [await join("North", { delay: 200 }), await join("East", { delay: 200 })];
    for (const page of [north, east]) await openTableWindow(page, "Session zero");
    const hope = (page) => field(element(page, "What do you most hope to see in this story?"), "Your answer");
    await Promise.all([enter(hope(north), "A storm"), enter(hope(east), "A heist")]);
    await Promise.all([enter(field(north, /^The premise/), "A dry sea."), enter(field(east, /^The tone/), "Slow.")]);
    await enter(field(north, /^What ties you to Pip/), "I taught him to swim.");
    await expect(tableWindow(east)).toContainText(/A storm[^]*Pip Farthing: I taught him to swim\./);
    await expect.poll(() => tableOf(north)).toMatchObject({ setting: { premise: "A dry sea.", tone: "Slow." } });
    await expectAccessible(east);
  });
});

test.describe("a world with its own material", () => {
  const seed = seatedWorld({ narrator: "userWest00000000" });
  const ownership = { default: 2 };
  const results = ["A", "B", "C", "D", "E", "F"].map((letter) => ({ name: `Dune ${letter}` }));
  Object.assign(seed.Actor[0], blank("North"));
  seed.Actor.push({ name: "Tamsin", type: "character", ownership, items: [{ name: "Diver", type: "trait" }] });
  seed.Actor.push({ name: "Hidden", type: "character", items: [{ name: "Spy", type: "trait" }] });
  seed.RollTable = [{ name: "Salt Road: places", ownership, results }];
  test.use({ seed });

  test("sheets and suggestions draw on it first, and on a pack's", async ({ join }) => {
    const host = await join("Gamemaster");
    await host.evaluate(async () => {
      const { CompendiumCollection } = foundry.documents.collections;
      const { collection: pack } = await CompendiumCollection.createCompendium({ label: "Salt", type: "Item" });
      await Item.create({ name: "Salt Reader", type: "trait", system: { rating: 3 } }, { pack });
    });
    const [north, west] = [await join("North"), await join("West")];
    const sheet = await openOwnSheet(north);
    await expect(sheet.locator(".ot-gallery button")).toHaveText(["Tamsin"]);
    await expect(button(sheet, /Salt Reader/)).toBeVisible();
    expect((await west.evaluate(() => game.system.api.prompt())).where).toMatch(/^Dune /);
  });
});
