import { describe, expect, test } from "vitest";
import { openProcedures } from "../../../src/rules/core/procedures.ts";
import { openedBy } from "../../../src/story/cards/results.ts";
import { RULESET_WORDING } from "../../../src/story/wording/rulesets.ts";
import { say } from "../support/english.ts";
import { seatedGame } from "../support/game.ts";
import { Story, wonRound } from "../support/story.ts";

type Moves = Parameters<Story["play"]>;

/** A and B play, and A goes first. */
function flow() {
  const game = seatedGame();
  game.play("D", { type: "markAway", seat: "C" });
  return new Story(game.table).play(
    ["D", { type: "startFlow", scene: "The chase" }],
    ["D", { type: "chooseActive" }, { dice: [[6, 1]] }],
  );
}

const allPass = (first: string, second: string): Moves => [
  [first, { type: "rollFlow" }, { dice: [[1, 2, 2, 6]] }],
  [first, { type: "pass", split: [1, 4] }],
  [second, { type: "pass" }],
];

function cardText({ result }: Story) {
  const { lines, boxes = [] } = result!.record;
  const inBoxes = boxes.flatMap((box) => [
    ...(box.lines ?? []).map(say),
    ...(box.parts ?? []).map(({ name, option, note }) => `${name} ${note ? say(note) : option}`),
  ]);
  return [...lines.map(say), ...inBoxes];
}

describe("a Flow round", () => {
  test("tells each pass once, before the roll or after, and has one active player", () => {
    const story = flow().play(["A", { type: "pass" }], ...allPass("B", "A"), ["D", { type: "updateScene" }]);
    expect(cardText(story)).toEqual([
      "Player B is active.",
      "Player A won the roll to go first: Player A 6, Player B 1.",
      "Player A passes the dice on.",
      "Player B passes",
      "Player A passes",
    ]);
    expect(story.told.filter((line) => line.includes("passes"))).toEqual([
      "Player B passes.",
      "Player A passes.",
      "Player A passes the dice on.",
      "Round 1 passes quietly.",
    ]);
  });

  test("says where it paused, and marks its split", () => {
    const story = flow().play(
      ...allPass("A", "B").slice(0, 2),
      ["B", { type: "openConflict" }],
      ["B", { type: "proposeEnding", ending: "agreed" }],
      ["B", { type: "trigger", number: 1 }],
      ["D", { type: "updateScene" }],
    );
    expect(cardText(story).slice(2)).toEqual(["Player A passes", "Paused here for a conflict.", "Player B Press on"]);
    const { pools, chosen } = story.result!.rolls[0]!;
    expect(RULESET_WORDING.flow.describeRoll(pools, 11, chosen).splits).toEqual([
      { numbers: [0, 5], chosen: false },
      { numbers: [1, 4], chosen: true },
    ]);
  });

  test("keeps the latest update through an empty one", () => {
    const story = flow().play(
      ...allPass("A", "B"),
      ["D", { type: "updateScene", text: "They gain" }],
      ...allPass("B", "A"),
      ["D", { type: "updateScene", text: " " }],
    );
    expect(story.chapter.table.flow).toMatchObject({ round: 3, update: "They gain" });
  });
});

test("allies who win are named", () => {
  const story = new Story().play(
    wonRound[0]!,
    ["B", { type: "join", side: 0 }],
    ["B", { type: "intend", text: "" }],
    ...wonRound.slice(1, 4),
    ["B", { type: "bid", force: 0 }],
    ...wonRound.slice(4),
    ["D", { type: "giveIn" }],
  );
  expect(cardText(story).slice(0, 2)).toEqual([
    "Player A wins the conflict, with Player B.",
    "Player A wins the round with Player B, 9 to 1.",
  ]);
});

test.each<[string, () => Story]>([
  ["The attempt fails.", () => new Story().play(["A", { type: "ask" }], ["D", { type: "narrate", prevails: 1 }])],
  ["Flow, round 2", () => flow().play(...allPass("A", "B"), ["D", { type: "updateScene" }])],
  ["Player A wins the conflict.", () => new Story().play(...wonRound, ["D", { type: "giveIn" }])],
  ["Session 1 is over.", () => new Story().play(["D", { type: "endSession" }], ["D", { type: "closeVote" }])],
])("the undo of “%s” reads as one, and brings the live card with it", (undone, played) => {
  const story = played();
  const [ended] = openProcedures(story.link.before);
  story.play(["D", { type: "undo" }]);
  expect(cardText(story).slice(0, 3)).toEqual(["Player D undid an action.", "This no longer counts:", undone]);
  expect(openedBy(story.link)).toBe(ended!.id);
});

test.each([
  [["A"], ["This no longer counts:", "Player A sealed a bid."]],
  [
    ["A", "D"],
    ["The bidding is reopened.", "This no longer counts:", "Player D sealed a bid."],
  ],
])("an undo after %j have sealed says whether the others bid again too", (bidders, told) => {
  const game = seatedGame({ sealed: true });
  game.play("A", { type: "openConflict" });
  game.bid();
  const story = new Story(game.table);
  for (const seat of bidders) story.play([seat, { type: "bid", force: 0, salt: seat }]);
  expect(cardText(story.play(["D", { type: "undo" }]))).toEqual(["Player D undid an action.", ...told]);
});
