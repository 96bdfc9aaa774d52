import { expect, test } from "vitest";
import { readRoll, wholeNumber } from "../../../src/text/figures.ts";

test.each([
  ["roll", []],
  ["+ 3", [3]],
  ["Roll −２", [-2]],
  ["4v2", [4, 2]],
  ["4 vs. 2", [4, 2]],
  ["roll 4 against 2", [4, 2]],
  ["roll 3, 0", [3, 0]],
  ["roll 4d6 2d6", [4, 2]],
  ["4d vs d6", [4, 1]],
  ["roll 2.5", ["2.5"]],
  ["roll 4d8", ["4d8"]],
  ["roll 2 abc", [2, "abc"]],
  ["roll against 2", ["against", 2]],
  ["roll 4 to hide", [4, "to", "hide"]],
  ["roll 4 2 for it", [4, 2, "for", "it"]],
])("%j is a roll", (text, figures) => {
  expect(readRoll(text, { countsDice: true })).toEqual({ figures });
});

test("a comment is the roll's flavor", () => {
  expect(readRoll("roll 4 2 # Trap #2")).toEqual({ figures: [4, 2], flavor: "Trap #2" });
});

test("dice are no figure where the figure is not a number of dice", () => {
  expect(readRoll("roll 1d6")).toEqual({ figures: ["1d6"] });
});

test.each(["", "Roll over", "Roll under the gate", "Roll 2 barrels downhill", "3 guards", "#1 fan", "Rolling", "vs"])(
  "%j is a sentence",
  (text) => {
    expect(readRoll(text)).toBeUndefined();
  },
);

test("wholeNumber reads only plain whole numbers", () => {
  expect([" 12 ", "+3", "−２", "–4"].map(wholeNumber)).toEqual([12, 3, -2, -4]);
  for (const text of ["", "abc", "2.5", "1e3", "0x10", "1,000", "-"]) expect(wholeNumber(text), text).toBeNaN();
});
