import { expect, test } from "vitest";
import { narratorOf, poolOf } from "../../../src/rules/fortune/question.ts";
import { madeUp, own } from "../support/cast.ts";
import { seatedGame } from "../support/game.ts";

test("actors who are away lower the narrator's price only while they are in the conflict", () => {
  const game = seatedGame({ rotation: "fixed" });
  game.play("D", { type: "startSession" });
  game.cite("A", own("A", "great"));
  game.cite("D", madeUp("Alert", 3));
  for (const seat of ["A", "B", "C"]) game.play("D", { type: "markAway", seat });
  game.play("D", { type: "join", side: 0 }, { as: "B" });
  for (const as of ["A", "B", "D"]) game.play("D", { type: "intend", text: "" }, { as });
  game.play("D", { type: "bid", force: 3 });
  expect(game.points.D).toBe(18);
});

test("acting for a fixed narrator gives no say over the house rules", () => {
  const game = seatedGame({ rotation: "fixed" });
  game.play("A", { type: "markAway", seat: "D" });
  expect(game.refusal("A", { type: "setHouse", house: { topUp: true } }, { as: "D" })).toBe("chairLocked");
});

test("a session under way is restarted only by its narrator, or without them", () => {
  const game = seatedGame({ rotation: "fixed" });
  game.play("A", { type: "startSession" });
  expect(game.refusal("A", { type: "startSession" })).toBe("notNarrator");
  expect(game.refusal("A", { type: "startSession", here: ["A", "D"] })).toBe("notNarrator");
  expect(game.refusal("A", { type: "startSession", here: ["A", "B"] })).toBeUndefined();
  expect(game.refusal("D", { type: "startSession" })).toBeUndefined();
});

test("the narrator's traits do not stand against a caller on the narrator's own side", () => {
  const game = seatedGame();
  game.play("A", { type: "relate", traits: [own("A", "good")] });
  game.play("D", { type: "relate", traits: [madeUp("Alert", 3)] });
  game.play("B", { type: "takeSide", side: 1 });
  game.play("B", { type: "callFortune" });
  const { question } = game.table;
  expect(poolOf(question, narratorOf(question))).toBe(2);
});

test.each(["cite", "relate"] as const)(
  "%s: a trait typed again with a new rating counts once, at that rating",
  (type) => {
    const game = seatedGame();
    for (const rating of [2, 3] as const) game.play("D", { type, traits: [madeUp("Alert", rating)] });
    const { conflict, question, elements } = game.table;
    const cites = (conflict?.members ?? question.parties).flatMap((party) => party.cites);
    expect([...cites, ...elements[0].traits].map(({ rating }) => rating)).toEqual([3, 3]);
  },
);
