import { describe, expect, test } from "vitest";
import { readCharacter } from "../../../src/text/character.ts";
import { readTraits } from "../../../src/text/traits.ts";

const trait = (name, rating, weakness = false) => ({ name, rating, weakness });
const SPREAD = [trait("Soldier", 3), trait("Thief", 2), trait("Liar", 2), trait("Drunkard", 1, true)];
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
    "Soldier: Great\nThief: 2\nLiar = Good\nDrunkard [flaw]",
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
    ["Powerful Friends 3", "Powerful Friends", 3],
    ["Fatal Flaw 2", "Fatal Flaw", 2],
    ["Powerful 3", "Powerful", 3],
    ["Powerful: 2", "Powerful", 2],
    ["good: “Veni, vidi, vici”", "“Veni, vidi, vici”", 2],
    ["good: « Veni, vidi »", "« Veni, vidi »", 2],
    ["good: Up at 4:30", "Up at 4:30", 2],
    ["Lore: Dragons 2", "Lore: Dragons", 2],
    ["Revenge is Sweet 2", "Revenge is Sweet", 2],
    ["● Soldier 3", "Soldier", 3],
    ["\uf0b7\tSoldier 3", "Soldier", 3],
    ["Soldier ●●●", "Soldier", 3],
    ["● Soldier ● ● ○", "Soldier", 2],
    ["Soldier★☆☆", "Soldier", 1],
    ['"Tall, Dark","2"', "Tall, Dark", 2],
    ["Tall, Dark\t2", "Tall, Dark", 2],
    ["| Tall, Dark | Good |", "Tall, Dark", 2],
    ["Tall, Dark;2", "Tall, Dark", 2],
    ['2,"Tall, Dark"', "Tall, Dark", 2],
    ["Trait 1: Soldier (Great)", "Soldier", 3],
    ["Good trait 1: Soldier", "Soldier", 2],
    ["Soldier (Level 3)", "Soldier", 3],
    ['"Called ""Ace""",Good', 'Called "Ace"', 2],
    ["Soldier\u0000 3", "Soldier", 3],
    ["Great\tSoldier", "Soldier", 3],
    [`${"x".repeat(301)} 2`, "x".repeat(301), 2],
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
    ...[
      "Powerful Friends",
      "Good Samaritan",
      "Fatal Flaw",
      "Rich",
      "Soldier ●●●●",
      "Good:",
      "Great Thief 10",
      "-1 Thief",
    ],
    ...["Great Thief 7", "Good: Thief 7", "Great: Thief 2", "Thief (Good, Great)", "Thief", "Up to no good"],
    ...[
      "Soldier 3 Thief 2",
      "Soldier (Great) Thief (Good)",
      "Name: Agent 3",
      "Goodman",
      "Wren: Smuggler 3, Liar 2",
      "Notes: owes 3",
      "Trait 3: Thief",
      "Tall, dark and handsome 2",
      "Soldier 3, Cold, Hard Stare (Good)",
      "3, Soldier, 2, Thief",
    ],
  ])("%j is unread", (text) => {
    expect(readTraits(`Liar 2\n\n${text}`)).toEqual({ traits: [trait("Liar", 2)], unread: [{ line: 3, text }] });
  });

  test("a list number is not a rating", () => {
    expect(readTraits("2. Thief")).toEqual({ traits: [], unread: [{ line: 1, text: "Thief" }] });
  });

  test("a rating carries over its own list and no further", () => {
    expect(readTraits("Good: Thief, Soldier 3, Liar\nCook\nGreat:\nSpy\n\nSome notes")).toEqual({
      traits: [trait("Thief", 2), trait("Soldier", 3), trait("Spy", 3)],
      unread: [
        { line: 1, text: "Liar" },
        { line: 2, text: "Cook" },
        { line: 6, text: "Some notes" },
      ],
    });
  });

  test.each([
    ["Weakness: Greedy, Smuggler 3", [trait("Greedy", 1, true), trait("Smuggler", 3)], []],
    ["Weakness:\nGreedy\nSmuggler 3", [trait("Greedy", 1, true), trait("Smuggler", 3)], []],
    ["Weaknesses: Greedy 1, Vain 1", [trait("Greedy", 1, true), trait("Vain", 1, true)], []],
    ["Weakness:\nDrunkard\nPlayer: Sam", [SPREAD[3]], ["Player: Sam"]],
    ["good: Rich, Powerful", [trait("Rich", 2), trait("Powerful", 2)], []],
    ["good:Rich,Powerful", [trait("Rich", 2), trait("Powerful", 2)], []],
    ["Rich, Powerful", [], ["Rich", "Powerful"]],
    ["Soldier 3 • Thief 2, and Liar 2", SPREAD.slice(0, 3), []],
    ["Name\tRating\nSoldier\t3\nThief\tGood", SPREAD.slice(0, 2), []],
    ["| Trait | Rating |\n|:--|--:|\n| Soldier | 3 |", [SPREAD[0]], []],
    ["Name\nRating\nSoldier\n3\nThief\n2", SPREAD.slice(0, 2), []],
    ["Soldier\nGreat\n\nThief\nGood\nLiar\nGood\nDrunkard\nAverage\nweakness", SPREAD, []],
    ["Great\nSoldier\nGood\nThief\nLiar\nWeakness\nDrunkard", SPREAD, []],
    ["Soldier\nGreat\nThief\nGood\nLiar", [], ["Soldier", "Great", "Thief", "Good", "Liar"]],
    ["3\nSoldier\n2\nThief", [], ["3", "Soldier", "2", "Thief"]],
    ["## Weakness\nDrunkard\n## Notes\nLikes cheese\n\nOwes 3", [SPREAD[3]], ["Notes", "Likes cheese", "Owes 3"]],
    ["Soldier 3, Thief 2;Liar 2", SPREAD.slice(0, 3), []],
    ["Soldier - Graet, Thief - Good", [], ["Soldier - Graet, Thief - Good"]],
    ["Lore - Dragons 3, Thief: 2", [trait("Lore - Dragons", 3), SPREAD[1]], []],
    ["Soldier 3\nWounds:\nBroken arm 2", [SPREAD[0]], ["Wounds:", "Broken arm 2"]],
    ["Weakness:\nDrunkard\nAppearance\nTall", [SPREAD[3]], ["Appearance", "Tall"]],
    ["Trait 1:\nSoldier 3\nTrait 2:\nThief", [SPREAD[0]], ["Thief"]],
    ["## Weakness\nDrunkard\n## Friends\nPorthos", [SPREAD[3]], ["Friends", "Porthos"]],
    ["Weakness:\nDrunkard\nHe drinks, they say, to forget.", [SPREAD[3]], ["He drinks, they say, to forget."]],
  ])("reads the list %j", (text, traits, unread) => {
    const read = readTraits(text);
    expect([read.traits, read.unread.map((each) => each.text)]).toEqual([traits, unread]);
  });

  test("another language's words work beside the English ones", () => {
    for (const text of [
      "Soldier (TRÈS BON)\nbon : Thief\nLiar (Good)\nPoint faible : Drunkard",
      "偉大：Soldier\n良い：Thief、Liar\nDrunkard（普通、弱点）",
    ]) {
      expect(readTraits(text, WORDS)).toEqual({ traits: SPREAD, unread: [] });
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
    ["Name - Athos\nConcept — Well-read\nSoldier 3", { name: "Athos", concept: "Well-read" }],
    ["Soldier 3", {}],
  ])("reads %j", (text, fields) => {
    expect(readCharacter(text, WORDS)).toEqual({ ...fields, traits, unread: [] });
  });

  test.each([
    "Thief 7",
    "Thief 10",
    "- Thief",
    "Al is Bold 3. Bo is Shy 1, and Old 2.",
    "Thief (Graet)",
    "Thief 2 at night",
  ])("%j is not taken for a name", (text) => {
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

  test.each([
    ["Wren: Smuggler 3, Liar 2", "Wren", [trait("Smuggler", 3), trait("Liar", 2)]],
    ["Wren - Smuggler 3, Liar 2", "Wren", [trait("Smuggler", 3), trait("Liar", 2)]],
    ["Wren: Smuggler 3", "Wren", [trait("Smuggler", 3)]],
    ["Wren:\nSmuggler 3", "Wren", [trait("Smuggler", 3)]],
    ["Wren\nSmuggler\n3\nLiar\n2", "Wren", [trait("Smuggler", 3), trait("Liar", 2)]],
    ["Name\tWren\nConcept\t\nTrait\tRating\nSmuggler\t3", "Wren", [trait("Smuggler", 3)]],
    ["Name\tRating\nSmuggler\t3", undefined, [trait("Smuggler", 3)]],
    ["Smuggler: 3, Liar: 2", undefined, [trait("Smuggler", 3), trait("Liar", 2)]],
    ["My Word is My Bond 3, Liar 2", undefined, [trait("My Word is My Bond", 3), trait("Liar", 2)]],
    ["Wren is a Smuggler 3.", "Wren", [trait("Smuggler", 3)]],
    ["Wren is an Acrobat 3 and has Debts 1", "Wren", [trait("Acrobat", 3), trait("Debts", 1)]],
    [
      "Athos is Wise and Noble 3, a Drunkard 1, and Scarred by Past Love 2.",
      "Athos",
      [trait("Wise and Noble", 3), trait("Drunkard", 1), trait("Scarred by Past Love", 2)],
    ],
  ])("finds who %j is about", (text, name, traits) => {
    expect(readCharacter(text)).toEqual({ name, traits, unread: [] });
  });

  test.each(["Sam — Today at 19:02", "Sam, 02/01/2027 7:02 PM", "[19:02] Sam: hello 2"])("%j is no name", (text) => {
    const unread = [{ line: 1, text }];
    expect(readCharacter(`${text}\nSoldier 3`)).toEqual({ traits, unread });
    expect(readCharacter(`${text}\nAthos\nSoldier 3`)).toEqual({ name: "Athos", traits, unread });
  });

  test.each([
    "Name\tPower\nSoldier\t3",
    "My sheet,\nSoldier,3",
    "Here is my character:\nSoldier 3",
    "Traits:\nSwimmer\nSoldier 3",
  ])("%j names nobody", (text) => {
    expect(readCharacter(text)).toEqual({ traits, unread: [expect.anything()] });
  });

  test("a character that has a name is renamed only by a label", () => {
    const read = (text) => readCharacter(text, undefined, { guessName: false });
    const unread = [{ line: 1, text: "Swimmer" }];
    expect(read("Swimmer\nSoldier 3\nThief 2")).toEqual({ traits: SPREAD.slice(0, 2), unread });
    expect(read("Swimmer: Soldier 3, Thief 2")).toEqual({ traits: SPREAD.slice(0, 2), unread });
    expect(read("Name: Athos\nSoldier 3")).toEqual({ name: "Athos", traits, unread: [] });
  });
});
