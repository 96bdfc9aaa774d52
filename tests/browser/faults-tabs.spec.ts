import { campaign, worldWith } from "../../bench/campaign.ts";
import { ARCHIVE, journalsOf, pagesIn } from "./support/faults.ts";
import { agreed, expect, play, test } from "./support/index.ts";

test("Runs once per tab or GM: first-time set-up", async ({ openTable, newPage }) => {
  const User = [{ name: "One", role: 4 }, { name: "Two", role: 4 }, { name: "A" }, { name: "B" }];
  const table = await openTable({ seed: { User }, generation: 13 });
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
  const noted = await tabs[0].evaluate(() => game.settings.get("orbit-table", "campaign"));
  expect(noted).toBe(journalsOf(table)[0].flags["orbit-table"].campaign);
});

test("Runs once per tab or GM: the archive", async ({ openTable, join, newPage }) => {
  const table = await openTable({ seed: worldWith(campaign(3)) });
  const beside = await newPage("Gamemaster");
  await Promise.all([join("Gamemaster", { table, beside }), join("Gamemaster", { table, beside, delay: 200 })]);
  await expect.poll(() => pagesIn(table).map(({ name }) => name), { timeout: 30_000 }).toEqual(["3"]);
  expect(table.documents("JournalEntry", ARCHIVE).map(({ name }) => name)).toEqual(["Chapter 1", "Chapter 2"]);
});
