import { expect, test } from "vitest";
import { sentencesOf } from "../../../src/story/feed/text.ts";
import { say } from "../support/english.ts";
import { seatedGame } from "../support/game.ts";
import { said, Story } from "../support/story.ts";

/** Each scene as its number, its roles and its sentences. */
const told = (story: Story) =>
  story.session().scenes.map(({ number, roles, lines }) => [number, roles.map(say), lines.flatMap(said)]);
const fixed = () => new Story(seatedGame({ rotation: "fixed" }).table);

test("absences are told, and nobody narrates who is away", () => {
  const story = fixed().play(
    ["A", { type: "startSession", here: ["A", "B", "C"] }],
    ["A", { type: "markAway", seat: "B" }],
    ["D", { type: "nextScene" }],
  );
  expect(told(story)).toEqual([
    [1, [], ["Player D is away.", "Player B is away."]],
    [2, ["Player D narrates."], ["Player D is back."]],
  ]);
});

test("a scene is credited to whoever took it over before it began, and a later change is told", () => {
  const story = new Story(seatedGame({ rotation: "session" }).table).play(
    ["D", { type: "nextScene" }],
    ["A", { type: "markAway", seat: "D" }],
    ["A", { type: "moveChair" }],
    ["A", { type: "establish", name: "Wall" }],
    ["B", { type: "moveChair" }],
  );
  expect(told(story)).toEqual([
    [2, ["Player A narrates."], ["Player D is away.", "Established: Wall.", "Player B narrates."]],
  ]);
});

test("renames are told, and an element that was deleted is left out", () => {
  const story = fixed().play(
    ["D", { type: "establish", id: "wall", name: "Wall" }],
    ["D", { type: "establish", name: "Slip", traits: [{ name: "Odd", rating: 1 }] }],
    ["D", { type: "establish", id: "Actor.slip", name: "Slip" }],
    ["D", { type: "inflict", name: "Cut", rating: 1, bearer: { name: "Slip" } }],
    ["D", { type: "revise", element: "wall", change: { name: "Gate" } }],
    ["D", { type: "revise", element: "wall", change: { note: "High" } }],
    ["D", { type: "forget", element: "Actor.slip" }],
  );
  expect(told(story)).toEqual([[1, ["Player D narrates."], ["Established: Wall.", "Wall is now called Gate."]]]);
});

test.for([
  [{ type: "addMoment", text: "He falls." }],
  [{ type: "nextScene" }],
  [{ type: "endSession" }, { type: "closeVote" }],
] as const)("what happened to an element outlasts its deletion, once play has gone on with %j", (moves) => {
  const story = fixed().play(
    ["D", { type: "establish", id: "pike", name: "Pike" }],
    ["D", { type: "revise", element: "pike", change: { status: "dead" } }],
  );
  for (const move of moves) story.play(["D", move]);
  story.play(["D", { type: "forget", element: "pike" }]);
  expect(told(story).flat(2).join(" ")).toMatch(/The death of Pike\..*Pike was deleted\./);
});

test("the deletion of an older element is told", () => {
  const game = seatedGame();
  game.play("D", { type: "establish", id: "wall", name: "Wall" });
  const story = new Story(game.table).play(["D", { type: "forget", element: "wall" }]);
  expect(told(story)).toEqual([[1, ["Player D narrates."], ["Wall was deleted."]]]);
});

test("what was prepared before the first session is part of its first scene, unless it had a title", () => {
  const prepared = fixed().play(["D", { type: "establish", name: "Wall" }], ["D", { type: "startSession" }]);
  expect(told(prepared)).toEqual([[1, ["Player D narrates."], ["Established: Wall."]]]);
  const titled = fixed().play(["D", { type: "nameScene", title: "Prologue" }], ["D", { type: "startSession" }]);
  expect(titled.session().scenes).toMatchObject([
    { number: 1, title: "Prologue" },
    { number: 2, title: "" },
  ]);
});

test("a Flow that was paused for a conflict goes on after it", () => {
  const story = fixed().play(
    ["D", { type: "startFlow" }],
    ["A", { type: "openConflict" }],
    ["GM", { type: "proposeEnding", ending: "agreed" }],
    ["D", { type: "updateScene", text: "The mast falls", end: true }],
  );
  expect(story.lines.map((line) => [line.kind, ...said(line)])).toMatchInlineSnapshot(`
    [
      [
        "card",
        "The conflict ends by agreement.",
        "Player A and Player D come to terms.",
      ],
      [
        "words",
        "The mast falls",
      ],
    ]
  `);
});

test("what the narrator inflicts or heals during a conflict is told, though the conflict is cancelled", () => {
  const story = fixed().play(
    ["A", { type: "openConflict" }],
    ["D", { type: "inflict", name: "Cut", rating: 1, bearer: { id: "Actor.B", name: "Hero B" } }],
  );
  story.play(
    ["D", { type: "heal", wound: story.chapter.table.wounds[0]!.id }],
    ["A", { type: "proposeEnding", ending: "cancelled" }],
  );
  const types = story.lines.flatMap(sentencesOf).map(({ type }) => type);
  expect(types).toEqual(["wounded", "healed", "conflictEnded_cancelled"]);
});
