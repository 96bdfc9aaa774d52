import { describe, expect, test } from "vitest";
import { FORMAT } from "../../../src/log/storage/stored.ts";
import { alertFor } from "../../../src/story/feed/alerts.ts";
import { namesAt, say } from "../support/english.ts";
import { said, Story, wonRound } from "../support/story.ts";

const beats = (story: Story) => story.lines.map(said);

describe("the story", () => {
  test("tells intentions once, when they come to count, however many rounds they stand", () => {
    const story = new Story().play(
      ...wonRound,
      ["D", { type: "soak", points: 6 }],
      ["A", { type: "intend", text: "Get past" }],
      ["D", { type: "intend", text: "Ring the bell" }],
      ["GM", { type: "proposeEnding", ending: "agreed" }],
    );
    expect(beats(story)).toMatchInlineSnapshot(`
      [
        [
          "Established: Guard.",
        ],
        [
          "Guard is wounded: Shaken (Average).",
        ],
        [
          "Player A: “Get past”",
          "Player D: “Hold the gate”",
          "Player A wins the round, 9 to 1.",
          "Player D: “Ring the bell”",
          "The conflict ends by agreement.",
          "Player A and Player D come to terms.",
        ],
      ]
    `);
  });

  test("keeps of a cancelled conflict only what it established", () => {
    const story = new Story().play(...wonRound, ["GM", { type: "proposeEnding", ending: "cancelled" }]);
    expect(beats(story)).toEqual([["Established: Guard."], ["The conflict is cancelled."]]);
  });

  test("opens a question with its final wording", () => {
    const story = new Story().play(
      ["A", { type: "ask", attempt: "Jump" }],
      ["D", { type: "establish", name: "Wall" }],
      ["A", { type: "restate", attempt: "Climb" }],
      ["D", { type: "narrate", prevails: 0 }],
    );
    expect(beats(story)).toMatchInlineSnapshot(`
      [
        [
          "Established: Wall.",
        ],
        [
          "The attempt, by Player A: “Climb”",
          "The attempt succeeds.",
          "Player A succeeds: “Climb”",
        ],
      ]
    `);
  });

  test("leaves out what was undone, but not that a roll was", () => {
    const story = new Story().play(
      ["D", { type: "startSession" }],
      ["GM", { type: "undo" }],
      ["D", { type: "establish", name: "Slip" }],
      ["D", { type: "undo" }],
      ["D", { type: "establish", name: "Wall" }],
    );
    expect(beats(story)).toEqual([["Player GM took back a roll."], ["Established: Wall."]]);
  });

  test("asks for an update where part of it is newer, and calls it damaged only where it is", () => {
    const withEntry = (text: string) => {
      const story = new Story().play(["D", { type: "establish", name: "Wall" }]);
      story.data.entries.extra = text;
      const { newer, damaged, scenes } = story.session();
      return [newer, damaged, scenes.length];
    };
    expect(withEntry(JSON.stringify({ v: FORMAT + 1 }))).toEqual([true, [], 1]);
    expect(withEntry("{")).toEqual([false, [1], 1]);
  });
});

test("the ledger gives each change its cause, and the chart each pool's course", () => {
  const { ledger, pools } = new Story().play(...wonRound, ["D", { type: "giveIn" }], ["D", { type: "undo" }]).ledger;
  expect(ledger.map(({ cause, change }) => [say(cause[0]!), change.story])).toEqual([
    ["Player A bids for force 4, paying 4 points.", -4],
    ["Player A gets 2 points back.", 2],
    ["Player D undid an action.", -2],
  ]);
  expect(pools[0]?.points).toEqual([20, 16, 18, 16]);
});

test("a player is alerted to their move, to a new stage, and to a chance that nobody waits for", () => {
  const story = new Story().play(["D", { type: "setActor", seat: "A", present: true }], ["D", { type: "ask" }]);
  const [a, b, d] = ["A", "B", "D"].map((user) => alertFor(story.link, user, namesAt));
  expect(a).toMatchObject({ stage: "karma", myMove: false, chance: { type: "question_mayCall" }, entered: undefined });
  expect(b).toMatchObject({ myMove: false, chance: undefined });
  expect(d).toMatchObject({ myMove: true, chance: undefined, entered: story.chapter.table.question?.id });
  story.play(["A", { type: "restate", attempt: "Climb" }]);
  expect(alertFor(story.link, "D", namesAt)).toMatchObject({ stage: undefined, myMove: false });
});
