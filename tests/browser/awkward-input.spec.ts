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
} from "./support/index.ts";
import {
  closeWindow,
  expectTold,
  field,
  citesOf,
  hotbarSlot,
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
  for (const i of names.keys()) {
    await (i === 2 ? hotbarSlot(north, 1).dispatchEvent("click") : chips.nth(i + 4).click());
    await expect(sheet.locator(".ot-cited")).toHaveCount(new Set(names.slice(0, i + 1)).size);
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
  for (const text of [intention, hero, "<s>Cut</s> [[1d4]]"]) await expect(records(west).last()).toContainText(text);

  const recap = await openTableWindow(west, "Recap");
  await expect(recap).toContainText(intention);
  const download = west.waitForEvent("download");
  await button(recap, "Download as Markdown").click();
  const markdown = readFileSync(await (await download).path(), "utf8");
  const rendered = await west.evaluate(
    (html) => new DOMParser().parseFromString(html, "text/html").body.textContent,
    marked(markdown),
  );
  for (const text of [intention, hero, "<u>Dr. No</u>"]) expect(rendered).toContain(text);

  for (const page of [north, west]) {
    await expect(page.locator(".ot :is(u, s, .inline-roll, .content-link), #notifications b")).toHaveCount(0);
    const overflowing = (roots) =>
      roots.filter((root) => root.scrollWidth > root.clientWidth + 1).map((root) => root.outerHTML.slice(0, 99));
    expect(await page.locator(".ot-root, .ot-record").evaluateAll(overflowing)).toEqual([]);
  }
});

test("Bad numbers", async ({ join, table }) => {
  const BAD = ["", "abc", "-1", "2.5", "99999"];
  const [north, west] = [await join("North"), await join("West")];
  async function expectRefused(page, values, act, cause) {
    await agreed(north, west);
    const stored = () => [table.documents("JournalEntry"), table.documents("Actor")];
    const before = stored();
    for (const value of values) await test.step(`“${value}”`, () => expectTold(page, () => act(value), cause));
    expect(stored()).toEqual(before);
  }
  const typing = (input, action) => async (value) => {
    await input.fill(value);
    await expect(action).not.toHaveAttribute("data-shifted");
    await action.click({ force: true });
  };

  const sheet = await sheetOf(north, "North", { left: 10, top: 40 });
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
  await closeWindow(sheet);

  await expectRefused(
    north,
    ["2.5", "99999"],
    (value) => say(north, `/orbit roll ${value}`),
    /Force must be a whole number/,
  );
  await expectRefused(
    north,
    ["0", ...BAD.slice(2)],
    (value) => say(north, `/fortune roll ${value}`),
    /^Dice must be a whole number from 1 to 200/,
  );
  await expectRefused(north, BAD.slice(1), (value) => say(north, `/fortune roll 2 ${value}`), /Opposing dice must be/);
  expect(table.documents("ChatMessage").flatMap(({ rolls }) => rolls)).toEqual([]);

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
  await closeWindow(west.getByRole("dialog", { name: "The Table" }));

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
  await agreed(north, west);
  await queueFaces(west, 6);
  await queueFaces(north, 1);
  await play(west, { type: "bid", force: 0, roll: true });
  await agreed(north, west);
  await play(north, { type: "roll" });
  await agreed(north, west);
  await play(west, { type: "press" });
  await expectRefused(
    north,
    BAD,
    typing(field(card(north), "Points"), button(card(north), "Soak and go on")),
    /Points must be a whole number/,
  );
});
