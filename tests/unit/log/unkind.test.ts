import { expect, test } from "vitest";
import { connect, gift, play, pointsOn, settle, useFakeTime, wait } from "../support/clients.ts";
import { seatedGame } from "../support/game.ts";
import { pageIn } from "../support/server.ts";
import { Tab } from "../support/tab.ts";

useFakeTime();

function unkind(mode, longChapter?: number) {
  const table = connect(seatedGame(), longChapter);
  table.server.unkind = mode;
  return table;
}

const ask = (tab: Tab, text = "A rope") => tab.submit({ type: "request", text });
const seenBy = (...tabs: Tab[]) => new Set(tabs.map(({ log, table }) => JSON.stringify([log.status, table])));

test("keys in another order: ten moves and a reload read as they were played", async () => {
  const { server, d } = unkind("sorted-keys");
  await play(d, ...Array.from({ length: 50 }, () => gift()));
  expect(Object.keys(pageIn(server.load(), "first").entries)).not.toEqual(
    Object.keys(pageIn(server.pages, "first").entries),
  );
  d.reload();
  expect([d.log.status, pointsOn(d)[0]]).toEqual(["ready", 70]);
});

test("a reply that overtakes a broadcast: two who each thought that they had won come to one table with both moves", async () => {
  const { server, a, b, c } = unkind("early-replies");
  const outcomes = [ask(a), ask(b)];
  await wait(15);
  expect(seenBy(a, b).size).toBe(2);
  expect(await settle(...outcomes)).toEqual(["done", "done"]);
  expect([seenBy(a, b, c, new Tab(server, "E")).size, c.table.requests.length]).toEqual([1, 2]);
});

test("a reply that overtakes a broadcast: of two moves that exclude each other, one's player is told", async () => {
  const { server, d } = unkind("early-replies");
  const tabs = [d, new Tab(server, "GM")];
  expect(await settle(...tabs.map((tab) => tab.submit({ type: "nextScene" })))).toEqual(["done", "done"]);
  expect([seenBy(...tabs).size, d.table.scene.number, tabs.flatMap((tab) => tab.refusedLate)]).toEqual([
    1,
    2,
    ["stale"],
  ]);
});

test("simultaneous writes that do not all survive: a joiner has all seven moves", async () => {
  const { server, a, b, c, d } = unkind("lossy-writes");
  const outcomes = await settle(...[a, b, c, d].map((tab) => ask(tab)), ...[a, b, c].map((tab) => ask(tab, "A boat")));
  const late = new Tab(server, "E");
  expect([new Set(outcomes), late.log.status, late.table.requests.length]).toEqual([new Set(["done"]), "ready", 7]);
});

test("a joiner who finds a gap gets it filled by whoever is there", async () => {
  const { server, d } = connect();
  await play(d, gift(), gift(), gift());
  const { entries } = pageIn(server.pages, "first");
  delete entries[Object.keys(entries)[0]];
  const late = new Tab(server, "E");
  expect(late.log.status).toBe("damaged");
  await wait(10_000);
  expect([late.log.status, pointsOn(late)[0], pointsOn(new Tab(server, "E"))[0]]).toEqual(["ready", 23, 23]);
});

test("a missed update: a reload before anyone else moves keeps the confirmed move", async () => {
  const { server, a, b, c, d } = connect();
  d.deafFor = 1;
  await play(a, { type: "request", text: "A rope" });
  for (const tab of [a, b, c]) tab.disconnect();
  await play(d, gift());
  d.reload();
  await wait(10_000);
  const late = new Tab(server, "E");
  expect([pointsOn(late)[0], late.table.requests.length, d.refusedLate]).toEqual([21, 1, []]);
});

test("no pages for players: one error, then play goes on in a long chapter that a Gamemaster's move closes", async () => {
  const { server, a, d } = unkind("no-pages", 3);
  await play(d, ...Array.from({ length: 8 }, () => gift()));
  d.reload();
  await play(d, gift());
  await settle(ask(a));
  expect([server.errors, server.pages.size, pointsOn(a)[0]]).toEqual([1, 1, 29]);
  await play(new Tab(server, "GM"), gift());
  expect(a.log.page?.number).toBe(2);
});
