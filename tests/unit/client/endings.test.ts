// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { book, dies, elsewhere, underWay } from "../support/identity.ts";
import { attempt, play } from "../support/world.ts";

const storyOf = async (client) => (await client.api.story()).map(({ text }) => text);
const headings = (text: string) => text.match(/^## .*/gm).map((each) => each.slice(3));

test("a thread's answer joins the story, where its writer can reword it", async () => {
  const { north, east } = await underWay();
  await play(north, { type: "openThread", text: "Who rang?" });
  await play(east, { type: "resolveThread", thread: north.table.threads[0].id, answer: "The wind." });
  expect((await storyOf(north)).slice(-2)).toEqual(["Resolved: Who rang?", "The answer: The wind."]);
  await play(east, { type: "rewordMoment", moment: (await east.api.story()).at(-1).id, text: "The widow." });
  expect(await book(north)).toContain("The answer: The widow.");
  await play(east, { type: "undo" }, { type: "undo" });
  expect(north.table.threads).toHaveLength(1);
  expect(await book(north)).not.toContain("The answer");
});

test("the dead stay in their scene, and their player gives their last words and legacy", async () => {
  const { north, east } = await underWay();
  await dies(north);
  const [{ id: character, dying }] = east.table.characters.filter(({ name }) => name === "Odile");
  expect([dying, east.table.scene.elements]).toEqual([true, [character]]);
  const farewell = { type: "farewell", character, lastWords: "Mind the step.", legacy: "A key." } as const;
  expect(await attempt(east, farewell)).toBe("notYourCharacter");
  await play(north, farewell);
  expect((await storyOf(east)).slice(-3)).toEqual([
    "Odile dies.",
    "The last words of Odile: Mind the step.",
    "What Odile leaves behind: A key.",
  ]);
  expect(east.table.characters.some((each) => each.dying)).toBe(false);
});

test("after the last words are skipped, one undo still takes back the death", async () => {
  const { north } = await underWay();
  await dies(north);
  await play(north, { type: "farewell", character: north.table.scene.elements[0] }, { type: "undo" });
  expect(north.table.characters.filter(({ status, dying }) => status ?? dying)).toEqual([]);
  expect(north.table.scene.elements).toEqual([]);
});

async function ended() {
  const opened = await underWay();
  const { north, east, south, west } = opened;
  await play(north, { type: "answer", question: "hope", text: "A wedding." });
  await play(west, { type: "establish", name: "The Gate", kind: "place" });
  for (const text of ["Who rang?", "Where is the key?"]) await play(north, { type: "openThread", text });
  await dies(south);
  expect(await attempt(north, { type: "writeEpilogue", text: "Too soon." })).toBe("notEnded");
  expect(await attempt(north, { type: "endCampaign" })).toBe("notNarrator");
  await play(west, { type: "endCampaign" });
  await play(east, { type: "resolveThread", thread: north.table.threads[0].id, answer: "The wind." });
  await play(north, { type: "writeEpilogue", text: "She keeps bees." });
  await play(east, { type: "writeEpilogue" });
  await play(south, { type: "writeEpilogue", text: "Nobody tends the grave." });
  return opened;
}

test("the book opens with session zero, keeps every character, and closes with the epilogues", async () => {
  const { gm, east } = await ended();
  const text = await book(east);
  expect(headings(text)).toEqual([
    "Session zero",
    "The characters",
    "Session 1",
    "Left unanswered",
    "Places",
    "The ending",
  ]);
  expect(text).toContain("What do you most hope to see in this story?\n\nNorth: A wedding.");
  expect(text.split("## The characters")[1]).toMatch(/### Odile.*### Pip.*### Mara/s);
  expect(text.split("## The ending\n\n")[1].trim().split("\n\n")).toEqual([
    "Resolved: Who rang?",
    "The answer: The wind.",
    "The epilogue of Odile: She keeps bees.",
    "The epilogue of Mara: Nobody tends the grave.",
  ]);
  const there = await elsewhere(await gm.api.exportTable());
  expect((await book(there.gm)).split("## The ending")[1]).toBe(text.split("## The ending")[1]);
});

test("a campaign that is taken up again keeps its epilogues where they were written", async () => {
  const { north, west } = await ended();
  await play(west, { type: "startSession" }, { type: "addMoment", text: "Years pass." });
  expect(north.table.ending).toBeNull();
  expect(await book(north)).toMatch(/### The ending.*She keeps bees.*Years pass/s);
});

test("one undo takes back the end of the campaign", async () => {
  const { north, west } = await underWay();
  await play(west, { type: "endCampaign" }, { type: "undo" });
  expect([north.table.ending, north.table.session.phase]).toEqual([null, "open"]);
  expect(await book(north)).not.toContain("The ending");
});
