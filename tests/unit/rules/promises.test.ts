import { describe, expect, test } from "vitest";
import { offersTo, outlookFor } from "../../../src/rules/orbit/conflict.ts";
import { characterOf, madeUp, own, senderOf } from "../support/cast.ts";
import { Game, seatedGame } from "../support/game.ts";

const membersOf = (game: Game) => game.table.conflict!.members;

/** A leads B, and they have 6 damage to soak. */
function lostBySix() {
  const game = seatedGame();
  game.play("A", { type: "openConflict" });
  game.play("B", { type: "join", side: 0 });
  game.cite("D", madeUp("Huge", 3));
  game.bid({ A: 0, B: 0, D: 1 });
  game.roll({ A: 1, D: 6 });
  game.play("D", { type: "press" });
  return game;
}

describe("an ally's offer", () => {
  test("is taken in full, whatever the lead had set aside", () => {
    const game = lostBySix();
    game.play("B", { type: "offer", points: 3 });
    game.play("A", { type: "soak", points: 6 });
    expect(game.points).toMatchObject({ A: 17, B: 17 });
  });

  test("must still hold what the lead saw, even at the same worth", () => {
    const game = lostBySix();
    game.play("B", { type: "offer", points: 2 });
    const soak = { type: "soak", points: 4, offers: offersTo(game.table.conflict!, membersOf(game)[0]!) } as const;
    expect(game.refusal("A", soak)).toBeUndefined();
    game.play("B", { type: "offer", wounds: [{ name: "Lame", rating: 2 }] });
    expect(game.refusal("A", soak)).toBe("changed");
  });

  test.each(["A", "B"])("can be dropped by %s, but not by the winner", (user) => {
    const game = lostBySix();
    game.play("B", { type: "offer", points: 3 });
    expect(game.refusal("D", { type: "dropOffer", seat: "B" })).toBe("notLead");
    game.play(user, { type: "dropOffer", seat: "B" });
    game.play("A", { type: "soak", points: 6 });
    expect(game.points).toMatchObject({ A: 14, B: 20 });
  });
});

describe("a proposal to cancel", () => {
  const cancel = { type: "proposeEnding", ending: "cancelled" } as const;
  function proposed(bids: Record<string, number> = { A: 1, D: 0 }) {
    const game = seatedGame();
    game.play("A", { type: "openConflict" });
    game.bid(bids);
    game.play("A", cancel);
    return game;
  }

  test("is agreed to while it stands", () => {
    const game = proposed();
    game.play("D", { ...cancel, agrees: true });
    expect(game.table.conflict).toBeNull();
  });

  test.each([
    ["is withdrawn", "A", { type: "dropProposal" }, undefined],
    ["is declined", "D", { type: "dropProposal" }, undefined],
    ["lapses with a roll", "A", { type: "roll" }, undefined],
    ["lapses with a bid", "D", { type: "bid", force: 0 }, { A: 1 }],
  ] as const)("%s, and then cannot be agreed to", (_, user, command, bids) => {
    const game = proposed(bids);
    game.play(user, command);
    expect(game.refusal("D", { ...cancel, agrees: true })).toBe("changed");
    game.play("D", cancel);
    expect(game.table.conflict?.proposal).toEqual({ ending: "cancelled", side: 1 });
  });
});

test.each([false, true])("the chance is against what the other can back (sealed: %s)", (sealed) => {
  const game = seatedGame({ sealed });
  game.cite("A", own("A", "great"));
  game.cite("D", madeUp("Huge", 3));
  game.bid();
  const outlooks = () => membersOf(game).map((member) => outlookFor(game.table, game.table.conflict!, member, 4));
  const even = { chance: 0.5, against: 4 };
  expect(outlooks()).toEqual([even, even]);
  game.play("D", { type: "bid", force: 1, salt: "d" });
  expect(outlooks()[0]).toEqual(sealed ? even : { chance: 30 / 33, against: 1 });
});

test("a bad figure is refused with the range that really holds", () => {
  const game = seatedGame();
  game.cite("A", own("A", "great"));
  game.bid();
  for (const force of [2.5, NaN, 10_000]) {
    expect(game.consider("A", { type: "bid", force })).toEqual({
      refusal: { code: "badNumber", details: { field: "force", min: 0, max: 12 } },
    });
  }
  expect(lostBySix().consider("A", { type: "soak", points: -1 })).toEqual({
    refusal: { code: "badNumber", details: { field: "points", min: 0, max: 20 } },
  });
  expect(game.consider("D", { type: "correct", seat: "A", story: 2.5, reason: "A slip" })).toEqual({
    refusal: { code: "badNumber", details: { field: "story", min: -20, max: 9979 } },
  });
});

test("under one fixed narrator, everyone seated is an actor before any session", () => {
  const game = new Game();
  game.play("D", { type: "setHouse", house: { rotation: "fixed" } });
  for (const user of ["A", "B"]) game.play(user, { type: "sit" });
  game.play("A", { type: "openConflict" });
  game.cite("D", madeUp("Huge", 3));
  game.bid({ D: 4 });
  expect([game.table.scene.actors, game.points.D]).toEqual([["A", "B"], 18]);
});

describe("the narrator's rulings stand when a player steps out and rejoins", () => {
  test("a question", () => {
    const game = seatedGame();
    game.play("D", { type: "inflict", name: "Lame", rating: 2, bearer: { id: "Actor.A", name: "Hero A" } });
    const wound = game.table.wounds[0]!;
    game.play("A", { type: "relate", traits: [own("A", "great")] });
    game.play("D", { type: "strike", seat: "A", cite: "great", struck: true });
    game.play("D", { type: "relate", traits: [{ ...wound, owner: wound.bearer }] });
    const cites = () => game.table.question?.parties.find(({ id }) => id === "A")?.cites;
    const ruled = cites();
    game.play("A", { type: "stepBack" });
    game.play("A", { type: "relate", traits: [own("A", "great")] });
    expect(cites()).toEqual(ruled);
    expect(cites()).toMatchObject([{ marked: true }, { wound: true }]);
  });

  test("a conflict", () => {
    const game = seatedGame();
    game.cite("A", own("A", "great"));
    game.play("D", { type: "markHindering", seat: "A", cite: "great" });
    game.play("A", { type: "withdraw" });
    game.cite("A", own("A", "great"));
    expect(membersOf(game).at(-1)?.cites).toMatchObject([{ id: "great", hinders: true, marked: true }]);
  });
});

describe("a question", () => {
  test("refuses a verdict on an outcome or an attempt that has changed", () => {
    const game = seatedGame();
    game.play("A", { type: "ask", attempt: "Climb" });
    const fails = { type: "narrate", prevails: 1, attempt: "Climb" } as const;
    expect(game.refusal("D", fails)).toBeUndefined();
    for (const move of [
      { type: "restate", attempt: "Fly" },
      { type: "relate", traits: [own("A", "good")] },
      { type: "callFortune" },
    ] as Parameters<Game["play"]>[1][]) {
      const raced = new Game(game.table);
      raced.play("A", move);
      expect(raced.refusal("D", fails), move.type).toBe("changed");
    }
  });

  test("is decided by a counted wound, which scores for the other side", () => {
    const game = seatedGame();
    game.play("D", { type: "inflict", name: "Lame", rating: 3, bearer: { id: "Actor.A", name: "Hero A" } });
    const wound = game.table.wounds[0]!;
    game.play("A", { type: "relate", traits: [own("A", "good"), { ...wound, owner: wound.bearer }] });
    expect(game.play("D", { type: "narrate" })).toMatchObject([{ prevails: 1 }]);
  });

  test("that is raised keeps a counted wound against its bearer", () => {
    const game = seatedGame();
    game.play("D", { type: "inflict", name: "Lame", rating: 3, bearer: { id: "Actor.A", name: "Hero A" } });
    const wound = game.table.wounds[0]!;
    game.play("A", { type: "ask" });
    game.play("D", { type: "relate", traits: [{ ...wound, owner: wound.bearer }] });
    game.play("A", { type: "raise" });
    expect(game.refusal("A", { type: "uncite", cite: wound.id })).toBe("marked");
  });

  test("of the narrator's keeps its words when it is raised with nobody attempting", () => {
    const game = seatedGame();
    game.play("D", { type: "ask", attempt: "The mast falls" });
    game.play("D", { type: "raise" });
    expect(membersOf(game)).toMatchObject([{ id: "D", intention: "The mast falls" }]);
  });
});

test("a trigger is refused if its slot no longer holds what the player saw", () => {
  const game = seatedGame();
  game.play("D", { type: "startFlow" });
  game.play("D", { type: "chooseActive", seat: "A" });
  game.play("A", { type: "rollFlow" }, { dice: [[1, 2, 2, 6]] });
  const seeing = (number: number, option: string) =>
    game.refusal("A", { type: "trigger", split: [1, 4], number, option });
  expect([seeing(1, "Press on"), seeing(4, "")]).toEqual([undefined, undefined]);
  expect([seeing(1, "Hang back"), seeing(1, ""), seeing(4, "Deleted")]).toEqual(["changed", "changed", "changed"]);
});

test("a stand-in who cannot read a character's options triggers one by its number", () => {
  const game = seatedGame();
  game.senderOf = (user) => ({ ...senderOf(user), characterOf: (seat) => ({ ...characterOf(seat), veiled: true }) });
  game.play("D", { type: "startFlow" });
  game.play("D", { type: "chooseActive", seat: "A" });
  game.play("A", { type: "rollFlow" }, { dice: [[1, 2, 2, 6]] });
  game.play("B", { type: "markAway", seat: "A" });
  game.play("B", { type: "trigger", split: [1, 4], number: 1, option: "(hidden)" }, { as: "A" });
  expect(game.table.flow?.triggers).toMatchObject([{ seat: "A", name: "Press on" }]);
});

test("the vote is not closed on a payment that its closer has not seen", () => {
  const game = seatedGame();
  game.play("D", { type: "endSession" });
  game.play("A", { type: "vote", nominee: "B" });
  const close = () => game.refusal("D", { type: "closeVote", nominees: ["B"] });
  expect(close()).toBeUndefined();
  game.play("A", { type: "vote", nominee: "C" });
  expect(close()).toBe("changed");
});
