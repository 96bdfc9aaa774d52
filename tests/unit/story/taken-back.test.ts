import { expect, test } from "vitest";
import { undoable } from "../../../src/log/commands.ts";
import { summaryOf } from "../../../src/story/feed/summaries.ts";
import { senderOf } from "../support/cast.ts";
import { namesAt, say } from "../support/english.ts";
import { seatedGame } from "../support/game.ts";
import { said, Story } from "../support/story.ts";

/** The lines since a player left, each after the names of those who stood in for it. */
const since = ({ lines }: Story, from = 0) =>
  lines.filter(({ count }) => count > from).flatMap((line) => [...line.standIns.map(say), ...said(line)]);
const intentions: Parameters<Story["attempt"]>[] = [
  ["A", { type: "openConflict", intention: "Get past" }],
  ["D", { type: "intend", text: "Hold the gate" }],
];

test("a returning player is told of a roll that was taken back, and then of the one that stands", () => {
  const story = new Story().play(
    ...intentions,
    ["D", { type: "rollForMe", on: true }],
    ["D", { type: "bid", force: 0 }],
  );
  const left = story.chapter.count;
  story.play(
    ["A", { type: "bid", force: 0, roll: true }, { dice: [[1], [6]] }],
    ["A", { type: "undo" }],
    ["A", { type: "bid", force: 1, roll: true }, { dice: [[6], [1]] }],
  );
  story.play(["A", { type: "press" }], ["D", { type: "giveIn" }]);
  expect(since(story, left)[0]).toBe("Player A took back a roll.");
  expect(since(story, left).filter((line) => line.includes("the round"))).toEqual(["Player A wins the round, 7 to 1."]);
});

test("a draw that was taken back is not called a roll", () => {
  const story = new Story().play(["D", { type: "redraw" }], ["D", { type: "undo" }]);
  expect(since(story)).toEqual(["Player D took back a draw."]);
});

test("a stand-in is named at each run of their moves, however small, and for an undo", () => {
  const as = "D";
  const story = new Story().play(["A", { type: "markAway", seat: as }], intentions[0]);
  const left = story.chapter.count;
  story.play(
    ["B", { type: "intend", text: "Hold" }, { as }],
    ["B", { type: "bid", force: 0 }, { as }],
    ["A", { type: "bid", force: 0, roll: true }, { dice: [[1]] }],
    ["B", { type: "roll" }, { as, dice: [[2]] }],
    ["B", { type: "undo" }, { as }],
    ["B", { type: "roll" }, { as, dice: [[6]] }],
    ["C", { type: "press" }, { as }],
  );
  expect(since(story, left)).toMatchInlineSnapshot(`
    [
      "Player B acted for Player D.",
      "Player D: “Hold”",
      "Player D bids for force 0, paying 0 points.",
      "Player B acted for Player D.",
      "Player B took back a roll.",
      "Player B acted for Player D.",
      "Player D rolled 6.",
      "Player D wins the round, 6 to 1.",
      "Player C acted for Player D.",
      "Damage left: 5.",
    ]
  `);
});

test("undoing the last sealed bid says that the bidding is reopened, and leaves no broken seal to undo", () => {
  const story = new Story(seatedGame({ sealed: true }).table).play(
    ...intentions,
    ["A", { type: "bid", force: 1, salt: "a" }],
    ["D", { type: "bid", force: 0, salt: "d" }],
    ["D", { type: "undo" }],
  );
  expect(summaryOf(story.link, namesAt).slice(0, 2).map(say)).toEqual([
    "Player D undid an action.",
    "The bidding is reopened.",
  ]);
  expect(undoable(story.chapter, senderOf("D"))?.link.entry.events).toMatchObject([{ type: "intended", seat: "D" }]);
  story.play(["D", { type: "undo" }]);
  expect(story.chapter.table.conflict?.members).toMatchObject([
    { seal: null, ready: true },
    { seal: null, ready: false },
  ]);
});

test("a cancelled conflict keeps a seat that was handed on during it in the story", () => {
  const story = new Story().play(
    ...intentions,
    ["B", { type: "markAway", seat: "B" }],
    ["GM", { type: "giveSeat", seat: "B", user: "X", name: "Newcomer" }],
    ["A", { type: "proposeEnding", ending: "cancelled" }],
  );
  expect(story.told).toContain("Newcomer takes over the seat of Player B.");
});

test("a question that is dropped after a roll, or raised and then cancelled, keeps its attempt", () => {
  const asked = () => new Story().play(["A", { type: "ask", attempt: "Climb" }], ["A", { type: "callFortune" }]);
  const dropped = asked().play(["A", { type: "rollFortune" }], ["D", { type: "dropQuestion" }]);
  const raised = asked().play(["A", { type: "raise" }]);
  for (const story of [dropped, raised]) expect(story.result?.record.about).toBe("Climb");
  raised.play(["A", { type: "proposeEnding", ending: "cancelled" }]);
  for (const story of [dropped, raised]) expect(story.told[0]).toBe("The attempt, by Player A: “Climb”");
});
