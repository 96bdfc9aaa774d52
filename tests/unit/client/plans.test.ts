// @vitest-environment happy-dom
import { expect, onTestFinished, test, vi } from "vitest";
import { storiesOf } from "../../../src/client/history/stories.ts";
import { waitingFor } from "../../../src/rules/core/procedures.ts";
import { reasonToCall } from "../../../src/story/feed/alerts.ts";
import { allThatIsShown } from "../support/privacy.ts";
import { fetchBuilt } from "../support/seeds.ts";
import { strike } from "../support/strikes.ts";
import { actorOf, attempt, play, restore, seatedWorld, settled, traitOf } from "../support/world.ts";

const BID = { bid: { force: 4, points: 4 } };

/** North has opened a conflict against West, who narrates, and has left this plan. */
async function planned(plan, house = {}) {
  const opened = await seatedWorld({ fetch: fetchBuilt });
  const [north, east, , west] = opened.players;
  await play(
    opened.gm,
    { type: "setHouse", house: { rotation: "fixed", ...house } },
    { type: "moveChair", seat: west.view.own },
  );
  await play(
    north,
    { type: "openConflict", intention: "Get in" },
    { type: "cite", traits: [traitOf(north, "Duellist")] },
  );
  await play(north, { type: "plan", ...(typeof plan === "function" ? plan(north) : plan) });
  const mine = () => west.table.conflict.members[0];
  /** West plays a round with no force, and the dice fall like this. */
  async function round(westRolls: number, northRolls: number) {
    opened.world.loadDice([westRolls], [northRolls]);
    await play(west, { type: "intend", text: "Keep them out" }, { type: "bid", force: 0 }, { type: "roll" });
  }
  return { ...opened, north, east, west, mine, round, waitsFor: () => waitingFor(west.table).seats };
}

test("a conflict of two rounds takes two visits, and the story says that a plan was followed", async () => {
  const { north, west, round, mine } = await planned((north) => ({
    bid: { force: 0, points: 0 },
    intention: "Climb the wall",
    traits: [traitOf(north, "Thief")],
    soak: 4,
    givesIn: true,
  }));
  north.disconnect();
  await round(5, 1);
  await play(west, { type: "press" });
  expect(west.table.conflict.round).toBe(2);
  expect(mine()).toMatchObject({
    intention: "Climb the wall",
    ready: true,
    cites: [{ name: "Duellist" }, { name: "Thief" }],
  });
  expect(west.table.seats[0].story).toBe(16);
  await round(6, 1);
  await play(west, { type: "press" });
  expect(west.table).toMatchObject({ conflict: null, preparation: [] });
  expect(JSON.stringify(await storiesOf(west).read(1)).match(/planFollowed/g)).toHaveLength(1);
});

test("a plan bids and rolls only after those who are there, and shows nothing before", async () => {
  const { west, east, gm, mine, waitsFor } = await planned({
    ...BID,
    intention: "Zqa",
    presses: true,
    wound: "Zqb",
    bearer: { name: "Zqc" },
  });
  await play(west, { type: "intend", text: "Out" });
  expect([mine().bid, waitsFor()]).toEqual([null, [west.view.own]]);
  for (const client of [west, east, gm])
    expect(JSON.stringify(await allThatIsShown(client))).not.toMatch(/Zq[abc]|"givesIn/);
  await play(west, { type: "bid", force: 0 });
  expect([mine().bid.force, west.table.conflict.dice, waitsFor()]).toEqual([4, [null, null], [west.view.own]]);
});

test("a plan never pays more than it said, when a ruling raises its price", async () => {
  const { north, west, mine } = await planned(BID);
  await play(west, { type: "markHindering", seat: north.view.own, cite: mine().cites[0].id });
  await play(west, { type: "intend", text: "Out" }, { type: "bid", force: 0 });
  expect(mine().bid).toEqual({ force: 0, paid: { story: 4, bonus: 0 } });
});

test("a planned wound is the heaviest that the damage pays for, and is forced once", async () => {
  const { north, west, round, waitsFor } = await planned({
    ...BID,
    presses: true,
    wound: "Winded",
    bearer: { name: "The guard" },
  });
  await round(1, 2);
  expect(west.table.wounds).toMatchObject([{ name: "Winded", rating: 2, bearer: { name: "The guard" } }]);
  await play(west, { type: "soak", points: 1 });
  await round(1, 2);
  expect([west.table.wounds.length, waitsFor()]).toEqual([1, [north.view.own]]);
});

test("what a plan does not cover waits for its player, and so does a side with allies", async () => {
  const { north, east, west, waitsFor, world } = await planned({
    bid: { force: 0, points: 0 },
    soak: 1,
    givesIn: true,
  });
  await play(east, { type: "join", side: 0 }, { type: "intend", text: "Help" });
  await play(west, { type: "intend", text: "Out" }, { type: "bid", force: 0 });
  await play(east, { type: "bid", force: 0 });
  world.loadDice([4], [1]);
  await play(west, { type: "roll" }, { type: "press" });
  expect(waitsFor()).toEqual([north.view.own]);
  await play(east, { type: "offer", points: 2 });
  expect(west.table.conflict.round).toBe(2);
});

test("one undo takes back a move with the planned moves that followed it, and the plan stands", async () => {
  const { west, round, mine } = await planned({ bid: { force: 0, points: 0 }, givesIn: true });
  await round(6, 1);
  await play(west, { type: "press" });
  expect(west.table.conflict).toBeNull();
  await play(west, { type: "undo" });
  expect([west.table.conflict.effect.pressed, mine().planned.bids]).toEqual([false, true]);
  await play(west, { type: "press" });
  expect(west.table.conflict).toBeNull();
});

test("a plan that is dropped makes no move, and a stand-in can neither drop it nor see it", async () => {
  const { north, west, gm, mine } = await planned(BID);
  expect(await attempt(gm, { type: "dropPlan" }, north.view.own)).toBe("notInvolved");
  await play(north, { type: "dropPlan" });
  await play(west, { type: "intend", text: "Out" }, { type: "bid", force: 0 });
  expect([mine().bid, west.table.preparation]).toEqual([null, []]);
});

test("a plan that is made when the card waits for nobody else moves at once, and once across two tabs", async () => {
  const { north, west, mine, world } = await planned({});
  await play(west, { type: "intend", text: "Out" }, { type: "bid", force: 0 });
  north.openTab();
  await world.settled();
  await play(north, { type: "plan", ...BID });
  expect([mine().bid.force, west.table.seats[0].story, west.table.preparation.length]).toEqual([4, 16, 1]);
});

test("a plan outlasts a restore, is no part of Prepare, and loses the words that its player strikes", async () => {
  const { north, west, gm, round, mine } = await planned({
    bid: { force: 0, points: 0 },
    soak: 9,
    intention: "Loose the spider",
  });
  expect(north.api.table().preparation).toEqual([]);
  expect(await attempt(north, { type: "layFaceDown", item: north.table.preparation[0].id })).toBe("gone");
  await strike(north, "spider");
  await restore(gm, await gm.api.exportTable());
  await settled(gm);
  await round(3, 1);
  await play(west, { type: "press" });
  expect(mine().intention).toMatch(/^Loose the [^s]+$/);
});

test("a sealed bid cannot be planned", async () => {
  const { north } = await planned({ soak: 2 }, { sealed: true });
  expect(await attempt(north, { type: "plan", ...BID })).toBe("bidsSealed");
});

const STANDS = { bid: { force: 0, points: 0 }, soak: 9 };
const WOUNDS = { ...STANDS, presses: true, wound: "Winded", bearer: { name: "The guard" } };

test("a plan cites its traits as they stand, and none that has been removed", async () => {
  const { world, north, west } = await planned((north) => ({ ...STANDS, traits: [traitOf(north, "Thief")] }));
  const traits = ["Big", "Slow"].map((name) => ({ name, rating: 3 }));
  await play(west, { type: "establish", kind: "person", name: "Guard", traits }, { type: "intend", text: "Out" });
  const [{ id, name, traits: known }] = west.table.elements;
  const hidden = { id: "held", name: "Armed", rating: 2 };
  await play(
    west,
    { type: "plan", traits: [...known, hidden].map((trait) => ({ ...trait, owner: { id, name } })) },
    { type: "removeTrait", element: id, trait: known[0].id },
    { type: "addTraits", element: id, traits: [{ name: "Slow", rating: 1 }] },
  );
  await north.ports.actors.updateItems(actorOf(north).uuid, { remove: [traitOf(north, "Thief").id] });
  world.loadDice([1], [3]);
  await play(west, { type: "bid", force: 0 }, { type: "press" });
  const cited = west.table.conflict.members.map(({ cites }) => cites.map((cite) => `${cite.name} ${cite.rating}`));
  expect(cited).toEqual([["Duellist 3"], ["Slow 1", "Armed 2"]]);
});

test("a wound that was meant for one opponent is not forced on the next lead", async () => {
  const { world, north, east, west, waitsFor } = await planned(WOUNDS);
  await play(east, { type: "join", side: 1 }, { type: "intend", text: "Stop her" });
  await play(
    west,
    { type: "handLead", seat: east.view.own },
    { type: "intend", text: "Out" },
    { type: "bid", force: 0 },
  );
  world.loadDice([1], [6]);
  await play(east, { type: "bid", force: 0 }, { type: "roll" });
  expect([west.table.wounds, waitsFor()]).toEqual([[], [north.view.own]]);
});

test("a plan whose move the rules refuse stands aside, keeps its words, and has its player called", async () => {
  const { north, west, gm, round, mine } = await planned((north) => ({
    ...STANDS,
    intention: "Climb the wall",
    traits: [{ name: "Lookout", rating: 2, owner: { id: `${actorOf(north).uuid}x`, name: "Pip" } }],
  }));
  await round(3, 1);
  await play(west, { type: "press" });
  expect([mine().ready, mine().planned, north.table.preparation[0].text]).toEqual([false, undefined, "Climb the wall"]);
  expect(reasonToCall(gm.connection.log.chapter.links.at(-1), north.view.own, gm.namesAt)).toBe("card");
});

test("a plan does not follow its player to the other side, nor its seat to another player", async () => {
  const switched = await planned(STANDS);
  await play(switched.north, { type: "join", side: 1 });
  expect(switched.west.table.conflict.members.filter(({ ready, planned }) => ready || planned)).toEqual([]);
  const { world, gm, north, mine } = await planned(STANDS);
  const user = world.addUser("Newcomer");
  await world.settled();
  await play(gm, { type: "giveSeat", seat: north.view.own, user, name: "Newcomer" });
  expect(mine().planned).toBeUndefined();
});

test("an intention that is undone is not stated again by a plan that was made after it", async () => {
  const { west } = await planned({});
  await play(west, { type: "intend", text: "Keep them otu" }, { type: "plan", soak: 2 }, { type: "undo" });
  expect(west.table.conflict.members[1].ready).toBe(false);
});

test("planned moves go on when their answers are slow, and after a drop between two of them", async () => {
  onTestFinished(() => void vi.useRealTimers());
  for (const delay of [4500, 10]) {
    vi.useRealTimers();
    const { north, west, gm, round } = await planned(STANDS);
    north.disconnect();
    await round(3, 1);
    vi.useFakeTimers();
    west.tab.socket.delay = delay;
    void west.submit({ type: "press" });
    await vi.advanceTimersByTimeAsync(25);
    if (delay === 10) west.disconnect();
    await vi.advanceTimersByTimeAsync(20_000);
    if (delay === 10) west.reconnect();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(waitingFor(gm.table).seats).toEqual([west.view.own]);
  }
});

test("a hidden trait in a narrator's plan shows only once it is cited, and an undo hides it again", async () => {
  const { world, north, west } = await planned({});
  await play(west, { type: "establish", kind: "person", name: "Guard" }, { type: "intend", text: "Out" });
  const [{ id, name }] = west.table.elements;
  await play(west, { type: "plan", ...STANDS, traits: [{ id: "held", name: "Zqa", rating: 3, owner: { id, name } }] });
  const isShown = async () => JSON.stringify(await allThatIsShown(north)).includes("Zqa");
  expect(await isShown()).toBe(false);
  world.loadDice([6], [1]);
  await play(north, { type: "bid", force: 0 }, { type: "press" });
  expect(await isShown()).toBe(true);
  await play(north, { type: "undo" });
  expect(await isShown()).toBe(false);
});
