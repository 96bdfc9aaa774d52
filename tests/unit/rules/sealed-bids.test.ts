import { expect, test } from "vitest";
import { byId } from "../../../src/rules/core/lists.ts";
import { hasBid, marketFor } from "../../../src/rules/orbit/conflict.ts";
import { revealsDue, sealOf, type SealedBid } from "../../../src/rules/orbit/seal.ts";
import { madeUp, own, SHEET_TRAITS } from "../support/cast.ts";
import { seatedGame } from "../support/game.ts";
import { Random } from "../support/random.ts";
import { Story } from "../support/story.ts";

/** A faces the narrator, who can back 8. B is in the scene, and looks on. */
function sealedGame() {
  const game = seatedGame({ sealed: true });
  game.cite("A", own("A", "great"));
  game.cite("D", madeUp("Huge", 3), madeUp("Armed", 3));
  game.play("B", { type: "setActor", seat: "B", present: true });
  game.bid();
  return game;
}

const seal = (seat: string, force: number) => [seat, { type: "bid", force, salt: seat }] as const;
const reveal = (seat: string, force: number) => [seat, { type: "reveal", seat, force, salt: seat }] as const;
const hinder = { type: "markHindering", seat: "A", cite: "great" } as const;

test("a ruling that a trait hinders reopens one sealed bid, or all of them once they are being shown", () => {
  const early = sealedGame();
  early.play(...seal("D", 8));
  early.play("D", hinder);
  expect(early.table.conflict?.members.map(hasBid)).toEqual([false, true]);

  const late = sealedGame();
  for (const move of [seal("A", 4), seal("D", 8), reveal("A", 4), reveal("D", 8)]) late.play(...move);
  late.play("D", hinder);
  expect(late.table.conflict?.members.map(hasBid)).toEqual([false, false]);
  expect(late.points).toMatchObject({ A: 20, D: 20 });
});

test.each([{ type: "markAway", seat: "B" }, { type: "leave" }] as const)(
  "force 8 sealed for 4 points costs 4 after a bystander's $type",
  (goes) => {
    const game = sealedGame();
    game.play("D", { type: "bid", force: 8, cost: 4, salt: "D" });
    game.play("B", goes);
    for (const move of [seal("A", 0), reveal("D", 8)]) game.play(...move);
    expect(game.table.conflict?.members[1]?.bid).toEqual({ force: 8, paid: { story: 4, bonus: 0 } });
  },
);

test("undoing what came between two reveals frees neither bidder", () => {
  const story = new Story(sealedGame().table).play(
    [...seal("A", 4)],
    [...seal("D", 8)],
    [...reveal("A", 4)],
    ["B", { type: "request", text: "A rope" }],
    [...reveal("D", 8)],
    ["B", { type: "undo" }],
  );
  expect(story.attempt("D", { type: "bid", force: 5, salt: "again" })).toBe(false);
  expect(story.attempt(...reveal("D", 8))).toBe(true);
});

test("in random play nobody bids knowing another's sealed bid, and none costs more than it said", () => {
  const met = { bids: 0, reveals: 0, undo: 0, reopenBidding: 0, markHindering: 0 };
  for (let seed = 1; seed <= 100; seed++) {
    const random = new Random(seed);
    const game = sealedGame();
    game.play("C", { type: "join", side: random.pick([0, 1] as const) });
    game.bid();
    const story = new Story(game.table);
    const held: (SealedBid & { cost: number })[] = [];
    /** Every seal whose reveal a browser has had cause to send, whether or not that reached the log. */
    const known = new Set<string>();

    for (let turn = 0; turn < 120; turn++) {
      const { table } = story.chapter;
      const conflict = table.conflict!;
      const due = revealsDue(table, () => held) as { type: "reveal"; seat: string; force: number; salt: string }[];
      for (const { force, salt } of due) known.add(sealOf(force, salt));
      const member = random.pick(conflict.members);
      const context = `seed ${seed}, turn ${turn}`;

      if (due.length && random.chance(0.5)) {
        const command = random.pick(due);
        story.play([command.seat, command]);
        const { bid, seal: shown } = byId(story.chapter.table.conflict!.members, command.seat)!;
        expect(bid!.paid.story + bid!.paid.bonus, context).toBeLessThanOrEqual(byId(held, shown)!.cost);
        met.reveals++;
      } else if (random.chance(0.5)) {
        const { min, affordable, cost } = marketFor(table, conflict, member);
        const [force, salt] = [random.int(min, affordable), context];
        if (!story.attempt(member.id, { type: "bid", force, salt, cost: cost(force) })) continue;
        held.push({ id: sealOf(force, salt), force, salt, cost: cost(force) });
        const inView = conflict.members.filter((other) => other.bid ?? known.has(other.seal ?? ""));
        expect(inView, context).toEqual([]);
        met.bids++;
      } else {
        const [by, command] = random.pick<Parameters<Story["attempt"]>>([
          ["D", { type: "undo" }],
          ["D", { type: "undo" }],
          [member.id, { type: "reopenBidding" }],
          ["D", { type: "markHindering", seat: member.id, cite: random.pick(SHEET_TRAITS) }],
          ["D", { type: "cite", traits: [own(member.id, random.pick(SHEET_TRAITS))] }],
          [member.id, { type: "cite", traits: [own(member.id, random.pick(SHEET_TRAITS))] }],
          ["A", { type: "markAway", seat: "B" }],
          ["B", { type: random.pick(["sit", "leave"] as const) }],
          ["D", { type: "correct", seat: member.id, story: random.int(-6, 6), reason: "A slip" }],
        ]);
        if (story.attempt(by, command) && command.type in met) met[command.type]++;
      }
    }
  }
  for (const [what, count] of Object.entries(met)) expect(count, what).toBeGreaterThan(20);
});
