import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCharacter, readElement, readTraits } from "../../../src/text/traits.ts";

const trait = (name, rating, weakness = false) => ({ name, rating, weakness });
const SPREAD = [trait("Soldier", 3), trait("Thief", 2), trait("Liar", 2), trait("Drunkard", 1, true)];
const NAMES = ["Dr. No", "D'Arcy", '"Ace" & Co', "<b>x</b>", "[[1d6]]", "剣🎲", "R2-D2", "Catch 22", "Spy (retired)"];
const WORDS = {
  1: ["moyen", "普通"],
  2: ["bon", "良い"],
  3: ["très bon", "偉大"],
  weakness: ["point faible", "弱点", "(?"],
  name: ["nom", "名前"],
  concept: ["idée", ""],
};

describe("readTraits", () => {
  test.each([
    "Soldier (Great)\nThief (Good)\nLiar (Good)\nDrunkard (Average, weakness)",
    "great: Soldier\nGOOD: Thief, Liar\nWeakness: Drunkard",
    "Great: Soldier, Good: Thief, Liar; Flaw: Drunkard",
    "Soldier 3, Thief 2; Liar 2, Drunkard 1 (weakness).",
    "Soldier - Great\nThief – good\nLiar—Good\nDrunkard - Average weakness",
    "Great Soldier, Good Thief, good Liar, Average weakness Drunkard",
    "Soldier Great\nThief: 2\nLiar = Good\nDrunkard [flaw]",
    "1. Soldier (integral)\n2) Thief (powerful)\n3 - Liar (2)\n(4) Drunkard (defining) (weakness)",
    "- **Soldier** (Great)\n* **Good:** Thief\n• __Good__: Liar\n---\n+ Drunkard (**weakness**)",
    "\ufeffSoldier\u00a0(Great)\r\n\r\nThief\u00a02 \r\n\tLiar  2\rDrunkard (weakness)\r\n",
    "Soldier（Great）；Thief　２，Ｇｏｏｄ：Liar、Weakness：Drunkard",
    "Traits:\n## Great\n\n- Soldier\n\nGood traits:\n- Thief\n- Liar\nWeaknesses:\n- Drunkard",
    "Soldier\t3\nThief,Good\n| Liar | 2 |\nDrunkard;1;weakness",
    "a) *Soldier* (*Great*)\n- [x] _Thief_ 2\n* *Liar* 2\n-Drunkard (weakness)",
    "Great (3): Soldier\n(Good) Thief\nLiar - Good (2)\nAverage (weakness): Drunkard",
  ])("reads %j", (text) => {
    expect(readTraits(text)).toEqual({ traits: SPREAD, unread: [] });
  });

  test.each([
    ["Great Height 2", "Great Height", 2],
    ["Good with animals (Great)", "Good with animals", 3],
    ["Average: Great Height", "Great Height", 1],
    ["Good with animals", "Good with animals", 2],
    ["Up to no good 3", "Up to no good", 3],
    ["Level 3 Wizard (Good)", "Level 3 Wizard", 2],
    ["Apollo 1 (Good)", "Apollo 1", 2],
    ['"Tall, Dark" 2', '"Tall, Dark"', 2],
    ["剣士！（３）", "剣士！", 3],
    ["+1 Sword (Good)", "+1 Sword", 2],
    ["M*A*S*H_fan_ 1", "M*A*S*H_fan_", 1],
    ["剣士３", "剣士", 3],
  ])("%j is %j at %i", (text, name, rating) => {
    expect(readTraits(text)).toEqual({ traits: [trait(name, rating)], unread: [] });
  });

  test.each([
    ...["Thief 7", "Thief 0", "Thief 10", "Thief 2.5", "Thief 2,5", "Thief -1", "Thief −1", "Thief (4)", "Thief 2/3"],
    ...["Flaw 2", "Good:", "Great Thief 10", "-1 Thief"],
    ...["Great Thief 7", "Good: Thief 7", "Great: Thief 2", "Thief (Good, Great)", "Thief", "Up to no good"],
    ...["Soldier 3 Thief 2", "Soldier (Great) Thief (Good)", "Name: Agent 3", "Goodman", `${"x".repeat(400)} 2`],
  ])("%j is unread", (text) => {
    expect(readTraits(`Liar 2\n\n${text}`)).toEqual({ traits: [trait("Liar", 2)], unread: [{ line: 3, text }] });
  });

  test("a list number is not a rating", () => {
    expect(readTraits("2. Thief")).toEqual({ traits: [], unread: [{ line: 1, text: "Thief" }] });
  });

  test("a rating carries over its own list and no further", () => {
    expect(readTraits("Good: Thief, Soldier 3, Liar\nCook\nGreat:\nSpy\n\nSome notes")).toEqual({
      traits: [trait("Thief", 2), trait("Soldier", 3), trait("Liar", 2), trait("Spy", 3)],
      unread: [
        { line: 2, text: "Cook" },
        { line: 6, text: "Some notes" },
      ],
    });
  });

  test("past a semicolon, a trait with its own rating has left the list", () => {
    expect(readTraits("Weakness: Drunkard; Great Soldier; Good: Thief; Liar").traits).toEqual([
      SPREAD[3],
      ...SPREAD.slice(0, 3),
    ]);
  });

  test("another language's words work beside the English ones", () => {
    for (const text of [
      "Soldier (TRÈS BON)\nbon : Thief\nLiar (Good)\nPoint faible : Drunkard",
      "偉大：Soldier\n良い：Thief、Liar\nDrunkard（普通、弱点）",
    ]) {
      expect(readTraits(text, WORDS)).toEqual({ traits: SPREAD, unread: [] });
    }
  });

  test("any list of names, in any mix of forms, reads back as typed", () => {
    const word = (rating) => ["Average", "good", "GREAT"][rating - 1];
    const forms = [
      (name, rating) => `${name} (${word(rating)})`,
      (name, rating) => `${word(rating)}: ${name}`,
      (name, rating) => `${name} ${rating}`,
      (name, rating) => `${name} - ${word(rating)}`,
      (name, rating) => `**${name}** (${rating})`,
    ];
    const entry = fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom(1, 2, 3), fc.constantFrom(...forms));
    const separator = fc.constantFrom(", ", ";", "\n", "\r\n- ", "\n12. ");
    fc.assert(
      fc.property(fc.array(entry), separator, (list, between) => {
        expect(readTraits(list.map(([name, rating, form]) => form(name, rating)).join(between))).toEqual({
          traits: list.map(([name, rating]) => trait(name, rating)),
          unread: [],
        });
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test("noise gives only named traits with legal ratings, and real line numbers", () => {
    const unit = fc.oneof(
      fc.constantFrom(...'()[]:,;-.*"\t\n 0123７：', "Great", "good", "weakness", "Name", "Thief", "traits"),
      fc.string({ unit: "binary", maxLength: 2 }),
    );
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 40, size: "max" }), (text) => {
        for (const read of [readTraits, readCharacter, readElement]) {
          const { traits, unread } = read(text, WORDS);
          for (const { name, rating } of traits) expect(name.trim() && [1, 2, 3].includes(rating)).toBe(true);
          for (const { line } of unread) expect(line).toBeLessThanOrEqual(text.split(/[\n\r\v\u2028\u2029]/).length);
        }
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  test.each(["(", " ", '" ', "1", "1,", "- ", "x, good", "good ", "a:", " *a"])("a flood of %j finishes", (unit) => {
    for (const read of [readTraits, readCharacter, readElement]) {
      expect(read(`${unit.repeat(50_000)}\nLiar 2`).traits.at(-1)).toEqual(trait("Liar", 2));
    }
  });
});

describe("readCharacter", () => {
  const traits = [trait("Soldier", 3)];

  test.each([
    ["Athos\nSoldier 3", { name: "Athos" }],
    ["\n# **Athos, Comte de la Fère**\nSoldier 3", { name: "Athos, Comte de la Fère" }],
    ["Alexander the Great\nSoldier 3", { name: "Alexander the Great" }],
    ["Soldier 3\nNAME: Agent 3\n- Concept: Tall, dark, powerful", { name: "Agent 3", concept: "Tall, dark, powerful" }],
    ["Name: Athos; Concept: Sad, rich; Great: Soldier", { name: "Athos", concept: "Sad, rich" }],
    ["名前：アトス\nIdée : Mousquetaire\nSoldier 3", { name: "アトス", concept: "Mousquetaire" }],
    ["Soldier 3", {}],
  ])("reads %j", (text, fields) => {
    expect(readCharacter(text, WORDS)).toEqual({ ...fields, traits, unread: [] });
  });

  test.each(["Thief 7", "Thief 10", "- Thief"])("%j is not taken for a name", (text) => {
    expect(readCharacter(`${text}\nSoldier 3`)).toEqual({
      traits,
      unread: [{ line: 1, text: text.replace("- ", "") }],
    });
  });

  test("a labelled name wins, and what it displaces is reported", () => {
    expect(readCharacter("My hero\nName: Athos\nName: Porthos")).toEqual({
      name: "Athos",
      traits: [],
      unread: [
        { line: 1, text: "My hero" },
        { line: 3, text: "Name: Porthos" },
      ],
    });
  });
});

describe("readElement", () => {
  test.each([
    [
      "Milady: Something to Hide 2, Beautiful (Great)",
      "Milady",
      [trait("Something to Hide", 2), trait("Beautiful", 3)],
    ],
    ["Milady：Good: Spy, Liar", "Milady", [trait("Spy", 2), trait("Liar", 2)]],
    ["Slippery rocks (Good)", "Slippery rocks", [trait("Slippery rocks", 2)]],
    ["Slippery rocks: Good, Fog: 1", "Slippery rocks", [trait("Slippery rocks", 2), trait("Fog", 1)]],
    ["good: Thief", "Thief", [trait("Thief", 2)]],
    ["Great Hall", "Great Hall", [trait("Hall", 3)]],
    ["The old mill", "The old mill", []],
    ["The old mill, by the weir", "The old mill, by the weir", []],
    ["Room 101", "Room 101", []],
    ["Pier 3:", "Pier 3", []],
    ["The 10:15 to Lyon", "The 10:15 to Lyon", []],
    ["  ", "", []],
  ])("reads %j", (line, name, traits) => {
    expect(readElement(line)).toEqual({ name, traits, unread: [] });
  });

  test("names what it could not read", () => {
    expect(readElement("Milady: Spy 2, Beautiful").unread).toEqual([{ line: 1, text: "Beautiful" }]);
    expect(readElement("Thief 7")).toEqual({ name: "Thief 7", traits: [], unread: [{ line: 1, text: "Thief 7" }] });
  });
});
