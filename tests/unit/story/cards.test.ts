import { describe, expect, test } from "vitest";
import manifest from "../../../system.json" with { type: "json" };
import { emptyTable } from "../../../src/rules/core/state.ts";
import { helpFor, openedBy } from "../../../src/story/cards/results.ts";
import { LINES } from "../../../src/story/wording/lines.ts";
import { parseRecord, writeRecord } from "../../../src/story/cards/record.ts";
import { RULESET_WORDING } from "../../../src/story/wording/rulesets.ts";
import { summaryOf } from "../../../src/story/feed/summaries.ts";
import { finishedCard } from "../../../src/ui/finished-card.ts";
import { namesAt, say, stringsIn } from "../support/english.ts";
import { madeUp, own } from "../support/cast.ts";
import { seatedGame } from "../support/game.ts";
import { host } from "../support/host.ts";
import { translatorFor } from "../../../src/client/translator.ts";
import { randomPlay } from "../support/player.ts";
import { Random } from "../support/random.ts";
import { Story, wonRound } from "../support/story.ts";

const said = (story: Story) => story.result?.record.lines.map(say);

describe("a finished card", () => {
  test("of a conflict gives the verdict, each side's part and its dice", () => {
    const story = new Story().play(...wonRound, ["D", { type: "giveIn" }]);
    expect(said(story)).toEqual([
      "Player A wins the conflict.",
      "Player A wins the round, 9 to 1.",
      "Guard is wounded: Shaken (Average).",
      "Player A gets 2 points back.",
    ]);
    expect(story.result).toMatchObject({
      record: {
        boxes: [
          { won: true, parts: [{ says: "Get past", traits: [["Soldier", 3, "", ""]] }] },
          { won: false, parts: [{ says: "Hold the gate", note: { type: "table_narrator" } }] },
        ],
      },
      rolls: [
        { name: "Player A", pools: [[5]], force: 4 },
        { name: "Player D", pools: [[1]], force: 0 },
      ],
    });
  });

  test("names no winner of a conflict that ends by agreement, and keeps nothing of a cancelled one", () => {
    const end = (ending) => new Story().play(...wonRound, ["GM", { type: "proposeEnding", ending }]);
    expect(end("agreed").result?.record.boxes?.map(({ won }) => won)).toEqual([false, false]);
    expect(said(end("cancelled"))).toEqual(["The conflict is cancelled.", "Player A gets 4 points back."]);
    expect(end("cancelled").result?.rolls).toEqual([]);
  });

  test("of a question holds the narration and both pools, and says who was acted for", () => {
    const story = new Story().play(
      ["A", { type: "ask", attempt: "Climb" }],
      ["A", { type: "relate", traits: [own("A", "good")] }],
      ["D", { type: "relate", traits: [madeUp("Sheer", 1)] }],
      ["A", { type: "callFortune" }],
      ["A", { type: "rollFortune" }, { dice: [[1, 3, 2]] }],
      ["GM", { type: "rollFortune" }, { dice: [[5]], as: "D" }],
      ["A", { type: "narrate", text: "I slip", prevails: 1 }],
    );
    expect(said(story)).toEqual([
      "The attempt fails.",
      "As Player A tells it: I slip",
      "Karma: 2 against 1.",
      "Player A narrates the outcome.",
      "Player GM acted for Player D.",
    ]);
    expect(story.result?.record).toMatchObject({
      about: "Climb",
      boxes: [{ won: false, parts: [{ roll: 0 }] }, { won: true }],
    });
    expect(story.result?.rolls).toEqual([{ name: "Player A", pools: [[1, 3, 2], [5]] }]);
  });

  test("is left by a dropped question only if dice were rolled", () => {
    const asked = () => new Story().play(["A", { type: "ask" }], ["A", { type: "callFortune" }]);
    expect(asked().play(["D", { type: "dropQuestion" }]).result).toBeUndefined();
    const rolled = asked().play(["A", { type: "rollFortune" }, { dice: [[4]] }], ["D", { type: "dropQuestion" }]);
    expect(said(rolled)).toEqual(["The question is dropped.", "Player A rolled 4."]);
  });

  test("of a Flow round comes with the next round's live card", () => {
    const game = seatedGame();
    for (const seat of ["B", "C"]) game.play("D", { type: "markAway", seat });
    const story = new Story(game.table).play(
      ["D", { type: "startFlow", scene: "The chase" }],
      ["A", { type: "rollFlow" }, { dice: [[1, 2, 2, 6]] }],
      ["A", { type: "trigger", number: 4, split: [1, 4] }],
      ["A", { type: "pass" }],
      ["D", { type: "updateScene", text: "They gain" }],
    );
    const parts = story.result?.record.boxes?.flatMap((box) => box.parts ?? []);
    expect(parts?.map(({ note, says }) => says ?? say(note!))).toEqual(["Improvised", "passes", "They gain"]);
    expect(openedBy(story.link)).toBe(story.chapter.table.flow?.id);
  });
});

test("table business is told when it is news, and an undo says what it took back", () => {
  const story = new Story();
  expect(story.play(["D", { type: "nameScene", title: "Dawn" }]).result).toBeUndefined();
  expect(said(story.play(["B", { type: "moveChair" }]))).toEqual(["Player B narrates."]);
  expect(said(story.play(["B", { type: "undo" }]))).toEqual([
    "Player B undid an action.",
    "This no longer counts:",
    "Player B narrates.",
  ]);
  const help = helpFor(seatedGame({ rulesets: ["flow"] }).table);
  expect(help.record.lines.map(({ type }) => type)).toEqual(["help_title", "help_table", "help_flow"]);
});

test("a roll's verdict counts the odd dice that are left", () => {
  const { pools, verdict } = RULESET_WORDING.fortune.describeRoll([[1, 2, 3], [5]], 1);
  expect(pools[0]?.map(({ mark }) => mark)).toEqual(["cancelled", undefined, "odd"]);
  expect(say(verdict!)).toBe("1 odd die left");
});

test("whatever is played, its messages are small, read back as written, and can be put into words", () => {
  const random = new Random(1);
  const story = new Story(emptyTable());
  const kinds = new Set();
  for (let i = 0; i < 1500; i++) {
    const { user, command, as } = randomPlay(story.chapter.table, random);
    if (!(random.chance(0.05) ? story.attempt("GM", { type: "undo" }) : story.attempt(user, command, { as }))) continue;
    const { quiet, auto } = story.link.entry;
    const summary = summaryOf(story.link, namesAt).map(say).join(" ");
    if (quiet) expect([summary, story.result]).toEqual(["", undefined]);
    else expect(summary).not.toMatch(auto ? /undefined|NaN/ : /^$|undefined|NaN/);
    const record = story.result?.record;
    if (!record) continue;
    kinds.add(record.kind);
    expect(writeRecord(record).length).toBeLessThan(3000);
    expect(parseRecord(writeRecord(record))).toEqual(record);
    expect(finishedCard(host, record, [])).toMatchObject({ verdict: { text: expect.any(String) } });
  }
  expect(kinds).toEqual(new Set([undefined, "conflict", "question", "flow", "vote"]));
});

test.each(manifest.languages)("every type of line has words in $lang that need only its stored fields", ({ lang }) => {
  const { say } = translatorFor(stringsIn(lang));
  for (const [type, [, ...fields]] of Object.entries(LINES)) {
    for (const n of [1, 2])
      expect(say({ type, ...Object.fromEntries(fields.map((field) => [field, n])) })).not.toBe("");
  }
});
