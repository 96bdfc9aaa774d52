import { expect, test } from "vitest";
import { hashOf } from "../../../src/rules/safety/struck.ts";
import { seatedGame } from "../support/game.ts";
import { Story } from "../support/story.ts";

test("anyone adds a moment, in their character's name unless they narrate, and only its writer changes it", () => {
  const game = seatedGame();
  for (const user of ["A", "D", "GM"]) game.play(user, { type: "addMoment", text: "It rains." });
  expect(game.table.scene.moments.map(({ role }) => role).slice(0, 2)).toEqual(["Hero A", undefined]);
  expect(game.table.seats).toHaveLength(4);
  const [{ id: moment }] = game.table.scene.moments;
  expect(game.refusal("D", { type: "rewordMoment", moment, text: "" })).toBe("notYourMoment");
  expect(game.refusal("A", { type: "rewordMoment", moment, text: "Hail.", was: "Snow." })).toBe("edited");
  expect(game.refusal("A", { type: "addMoment", text: " " })).toBe("blank");

  const at = game.table.scene.step;
  game.play("D", { type: "nextScene" });
  expect(game.table.scene.moments).toEqual([]);
  expect(game.refusal("A", { type: "addMoment", text: "Late." }, { at })).toBe("stale");
});

test("threads and the summary outlast scenes and sessions, and anyone keeps them", () => {
  const game = seatedGame();
  game.play("A", { type: "openThread", text: "Who rang?" });
  game.play("B", { type: "summarise", text: "A bell rang." });
  expect(game.refusal("B", { type: "openThread", text: "Who rang?" })).toBe("alreadyDone");
  expect(game.refusal("C", { type: "summarise", text: "Nothing.", was: "" })).toBe("edited");
  for (let i = 0; i < 2; i++) game.play("GM", { type: "startSession" });
  expect(game.table).toMatchObject({ summary: "A bell rang.", threads: [{ text: "Who rang?", session: 1, scene: 1 }] });
  const [{ id: thread }] = game.table.threads;
  game.play("C", { type: "resolveThread", thread });
  expect(game.refusal("A", { type: "rewordThread", thread, text: "Who?" })).toBe("gone");
});

test("framing a scene writes over nothing, and twice is once", () => {
  const game = seatedGame();
  game.play("D", { type: "nameScene", title: "Mine" });
  game.play("D", { type: "describeScene", text: "Fog." });
  const frame = { type: "frameScene", title: "A rooftop", text: "Wren waits.", cast: [{ name: "Wren" }] } as const;
  expect(game.refusal("A", frame)).toBe("notNarrator");
  game.play("D", frame);
  expect(game.table.scene).toMatchObject({ title: "Mine", description: "Fog.\nA rooftop\nWren waits." });
  expect(game.refusal("D", frame)).toBe("alreadyDone");
});

test("the story tells each moment and thread where it was first written, in its last words", () => {
  const story = new Story().play(
    ["A", { type: "addMoment", text: "I knok." }],
    ["B", { type: "addMoment", text: "Oops." }],
    ["D", { type: "openThread", text: "Who?" }],
    ["A", { type: "openConflict" }],
    ["D", { type: "addMoment", text: "Thunder." }],
    ["A", { type: "proposeEnding", ending: "cancelled" }],
    ["A", { type: "rewordMoment", moment: "k0", text: "I knock." }],
    ["B", { type: "rewordMoment", moment: "k1", text: "" }],
    ["C", { type: "rewordThread", thread: "k2", text: "Who is in?" }],
    ["C", { type: "resolveThread", thread: "k2" }],
  );
  expect(story.told).toEqual([
    "Hero A: I knock.",
    "A new thread: Who is in?",
    "Thunder.",
    "The conflict is cancelled.",
    "Resolved: Who is in?",
  ]);
});

test("words kept from the chat stay their speaker's, in the role that they were said in", () => {
  const game = seatedGame();
  game.play("B", { type: "addMoment", text: "I would never", speaker: "A" });
  game.play("B", { type: "addMoment", text: "The gate groans", speaker: "C", narrating: true });
  const [said, narrated] = game.table.scene.moments;
  expect([said.seat, narrated.role]).toEqual(["A", undefined]);
  expect(game.refusal("B", { type: "rewordMoment", moment: said.id, text: "I would" })).toBe("notYourMoment");
  game.play("A", { type: "rewordMoment", moment: said.id, text: "Never" });
  game.play("B", { type: "rewordMoment", moment: narrated.id, text: "" });
  expect(game.table.scene.moments.map(({ text }) => text)).toEqual(["Never"]);
});

test("a strike spares lines and veils, which may name what was struck", () => {
  const game = seatedGame();
  game.play("A", { type: "addBoundary", kind: "veil", text: "Spiders" });
  game.play("A", { type: "strikeText", passages: [{ hash: hashOf("Spiders"), length: 7, spans: [[0, 7]] }] });
  game.play("A", { type: "addBoundary", kind: "line", text: "Spiders" });
  expect(game.table.boundaries.map(({ text }) => text)).toEqual(["Spiders", "Spiders"]);
});

test("a struck passage that is typed again into any field stays as it was typed", () => {
  const game = seatedGame();
  game.play("D", { type: "establish", name: "Wren" });
  game.play("A", { type: "strikeText", passages: [{ hash: hashOf("A spider"), length: 8, spans: [[2, 8]] }] });
  const [{ id: element }] = game.table.elements;
  game.play("D", { type: "revise", element, change: { note: "A spider" } });
  game.play("D", { type: "describeSetting", change: { premise: "A spider" } });
  game.play("A", { type: "strikeText", passages: [{ hash: hashOf("A moth"), length: 6, spans: [[2, 6]] }] });
  expect([game.table.elements[0].note, game.table.setting.premise]).toEqual(["A spider", "A spider"]);
});
