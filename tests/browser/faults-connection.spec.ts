import {
  cardsIn,
  eventsIn,
  expectTold,
  gift,
  historyOf,
  inTurn,
  pagesIn,
  reconnecting,
  reloading,
  sceneWorld,
  tap,
  toBidding,
} from "./support/faults.ts";
import {
  agreed,
  button,
  card,
  expect,
  idOf,
  openOwnSheet,
  openTableWindow,
  play,
  poolsOf,
  queueFaces,
  records,
  submit,
  tableOf,
  tableWindow,
  test,
  chatInput,
  typedChat,
} from "./support/index.ts";

test.use({ seed: sceneWorld() });

const isEntry = ({ kind }) => kind === "JournalEntryPage";
const isMessage = ({ kind }) => kind === "ChatMessage";

test("Dropped connection: a move whose reply was lost counts once", async ({ openTable, join }) => {
  const table = await openTable({ generation: 13 });
  const [north, west] = [await join("North", { table }), await join("West", { table })];
  await toBidding(north, west);
  const cut = table.cut("North", "after-write", isEntry);
  await button(card(north), "Bid").click();
  await cut;
  await expect(card(north)).toContainText("The connection is down");
  await inTurn([west, gift("East")], [west, gift("South")]);
  await reconnecting([north], () => table.restore("North"));
  await expect.poll(async () => poolsOf(await tableOf(west))).toEqual({ North: 16, East: 21, South: 21, West: 20 });
  await inTurn([west, { type: "bid", force: 2 }], [north, { type: "roll" }]);
  expect(eventsIn(table, "rolled")).toHaveLength(1);
  expect(poolsOf(await agreed(north, west)).North).toBe(16);
});

test("Dropped connection: the screen is kept when Foundry reloads the page", async ({ table, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await inTurn([north, { type: "openConflict" }], [west, { type: "intend", text: "Hold" }]);
  const sheet = await openOwnSheet(north);
  await sheet.getByLabel(/^Add a trait/).fill("Half a tra");
  await openTableWindow(north, "World");
  await north.evaluate(
    () => void foundry.applications.instances.get("orbit-table-window").setPosition({ left: 20, top: 200 }),
  );
  const place = await tableWindow(north).boundingBox();
  await card(north)
    .getByLabel(/What do you want/)
    .fill("Half a thou");
  await chatInput(north).fill("Half a sente");

  await table.cut("North");
  await expectTold(north, /connection is down/);
  await play(west, gift("East"));
  await north.clock.setSystemTime(Date.now() + 6000);
  await reloading([north], () => table.restore("North"));
  await expect(sheet.getByLabel(/^Add a trait/)).toHaveValue("Half a tra");
  await expect(card(north).getByLabel(/What do you want/)).toHaveValue("Half a thou");
  await expect.poll(() => typedChat(north)).toBe("Half a sente");
  await expect(button(tableWindow(north), "World")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => tableWindow(north).boundingBox()).toEqual(place);
});

test("Dropped connection: a chat message that was on its way is posted once", async ({ table, join }) => {
  const north = await join("North");
  for (const [i, moment] of (["before-write", "after-write"] as const).entries()) {
    await play(north, { type: "openConflict" });
    await expect(card(north)).toBeVisible();
    const cut = table.cut("North", moment, isMessage);
    await play(north, { type: "proposeEnding", ending: "agreed" });
    await cut;
    await reconnecting([north], () => table.restore("North"));
    await expect(records(north)).toHaveCount(i + 1);
  }
  await play(north, { type: "moveSeat", seat: idOf("North"), onto: idOf("East") });
  expect(cardsIn(table).filter(({ system }) => !system.live)).toHaveLength(2);
});

test("Dropped connection: the server restarts", async ({ table, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await toBidding(north, west);
  // A picture that is still blank would ask the closed server for its icon.
  for (const page of [north, west]) {
    await expect(card(page)).toHaveAttribute("data-stage", "initiation");
    await expect(page.locator('img[src*="svg xmlns"]')).toHaveCount(0);
  }
  await table.close();
  await expect(card(north)).toContainText("The connection is down");
  await button(card(north), "Bid").click();
  await reconnecting([north, west], () => table.restart());
  await expect(button(card(west), "Bid and roll")).toBeVisible();
  expect(poolsOf(await agreed(north, west)).North).toBe(16);
});

test("Dropped connection: one broadcast is lost just before a page is turned", async ({ table, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  const line = await tap(north);
  await inTurn([west, { type: "establish", name: "The Lighthouse" }], [north, { type: "request", text: "A rope" }]);
  line.lose = /Nearly lost/;
  await play(west, gift("East", 3, "Nearly lost"));
  // West keeps the chair, and so may make the correction again on the new page.
  await queueFaces(north, 1, 1, 1, 6);
  await submit(north, { type: "startSession" });
  await expect.poll(async () => (await tableOf(west)).session.phase).toBe("open");
  const south = await join("South");
  await expect.poll(async () => poolsOf(await tableOf(south)).East).toBe(23);
  const now = await agreed(north, west, south);
  expect([poolsOf(now).East, now.elements.length, now.session.number]).toEqual([23, 1, 1]);
  await expect.poll(() => pagesIn(table).map(({ system }) => system.number)).toEqual([1, 2]);
  const [story, ledger] = await historyOf(south, 1, "The Lighthouse", "Nearly lost");
  expect([story.match(/The Lighthouse/g), ledger.match(/Nearly lost/g)].map((found) => found?.length)).toEqual([1, 1]);
});
