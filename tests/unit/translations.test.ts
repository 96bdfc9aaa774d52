import { describe, expect, test } from "vitest";
import { opponentsIn, wordingsIn } from "../../scripts/offers.ts";
import { read, RULES_FILES } from "../../scripts/pack-journals.ts";
import { opponents } from "../../scripts/packs-sources.ts";
import { packDocuments } from "../../scripts/packs.ts";
import { playsetIndex, PLAYSETS, translationsOf } from "../../scripts/playsets.ts";
import { promptTables } from "../../scripts/prompts.ts";
import { packId } from "../../src/foundry/pack-ids.ts";
import { inOneLanguage, translated } from "../../src/prompts/own-language.ts";
import { emptyTable } from "../../src/rules/core/state.ts";
import { emptySetting } from "../../src/rules/setting/playset.ts";
import { fileIn, languageFor, TRANSLATIONS } from "../../src/text/languages.ts";
import { openingScenes } from "../../src/text/playset/contents.ts";
import { editionAt } from "../../src/text/playset/ours.ts";
import manifest from "../../system.json" with { type: "json" };
import { draws, hero, sourceFor } from "./support/prompts.ts";

const [english, other] = PLAYSETS;
const starters = {
  en: english,
  ...Object.fromEntries(translationsOf(english).map(({ language, ...each }) => [language, each])),
};
const rules = packDocuments("rules");
const placeholders = (text: string) => (text.match(/\{\w*\}/g) ?? []).toSorted().join("");

/** The same data with each text reduced to `keep` of it. */
const shapeOf = (data: unknown, keep: (text: string, key: string) => unknown) =>
  JSON.parse(JSON.stringify(data, (key, value) => (typeof value === "string" ? keep(value, key) : value)));

test("the translations are the manifest's languages, and any other gets English", () => {
  expect(["en", ...TRANSLATIONS]).toEqual(manifest.languages.map(({ lang }) => lang));
  expect(["de", "it", "pt-BR"].map((each) => fileIn(languageFor(each), "a/b.json"))).toEqual([
    "a/b.de.json",
    "a/b.json",
    "a/b.pt-BR.json",
  ]);
});

describe.each(TRANSLATIONS)("%s", (language) => {
  const starter = starters[language];

  test.each(RULES_FILES)("the %s rules have the English headings, links and rulings", (name) => {
    const outline = (file: string) => [/^#+ /gm, /\]\([^)]+\)/g, /†/g].map((marks) => read(file).match(marks));
    expect(outline(`packs/rules/${language}/${name}.md`)).toEqual(outline(`docs/rules/${name}.md`));
  });

  test("each page of the rules is found by its English heading, is marked, and links within its language", () => {
    const { translated: mark } = JSON.parse(read(`lang/${language}.json`)).ORBIT;
    const ids = RULES_FILES.map((name) => packId(`rules/${language}/${name}`));
    for (const [at, name] of RULES_FILES.entries()) {
      const { pages } = rules.find(({ _id }) => _id === ids[at]);
      expect(pages.map(({ _id }) => _id)).toEqual(
        rules[at].pages.map((page) => packId(`rules/${language}/${name}/${page.name}`)),
      );
      for (const { text } of pages) {
        expect(text.content).toContain(mark);
        expect(text.content).not.toContain("**");
        expect(ids).toEqual(expect.arrayContaining(text.content.match(/(?<=JournalEntry\.)\w+/g) ?? []));
      }
    }
  });

  test("the prompts have the English entries and placeholders", () => {
    // A translation may need a name once where English needs it twice.
    const roles = (text: string) => [...new Set(text.match(/\{\w*\}/g))].sort().join("");
    expect(shapeOf(promptTables(language), roles)).toEqual(shapeOf(promptTables(), roles));
  });

  test("the starter has the English parts, pictures and ratings, in the same order", () => {
    const keep = (text: string, key: string) => (["picture", "kind", "table", "skin"].includes(key) ? text : !text);
    expect(shapeOf(starter, keep)).toEqual(shapeOf(english, keep));
    for (const { text } of starter.prompts) expect(["", "{hero}"]).toContain(placeholders(text));
  });

  test("every trait, option and ready opponent is there", () => {
    const wordings = wordingsIn(language);
    for (const pack of ["traits", "options"] as const) {
      const names = packDocuments(pack).map(({ name }) => wordings[pack][name]?.name);
      expect(new Set(names.filter(Boolean)).size).toBe(names.length);
    }
    const keep = (text: string, key: string) => (["id", "img"].includes(key) ? text : !text);
    expect(shapeOf(opponentsIn(language), keep)).toEqual(shapeOf(opponents(), keep));
  });

  test("suggestions are whole sentences, with the starter and without", () => {
    for (const prompts of [[], starter.prompts]) {
      const source = sourceFor(emptyTable(), {
        players: [hero("Odile", "A")],
        tables: promptTables(language),
        prompts,
      });
      for (const { text } of draws(source)) expect(text).not.toMatch(/[{}]| {2}|[.。,、]{2}|\.\s?[“”»]\.|\bBut\b/);
    }
  });

  test("a table that has the starter is offered the same file in every language", () => {
    const setting = { ...emptySetting(), scenes: openingScenes(starter) };
    for (const reader of ["en", ...TRANSLATIONS] as const) {
      const [offered] = playsetIndex(reader);
      expect(editionAt(setting, offered)).toBe(starter.file);
      expect(editionAt(emptySetting(), offered)).toBe(starters[reader].file);
    }
  });

  test("tables in two languages never meet in one sentence", () => {
    const sentences = (prompts) => prompts.filter(({ table }) => table !== "names");
    const both = [...other.prompts, ...starter.prompts];
    expect(sentences(inOneLanguage(both, language).prompts)).toEqual(sentences(starter.prompts));
    expect(sentences(inOneLanguage(both, "en").prompts)).toEqual(sentences(other.prompts));
    expect(inOneLanguage(starter.prompts, "en")).toEqual({ language, prompts: starter.prompts });
    for (const { prompts } of PLAYSETS) expect(inOneLanguage(prompts, language)).toEqual({ language: "en", prompts });
  });

  test("the starter's prompts turn into the reader's, and others stay", () => {
    const own = { table: "places", text: "The mill" } as const;
    expect(translated([...starter.prompts, own], starter.prompts, english.prompts)).toEqual([...english.prompts, own]);
  });
});

test("no German prompt comes out as “von jemand von euch”", () => {
  const texts = JSON.stringify([promptTables("de"), starters.de.prompts]);
  expect(texts.replaceAll("{hero}", promptTables("de").hero).match(/.{20}von jemand von euch/g)).toBeNull();
});

test("names, and tables too short to tell, leave the language to the reader", () => {
  const prompts = [
    { table: "names", text: "The Man in the Moon of the North" },
    { table: "places", text: "La Paz" },
  ] as const;
  expect(inOneLanguage(prompts, "de")).toEqual({ language: "de", prompts });
  expect(inOneLanguage([], "ja")).toEqual({ language: "ja", prompts: [] });
});
