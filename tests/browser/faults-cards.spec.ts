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
  records,
  reload,
  submit,
  tableOf,
  test,
} from "./support/index.ts";

test.use({ seed: sceneWorld() });

test("Chat cleared, and a card's author deleted", async ({ table, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  const before = await toBidding(north, west);
  const remove = (kind: string, ids: string[]) =>
    table.write("Gamemaster", { action: "delete", kind, data: ids.map((_id) => ({ _id })) });

  await north.evaluate(() => game.user.character.items.getName("Sea Captain").delete());
  remove("Actor", ["actorNorth000000"]);
  await expect(card(north)).toContainText("Sea Captain");
  await north.evaluate(() => void game.messages.contents.at(-1).delete());
  await expect(card(north)).toHaveCount(0);
  await mash(button(await openTableWindow(north), "Post this card to chat again"));
  await expect(card(west)).toContainText("Get past");
  expect(await agreed(north, west)).toEqual(before);
  await submit(north, { type: "sit" });
  expect(cardsIn(table)).toHaveLength(1);

  await north.close();
  remove("User", [idOf("North")]);
  await reload(west);
  for (const text of ["Sea Captain", "North", "Get past"]) await expect(card(west)).toContainText(text);
  remove(
    "ChatMessage",
    table.documents("ChatMessage").map(({ _id }) => _id),
  );
  await expect(card(west)).toHaveCount(0);
  await expect(button(await openTableWindow(west), "Post this card to chat again")).toBeVisible();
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

test("A card outlasts a reload, and cards do not bloat the world", async ({ table, openTable, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await evening(north, west, async (mover, { type }) => {
    // tests/unit/client/faults.test.ts reloads before every move, on each kind of card.
    if (type !== "press") return;
    await agreed(north, west);
    await expect(mover.locator("#chat .ot-live .ot-card")).toHaveCount(1);
    const before = [await tableOf(mover), await card(mover).ariaSnapshot()];
    await reload(mover);
    await expect(mover.locator("#chat .ot-live .ot-card")).toHaveCount(1);
    expect([await tableOf(mover), await card(mover).ariaSnapshot()]).toEqual(before);
  });
  await expect
    .poll(() => cardsIn(table).map(({ system }) => Boolean(system.live)))
    .toEqual([true, false, true, false, true, false, true, false]);
  await inTurn([west, { type: "startSession", here: ["North", "West"].map(idOf) }]);
  expect(table.writes.filter(({ userId }) => userId === idOf("Gamemaster"))).toEqual([]);
  const cards = cardsIn(table).slice(0, 8);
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
