import { foldForSearch } from "../../rules/core/search.ts";
import { BODIES, CREATURES, CROWDS, GROUPS, ROLES } from "./words/beings.ts";
import { FACTS } from "./words/facts.ts";
import { GRAMMARS, LANGUAGES, PREFIXES, type Language } from "./words/grammar.ts";
import { THINGS } from "./words/things.ts";
import { TRANSLATED } from "./words/translations.ts";

function iconsByWord(list: string): ReadonlyMap<string, string> {
  return new Map(
    [...list.matchAll(/([\w-]+): ([^;\n]+)/g)].flatMap(([, id = "", words = ""]) =>
      words.split(" ").map((word) => [word, id] as const),
    ),
  );
}

/** One word may be in several lists, as a seal is an animal and a thing. */
export const LISTS = {
  creature: iconsByWord(CREATURES),
  crowd: iconsByWord(CROWDS),
  role: iconsByWord(ROLES),
  body: iconsByWord(BODIES),
  group: iconsByWord(GROUPS),
  thing: iconsByWord(THINGS),
  fact: iconsByWord(FACTS),
};
export type List = keyof typeof LISTS;

export function iconIn(lists: readonly List[], meaning: string | undefined): string | undefined {
  return lists.map((list) => LISTS[list].get(meaning ?? "")).find(Boolean);
}

export const isJapanese = (text: string): boolean => /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text);

/** Japanese keeps its marks, without which bread would be a van. */
export const fold = (word: string): string => (isJapanese(word) ? word.normalize("NFKC") : foldForSearch(word));

const ROWS = TRANSLATED.trim()
  .split("\n")
  .map((line) => line.split("|"));

const column = (index: number): ReadonlyMap<string, string> =>
  new Map(ROWS.flatMap((row) => (row[index]?.match(/\S+/g) ?? []).map((word) => [fold(word), row[0] ?? ""] as const)));

/** A word's meaning is the English word under which the lists have it. */
export const MEANINGS: Record<Language | "ja", ReadonlyMap<string, string>> = {
  en: new Map(Object.values(LISTS).flatMap((list) => [...list.keys()].map((word) => [word, word] as const))),
  de: column(1),
  es: column(2),
  fr: column(3),
  pt: column(4),
  ja: column(LANGUAGES.length),
};

/** Looks up a folded word, which may be plural. */
export function meaningOf(word: string, language: Language): string | undefined {
  const stems = GRAMMARS[language].endings
    .filter(([ending]) => word.endsWith(ending) && word.length > ending.length + 2)
    .map(([ending, instead]) => word.slice(0, -ending.length) + instead);
  return [word, ...stems].map((form) => MEANINGS[language].get(form)).find(Boolean);
}

/** No word in the lists is longer than this, which bounds the work on a very long word. */
const LONGEST = 20;

/** Returns the meanings of a compound's first part and of its head. German needs no known first part before a long head. */
export function compoundOf(word: string, language: Language): { first?: string | undefined; head: string } | undefined {
  if (GRAMMARS[language].isHeadFirst) return undefined;
  for (let cut = Math.max(3, word.length - LONGEST); cut <= word.length - 3; cut++) {
    const [start, end] = [word.slice(0, cut), word.slice(cut)];
    const head = meaningOf(end, language);
    if (!head) continue;
    const first = meaningOf(start, language);
    // Many words only seem to end in a noun, as "kingship" and "Elemente" do.
    const isSound =
      language === "de"
        ? (first !== undefined || end.length > 3) && !/^enten?$/.test(end)
        : (first !== undefined || PREFIXES.has(start)) &&
          !/^(ship|hood|ant|ring|king|pet|son|kin|side|men)s?$/.test(end);
    if (isSound) return { first, head };
  }
  return undefined;
}
