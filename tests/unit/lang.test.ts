import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import manifest from "../../system.json" with { type: "json" };
import { readCharacter } from "../../src/text/character.ts";
import { readCitedTraits, readElement, readTraits } from "../../src/text/traits.ts";

const read = (file: string) => readFileSync(file, "utf8");

function flatten(tree: object, prefix = ""): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const stringsOf = (path: string) => new Map(flatten(JSON.parse(read(path))));
const placeholders = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();

const english = stringsOf("lang/en.json");
const keys = [...new Set([...english.keys()].map((key) => key.replace(/^ORBIT\.|\.(one|other)$/g, "")))];
const groups = Object.keys(JSON.parse(read("lang/en.json")).ORBIT);
const code = ["src", "templates"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => /\.(ts|svelte|hbs)$/.test(file))
  .map((file) => read(file).replace(/^\s*import .*$|import\(.*?\)|`card\.ts`/gm, ""))
  .join("\n");

/** Keys as the code writes them; a part that it fills in at run time matches anything. */
const mentions = [
  ...code.matchAll(new RegExp(`["'\`](?:ORBIT\\.)?((?:${groups.join("|")})\\.(?:[\\w.]|\\$?\\{[^}]*\\})+)["'\`]`, "g")),
].map(([, key]) => key);
const patternOf = (mention: string) => new RegExp(`^${mention.replaceAll(".", "\\.").replace(/\$?\{[^}]*\}/g, ".*")}$`);

describe("Missing translations", () => {
  test("every key that the code names is in English", () => {
    expect(mentions.length).toBeGreaterThan(200);
    expect(mentions.filter((mention) => !keys.some((key) => patternOf(mention).test(key)))).toEqual([]);
  });

  test("every refusal has its words", () => {
    const unions = /type RefusalCode =[^;]*;|type LogRefusal =[^;]*;/g;
    const codes = code
      .match(unions)
      .join()
      .match(/(?<=")\w+(?=")/g);
    expect(codes.length).toBeGreaterThan(40);
    expect(codes.filter((refusal) => !keys.includes(`refusal.${refusal}`))).toEqual([]);
  });

  test("every document type in the manifest has a label", () => {
    const types = Object.entries(manifest.documentTypes).flatMap(([name, subtypes]) =>
      Object.keys(subtypes).map((type) => `TYPES.${name}.${type}`),
    );
    expect(keys.filter((key) => key.startsWith("TYPES.")).sort()).toEqual(types.sort());
  });

  test.each(manifest.languages.filter(({ lang }) => lang !== "en"))(
    "$lang has the same keys and placeholders",
    ({ path, name }) => {
      const strings = stringsOf(path);
      expect([...strings.keys()]).toEqual([...english.keys()]);
      for (const [key, text] of strings) {
        expect(text.trim(), key).not.toBe("");
        expect(placeholders(text), key).toEqual(placeholders(english.get(key)));
      }
      expect(name).toContain("model-translated");
    },
  );
});

describe.each(manifest.languages)("Typing in $lang", ({ path }) => {
  const strings = stringsOf(path);
  const t = (key: string, data = {}) => strings.get(`ORBIT.${key}`).replace(/\{(\w+)\}/g, (_, name) => data[name]);
  const names = (rating: number) => [t(`rating.orbit.${rating}`), t(`rating.fortune.${rating}`)];
  const words = {
    1: names(1),
    2: names(2),
    3: names(3),
    weakness: [t("trait.weakness")],
    name: [t("sheet.name")],
    concept: [t("sheet.concept")],
  };
  const ratings = [1, 2, 3].flatMap((rating) => names(rating).map((word) => ({ rating, word })));
  /** The last quotation in a string, whatever the language's marks. */
  const example = (key: string, data?: object) => [...t(key, data).matchAll(/[“„«「]([^“”»」]+)[“”»」]/g)].at(-1)[1];
  const expectRead = ({ traits, unread }, expected: number[]) => {
    expect(unread).toEqual([]);
    expect(traits.map(({ rating }) => rating)).toEqual(expected);
    for (const { name } of traits) expect(name).toMatch(/^\p{L}[\p{L} ]*$/u);
  };

  test("the six ratings have six names", () => {
    expect(new Set(ratings.map(({ word }) => word.toLowerCase())).size).toBe(6);
  });

  test("the examples of a trait and a wound are read, with every rating", () => {
    expectRead(readTraits(example("trait.unread"), words), [3]);
    for (const { rating, word } of ratings) {
      for (const key of ["sheet.addTrait", "story.inflict"]) {
        expectRead(readTraits(example(key, { rating: word }), words), [rating]);
      }
    }
  });

  test.each([
    ["card.makeUp", [2], readCitedTraits],
    ["story.establish", [3, 2], readElement],
  ])("the example in %s is read as a story element", (key, expected, reader) => {
    const element = reader(example(key), words);
    expectRead(element, expected);
    expect(element.name).toBe(example(key).split(/[:：]/)[0].trim());
  });

  test.each(["orbit", "fortune"])("the example of a pasted character is read, with %s ratings", (ruleset) => {
    const text = t("sheet.pasteExample", { great: t(`rating.${ruleset}.3`), good: t(`rating.${ruleset}.2`) });
    const character = readCharacter(text, words);
    expectRead(character, [3, 2, 2, 1]);
    expect(character.name).toMatch(/^\p{L}+$/u);
  });

  test("a rating's word inside a name stays there", () => {
    for (const { word } of [...ratings, { word: t("trait.weakness") }]) {
      for (const name of [`${word} vernetzt`, `Fatal ${word}`]) {
        expect(readTraits(name, words)).toEqual({ traits: [], unread: [{ line: 1, text: name }] });
        expect(readTraits(`${name} 3`, words).traits).toEqual([{ name, rating: 3, weakness: false }]);
      }
    }
  });

  test("the words for a name, a concept and a weakness are understood", () => {
    const text = `${t("sheet.concept")}: Smuggler\n${t("sheet.name")}: Wren\nGreedy (${t("trait.weakness")})`;
    expect(readCharacter(text, words)).toEqual({
      name: "Wren",
      concept: "Smuggler",
      traits: [{ name: "Greedy", rating: 1, weakness: true }],
      unread: [],
    });
  });

  test("the help gives the chat commands as they are typed", () => {
    const commands = (text: string) => text.match(/\/\w+(?: (?:sit|narrate|next|undo|roll)\b)?/g);
    for (const key of ["table", "orbit", "fortune", "flow"]) {
      expect(commands(t(`help.${key}`))).toEqual(commands(english.get(`ORBIT.help.${key}`)));
    }
  });
});
