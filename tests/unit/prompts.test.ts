import { expect, test } from "vitest";
import { promptTables } from "../../scripts/prompts.ts";
import { readyTable } from "../../scripts/ready-world.ts";
import { fill } from "../../src/rules/core/fill.ts";
import { IDEA_KINDS, IDEAS } from "../../src/prompts/ideas.ts";
import { materialOf } from "../../src/prompts/material.ts";
import { drawParts, PARTS, redraw, suggestionOf } from "../../src/prompts/scene.ts";
import { emptyTable } from "../../src/rules/core/state.ts";
import { seatedGame } from "./support/game.ts";
import { Random } from "./support/random.ts";

const tables = promptTables();
const odile = {
  id: "Actor.A",
  name: "Odile",
  want: "",
  bonds: "Owes Pip.",
  traits: [{ name: "Proud", weakness: true }],
};

function sourceFor(table, hero?, seed = 1) {
  const random = new Random(seed);
  return { tables, material: materialOf(table, hero), chance: () => random.int(0, 9999) / 10_000 };
}

const texts = (source, count = 200) =>
  Array.from({ length: count }, () => suggestionOf(source, drawParts(source)).text);

test.each([
  ["an empty campaign", emptyTable(), undefined],
  ["a small one", readyTable(), odile],
])("200 draws in %s give at least 150 different sentences", (_, table, hero) => {
  const drawn = texts(sourceFor(table, hero));
  expect(new Set(drawn).size).toBeGreaterThanOrEqual(150);
  for (const text of drawn) {
    expect(text).toMatch(/^\p{Lu}[^.]+\. \p{Lu}.+\. But .+[.?]”?$/u);
    expect(text).not.toMatch(/[{}]| {2}|[.?]”?\.|,,/);
  }
});

test("suggestions draw on everything that the campaign has, and nobody stands in their own way", () => {
  const game = seatedGame();
  for (const [name, kind] of [
    ["Wren", "person"],
    ["The Mill", "place"],
    ["the Key", "thing"],
  ] as const)
    game.play("D", { type: "establish", name, kind });
  game.play("D", { type: "establish", name: "Unsorted" });
  game.play("D", { type: "inflict", name: "Limping", rating: 1, bearer: { id: "Actor.A", name: "Odile" } });
  game.play("B", { type: "openThread", text: "Who rang the bell?" });
  const drawn = texts(sourceFor(game.table, odile));
  for (const own of ["Wren", "The Mill", "the Key", "Limping", "Proud", "Owes Pip.", "Who rang the bell?"])
    expect(drawn.join()).toContain(own);
  expect(drawn.filter((text) => /Unsorted|Wren.*Wren/.test(text))).toEqual([]);
});

test("each part is drawn again by itself", () => {
  const source = sourceFor(readyTable(), odile);
  const parts = drawParts(source);
  for (const name of PARTS) {
    const next = redraw(source, parts, name);
    expect(PARTS.filter((each) => next[each].text !== parts[each].text)).toEqual([name]);
  }
});

test("the rules accept every suggestion and idea, however many have been used", () => {
  const game = seatedGame();
  for (let seed = 0; seed < 60; seed++) {
    const narrator = game.table.narrator;
    const source = sourceFor(game.table, odile, seed);
    const { command } = suggestionOf(source, drawParts(source));
    game.play(narrator, command);
    expect(game.table.scene).toMatchObject({ title: command.title, description: command.text });
    expect(game.table.scene.elements).toHaveLength(command.cast.length);
    for (const kind of IDEA_KINDS) {
      const idea = IDEAS[kind](sourceFor(game.table, odile, seed)).command;
      if (game.refusal(narrator, idea) !== "alreadyDone") game.play(narrator, idea);
    }
    game.play(narrator, { type: "nextScene" });
  }
  expect(tables.opponents.filter(({ traits }) => traits.length !== 2)).toEqual([]);
});

test("what a player wrote stays as written", () => {
  expect(fill("{a} and {b}.", { a: "{b} $&", b: "Why?" })).toBe("{b} $& and Why?");
});

test("only English takes the capital off a name's article", () => {
  const table = { ...emptyTable(), elements: [{ id: "e", name: "A Lua", kind: "thing", traits: [] }] };
  const drawn = (language) => texts({ ...sourceFor(table), tables: { ...tables, language } }).join();
  expect([drawn("en").includes("A Lua"), drawn("en").includes("a Lua")]).toEqual([false, true]);
  expect([drawn("pt-BR").includes("A Lua"), drawn("pt-BR").includes("a Lua")]).toEqual([true, false]);
});
