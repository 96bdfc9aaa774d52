import { expect, test } from "vitest";
import { pairings, reach, SLOTS } from "../../../src/rules/flow/pairings.ts";
import { flowStage, whoseTurn } from "../../../src/rules/flow/round.ts";
import { openProcedures } from "../../../src/rules/core/procedures.ts";
import { Game, seatedGame } from "../support/game.ts";
import { allRolls, permutations } from "../support/random.ts";

const flowOf = (game: Game) => game.table.flow!;
const triggers = (game: Game) => flowOf(game).triggers.map(({ seat, number }) => `${seat}${number ?? "-"}`);

/** D narrates, and B is active. */
function rolled(faces?: number[]) {
  const game = seatedGame();
  game.play("D", { type: "startFlow", scene: "The docks" });
  game.play("D", { type: "chooseActive", seat: "B" });
  if (faces) game.play("B", { type: "rollFlow" }, { dice: [faces] });
  return game;
}

test("the examples", () => {
  expect(pairings([1, 2, 4, 6]).join(" ")).toBe("1,2 2,5 3,4");
  expect(pairings([1, 4, 4, 1]).join(" ")).toBe("0,0 3,3");
  expect(pairings([5, 1, 3, 5]).join(" ")).toBe("0,2 2,4");
  expect(SLOTS.map((slot) => (100 * reach(slot)).toFixed(1)).join(" ")).toBe("72.2 77.6 69.1 64.4 44.8 23.3");
});

test("every roll offers just the splits that some order of its dice gives", () => {
  for (const faces of allRolls(4)) {
    const splits = permutations(faces).map(([a, b, c, d]) => [Math.abs(a! - b!), Math.abs(c! - d!)].sort().join());
    expect(pairings(faces).join(" ")).toBe([...new Set(splits)].sort().join(" "));
  }
});

test("the narrator starts it and stays out of the circle, whose players are then in the scene", () => {
  const game = seatedGame();
  expect(game.refusal("A", { type: "startFlow" })).toBe("notNarrator");
  expect(new Game().refusal("A", { type: "startFlow" })).toBe("noNarrator");
  game.play("D", { type: "startFlow" });
  expect([flowOf(game).circle.join(""), game.table.scene.actors.join("")]).toEqual(["ABC", "ABC"]);
  expect(game.refusal("D", { type: "chooseActive", seat: "D" })).toBe("notInvolved");
  game.play(
    "D",
    { type: "chooseActive" },
    {
      dice: [
        [5, 2, 5],
        [1, 3],
      ],
    },
  );
  expect(flowOf(game).active).toBe("C");
});

test("a round: two options in either order, one each clockwise, the update, and the next active player", () => {
  const game = rolled([1, 2, 4, 6]);
  expect(game.refusal("B", { type: "rollFlow" })).toBe("wrongStage");
  expect(game.refusal("B", { type: "trigger", number: 2 })).toBe("badSplit");
  expect(game.refusal("B", { type: "trigger", number: 1, split: [1, 5] })).toBe("badSplit");
  game.play("B", { type: "trigger", number: 5, split: [5, 2] });
  expect(game.refusal("B", { type: "trigger", number: 5 })).toBe("badSplit");
  expect(game.refusal("B", { type: "trigger", number: 1, split: [1, 2] })).toBe("badSplit");
  game.play("B", { type: "trigger", number: 2 });
  expect(game.refusal("A", { type: "trigger", number: 5 })).toBe("notYourTurn");
  game.play("C", { type: "trigger", number: 5 });
  expect(game.refusal("D", { type: "updateScene" })).toBe("wrongStage");
  game.play("A", { type: "trigger", number: 5 });
  expect(triggers(game)).toEqual(["B5", "B2", "C5", "A5"]);
  expect(flowOf(game).triggers[0]?.name).toBe("Grand gesture");
  game.play("D", { type: "updateScene", text: "Fog" });
  expect(flowOf(game)).toMatchObject({ round: 2, active: "C", scene: "The docks", update: "Fog", faces: null });
});

test("two equal numbers trigger that option twice", () => {
  const game = rolled([1, 4, 4, 1]);
  game.play("B", { type: "trigger", number: 3, split: [3, 3] });
  game.play("B", { type: "trigger", number: 3 });
  expect([triggers(game), whoseTurn(flowOf(game))]).toEqual([["B3", "B3"], "C"]);
});

test("an empty slot is improvised, and an overlong option is cut to fit", () => {
  const game = rolled([1, 2, 4, 6]);
  game.play("B", { type: "trigger", number: 4, split: [3, 4], improvised: "Swing" });
  const long = `${"x".repeat(1999)} and more`;
  const character = { id: "Actor.B", name: "B", options: Array(6).fill({ name: long, effect: long }) };
  game.senderOf = (user) => ({ user, name: user, gamemaster: false, characterOf: () => character });
  game.play("B", { type: "trigger", number: 3 });
  expect(flowOf(game).triggers.map(({ name }) => name)).toEqual(["Swing", "x".repeat(1999)]);
});

test("a player may pass, and someone away is skipped", () => {
  const game = rolled();
  game.play("B", { type: "pass" });
  game.play("C", { type: "rollFlow" }, { dice: [[2, 2, 2, 2]] });
  game.play("C", { type: "pass" });
  expect(game.refusal("B", { type: "pass" }, { as: "A" })).toBe("notAway");
  game.play("B", { type: "markAway", seat: "A" });
  game.play("B", { type: "pass" }, { as: "A" });
  game.play("B", { type: "trigger", number: 0 });
  expect(triggers(game)).toEqual(["C-", "C-", "A-", "B0"]);
  game.play("D", { type: "updateScene" });
  expect(flowOf(game)).toMatchObject({ circle: ["B", "C"], active: "B" });
});

test("a lone player is always active, and a newcomer joins at the next round", () => {
  const game = new Game();
  game.play("D", { type: "moveChair" });
  expect(game.refusal("D", { type: "startFlow" })).toBe("needsPlayers");
  game.play("A", { type: "sit" });
  game.play("D", { type: "startFlow" });
  for (const round of [1, 2]) {
    expect(flowOf(game)).toMatchObject({ round, active: "A" });
    game.play("A", { type: "rollFlow" }, { dice: [[2, 2, 2, 2]] });
    if (round === 2) game.play("B", { type: "sit" });
    game.play("A", { type: "pass" });
    expect(flowStage(flowOf(game))).toBe("update");
    game.play("D", { type: "updateScene" });
  }
  expect(flowOf(game)).toMatchObject({ circle: ["A", "B"], active: "B" });
});

test("a round pauses for a conflict and resumes at the same seat; the narrator may end it early", () => {
  const game = rolled([1, 2, 4, 6]);
  game.play("B", { type: "trigger", number: 1, split: [1, 2] });
  const paused = flowOf(game);
  game.play("C", { type: "openConflict" });
  expect(openProcedures(game.table)).toMatchObject([{ kind: "conflict" }, { kind: "flow", waitsFor: [] }]);
  expect(game.refusal("B", { type: "trigger", number: 2 })).toBe("busy");
  game.play("C", { type: "proposeEnding", ending: "agreed" });
  expect(flowOf(game)).toEqual(paused);
  expect(game.refusal("B", { type: "updateScene", end: true })).toBe("notNarrator");
  game.play("D", { type: "updateScene", end: true });
  expect(game.table.flow).toBeNull();
});

test("the chair stays put during a Flow, even for a player outside its circle", () => {
  const game = seatedGame();
  // Anyone in the circle is refused for being involved, which would hide the check on the Flow itself.
  game.play("D", { type: "markAway", seat: "C" });
  game.play("D", { type: "startFlow" });
  expect(game.table.flow?.circle).toEqual(["A", "B"]);
  expect(game.refusal("C", { type: "moveChair" })).toBe("busy");
  expect(game.refusal("D", { type: "moveChair", seat: "C" })).toBe("busy");

  game.play("D", { type: "updateScene", end: true });
  game.play("C", { type: "moveChair" });
  expect(game.table.narrator).toBe("C");
});
