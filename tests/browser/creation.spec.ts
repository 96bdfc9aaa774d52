import { packDocuments } from "../../scripts/packs.ts";
import { button, expect, play, reload, say, records, test } from "./support/index.ts";
import {
  blank,
  closeWindow,
  expectAccessible,
  expectTold,
  field,
  openPack,
  openSheet,
  packUuid,
  sheetOf,
  sheetWorld,
  slotRow,
  storedActor,
  storedOptions,
  storedTraits,
  tabTo,
  told,
} from "./support/sheets.ts";

test.use({ seed: sheetWorld({ North: blank("North"), East: blank("East") }) });

test("the guide leads a keyboard through the usual spread", async ({ join, table }) => {
  const north = await join("North");
  const sheet = await sheetOf(north, "North", { top: 10, height: 880 });
  const guide = sheet.locator(".ot-guide");
  const ideas = guide.locator(".ot-chip button");
  await expect(guide).toContainText("rated Great");
  await expect(ideas).toHaveCount(6);
  await expect(sheet.locator(".ot-gallery button")).toHaveCount(8);
  await expectAccessible(north);

  const first = await ideas.allInnerTexts();
  await button(sheet, "Close window").focus();
  await tabTo(button(guide, "Other ideas"));
  await north.keyboard.press("Enter");
  await expect(ideas.first()).not.toHaveText(first[0]);
  const chosen = (await ideas.first().innerText()).trim();
  await tabTo(ideas.first());
  await north.keyboard.press("Enter");
  await expect(guide).toContainText("rated Good");
  await expect(sheet.locator(".ot-gallery")).toHaveCount(0);

  await tabTo(field(sheet, /Add a trait/));
  for (const name of ["Friend of R2-D2", "Cook", "Afraid of Geese"]) {
    await north.keyboard.type(name);
    await north.keyboard.press("Enter");
    await expect(button(sheet, `Edit ${name}`)).toBeVisible();
    await expect(field(sheet, /Add a trait/)).toHaveValue("");
    await expect(field(sheet, /Add a trait/)).toBeFocused();
  }
  expect(storedTraits(table, "North")).toEqual([
    `${chosen} 3`,
    "Friend of R2-D2 2",
    "Cook 2",
    "Afraid of Geese 1 weakness",
  ]);
  expect(storedActor(table, "North").items[0].system.description).toMatch(/^<p>.{20}/);
  await expect(guide).toHaveCount(0);
  await expect(sheet).not.toContainText("usual spread");

  await tabTo(button(slotRow(sheet, 0), /^Read the Room/));
  await north.keyboard.press("Enter");
  await expect(slotRow(sheet, 0)).toContainText("The answer is true.");
  await expect(button(slotRow(sheet, 1), /^Press On/)).toBeVisible();
  expect(storedOptions(table, "North")).toEqual(["0 Read the Room"]);
});

test("a ready-made character is copied once, however fast one clicks", async ({ join, table }) => {
  const north = await join("North");
  const sheet = await sheetOf(north, "North", { left: 10, top: 40 });
  await button(sheet, "Edit text").click();
  await field(sheet, "Rich text").fill("My own idea.");
  await button(sheet, "Save text").click();
  await expect.poll(() => storedActor(table, "North").system.notes).toContain("My own idea.");

  table.setDelay("North", 300);
  await button(sheet, "Tock").click();
  await button(sheet, "Play Tock").evaluate((play) => [1, 2, 3, 4].forEach(() => play.click()));
  await expect(sheet.locator(".ot-purse")).toBeVisible();
  table.setDelay("North", 0);
  const source = packDocuments("characters").find(({ name }) => name === "Tock");
  const essence = ({ items }) => items.map(({ name, system }) => [name, system]).sort();
  await expect.poll(() => essence(storedActor(table, "North"))).toEqual(essence(source));
  await expect.poll(() => storedActor(table, "North").name).toBe("Tock");
  const copy = storedActor(table, "North");
  expect(copy).toMatchObject({ img: source.img, system: { concept: source.system.concept } });
  expect(copy.system.notes).toMatch(/^(<p>)?My own idea\.[^]*Ask another player/);
  expect(await told(north)).toEqual([]);

  const pack = await openPack(north, "Ready Characters");
  await expectTold(north, () => button(pack, "Vera Mori").dragTo(sheet.locator(".ot-purse")), "no traits or options");
  expect(storedActor(table, "North")).toEqual(copy);
});

test("a pasted character is shown as understood, and no line is dropped in silence", async ({ join, table }) => {
  const north = await join("North");
  let sheet = await sheetOf(north, "North");
  await sheet.getByText("Paste a character").click();
  const lines = [
    "D'Artagnan",
    "Concept: A hothead",
    "• Soldier (GREAT)",
    "good: Thief, Rider",
    "Likes cheese",
    "Dashing Gascon 3",
  ];
  await field(sheet, "Paste a character").fill(lines.join("\r\n"));

  await reload(north);
  sheet = await sheetOf(north, "North");
  const paste = sheet.locator("details", { hasText: "Paste a character" });
  await expect(paste).toContainText(/Name D'Artagnan\s*Concept A hothead/);
  await expect(paste.locator(".ot-chip")).toHaveText(["Soldier", "Thief", "Rider", "Dashing Gascon"]);
  await expect(paste.locator(".ot-notice")).toHaveText("Line 5 was not understood: Likes cheese");
  await button(paste, "Add 4 traits").scrollIntoViewIfNeeded();
  await expectAccessible(north);

  table.setDelay("North", 200);
  await button(paste, "Add 4 traits").evaluate((add) => [1, 2, 3].forEach(() => add.click()));
  await expect(field(sheet, "Paste a character")).toHaveValue("- Likes cheese");
  await expect(paste.locator(".ot-notice")).toContainText("Likes cheese");
  await field(sheet, "Paste a character").fill("- Likes cheese (weakness)");
  await button(paste, "Add 1 trait").click();
  await expect(field(sheet, "Paste a character")).toHaveValue("");
  await expect
    .poll(() => storedTraits(table, "North"))
    .toEqual(["Soldier 3", "Thief 2", "Rider 2", "Dashing Gascon 3", "Likes cheese 1 weakness"]);
  expect(storedActor(table, "North")).toMatchObject({ name: "D'Artagnan", system: { concept: "A hothead" } });

  await field(sheet, "Paste a character").fill("Cook 2, ".repeat(3000));
  await expect(paste).toContainText("the limit is 20000 characters");
});

test("a group that plays one ruleset is offered nothing of the others", async ({ join }) => {
  const west = await join("West");
  const sheet = await sheetOf(west, "West", { left: 10, top: 40 });
  const playOnly = (ruleset) => play(west, { type: "setHouse", house: { rulesets: [ruleset] } });
  async function expectLists(ruleset, pack) {
    await west.getByRole("tab", { name: "Packs" }).click();
    await expect(west.locator("#compendium .entry-name:visible").filter({ hasText: /Traits|Options/ })).toHaveText([
      pack,
    ]);
    await west.getByRole("tab", { name: "Chat" }).click();
    await say(west, "/table help");
    await expect
      .poll(async () => [...new Set((await records(west).allInnerTexts()).at(-1)?.match(/\/\w+/g))])
      .toEqual(["/table", `/${ruleset}`]);
  }

  await playOnly("orbit");
  await expect(sheet).not.toContainText(/Options|Integral/);
  await expect(sheet).toContainText(/Story points[^]*Great/);
  await expectLists("orbit", "Traits");
  await expectTold(west, () => say(west, "/flow roll"), "not in play");
  const option = await openSheet(west, packUuid("options", "Item", "Press On"), { left: 600 });
  await expectTold(west, () => button(option, "Add to my character").click(), "not in play");
  await closeWindow(option);

  await playOnly("flow");
  await expect(sheet).toContainText("Options");
  await expect(sheet).not.toContainText(/Traits|Story points|Paste/);
  await expectLists("flow", "Options");

  await playOnly("orbit");
  await expect(sheet).toContainText("Great");
  await playOnly("fortune");
  await expect(sheet).toContainText(/Integral[^]*Powerful[^]*Defining/);
  expect(await sheet.locator(".ot-sheet").innerHTML()).not.toMatch(/Great|Good\b|Average|Points|Options/);
  await expectLists("fortune", "Traits");
  await expectAccessible(west);
});
