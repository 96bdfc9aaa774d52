import { expect, test } from "vitest";
import { can, whyNot } from "../../../src/library.ts";
import { revealsDue, sealOf } from "../../../src/rules/orbit/seal.ts";
import { own, PLAYERS, senderOf } from "../support/cast.ts";
import { Game, seatedGame } from "../support/game.ts";
import { everyCommand, walk } from "../support/player.ts";
import { Random } from "../support/random.ts";

test("`can` and `whyNot` foretell every decision, whatever the dice, and change nothing", () => {
  const random = new Random(1);
  const allowed = new Set();
  for (const { table } of walk(1, 700, 0.4)) {
    const before = JSON.stringify(table);
    const user = random.pick([...PLAYERS, "GM", "E"]);
    const as = random.chance(0.2) ? random.pick(PLAYERS) : undefined;
    for (const command of everyCommand(table, random)) {
      const decision = new Game(table, random.int(0, 999)).consider(user, command, { as });
      const refusal = "refusal" in decision ? decision.refusal : undefined;
      expect(whyNot(table, command, senderOf(user), as)).toEqual(refusal);
      if (can(table, command, senderOf(user), as)) allowed.add(refusal ? "a refused one" : command.type);
    }
    expect(JSON.stringify(table)).toBe(before);
  }
  expect(allowed).not.toContain("a refused one");
  expect(allowed.size).toBeGreaterThan(45);
});

test("a refusal gives its bounds as numbers", () => {
  const { table } = seatedGame();
  expect(
    whyNot(table, { type: "inflict", name: "Lame", rating: 4 as 3, bearer: { name: "Guard" } }, senderOf("D")),
  ).toEqual({
    code: "badNumber",
    details: { field: "rating", min: 1, max: 3 },
  });
});

test("a sealed bid is priced like an open one, and only its seal is recorded until all are in", () => {
  const game = seatedGame({ sealed: true });
  game.cite("A", own("A", "great"));
  game.bid();
  expect(game.refusal("A", { type: "bid", force: 3 })).toBe("bidsSealed");
  expect(game.refusal("A", { type: "bid", force: 99, salt: "a" })).toBe("cannotAfford");
  const held = () => [{ id: sealOf(3, "a"), force: 3, salt: "a" }];
  expect(game.play("A", { type: "bid", force: 3, salt: "a" })).toEqual([
    { type: "bidSealed", seat: "A", seal: sealOf(3, "a"), actors: 1 },
  ]);
  expect(revealsDue(game.table, held)).toEqual([]);
  game.play("D", { type: "bid", force: 0, salt: "d", roll: true });
  for (const reveal of revealsDue(game.table, held)) game.play("A", reveal);
  expect([game.points.A, revealsDue(game.table, held)]).toEqual([17, []]);
});
