import { readFileSync } from "node:fs";
import { marked } from "marked";
import { packDocuments } from "../../scripts/packs.ts";
import { readElement } from "../../src/text/traits.ts";
import {
  agreed,
  button,
  card,
  enter,
  expect,
  idOf,
  openTableWindow,
  play,
  poolsOf,
  queueFaces,
  records,
  say,
  tableOf,
  tableWindow,
  test,
} from "./support/index.ts";
import {
  actorId,
  chip,
  closeWindow,
  expectAccessible,
  expectTold,
  field,
  openPack,
  openSheet,
  sheetOf,
  sheetWorld,
  slotRow,
  storedActor,
  storedTraits,
  told,
} from "./support/sheets.ts";

const hotbarSlot = (page, slot: number) => page.locator(`#hotbar [data-slot="${slot}"]`);
const citesOf = async (page, name: string) =>
  (await tableOf(page)).conflict?.members.find(({ id }) => id === idOf(name)).cites.map((cite) => cite.name);
const expectTable = (page, shape) => expect.poll(() => tableOf(page)).toMatchObject(shape);

test.use({ seed: sheetWorld() });

for (const generation of [13, 14] as const) {
  test.describe(() => {
    test.use({ generation });

    test(
      generation === 14 ? "Commands arrive as HTML (V14)" : "commands arrive as plain text (V13)",
      async ({ join, table }) => {
        const west = await join("West");
        const undo = async () => {
          await say(west, "/table undo");
          await expectTable(west, { conflict: null, question: null, flow: null });
        };
        await say(west, "/orbit Fish & <chips>");
        await expectTable(west, { conflict: { members: [{ intention: "Fish & <chips>" }, {}] } });
        await undo();
        await say(west, "  /FORTUNE   Roll under the gate ");
        await expectTable(west, { question: { attempt: "Roll under the gate" } });
        await undo();
        await say(west, "/flow The mast falls");
        await expectTable(west, { flow: { scene: "The mast falls" } });
        await undo();
        await say(west, "/table");
        await expect(tableWindow(west)).toBeVisible();

        const rolls = () =>
          table.documents("ChatMessage").flatMap(({ rolls }) => rolls.map((roll) => JSON.parse(roll).formula));
        const typed = {
          "/r 1d6": "1d6",
          "/orbit roll": "1d6 + 0",
          "/orbit + 3": "1d6 + 3",
          "/orbit roll −２": "1d6 - 2",
          "/fortune 4v2": "4d6odd - 2d6odd",
          "/fortune roll 3, 0": "3d6odd",
          "/flow roll": "4d6",
        };
        const pasted =
          generation === 13
            ? {}
            : {
                '<p><span style="color:red">/orbit</span>&nbsp;roll&nbsp;4</p>': "1d6 + 4",
                "<p>/fortune roll 5</p><p>1</p><p></p>": "5d6odd - 1d6odd",
                "<p><code>/flow roll</code><br></p>": "4d6",
              };
        const expected = [];
        for (const [text, formula] of Object.entries({ ...typed, ...pasted })) {
          if (text in typed) await say(west, text);
          else await west.evaluate((html) => ui.chat.processMessage(html).then(() => {}), text);
          expected.push(formula);
          await expect.poll(rolls).toEqual(expected);
        }

        const helps = records(west).filter({ hasText: "Chat commands" });
        for (const [i, text] of [
          "/table help",
          "/orbit ?",
          "/table dance",
          "/flow roll 4",
          "/orbit roll 1 2",
        ].entries()) {
          await say(west, text);
          await expect(helps).toHaveCount(i + 1);
        }
        expect(table.documents("ChatMessage").at(-1).whisper).toEqual([idOf("West")]);
        await say(west, "an /orbit is not a command here");
        await expect(west.locator("#chat")).toContainText("an /orbit is not a command here");
        expect(rolls()).toEqual(expected);
        expect(await told(west)).not.toContainEqual(expect.stringContaining("valid"));

        await say(west, "/table next");
        await expectTable(west, { scene: { number: 2 } });
      },
    );
  });
}

test("traits and options work from the hotbar", async ({ join, table }) => {
  const [north, west] = [await join("North"), await join("West")];
  const sheet = await sheetOf(north, "North", { left: 10, top: 40 });
  await chip(sheet, "Duellist").dragTo(hotbarSlot(north, 8));
  await expect(hotbarSlot(north, 8)).toHaveAccessibleName("Duellist");
  await slotRow(sheet, 1).dragTo(hotbarSlot(north, 9));
  await button(sheet, "Edit Proud").click();
  await button(sheet, "To hotbar").click();
  await expect(hotbarSlot(north, 1)).toHaveAccessibleName("Proud");
  await button(sheet, "To hotbar").click();
  await button(sheet, "Delete").click();
  await expect(chip(sheet, "Proud")).toHaveCount(0);
  await closeWindow(sheet);
  expect(table.documents("Macro")).toHaveLength(3);
  await expect(hotbarSlot(north, 2)).toHaveAccessibleName("Empty slot 2");
  await expectTold(north, () => hotbarSlot(north, 1).click(), "no longer there");

  await hotbarSlot(north, 8).click();
  await expect.poll(() => citesOf(north, "North")).toEqual(["Duellist"]);
  await play(north, { type: "undo" });
  await agreed(north, west);
  await play(west, { type: "startFlow" });
  await play(west, { type: "chooseActive", seat: idOf("North") });
  await agreed(north, west);
  await queueFaces(north, 1, 2, 4, 6);
  await play(north, { type: "rollFlow" });
  await hotbarSlot(north, 9).click();
  await expectTable(north, { flow: { split: [1, 2] } });
  await expect(card(west)).toContainText("Strike");
});

test("each macro in the pack runs for a player", async ({ join }) => {
  const west = await join("West");
  const pack = await openPack(west, "Macros");
  const ran = new Set();
  const run = (name) =>
    button(pack, name)
      .click()
      .then(() => ran.add(name));
  for (const [name, procedure] of [
    ["Open a Conflict", "conflict"],
    ["Ask a Karma Question", "question"],
    ["Start a Flow Scene", "flow"],
  ]) {
    await run(name);
    await expect.poll(async () => (await tableOf(west))[procedure]).not.toBeNull();
    await run("Undo the Last Action");
    await expectTable(west, { [procedure]: null });
  }
  for (const [name, ruleset] of [
    ["Roll an Orbit Die", "orbit"],
    ["Roll Fortune Dice", "fortune"],
    ["Roll Flow Dice", "flow"],
  ]) {
    await run(name);
    await expect(west.locator(`#chat .ot-roll [data-ruleset="${ruleset}"]`)).toHaveCount(1);
  }
  await button(pack, "Open the Table").dragTo(hotbarSlot(west, 1));
  await expect(hotbarSlot(west, 1)).toHaveAccessibleName("Open the Table");
  await run("Open the Table");
  await expect(tableWindow(west)).toBeVisible();
  expect(ran.size).toBe(packDocuments("macros").length);
});

test("the starter's trait links match its narrator characters", () => {
  const links = [...readFileSync("packs/starter.md", "utf8").matchAll(/@Trait\[(.*?)\]/g)].map(([, text]) =>
    readElement(text),
  );
  const cast = packDocuments("npcs").slice(0, 6);
  expect(links.map(({ name, traits }) => `${name}: ${traits[0].name} ${traits[0].rating}`).sort()).toEqual(
    cast.flatMap((npc) => npc.items.map(({ name, system }) => `${npc.name}: ${name} ${system.rating}`)).sort(),
  );
});

test("a trait written in a journal or in chat can be cited", async ({ join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await button(await openPack(west, "Starter Situation"), "The Moon Is Late").click();
  const journal = west.locator(".journal-sheet");
  await button(journal, "The Door").click();
  await button(journal, "Great Keeper of Every Key").dblclick();
  await button(journal, "Good Beak Like a Pike").press("Space");
  await expect.poll(() => citesOf(west, "West")).toEqual(["Keeper of Every Key", "Beak Like a Pike"]);
  expect((await tableOf(west)).elements.slice(2).map(({ name }) => name)).toEqual([
    "Warden Meridian",
    "The Clockwork Heron",
  ]);
  await expectAccessible(west, ".journal-page-content");
  await journal.getByRole("link", { name: "Warden Meridian" }).click();
  await expect(west.getByRole("form", { name: /Warden Meridian/ })).toContainText("Icy Courtesy");

  await say(west, "@Trait[duellist 3] @Trait[Proud] @Trait[Fog: Thick 2, Cold 1]{the fog} @Trait[Mud: Deep 9]");
  const link = (page, name) => page.locator("#chat .ot-trait-link").filter({ hasText: name });
  await link(north, "duellist").press("Enter");
  await link(north, "Proud").click();
  await expect.poll(() => citesOf(north, "North")).toEqual(["Duellist", "Proud"]);
  expect((await tableOf(north)).conflict.members.flatMap(({ cites }) => cites)).toContainEqual(
    expect.objectContaining({ name: "Duellist", rating: 2 }),
  );
  await expectTold(north, () => link(north, "the fog").click(), "your own character");
  await expectTold(west, () => link(west, "Mud").click(), "Could not read “Deep 9”");
  await expectTold(west, () => link(west, "Proud").click(), "Could not read “Proud”");
  await link(west, "the fog").click();
  await expect.poll(() => citesOf(west, "West")).toEqual(["Keeper of Every Key", "Beak Like a Pike", "Thick", "Cold"]);
  await expectAccessible(north, "#chat .ot-trait-link");
});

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
    await action.click();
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
    ["abc", "2.5", "99999"],
    (value) => say(north, `/orbit roll ${value}`),
    /Force must be a whole number/,
  );
  await expectRefused(
    north,
    ["0", ...BAD.slice(1)],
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

test("Enter fires a button", async ({ join, table }) => {
  const [north, west] = [await join("North"), await join("West")];
  for (const page of [north, west]) {
    await page.evaluate(() => {
      window.fired = [];
      for (const type of ["click", "submit"])
        addEventListener(type, ({ target }) => fired.push(target.outerHTML), true);
    });
  }
  /** What only a button may change. */
  const progress = async () => {
    const now = await agreed(north, west);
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
  const inputs = ":is(textarea, input:not([type=file])):visible";
  async function enterInEach(within) {
    const page = within.page();
    const before = await progress();
    await within.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await expect(within.locator(inputs).first()).toBeVisible();
    for (const label of await within
      .locator(inputs)
      .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel).reverse())) {
      const input = within.getByLabel(label, { exact: true }).last();
      if (!(await input.isVisible())) continue;
      tried.add(label);
      await page.evaluate(() => (fired.length = 0));
      await enter(input, (await input.getAttribute("inputmode")) ? "1" : "Gate 2");
      expect(await page.evaluate(() => fired), label).toEqual([]);
      await expect(page.locator('.ot [aria-busy="true"]')).toHaveCount(0);
      if (label === "Search the story") await input.fill("");
      expect(await progress(), label).toEqual(before);
    }
  }
  const move = async (page, command) => {
    await agreed(north, west);
    await play(page, command);
  };

  const sheet = await sheetOf(north, "North", { left: 10, top: 40 });
  await enterInEach(sheet);
  for (const name of ["Change the portrait", "Edit Strike", "No slot"]) await button(sheet, name).click();
  await expect(field(sheet, "Write option 1")).toBeVisible();
  await enterInEach(sheet);
  await closeWindow(sheet);
  const item = await openSheet(north, `Actor.${actorId("North")}.Item.${storedActor(table, "North").items[1]._id}`);
  await enterInEach(item);
  await closeWindow(item);
  expect(storedTraits(table, "North")).toEqual([
    "Sea Captain 3",
    "Gate 2 2",
    "Friends in Low Places 2",
    "Proud 1 weakness",
    "Gate 2",
    "Gate 2",
  ]);

  for (const [page, tab] of [
    [west, "Play"],
    [west, "Story"],
    [west, "Ledger"],
    [north, "Story"],
  ] as const) {
    const window = await openTableWindow(page, tab);
    if (page === west && tab === "Story") await button(window, "Edit The Gatekeeper").click();
    await enterInEach(window);
  }
  for (const page of [north, west]) await closeWindow(page.getByRole("dialog", { name: "The Table" }));

  await move(north, { type: "openConflict" });
  await enterInEach(card(west));
  await enterInEach(card(north));
  await enterInEach(card(north));
  await queueFaces(north, 6);
  await queueFaces(west, 1);
  await move(west, { type: "bid", force: 0 });
  await move(north, { type: "bid", force: 0, roll: true });
  await move(west, { type: "roll" });
  await enterInEach(card(north));
  await move(north, { type: "press" });
  await enterInEach(card(west));
  await move(west, { type: "giveIn" });

  const owner = { id: `Actor.${actorId("North")}`, name: "Gate 2" };
  await move(north, { type: "relate", traits: [{ name: "Sea Captain", rating: 3, owner }] });
  await enterInEach(card(west));
  await move(north, { type: "callFortune" });
  await enterInEach(card(north));
  await move(west, { type: "dropQuestion" });

  await move(west, { type: "startFlow" });
  await move(west, { type: "chooseActive", seat: idOf("North") });
  await north.evaluate(() =>
    game.user.character.items
      .find(({ system }) => system.slot === 0)
      .delete()
      .then(() => {}),
  );
  await queueFaces(north, 2, 2, 2, 2);
  await move(north, { type: "rollFlow" });
  await enterInEach(card(north));
  await move(north, { type: "pass", split: [0, 0] });
  for (const seat of [idOf("East"), idOf("South")]) {
    await move(west, { type: "markAway", seat });
    await play(west, { type: "pass" }, { as: seat });
  }
  await enterInEach(card(west));
  await move(west, { type: "updateScene", end: true });
  await move(west, { type: "endSession" });
  await enterInEach(card(north));
  expect(tried.size).toBeGreaterThan(28);
});
