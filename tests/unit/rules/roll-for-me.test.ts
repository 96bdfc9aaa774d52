import { expect, test } from "vitest";
import { waitingFor } from "../../../src/rules/core/procedures.ts";
import { sealOf } from "../../../src/rules/orbit/seal.ts";
import { madeUp } from "../support/cast.ts";
import { seatedGame } from "../support/game.ts";
import { Story } from "../support/story.ts";

const on = { type: "rollForMe", on: true } as const;

test("a round takes four visits when the last bidder wins, even after a tie", () => {
  const game = seatedGame();
  game.play("D", on);
  game.play("A", on);
  const visits: string[] = [];
  const visit = (user: string, ...moves) => {
    for (const [command, dice] of moves) game.play(user, command, { dice });
    visits.push(waitingFor(game.table).seats.join());
  };
  visit("A", [{ type: "openConflict", intention: "In" }]);
  visit("D", [{ type: "intend", text: "Out" }], [{ type: "bid", force: 0 }]);
  visit("A", [{ type: "bid", force: 0 }, [[3], [3], [6], [1]]], [{ type: "press" }]);
  visit("D", [{ type: "giveIn", text: "The gate falls." }]);
  expect(visits).toEqual(["D", "A", "D", "D"]);
  expect(game.table).toMatchObject({ conflict: null, scene: { moments: [{ text: "The gate falls." }] } });
});

test("nobody is rolled for unasked, and asking rolls what is due", () => {
  const game = seatedGame();
  game.play("A", { type: "openConflict" });
  game.bid({ A: 0, D: 0 });
  game.play("B", { type: "markAway", seat: "D" });
  expect(game.refusal("B", on, { as: "D" })).toBe("notAsStandIn");
  game.play("D", on, { dice: [[4]] });
  expect(game.table.conflict.dice).toEqual([null, 4]);
});

test("in Fortune it waits for the first roll, which fixes the pools", () => {
  const game = seatedGame();
  for (const user of ["A", "D"]) game.play(user, on);
  game.play("A", { type: "ask" });
  game.play("A", { type: "callFortune" });
  game.play("D", { type: "relate", traits: [madeUp("Alert", 2)] });
  expect(game.table.question.parties.some(({ faces }) => faces)).toBe(false);
  game.play("D", { type: "rollFortune" }, { dice: [[2, 2], [1]] });
  expect(game.table.question.teller).toBe("A");
});

test("undoing a sealed bid says so if it takes back the dice that followed", () => {
  const story = new Story(seatedGame({ sealed: true }).table).play(
    ["A", on],
    ["A", { type: "openConflict", intention: "In" }],
    ["D", { type: "intend", text: "Out" }],
    ...["A", "D"].map((user) => [user, { type: "seal", seal: sealOf(0, user) }]),
    ...["A", "D"].map((user) => [user, { type: "reveal", seat: user, force: 0, salt: user }]),
    ["D", { type: "undo" }],
  );
  expect(story.result.record.lines[0].type).toBe("log_undoRoll");
});
