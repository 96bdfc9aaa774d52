import { expect, test } from "vitest";
import { rewording } from "../../../src/story/feed/amended.ts";
import { seatedGame } from "../support/game.ts";
import { Random } from "../support/random.ts";
import { Story } from "../support/story.ts";

type Move = Parameters<Story["attempt"]>;

const describe = (text: string): Move => ["D", { type: "describeScene", text }];
const speech: Move = ["D", { type: "addMoment", text: "Bell" }];
const started = () => new Story(seatedGame({ rotation: "fixed" }).table).play(["D", { type: "startSession" }]);
const wordsIn = (story: Story) =>
  story
    .session()
    .scenes.map(({ lines }) =>
      lines.flatMap((line) => (line.kind === "words" ? line.text + (line.edited ? "*" : "") : [])),
    );

function reveal(story: Story, text: string) {
  story.play(["D", { type: "prepare", kind: "scene", name: "Later", text }]);
  return story.play(["D", { type: "revealPrepared", item: story.chapter.table.preparation[0].id }]);
}

test.each([
  ["Mist\nRain\nWind", ["Mist*", "Bell", "Rain", "Wind"]],
  ["Fog\nHail\nWind", ["Fog", "Bell", "Hail*", "Wind"]],
  ["Rain\nWind", ["Bell", "Rain", "Wind"]],
  ["Fog\nWind", ["Fog", "Bell", "Wind"]],
  ["Dawn\nFog\nRain\nWind", ["Dawn\nFog*", "Bell", "Rain", "Wind"]],
  ["Mist\nRain\nWind\n\nSnow", ["Mist*", "Bell", "Rain", "Wind", "Snow"]],
  ["", ["Bell"]],
])("a description that becomes %j changes only the lines whose paragraphs did", (text, lines) => {
  const story = started().play(describe("Fog"), speech, describe("Fog\nRain"), describe("Fog\nRain\nWind"));
  expect(wordsIn(story.play(describe(text)))).toEqual([lines]);
});

test("before play begins, a description is one line that is not marked as edited", () => {
  expect(wordsIn(started().play(describe("Fgo"), describe("Fog"), describe("Fog\n\nRain")))).toEqual([["Fog\n\nRain"]]);
});

test("between sessions, the last scene is corrected where it stands, before a reveal and after one", () => {
  const story = started().play(describe("Fgo"), ["D", { type: "endSession" }], ["D", { type: "closeVote" }]);
  reveal(story.play(describe("Fog")), "Snow");
  expect(wordsIn(story)).toEqual([["Fog*"], ["Snow"]]);
  const line = story.lines.find(({ kind }) => kind === "words");
  story.play(["D", rewording(story.chapter.table, { line, session: 1, scene: 1 }, "Mist")]);
  expect(wordsIn(story)).toEqual([["Mist*"], ["Snow"]]);
});

test("a paragraph that its writer removed stays removed when the opening goes too", () => {
  const story = started().play(describe("Fog"), speech, describe("Fog\nRain"));
  for (const line of story.lines.filter(({ text }) => text === "Rain" || text === "Fog").reverse())
    story.play(["D", rewording(story.chapter.table, { line, session: 1, scene: 1 }, "")]);
  expect(wordsIn(story)).toEqual([["Bell"]]);
});

test("however a description is rewritten, the story tells each of its paragraphs once and in order", () => {
  const random = new Random(1);
  const story = started().play(speech);
  const paragraphs = (text: string) => text.split("\n").filter((each) => each && each !== "Bell");
  for (let i = 0; i < 150; i++) {
    const old = story.chapter.table.scene.description.split("\n");
    const fresh = Array.from({ length: random.int(0, 2) }, () => random.pick(["", "Fog", "Rain", `Line ${i}`]));
    const text = old.toSpliced(random.int(0, old.length), random.int(0, 2), ...fresh).join("\n");
    story.attempt(...describe(text));
    expect(story.lines.flatMap((line) => paragraphs(line.text ?? ""))).toEqual(paragraphs(text));
  }
});
