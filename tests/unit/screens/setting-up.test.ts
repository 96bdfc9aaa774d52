// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { traitsOn } from "../../../src/sheets/items.ts";
import { PLAYSETS, translationsOf } from "../../../scripts/playsets.ts";
import { readFileSync } from "node:fs";
import { SALT_ROAD } from "../support/salt-road.ts";
import { settle } from "../support/locator.ts";
import {
  agreed,
  joinAll,
  openOwnSheet,
  openTable,
  openTableWindow,
  queueFaces,
  records,
  storedSheet,
  tableOf,
  tableWindow,
  told,
  type Page,
} from "../support/screens.ts";
import { readyWorld, westNarrates, withBlank } from "../support/seeds.ts";
import {
  button,
  click,
  downloaded,
  element,
  enter,
  field,
  offer,
  openBringIn,
  openCastRow,
  poolsOf,
  seat,
  tick,
} from "../support/steps.ts";
import { readUnlisted } from "../support/playset-reading.ts";

const emptyWorld = (host: string, players = ["North", "East", "South", "West"]) => ({
  User: [{ name: host, role: 4 }, ...players.map((name) => ({ name }))],
});
const firstWorld = () => emptyWorld("Gamemaster", ["North", "East"]);
const sheet = (page: Page) => page.locator(".ot-sheet");
const choose = (page: Page, name: RegExp) => tableWindow(page).getByRole("radio", { name }).click();
const preview = (page: Page) => tableWindow(page).locator(".ot-playset-preview");
const pickFile = (page: Page, text: string) => tableWindow(page).locator(".ot-file input").chooseFile("salt.md", text);

test("an empty world leads to a finished first conflict, with the Gamemaster gone", async () => {
  const { join, world } = openTable(firstWorld());
  let host = await join("Gamemaster");
  await expect(tableWindow(host)).toContainText("Welcome to the table");
  // Until the choices are made, each login asks for them.
  host = await host.reload();
  await tick(host, /Flow of Play/);
  await click(host, "Begin with a tour");
  await expect(tableWindow(host)).toContainText("If you only host, the table no longer needs you online.");
  expect(world.data.users.filter(({ character }) => character).length).toBe(2);
  host.close();

  const north = await join("North");
  await click(north, "Take a seat");
  await expect(tableWindow(north)).toContainText("A rotating narrator needs at least two players");
  await click(north, "Make my character");
  await button(sheet(north), "Odile Marrow").click();
  await button(sheet(north), "Play Odile Marrow").click();
  await expect(button(tableWindow(north), "Make my character")).toBeHidden();
  north.hide("sheet");

  const east = await join("East");
  await click(east, "Take a seat");
  await click(east, "Make my character");
  await sheet(east).getByText("Paste a character").click();
  await sheet(east).getByLabel("Paste a character").fill("Name: Wren\nSmuggler (Great)\nGood: Liar, Sailor\nGreedy 1");
  await button(sheet(east), "Add 4 traits").click();
  await expect(button(tableWindow(east), "Make my character")).toBeHidden();
  east.hide("sheet");

  await click(north, "Start a session");
  queueFaces(north, 2, 5);
  await click(north, "Start session 1");
  await expect(seat(north, "East")).toContainText("Narrator");
  await expect(seat(east, "North")).toContainText("Spotlight");

  await openBringIn(east);
  await enter(tableWindow(east).getByLabel(/^Establish/), "The Gatekeeper: Suspicious 2");
  await openCastRow(east, "The Gatekeeper");
  await offer(tableWindow(east), "Suspicious").click();
  await tableWindow(north).getByRole("button", { name: "Sea Captain" }).click();
  await enter(tableWindow(north).getByLabel(/What do you want/), "Get through the gate");
  await enter(tableWindow(east).getByLabel(/What do you want/), "Keep it shut");
  queueFaces(north, 6);
  queueFaces(east, 1);
  await click(north, "Bid");
  await click(east, "Bid and roll");
  await click(north, "Roll");
  await click(north, "Force no wound");
  await click(east, "Give in");

  await expect(records(north).last()).toContainText("Odile Marrow wins the conflict.");
  const played = agreed(north, east);
  expect(poolsOf(played)).toEqual({ North: 18, East: 19 });
  expect(played.house.rulesets).toEqual(["orbit", "fortune"]);
});

test("a player who comes first waits in comfort, and the host then plays too", async () => {
  const { join } = openTable(firstWorld());
  const north = await join("North");
  await openTableWindow(north);
  await expect(tableWindow(north)).toContainText("A Gamemaster needs to log in once.");

  const host = await join("Gamemaster");
  await expect(tableWindow(north)).toContainText("Nobody has chosen the rulesets");
  await click(north, "Take a seat");
  await expect(button(tableWindow(north), "Make my character")).toBeVisible();
  await click(north, "Choose for the table");
  await expect(tableWindow(north)).toContainText("Welcome to the table");
  await click(host, "Begin");
  await expect(seat(north, "North")).toBeVisible();
  await expect(tableWindow(north)).not.toContainText("Nobody has chosen");

  await click(host, "Take a seat");
  await click(host, "Make my character");
  await button(sheet(host), "Pip Farthing").click();
  await button(sheet(host), "Play Pip Farthing").click();
  await expect(button(tableWindow(host), "Make my character")).toBeHidden();
  host.hide("sheet");

  // With no ceremony at all, a Player narrates for the Gamemaster's character.
  await click(north, "Just play, and I narrate");
  await click(host, "Open a conflict");
  await expect(tableWindow(north).getByLabel(/What do you want/)).toBeVisible();
  const { conflict, session } = agreed(north, host);
  expect(conflict.members).toMatchObject([{ narrates: false }, { narrates: true }]);
  expect(session.phase).toBe("informal");
});

test("players choose for themselves when the host leaves without choosing", async () => {
  const { join } = openTable(firstWorld());
  const host = await join("Gamemaster");
  await expect(tableWindow(host)).toContainText("Welcome to the table");
  host.close();
  const north = await join("North");
  await click(north, "Choose for the table");
  await tableWindow(north)
    .getByRole("radio", { name: /One fixed narrator/ })
    .click();
  await click(north, "Begin");
  await expect(seat(north, "North")).toContainText("Narrator");
  await expect(button(tableWindow(north), "Make my character")).toBeHidden();
  expect(tableOf(north).house.rotation).toBe("fixed");
});

test("four newcomers reach a framed scene with characters in under 20 clicks", async () => {
  const { join, world } = openTable(emptyWorld("Host"));
  const host = await join("Host");
  expect(world.data.users.filter(({ character }) => character).length).toBe(4);
  host.close();
  const pages = await joinAll(join);
  let clicks = 0;
  for (const page of pages) page.all()[0].addEventListener("click", () => clicks++, true);
  const [north] = pages;
  await click(north, "Choose for the table");
  await choose(north, /With Us All Evening/);
  await expect(preview(north)).toContainText(/6 characters.*24 secrets/);
  await expect(preview(north)).not.toContainText(/He did not want an alibi|No Flowers|Anzo gives himself up/);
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
  expect(clicks).toBeLessThan(20);
  for (const [i, page] of pages.entries()) {
    const { actors, users } = page.client.ports;
    const { name, sheet } = actors.get(users.me().character);
    expect([name, Object.keys(sheet.items).length, tableOf(page).preparation.length]).toEqual([cast[i], 10, 1]);
  }
});

test("the manual's playset is brought in, played and saved again", async () => {
  const { join } = openTable(emptyWorld("Host"));
  const host = await join("Host");
  await choose(host, /Your own/);
  await pickFile(host, SALT_ROAD.replace("Pilot 3", "Pilot 7"));
  await expect(tableWindow(host).getByRole("alert")).toContainText(/Line 20: .*Pilot 7/);
  await pickFile(host, `\ufeff${SALT_ROAD.replaceAll("\n", "\r\n")}`);
  await expect(preview(host)).toContainText(/Ysolde Brack[^]*On the road[^]*The barrels run dry[^]*A whale/);
  await expect(preview(host)).not.toContainText(/Footprints|horizon|cistern|turns round|trail dries|cannot swim/);
  await click(host, "Begin");
  const north = await join("North");
  await click(north, "Play Ysolde Brack");
  await click(host, "Take a seat");
  await click(host, "Just play, and I narrate");
  await click(host, "Play “The Dry Harbour”");
  await expect(element(north, "The Salt Mother")).toContainText("Owns the Wells");
  const saved = async (page) => {
    await openTableWindow(page, "Session zero");
    return (await downloaded(page, "Save this setting as a playset")).text;
  };
  const { playset } = readUnlisted(SALT_ROAD);
  const { tables, epilogues, threads } = playset;
  const [hosts, norths] = [await saved(host), await saved(north)];
  expect(readUnlisted(hosts)).toEqual({ playset: expect.objectContaining({ tables, epilogues, threads }) });
  expect(hosts).not.toContain("Secret");
  expect(norths.match(/^Secret: .*/gm)).toEqual(["Secret: She cannot swim."]);
  expect(told(north).join()).toContain("leaves out 6 face-down items");
});

test("a stranger's paste stays text, asks about its pictures, and is undone", async () => {
  const { join } = openTable(readyWorld());
  let north = await join("North");
  const west = await join("West");
  const before = tableOf(north);
  const picture = "https://pictures.example/book.svg";
  const name = "<img src=x onerror=alert(1)>";
  await openTableWindow(north, "Session zero");
  await choose(north, /Your own/);
  await field(north, "Or paste a playset here").fill(`## Elements\n### ${name}\nPicture: ${picture}`);
  north = await north.reload();
  await openTableWindow(north, "Session zero");
  await click(north, "Bring it in");
  expect(tableOf(west).elements.at(-1).name).toBe(name);
  expect(tableOf(west).elements.at(-1).picture).toBeUndefined();
  await expect(await openTableWindow(west, "World")).toContainText(name);
  await click(north, "Undo");
  expect(tableOf(west)).toEqual(before);

  await choose(north, /Your own/);
  await pickFile(north, `## Elements\n### Wren\nPicture: ${picture}`);
  await tick(north, /^Load its pictures from pictures\.example/);
  await click(north, "Bring it in");
  expect(tableOf(west).elements.at(-1).picture).toBe(picture);
});

test("the preview asks about a paragraph after a secret, shows what is public, and can keep it back", async () => {
  const { join } = openTable(readyWorld());
  const [north, west] = await joinAll(join, ["North", "West"]);
  const open = preview(north).locator(".ot-public");
  await openTableWindow(north, "Session zero");
  await choose(north, /Your own/);
  await pickFile(
    north,
    "## Elements\n### Al\nSecret: A spy.\n\nA cook.\n\nHe did it.\n### Cy\n## Scenes\n### Dusk\nCast: Cy",
  );
  await expect(preview(north)).toContainText("2 paragraphs follow a secret");
  await expect(preview(north)).not.toContainText("A cook.");
  await preview(north).getByText("Show line 5").click();
  await expect(preview(north)).toContainText("A cook.");
  await expect(open).not.toContainText("A cook.");
  await choose(north, /For everyone to read/);
  await expect(open).toContainText("A cook.");
  await expect(preview(north)).not.toContainText("A spy.");
  await expect(preview(north)).toContainText("covers all 2 paragraphs, on lines 5, 7");
  await preview(north).getByText("Taken as secret or prepared").click();
  await expect(preview(north)).toContainText("3: “Secret” marks a secret.");
  await click(north, "Make secret: A cook.");
  await click(north, "Make public again: A cook.");
  await click(north, "Make secret: He did it.");
  await click(north, "Make secret: Cy");
  await click(north, "Bring it in");
  expect(tableOf(west).elements.at(-1)).toMatchObject({ name: "Al", note: "A cook." });
  expect(JSON.stringify(tableOf(west))).not.toMatch(/He did it|A spy|"Cy"|Dusk/);
  expect(JSON.stringify(tableOf(north))).not.toMatch(/He did it|A spy|"Cy"|Dusk/);
  expect(north.client.table.preparation.map(({ kind }) => kind)).toEqual(["thing", "scene", "secret"]);
});

test("what is left out of a prepared entry, or is wrong with it, is quoted only when the importer asks", async () => {
  const { join } = openTable(readyWorld());
  const north = await join("North");
  await openTableWindow(north, "Session zero");
  await choose(north, /Your own/);
  for (const [line, words] of [
    ["![[traitor.png]]", "traitor.png"],
    ["Kind: werewolf", "werewolf"],
  ]) {
    await pickFile(north, `## Elements\n### Al\nPrepared: yes\n\n${line}`);
    await expect(tableWindow(north)).toContainText(/Line 5: [^.]*“…”/);
    await expect(tableWindow(north)).not.toContainText(words);
    await tableWindow(north).getByText("Show line 5").click();
    await expect(tableWindow(north)).toContainText(words);
  }
});

test("a character with no traits is a sheet to finish, and a paste fills in the rest", async () => {
  const { join } = openTable(firstWorld());
  const host = await join("Gamemaster");
  await choose(host, /Your own/);
  await pickFile(host, "## Characters\n### Wren\nConcept: A pilot\n\nBorn at sea.");
  await click(host, "Begin");
  const north = await join("North");
  await click(north, "Take a seat");
  await click(north, "Make my character");
  await button(sheet(north), "Play Wren").click();
  await expect(button(sheet(north), "Play Wren")).toBeHidden();
  await expect(button(sheet(north), "Start over")).toBeVisible();
  await sheet(north).getByText("Paste a character").click();
  const paste = sheet(north).getByLabel("Paste a character");
  await paste.fill("Want: Gold.\nBond: Owes Al.\nOption 0: Dive: Go down.\nTraits: Pilot 3: flies\nSecret: A spy.");
  await button(sheet(north), "Put this on the sheet").click();
  await expect(sheet(north)).toContainText("Its secret stays in this box");
  const { actors, users } = north.client.ports;
  const { fields, items } = actors.get(users.me().character).sheet;
  expect(fields).toMatchObject({
    "system.want": "Gold.",
    "system.bonds": "Owes Al.",
    "system.notes": "<p>Born at sea.</p>",
  });
  expect(Object.values(items)).toMatchObject([
    { name: "Pilot", "system.description": "<p>flies</p>" },
    { name: "Dive", "system.slot": 0 },
  ]);
  expect(JSON.stringify([fields, items])).not.toContain("A spy");
});

test("everyone writes on session zero at once", async () => {
  const { join } = openTable(readyWorld());
  const [north, east] = await joinAll(join, ["North", "East"]);
  for (const { client } of [north, east]) client.tab.socket.delay = 100;
  for (const page of [north, east]) await openTableWindow(page, "Session zero");
  const hope = (page) => field(element(page, "What do you most hope to see in this story?"), "Your answer");
  // Each line leaves before the other player has heard of the one before it.
  await enter(hope(north), "A storm");
  await enter(hope(east), "A heist");
  await enter(field(north, /^The premise/), "A dry sea.");
  await enter(field(east, /^The tone/), "Slow.");
  await enter(field(north, /^What ties you to Pip/), "I taught him to swim.");
  await expect(tableWindow(east)).toContainText(/A storm[^]*Pip Farthing: I taught him to swim\./);
  await settle(2000);
  expect(tableOf(north)).toMatchObject({ setting: { premise: "A dry sea.", tone: "Slow." } });
});

test("a German and a Japanese player share one starter, and the narrator's suggestion is everyone's scene", async () => {
  const [de, ja] = ["de", "ja"].map((language) => JSON.parse(readFileSync(`lang/${language}.json`, "utf8")).ORBIT);
  const starter = Object.fromEntries(translationsOf(PLAYSETS[0]).map((each) => [each.language, each]));
  const JAPANESE = /^[^a-z]+$/i;
  const offerOf = (page, { title }) => tableWindow(page).getByRole("radio", { name: title });
  const suggested = (page) => tableWindow(page).locator(".ot-suggestion span[lang]");

  const { join } = openTable(westNarrates());
  const north = await join("North", { language: "de" });
  const west = await join("West", { language: "ja" });
  for (const [page, { tab }] of [
    [north, de],
    [west, ja],
  ]) {
    await openTableWindow(page, tab.world);
    await click(page, tab.zero);
  }
  await expect(offerOf(north, starter.de)).toContainText(de.translated);
  await expect(offerOf(north, PLAYSETS[1])).not.toContainText(de.translated);
  await expect(offerOf(north, PLAYSETS[1])).toContainText(de.untranslated);
  await offerOf(west, starter.ja).click();
  await expect(tableWindow(west)).toContainText(starter.ja.premise);
  await offerOf(north, starter.de).click();
  await click(north, de.playset.bring);
  await expect(tableWindow(west).locator(".ot-playset-preview > p").last()).toHaveText(ja.playset.nothingNew);
  expect(tableOf(west).setting.title).toBe(starter.de.title);

  // A stranger from the playset's tables is drawn at this end of chance.
  vi.spyOn(west.client.ports.chance, "random").mockReturnValue(0.99999);
  await openTableWindow(west, ja.tab.story);
  await expect(suggested(west).nth(1)).toHaveText(JAPANESE);
  await expect(tableWindow(west).locator(".ot-help")).toContainText(ja.translated);
  await click(west, ja.prompt.use);
  const want = starter.ja.prompts
    .findLast(({ table }) => table === "wants")
    .text.split("{hero}")
    .at(-1);
  await expect(await openTableWindow(north, de.tab.story)).toContainText(`${want}。`);
});

test("Karma + Fortune sets no budget for a new character, and a click on a trait asks it a question", async () => {
  const north = await openTable(withBlank(westNarrates({ rulesets: ["fortune"] }), "North")).join("North");
  const sheet = await openOwnSheet(north);
  await expect(sheet.locator(".ot-guide .ot-chip")).toHaveCount(6);
  await expect(sheet).not.toContainText(/rated|spread/);
  await enter(field(sheet, "Add a trait: “Soldier (Integral)”"), "Pilot (integral), Cook 3");
  expect(traitsOn(storedSheet(north)).map(({ name, rating }) => `${name} ${rating}`)).toEqual(["Pilot 3", "Cook 3"]);
  await button(sheet, "Edit").click();
  await offer(sheet, "Pilot").click();
  expect(tableOf(north).question.parties[0].cites[0].name).toBe("Pilot");
});
