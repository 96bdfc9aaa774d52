import { readFileSync } from "node:fs";
import { marked } from "marked";
import {
  agreed,
  button,
  card,
  enter,
  expect,
  idOf,
  openTableWindow,
  play,
  queueFaces,
  records,
  say,
  test,
  typedChat,
} from "./support/index.ts";
import {
  expectTold,
  field,
  citesOf,
  hotbarSlot,
  NORTH,
  openSheet,
  sheetOf,
  sheetWorld,
  storedActor,
  storedTraits,
} from "./support/sheets.ts";

test.use({ seed: sheetWorld() });

test("Names as keys or markup", async ({ join, table }) => {
  const names = [
    "Dr. No",
    "D'Arcy",
    '"Ace" & Co',
    "<b>x</b>",
    "[[1d6]]",
    "剣🎲",
    "@UUID[Actor.x]{y}",
    "$& {name}",
    "constructor",
    "Twin",
    "Long".repeat(70),
  ];
  const hero = "<i>Dr.</i> [[1d6]] D'Arcy & $&";
  const [north, west] = [await join("North"), await join("West")];
  const sheet = await sheetOf(north, "North", { left: 10, top: 40 });
  await enter(field(sheet, "Name"), hero);
  const chips = sheet.locator(".ot-traits .ot-chip-name");
  for (const [i, name] of names.entries()) {
    await enter(field(sheet, /Add a trait/), `${name} (1)`);
    await expect(chips).toHaveCount(5 + i);
    await expect(field(sheet, /Add a trait/)).toHaveValue("");
  }
  expect(storedTraits(table, "North").slice(4)).toEqual(names.map((name) => `${name} 1`));
  expect(storedActor(table, "North").name).toBe(hero);
  expect((await chips.allInnerTexts()).slice(4)).toEqual(names);
  await expectTold(north, () => enter(field(sheet, /Add a trait/), "<b>x</b> (9)"), "“<b>x</b> (9)”");

  await button(sheet, 'Edit "Ace" & Co').click();
  await button(sheet, "To hotbar").click();
  await expect(hotbarSlot(north, 1)).toHaveAccessibleName('"Ace" & Co');
  expect(table.documents("Macro")[0].command).not.toContain("Ace");
  await button(sheet, "Edit").click();
  for (const i of names.keys()) {
    await (i === 2 ? hotbarSlot(north, 1).dispatchEvent("click") : chips.nth(i + 4).click());
    await expect(sheet.locator(".ot-cited")).toHaveCount(i + 1);
  }
  for (const name of [...names, hero]) await expect(card(west)).toContainText(name);

  const intention = names.slice(0, 9).join(" / ");
  await play(north, { type: "intend", text: intention });
  await enter(field(card(west), /Make up a trait/), "<u>Dr. No</u>: [[2d6]] 2");
  await expect.poll(() => citesOf(west, "West")).toEqual(["[[2d6]]"]);
  await play(west, { type: "intend", text: "No" });
  await play(west, { type: "bid", force: 0 });
  await queueFaces(west, 6);
  await queueFaces(north, 1);
  await agreed(north, west);
  await play(north, { type: "bid", force: 0, roll: true });
  await agreed(north, west);
  await play(west, { type: "roll" });
  await play(west, { type: "press", wounds: [{ name: "<s>Cut</s> [[1d4]]", rating: 1, seat: idOf("North") }] });
  await expect(sheet).toContainText("<s>Cut</s> [[1d4]]");
  await play(north, { type: "giveIn" });
  // A name stays as it was typed, but prose may hold a link, which reads as its label.
  const read = intention.replace("@UUID[Actor.x]{y}", "y");
  for (const text of [read, hero, "<s>Cut</s> [[1d4]]"]) await expect(records(west).last()).toContainText(text);

  const window = await openTableWindow(west);
  await window.locator(".ot-unfold").click();
  await expect(window.locator(".ot-story")).toContainText(read);
  await button(window, "Menu").click();
  const download = west.waitForEvent("download");
  await button(window, "Download the book as Markdown").click();
  const markdown = readFileSync(await (await download).path(), "utf8");
  const rendered = await west.evaluate(
    (html) => new DOMParser().parseFromString(html, "text/html").body.textContent,
    marked(markdown),
  );
  for (const text of [read, hero, "<u>Dr. No</u>"]) expect(rendered).toContain(text);

  for (const page of [north, west]) {
    await expect(page.locator(".ot :is(u, s, .inline-roll, .content-link), #notifications b")).toHaveCount(0);
    const overflowing = (roots) =>
      roots.filter((root) => root.scrollWidth > root.clientWidth + 1).map((root) => root.outerHTML.slice(0, 99));
    expect(await page.locator(".ot-root, .ot-record").evaluateAll(overflowing)).toEqual([]);
  }
});

test("a bad number in a chat command is refused with its cause, and rolls nothing", async ({ join, table }) => {
  const north = await join("North");
  const stored = () => [table.documents("JournalEntry"), table.documents("Actor")];
  const before = stored();
  for (const [command, values, cause] of [
    ["/orbit roll", ["2.5", "99999"], /Force must be a whole number/],
    ["/fortune roll", ["0", "-1", "2.5", "99999"], /^Dice must be a whole number from 1 to 200/],
    ["/fortune roll 2", ["abc", "-1", "2.5", "99999"], /Opposing dice must be/],
  ] as const)
    for (const value of values) {
      await expectTold(north, () => say(north, `${command} ${value}`), cause);
      await expect.poll(() => typedChat(north)).toBe(`${command} ${value}`);
    }
  expect(stored()).toEqual(before);
  expect(table.documents("ChatMessage").flatMap(({ rolls }) => rolls)).toEqual([]);
});

test("Enter in a field fires no button, and does not submit Foundry's form round a sheet", async ({ join, table }) => {
  const north = await join("North");
  await north.evaluate(() => {
    window.fired = [];
    for (const type of ["click", "submit"]) addEventListener(type, ({ target }) => fired.push(target.outerHTML), true);
  });
  async function enterIn(input, text: string) {
    await north.evaluate(() => (fired.length = 0));
    await enter(input, text);
    expect(await north.evaluate(() => fired)).toEqual([]);
  }
  await enterIn(field(await sheetOf(north, "North"), /Add a trait/), "Gate 2");
  const item = await openSheet(north, `${NORTH.id}.Item.${storedActor(table, "North").items[1]._id}`);
  await expect(item.getByRole("textbox")).toHaveCount(1);
  await enterIn(field(item, "Name"), "Gate 2");
  await expect
    .poll(() => storedTraits(table, "North"))
    .toEqual(["Sea Captain 3", "Gate 2 2", "Friends in Low Places 2", "Proud 1 weakness", "Gate 2"]);

  await play(north, { type: "openConflict", intention: "Pass" });
  await play(north, { type: "markAway", seat: idOf("West") });
  await play(north, { type: "intend", text: "Stop her" }, { as: idOf("West") });
  await enterIn(field(card(north), "Force"), "1");
});
