import { expect, test } from "vitest";
import { splitAtEmphasis } from "../../../src/text/emphasis.ts";
import { excerptOf } from "../../../src/text/excerpt.ts";

const shown = (text: string) =>
  splitAtEmphasis(text)
    .map((run) => (run.emphasis ? `<${run.emphasis} ${run.text}>` : run.text))
    .join("");

test.each([
  ["a *slow* _cold_ **black** tide", "a <em slow> <em cold> <strong black> tide"],
  ["*a*", "<em a>"],
  ["彼は*静かに*言った", "彼は<em 静かに>言った"],
  ["*see @Wren*", "<em see @Wren>"],
])("%j has emphasis", (text, runs) => expect(shown(text)).toBe(runs));

test.each([
  "2*3*4",
  "a * b * c",
  "snake_case_name",
  "* * *",
  "f*** it",
  "*one\ntwo*",
  "**open*",
  "____",
  "@UUID[Actor._a_]{*b*}",
])("%j is left as it was typed", (text) => expect(splitAtEmphasis(text)).toEqual([{ text }]));

test("an excerpt shows the first word that is found, and says where it is cut", () => {
  expect(excerptOf("a b c d e f g Café noir", "cafe")).toEqual(["…b c d e f g ", "Café", " noir"]);
  expect(excerptOf("Nothing here", "tide")).toEqual(["", "", "Nothing here"]);
  expect(excerptOf(`Tide ${"x".repeat(200)}`, "tide")[2]).toMatch(/^ x{159}…$/);
});
