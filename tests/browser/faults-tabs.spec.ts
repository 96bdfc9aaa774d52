import { ARCHIVE, cardsIn, eventsIn, journalsOf, pagesIn, sceneWorld, toBidding } from "./support/faults.ts";
import { agreed, expect, idOf, play, poolsOf, queueFaces, submit, test } from "./support/index.ts";

test.use({ seed: sceneWorld() });

for (const generation of [13, 14] as const) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("Runs once per tab or GM: first-time set-up", async ({ openTable, newPage }) => {
      const User = [{ name: "One", role: 4 }, { name: "Two", role: 4 }, { name: "A" }, { name: "B" }];
      const table = await openTable({ seed: { User } });
      // Every tab has loaded the empty world before any of their writes arrives.
      let release;
      const gate = new Promise((resolve) => (release = resolve));
      const tabs = [];
      for (const name of ["One", "One", "Two"]) {
        const page = await newPage(name);
        await page.routeWebSocket(/socket\.io/, (socket) => {
          const server = socket.connectToServer();
          socket.onMessage(async (message) => {
            if (String(message).includes("modifyDocument")) await gate;
            server.send(message);
          });
        });
        await page.goto(`${table.url}/game?user=${name}`);
        await page.waitForFunction(() => globalThis.game?.ready);
        tabs.push(page);
      }
      release();

      const settled = async (players: string[]) =>
        expect(async () => {
          const actors = table.documents("Actor");
          expect(journalsOf(table)).toHaveLength(1);
          expect(actors.map(({ name }) => name).sort()).toEqual(players);
          for (const user of table.documents("User").filter(({ role }) => role === 1)) {
            expect(actors.find(({ _id }) => _id === user.character)?.ownership[user._id]).toBe(3);
          }
        }).toPass();
      await settled(["A", "B"]);
      const created = table.writes.filter(({ action, kind }) => action === "create" && kind === "JournalEntry");
      expect(created.length, "the tabs really raced").toBeGreaterThan(1);
      table.write("One", { action: "create", kind: "User", data: [{ name: "C" }] });
      await settled(["A", "B", "C"]);
      await play(tabs[2], { type: "setHouse", house: { topUp: true } });
      expect((await agreed(...tabs)).house.topUp).toBe(true);
      const campaign = await tabs[0].evaluate(() => game.settings.get("orbit-table", "campaign"));
      expect(campaign).toBe(journalsOf(table)[0].flags["orbit-table"].campaign);
    });
  });
}

test("Runs once per tab or GM: charges, refunds, cards and the archive", async ({ table, join }) => {
  const [north, west, gamemaster] = [await join("North"), await join("West"), await join("Gamemaster")];
  const twin = await join("North", { beside: north });
  await join("Gamemaster", { beside: gamemaster, delay: 200 });
  await toBidding(north, west);
  const both = async (command: object) => {
    await agreed(north, twin, west);
    // Each tab writes before it hears of the other's write.
    const written = () =>
      table.writes.filter(({ userId, kind }) => userId === idOf("North") && kind === "JournalEntryPage").length;
    const [before, release] = [written(), table.hold("North")];
    const outcomes = Promise.all([submit(north, command), submit(twin, command)]);
    await expect.poll(written).toBeGreaterThanOrEqual(before + 2);
    release();
    await outcomes;
    return agreed(north, twin, west);
  };
  expect(poolsOf(await both({ type: "bid", force: 4 })).North).toBe(16);
  await play(west, { type: "proposeEnding", ending: "cancelled" });
  expect(poolsOf(await both({ type: "proposeEnding", ending: "cancelled" })).North).toBe(20);
  await expect.poll(() => cardsIn(table).length).toBe(2);
  await expect.poll(() => eventsIn(table, "refunded").length).toBe(1);

  for (const session of [1, 2]) {
    // North wins the opening roll in either tab, and so may start the next session too.
    for (const tab of [north, twin]) await queueFaces(tab, 6, 1, 1, 1);
    expect((await both({ type: "startSession" })).session.number).toBe(session);
  }
  await expect.poll(() => pagesIn(table).map(({ name }) => name), { timeout: 30_000 }).toEqual(["3"]);
  expect(table.documents("JournalEntry", ARCHIVE).map(({ name }) => name)).toEqual(["Chapter 1", "Chapter 2"]);
  expect(cardsIn(table)).toHaveLength(4);
});
