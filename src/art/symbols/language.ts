import { compoundOf, meaningOf, MEANINGS } from "./dictionary.ts";
import { GRAMMARS, LANGUAGES, LOOKALIKES, setOf, type Language } from "./words/grammar.ts";

/** These spellings are seldom seen in the other languages. */
const SPELLINGS: Record<Language, RegExp> = {
  en: /['’]s\b|\w{3}(ing|ed|ly)\b|\bwh|\bsh|th\b/,
  de: /[äöüß]|sch[^o]|ung\b/,
  es: /[ñ¿]|ón|\w \w{3,}[ai]d[oa]\b/,
  fr: /[èëîû]|eau|\b[ld]['’]/,
  pt: /[ãõ]|[nl]h[ao]|\w \w{3,}[ai]d[oa]\b/,
};

/** Each of these means one thing in English and another elsewhere, so it says nothing of the language. */
export const FALSE_FRIENDS = setOf("gift boot hut wand pan chat pain rat");

function weightOf(word: string, index: number, language: Language): number {
  const { articles, breaks, adjectives } = GRAMMARS[language];
  if (index === 0 && articles.has(word)) return 3;
  if (language !== "en" && LOOKALIKES.has(word)) return 0;
  if (articles.has(word) || breaks.has(word) || adjectives.has(word)) return 2;
  if (FALSE_FRIENDS.has(word)) return 0;
  if (MEANINGS[language].has(word)) return 1.5;
  return meaningOf(word, language) ? 1 : compoundOf(word, language) ? 0.5 : 0;
}

/** Returns the languages that the text is likeliest to be in, which is all of them if nothing tells. English is first. */
export function languagesOf(
  text: string,
  words: readonly string[],
  among: readonly Language[] = LANGUAGES,
): Language[] {
  const scores = among.map((language) =>
    words.reduce(
      (sum, word, index) => sum + weightOf(word, index, language),
      SPELLINGS[language].test(text.toLowerCase()) ? 1 : 0,
    ),
  );
  return among.filter((_, index) => scores[index] === Math.max(...scores));
}
