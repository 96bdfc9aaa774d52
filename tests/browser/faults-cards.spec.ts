import type { Page } from "@playwright/test";
import { cardsIn, evening, eventsIn, inTurn, mash, sceneWorld, toBidding } from "./support/faults.ts";
import {
  agreed,
  button,
  card,
  expect,
  idOf,
  openTableWindow,
  play,
  poolsOf,
  queueFaces,
  records,
  reload,
  submit,
  tableOf,
  tableWindow,
  test,
} from "./support/index.ts";

test.use({ seed: sceneWorld() });

test("Something was deleted", async ({ table, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await toBidding(north, west);
  const names = async (...pages: Page[]) => {
    for (const page of pages) {
      for (const name of ["Sea Captain", "North"]) await expect(card(page)).toContainText(name);
      // Its author sees it in a field, to reword.
      await expect.poll(() => card(page).ariaSnapshot()).toContain("Get past");
    }
  };
  await north.evaluate(() => game.user.character.items.getName("Sea Captain").delete());
  await names(north, west);
  table.write("Gamemaster", { action: "delete", kind: "Actor", data: [{ _id: "actorNorth000000" }] });
  await reload(north);
  await names(north, west);
  await button(card(north), "Bid").click();
  await expect(button(card(west), "Bid and roll")).toBeVisible();

  await north.close();
  table.write("Gamemaster", { action: "delete", kind: "User", data: [{ _id: idOf("North") }] });
  await reload(west);
  await names(west);
  await queueFaces(west, 6, 1);
  await button(card(west), "Bid and roll").click();
  await expect.poll(() => eventsIn(table, "rolled").length).toBe(1);
  const as = { as: idOf("North") };
  await expect.poll(async () => (await agreed(west)).seats[0].away).toBe(true);
  await inTurn(
    [west, { type: "roll" }, as],
    [west, { type: "press", wounds: [{ name: "Bruised", rating: 1, seat: idOf("North") }] }],
    [west, { type: "giveIn" }, as],
  );
  await expect(records(west).last()).toContainText("North is wounded: Bruised");
  for (const tab of ["Story", "Recap", "Ledger"]) await expect(await openTableWindow(west, tab)).toContainText("North");
});

test("Chat cleared", async ({ table, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await toBidding(north, west);
  const before = await inTurn([north, { type: "bid", force: 4 }]);
  await openTableWindow(west);
  const clear = () =>
    table.write("Gamemaster", {
      action: "delete",
      kind: "ChatMessage",
      data: table.documents("ChatMessage").map(({ _id }) => ({ _id })),
    });
  for (const remove of [() => north.evaluate(() => void game.messages.contents.at(-1).delete()), clear]) {
    await remove();
    await expect(card(north)).toHaveCount(0);
    await mash(button(tableWindow(west), "Post this card to chat again"));
    await expect(card(north)).toContainText("Get past");
    expect(await agreed(north, west)).toEqual(before);
    await submit(west, { type: "sit" });
    expect(cardsIn(table)).toHaveLength(1);
  }
  clear();
  await queueFaces(west, 1);
  await button(tableWindow(west), "Bid and roll").click();
  await expect.poll(() => eventsIn(table, "rolled").length).toBe(1);
  await queueFaces(north, 5);
  await inTurn([north, { type: "roll" }], [north, { type: "press" }], [west, { type: "giveIn" }]);
  await expect(records(north).last()).toContainText("Odile Marrow wins the conflict");
  clear();
  await expect(await openTableWindow(west, "Recap")).toContainText("North wins the conflict");
});

test("Reload mid-stage", async ({ table, join }) => {
  test.slow();
  const [north, west] = [await join("North"), await join("West")];
  const screen = async (page: Page) => {
    const { conflict, question, flow, vote } = await tableOf(page);
    const open = conflict ?? question ?? flow ?? vote;
    await expect(page.locator("#chat .ot-live .ot-card")).toHaveCount(open ? 1 : 0);
    return open && card(page).ariaSnapshot();
  };
  const final = await evening(north, west, async (mover) => {
    const [state, shown] = [await tableOf(mover), await screen(mover)];
    await reload(mover);
    expect([await tableOf(mover), await screen(mover)]).toEqual([state, shown]);
    // An onlooker who joins late.
    if (state.conflict?.effect?.pressed) {
      const south = await join("South");
      await expect(card(south)).toContainText("Odile Marrow wins the round");
      expect(await tableOf(south)).toEqual(state);
      await south.close();
    }
  });
  expect(final.session.phase).toBe("closed");
  await expect
    .poll(() => cardsIn(table).map(({ system }) => Boolean(system.live)))
    .toEqual([true, false, true, false, true, false, true, false]);
});

test("Card shown several times", async ({ table, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await toBidding(north, west);
  await openTableWindow(north);
  // A pop-out and a notification each draw the message afresh.
  const copies = await north.evaluateHandle(async () => {
    const message = game.messages.contents.at(-1);
    const elements = [];
    for (let i = 0; i < 22; i++) elements.push(document.body.appendChild(await message.renderHTML()));
    return elements;
  });
  const everywhere = north.locator(".ot-card:not(.ot-record)");
  await expect(everywhere).toHaveCount(24);
  await play(west, { type: "bid", force: 2 });
  await expect(button(everywhere, "Bid and roll")).toHaveCount(24);
  await copies.evaluate((elements) => elements.slice(2).forEach((element) => element.remove()));
  const mounted = () => copies.evaluate((elements) => elements.filter((each) => each.querySelector(".ot-card")).length);
  await expect.poll(mounted).toBe(2);

  await button(everywhere, "Bid and roll").evaluateAll((buttons) => buttons.forEach((each) => each.click()));
  await expect.poll(() => eventsIn(table, "rolled").length).toBe(1);
  await expect.poll(async () => poolsOf(await agreed(north, west)).North).toBe(16);
  await inTurn(
    [north, { type: "proposeEnding", ending: "agreed" }],
    [west, { type: "proposeEnding", ending: "agreed" }],
  );
  await expect(everywhere).toHaveCount(0);
  expect(eventsIn(table, "bidPlaced")).toHaveLength(2);
});

test("Cards bloat the world", async ({ table, openTable, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await evening(north, west);
  await expect.poll(() => cardsIn(table).length).toBe(8);
  const cards = cardsIn(table);
  for (const each of cards) expect(Buffer.byteLength(JSON.stringify(each))).toBeLessThan(4096);
  await Promise.all([north.close(), west.close()]);

  const finished = cards.filter(({ system }) => !system.live);
  const ChatMessage = Array.from({ length: 5000 }, (_, i) => ({ ...finished[i % 4], _id: null, timestamp: i + 1 }));
  const crowded = await openTable({ seed: { ...sceneWorld(), ChatMessage } });
  const reader = await join("North", { table: crowded });
  await expect(records(reader).last()).toContainText("Session 1 is over");
  const drawn = await reader.evaluate(async () => {
    const elements = await Promise.all(game.messages.contents.slice(0, 400).map((message) => message.renderHTML()));
    return [game.messages.size, elements.filter((element) => element.querySelector(".ot-record")).length];
  });
  expect([drawn, crowded.writes]).toEqual([[5000, 400], []]);
});
