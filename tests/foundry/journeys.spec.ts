import { reload } from "./login.ts";
import {
  agreed,
  card,
  enter,
  field,
  fits,
  idOf,
  openSheet,
  openTable,
  play,
  press,
  record,
  seatEveryone,
} from "./play.ts";
import { PLAYERS } from "./settings.ts";
import { closeWindows, expect, test } from "./world.ts";

const lastRolls = (page) =>
  page.evaluate(() => game.messages.contents.at(-1).rolls.map((roll) => [roll.constructor.name, roll.total]));

test("players set the table up with no Gamemaster online", async ({ players }) => {
  const [north, , west] = players;
  await expect.poll(() => north.evaluate(() => game.users.activeGM?.name ?? null)).toBeNull();
  await press(await openTable(west), "welcome.choose");
  await press(west.locator(".ot-table"), "welcome.begin");
  await agreed(players, (table) => table.welcomed);

  for (const page of players) {
    const [window, id] = [await openTable(page), await idOf(page)];
    if (!(await agreed(players)).seats.some((seat) => seat.id === id)) await press(window, "table.sit");
    await agreed(players, (table) => table.seats.some((seat) => seat.id === id));
  }
  await west.locator(".ot-strip > button").last().click();
  await press(west.locator(".ot-table"), "table.takeChair");
  const narrator = await idOf(west);
  await agreed(players, (table) => table.narrator === narrator);
  await fits(west.locator(".ot-table"), "table");
  await expect(north.locator(".ot-badge").filter({ hasText: "20" })).toHaveCount(players.length);

  const sheet = await openSheet(north);
  await sheet.locator(".ot-preview .ot-button").click();
  await expect(sheet.locator(".ot-traits > li").nth(1)).toBeVisible();
  await expect(sheet.locator('.ot-sheet-tools > [aria-pressed="false"]')).toBeVisible();
  await press(sheet, "sheet.edit");
  await expect(await field(sheet, "sheet.name")).not.toHaveValue(PLAYERS[0]);
  await fits(sheet, "sheet");
  await enter(sheet, "sheet.name", "Marlowe");
  await expect.poll(() => west.evaluate(() => game.actors.getName("Marlowe")?.items.size)).toBeGreaterThan(1);
  await press(sheet, "sheet.edit");
});

test("a trait is dragged to another place on its sheet", async ({ players }) => {
  await seatEveryone(players);
  const rows = (await openSheet(players[1])).locator(".ot-traits > [data-item-id]");
  const second = await rows.nth(1).getAttribute("data-item-id");
  await rows.nth(1).dragTo(rows.first());
  await expect(rows.first()).toHaveAttribute("data-item-id", second);
});

test("a conflict goes from a sheet to its record, across a reload", async ({ players }) => {
  const [north, east, west] = players;
  await seatEveryone(players);
  const sheet = await openSheet(north);
  await sheet.locator(".ot-traits").getByRole("button", { name: /Pilot/ }).first().click();
  await enter(card(north), "conflict.intention", "Slip past <b>the gate</b> & [[1d6]]");
  await enter(card(west), "card.makeUp", "Gatekeeper: Alert 2");
  await agreed(players, ({ conflict }) => conflict.members.every(({ cites }) => cites.length));
  await enter(card(west), "conflict.intention", "Keep it shut");
  await press(card(north), "conflict.bid");
  await agreed(players, ({ conflict }) => conflict.members.some(({ bid }) => bid));

  await reload(west);
  await fits(card(west), "card");
  await press(card(west), "conflict.bidAndRoll");
  await agreed(players, ({ conflict }) => conflict.dice.some(Boolean));
  await press(card(north), "conflict.roll");
  let { conflict } = await agreed(players, ({ conflict }) => conflict.effect || conflict.ties.length);
  while (!conflict.effect) {
    const ties = conflict.ties.length;
    for (const page of [west, north]) await press(card(page), "conflict.roll");
    ({ conflict } = await agreed(players, ({ conflict }) => conflict.effect || conflict.ties.length > ties));
  }

  const northId = await idOf(north);
  const northWon = conflict.members.find(({ id }) => id === northId).side === conflict.effect.winner;
  if (!conflict.effect.pressed) await press(card(northWon ? north : west), "conflict.spare");
  await press(card(northWon ? west : north), "conflict.giveIn");
  await agreed(players, (table) => !table.conflict);

  await expect(record(east)).toContainText("Slip past <b>the gate</b> & [[1d6]]");
  await reload(east);
  const faces = record(east).locator(".ot-die");
  await expect(faces).toHaveCount(2);
  expect(await faces.evaluateAll((dice) => dice.map((die) => Number(die.dataset.face)))).toEqual(conflict.dice);
  const totals = [0, 1].map((side) => conflict.dice[side] + conflict.members.find((m) => m.side === side).bid.force);
  expect(await lastRolls(east)).toEqual(totals.map((total) => ["OrbitRoll", total]));
});

test("a question goes from Karma through Fortune to its narration", async ({ players }) => {
  const [north, east, west] = players;
  await seatEveryone(players);
  const window = await openTable(east);
  await window.locator(".ot-writer textarea").fill("Climb the wall");
  await press(window, "table.ask");
  await card(east)
    .getByRole("button", { name: /Stubborn/ })
    .click();
  await enter(card(west), "card.makeUp", "Wall: Slick 2");
  await agreed(players, ({ question }) => question.parties.every(({ cites }) => cites.length));
  await press(card(east), "question.call");
  await agreed(players, ({ question }) => question.parties.some(({ called }) => called));

  for (const page of [east, west]) {
    const id = await idOf(page);
    const hasRolled = ({ question }) => question.teller || question.parties.find((party) => party.id === id).faces;
    if (!hasRolled(await agreed(players))) await card(page).locator(".ot-main").click();
    await agreed(players, hasRolled);
  }
  const { question } = await agreed(players, ({ question }) => question.teller);
  const teller = question.teller === (await idOf(east)) ? east : west;
  await (await field(card(teller), "question.narration")).fill("Over the top at last");
  await card(teller).locator(".ot-main").click();

  await expect(record(north)).toContainText("Over the top at last");
  const odd = (narrates) => question.parties.find((party) => party.narrates === narrates).faces.filter((n) => n % 2);
  expect(await lastRolls(north)).toEqual([["FortuneRoll", odd(false).length - odd(true).length]]);
});

test("a Flow round goes round the circle", async ({ players }) => {
  const [north, east, west] = players;
  await seatEveryone(players);
  await press(await openTable(west), "table.startFlow");
  await closeWindows(west);
  await press(card(west), "flow.first", { name: await north.evaluate(() => game.user.name) });
  await press(card(north), "question.roll.other", { count: 4 });
  const { flow } = await agreed(players, ({ flow }) => flow.faces);
  await fits(card(north), "card");

  for (const [turn, page] of [north, north, east].entries()) {
    await card(page).locator(".ot-option").first().click();
    await agreed(players, ({ flow }) => flow.triggers.length > turn);
  }
  await (await field(card(west), "flow.update")).fill("The tide turns");
  await press(card(west), "flow.end");
  await expect(record(east)).toContainText("The tide turns");
  expect(await lastRolls(east)).toEqual([["FlowRoll", flow.faces.reduce((sum, face) => sum + face)]]);
});

test("a player whose connection dropped catches up without a reload", async ({ players }) => {
  const [north, , west] = players;
  await seatEveryone(players);
  await expect(await openTable(north)).toBeVisible();
  await north.evaluate(() => void game.socket.disconnect());
  await play(west, { type: "nameScene", title: "While you were out" });

  await north.evaluate(() => void Object.assign(globalThis, { stayed: true }).game.socket.connect());
  await expect(north.locator(".ot-table")).toContainText("While you were out");
  expect(await north.evaluate(() => globalThis.stayed)).toBe(true);
  await agreed(players);
});

test("the key opens the table, and the tour runs to its end", async ({ players }) => {
  const [north] = players;
  await seatEveryone(players);
  await north.evaluate(() => document.activeElement.blur());
  await north.keyboard.press("o");
  const window = north.locator(".ot-table");
  await press(window, "menu.title");
  await press(window, "welcome.tour");
  await north.waitForFunction(() => foundry.nue.Tour.activeTour?.id === "table");
  await expect(north.getByText(await north.evaluate(() => game.i18n.localize("ORBIT.tour.playText")))).toBeVisible();
  const status = await north.evaluate(async () => {
    const tour = foundry.nue.Tour.activeTour;
    for (let left = tour.steps.length; left > 0; left--) await tour.next();
    return tour.status;
  });
  expect(status).toBe("completed");
});

test("notes are saved from Foundry's editor, and a trait in them is a live link", async ({ players }) => {
  const [north, east] = players;
  const editor = (await openSheet(east)).locator("prose-mirror");
  await editor.hover();
  await editor.locator("button.toggle").click();
  await editor.locator('[contenteditable="true"]').click();
  await east.keyboard.insertText("Owes the ferryman. @Trait[Pilot 2]");
  await east.keyboard.press("ControlOrMeta+s");

  const id = await east.evaluate(() => game.user.character.id);
  await expect.poll(() => north.evaluate((id) => game.actors.get(id).system.notes, id)).toContain("Owes the ferryman.");
  await expect.poll(() => editor.locator(".ot-trait-link").evaluate((link) => link.onclick !== null)).toBe(true);
});
