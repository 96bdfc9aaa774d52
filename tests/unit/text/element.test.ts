import { describe, expect, test } from "vitest";
import { readCitedTraits, readElement, readRequest } from "../../../src/text/traits.ts";

const trait = (name, rating) => ({ name, rating, weakness: false });

describe.each([readElement, readCitedTraits])("%o", (read) => {
  test.each([
    ["Milady: Charming 3, Cruel 2", "Milady", [trait("Charming", 3), trait("Cruel", 2)]],
    ["Milady：Good: Spy, Liar", "Milady", [trait("Spy", 2), trait("Liar", 2)]],
    ["- **Milady:** Powerful 2", "Milady", [trait("Powerful", 2)]],
    ["Milady: The Cardinal's Spy 3", "Milady", [trait("The Cardinal's Spy", 3)]],
    ["Guard 1: Alert (Good)", "Guard 1", [trait("Alert", 2)]],
    ["3. Armee: Müde 2", "3. Armee", [trait("Müde", 2)]],
    ["The 10:15, to Lyon: Late 1", "The 10:15, to Lyon", [trait("Late", 1)]],
    ["<u>Dr. No</u>: [[2d6]] 2", "<u>Dr. No</u>", [trait("[[2d6]]", 2)]],
    ["Slippery rocks (Good)", "Slippery rocks", [trait("Slippery rocks", 2)]],
    ["  ", "", []],
  ])("reads %j", (line, name, traits) => {
    expect(read(line)).toEqual({ name, traits, unread: [] });
  });

  test("names what it could not read in a list of traits", () => {
    expect(read("Milady: Spy 2, Beautiful").unread).toEqual([{ line: 1, text: "Beautiful" }]);
  });
});

test.each([
  ...[
    "Guard 1",
    "Guard 2",
    "Guards (2)",
    "Pier 7",
    "Room 101",
    "Chapter: 2",
    "Great Hall",
    "Omen: good",
    "Flaw: silver",
  ],
  ...["The Warden is secretly good", "The tide turns at 3", "Rumour: the king is dead", "Rumour: the tide turns at 3"],
  ...["Rumour: the ship leaves from pier 3", "Clue: they meet in room 2"],
  ...["The Duke: rich, powerful", "The old mill, by the weir", "The 10:15 to Lyon", "1. First", "x".repeat(301)],
])("the element %j is all name", (name) => {
  expect(readElement(name)).toEqual({ name, traits: [], unread: [] });
});

describe("readCitedTraits", () => {
  test.each([
    ["Sheer Cliff 3", [trait("Sheer Cliff", 3)]],
    ["good: Thief", [trait("Thief", 2)]],
    ["Slippery rocks: Good, Fog: 1", [trait("Slippery rocks", 2), trait("Fog", 1)]],
  ])("the first trait of %j names its element", (line, traits) => {
    expect(readCitedTraits(line)).toEqual({ name: traits[0].name, traits, unread: [] });
  });

  test.each([
    ["Slippery", "Slippery", "Slippery"],
    ["Great Hall", "Great Hall", "Great Hall"],
    ["Mud: Deep 9", "Mud", "Deep 9"],
    ["Cellar: Damp", "Cellar", "Damp"],
  ])("%j wants a rating", (line, name, text) => {
    expect(readCitedTraits(line)).toEqual({ name, traits: [], unread: [{ line: 1, text }] });
  });
});

test("a request is granted with its traits, or else whole", () => {
  expect(readRequest("A rope: Sturdy 2")).toEqual({ name: "A rope", traits: [trait("Sturdy", 2)] });
  expect(readRequest("A rope: Sturdy 2, if I may")).toEqual({ name: "A rope: Sturdy 2, if I may", traits: [] });
});
