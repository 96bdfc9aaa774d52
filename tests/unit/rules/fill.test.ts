import { expect, test } from "vitest";
import manifest from "../../../system.json" with { type: "json" };
import { translatorFor } from "../../../src/client/translator.ts";
import { Directory } from "../../../src/rules/cast/directory.ts";
import { writeLink } from "../../../src/rules/core/links.ts";
import { isSameName } from "../../../src/rules/core/names.ts";
import { LINES } from "../../../src/story/wording/lines.ts";
import { fill } from "../../../src/rules/core/fill.ts";
import { say, stringsIn, t } from "../support/english.ts";

test.each([
  ["Is there a sergeant?", "Established: Is there a sergeant?"],
  ["The king is dead.", "Established: The king is dead."],
  ["He said “Run!”", "Established: He said “Run!”"],
  ["And then…", "Established: And then…"],
  ["هل يوجد رقيب؟", "Established: \u2068هل يوجد رقيب؟\u2069"],
  ["The “Gull”", "Established: The “Gull”."],
  ["{element} $& $1", "Established: {element} $& $1."],
  [writeLink({ typed: "@Tom Jr.", id: "tom" }), "Established: @Tom Jr."],
])("%s ends its sentence once", (element, sentence) => {
  expect(say({ type: "established", element })).toBe(sentence);
});

test("a quotation that ends in punctuation takes no full stop after it", () => {
  expect(fill("It reads “{text}”. Keep it?", { text: "Who?" })).toBe("It reads “Who?” Keep it?");
  expect(fill("It reads “{text}”. Keep it?", { text: "Tom" })).toBe("It reads “Tom”. Keep it?");
  expect(fill("Wait for {name}...", { name: "Who?" })).toBe("Wait for Who?...");
});

test.each(manifest.languages.map(({ lang }) => lang))("no line in %s puts a full stop after a question", (language) => {
  const translator = translatorFor(stringsIn(language));
  const said = Object.entries(LINES).map(([type, [, ...fields]]) => {
    const values = fields.map((field) => [field, ["count", "rating"].includes(field) ? 2 : "Who?"]);
    return translator.say({ type, ...Object.fromEntries(values) });
  });
  expect(said.filter((line) => line.includes("Who?")).length).toBeGreaterThan(50);
  expect(said.filter((line) => /\?\s?["“”»」]?[.。]/.test(line))).toEqual([]);
});

test("our sentence keeps its direction when a Hebrew name begins it, and a player's own words keep theirs", () => {
  expect(say({ type: "voted", name: "שרה", other: "דן" })).toBe("\u2068שרה\u2069 voted for \u2068דן\u2069.");
  expect(say({ type: "voted", name: "Odile", other: "דן" })).toBe("Odile voted for \u2068דן\u2069.");
  expect(t("event.moment_inRole", { name: "שרה", text: "שלום!" })).toBe("\u200f\u2068שרה\u2069: \u2068שלום!\u2069");
  expect(t("event.moment_inRole", { name: "Odile", text: "שלום!" })).toBe("Odile: \u2068שלום!\u2069");
  expect(fill("{text}", { text: "שלום!" })).toBe("שלום!");
});

test("a name that is copied with its direction marks is the same name, and a link leaves them outside", () => {
  expect(isSameName("\u2068שרה\u2069", "שרה")).toBe(true);
  const linked = new Directory([{ id: "a", name: "שרה" }], ["A longer name"]).link(fill("Ask {who}", { who: "@שרה" }));
  expect(linked).toBe(`Ask \u2068${writeLink({ typed: "@שרה", id: "a" })}\u2069`);
});
