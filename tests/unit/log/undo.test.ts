import { expect, test } from "vitest";
import { ledgerOf } from "../../../src/log/history.ts";
import { sealOf } from "../../../src/rules/orbit/seal.ts";
import { own } from "../support/cast.ts";
import { connect, gift, play, pointsOn, settle, useFakeTime } from "../support/clients.ts";
import { seatedGame } from "../support/game.ts";
import { Tab } from "../support/tab.ts";

useFakeTime();

const undo = { type: "undo" } as const;

test("undo goes back action by action, restoring points and wounds, in view of all", async () => {
  const game = seatedGame();
  game.cite("A", own("A", "great"));
  game.bid({ A: 1, D: 0 });
  game.roll({ A: 1, D: 6 });
  const { server, a, b, d } = connect(game);
  const tables = [b.table];
  for (const [tab, command] of [
    [d, { type: "press", wounds: [{ name: "Lame", rating: 1, seat: "A" }] }],
    [a, { type: "soak", points: 2 }],
    [new Tab(server, "GM"), { type: "proposeEnding", ending: "agreed" }],
  ] as Parameters<typeof play>[]) {
    await play(tab, command!);
    tables.push(b.table);
  }
  expect([pointsOn(b)[0], tables.pop()?.wounds.length]).toEqual([18, 1]);
  for (const table of tables.reverse()) {
    await play(d, undo);
    expect([b.table, new Tab(server, "E").table]).toEqual([table, table]);
  }
  expect(await settle(d.submit(undo))).toEqual(["nothingToUndo"]);
  const rows = ledgerOf(b.log.chapter!.links).map(({ event, change }) => `${event?.type ?? "undo"} ${change.story}`);
  expect(rows).toEqual(["soaked -2", "refunded 1", "undo -1", "undo 2"]);
});

test.each([
  ["A", "done"],
  ["D", "done"],
  ["GM", "done"],
  ["B", "notYourUndo"],
])("when %s undoes A's action: %s", async (user, outcome) => {
  const { server, a } = connect();
  await play(a, { type: "request", text: "A rope" });
  expect(await settle(new Tab(server, user).submit(undo))).toEqual([outcome]);
});

test("two undos at once take back one action, and an undo never takes back one that it has not seen", async () => {
  const { server, a, d } = connect();
  await play(d, gift(), gift());
  expect(await settle(d.submit(undo), new Tab(server, "GM").submit(undo))).toEqual(["done", "stale"]);
  expect(await settle(a.submit({ type: "request", text: "A rope" }), d.submit(undo))).toEqual(["done", "stale"]);
  expect([pointsOn(d)[0], d.table.requests.length]).toEqual([21, 1]);
});

test("undo takes back the start of a session, and stops at the chapter's start", async () => {
  const { server, d } = connect();
  const gm = new Tab(server, "GM");
  await play(d, gift(), { type: "startSession" });
  await play(gm, undo);
  expect(await settle(gm.submit(undo))).toEqual(["nothingToUndo"]);
  expect([gm.table.session.phase, pointsOn(gm)[0]]).toEqual(["informal", 21]);
});

test("undoing shown bids reopens them all, so nobody answers a bid that they have seen", async () => {
  const game = seatedGame({ sealed: true });
  game.cite("A", own("A", "great"));
  game.bid();
  const { a, d } = connect(game);
  const before = a.table;
  await play(d, { type: "seal", seal: sealOf(0, "d") });
  await play(a, { type: "seal", seal: sealOf(3, "a") }, { type: "reveal", seat: "A", force: 3, salt: "a" });
  await play(d, { type: "reveal", seat: "D", force: 0, salt: "d" });
  expect(pointsOn(a)[0]).toBe(17);
  await play(a, undo);
  expect(d.table).toEqual(before);
});

test("whoever acts for a narrator who has gone undoes past the away mark, which stays", async () => {
  const { server, a, d } = connect();
  await play(d, gift("B", 5), gift("B", 100));
  await play(a, { type: "markAway", seat: "D" });
  for (const points of [25, 20]) {
    expect(await settle(a.submit(undo, { as: "D" }))).toEqual(["done"]);
    for (const { table } of [a, new Tab(server, "E")])
      expect([table.seats[1].story, table.seats[3].away]).toEqual([points, true]);
  }
  await play(a, undo);
  expect([pointsOn(d), d.table.seats[3].away]).toEqual([[20, 20, 20, 20], false]);
  await play(d, gift());
  expect(await settle(a.submit(undo, { as: "D" }))).toEqual(["notYourUndo"]);
});
