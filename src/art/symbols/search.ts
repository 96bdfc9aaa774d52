import { symbolFor } from "./choose.ts";
import { fold, isJapanese, LISTS, meaningOf, MEANINGS } from "./dictionary.ts";
import { GRAMMARS, LANGUAGES } from "./words/grammar.ts";

/** Scores each icon for one typed word: best if the word leads to it, and least if the word only starts one that does. */
function scoresFor(typed: string, index: readonly string[]): Map<string, number> {
  const scores = new Map<string, number>();
  const offer = (id: string | undefined, score: number): void => {
    if (id && score > (scores.get(id) ?? 0)) scores.set(id, score);
  };
  const offerMeaning = (meaning: string, score: number): void => {
    for (const list of Object.values(LISTS)) offer(list.get(meaning), score);
  };
  const meanings = [
    ...LANGUAGES.map((language) => meaningOf(typed, language)),
    MEANINGS.ja.get(typed),
    MEANINGS.en.get(typed.replace(/s$/, "")),
  ].filter((meaning) => meaning !== undefined);
  for (const meaning of meanings) offerMeaning(meaning, 5);
  for (const [word, meaning] of Object.values(MEANINGS).flatMap((words) => [...words]))
    if (isJapanese(typed) ? word.includes(typed) : word.startsWith(typed)) offerMeaning(meaning, 1);
  for (const id of index) {
    const parts = id.split("-");
    const whole = [typed, ...meanings].filter((word) => parts.includes(word));
    if (whole.length) offer(id, whole.includes(parts.at(-1) ?? "") ? 4 : 3);
    else if (parts.some((part) => part.startsWith(typed))) offer(id, 2);
  }
  return scores;
}

const isFiller = (word: string): boolean =>
  Object.values(GRAMMARS).some(({ articles, breaks }) => articles.has(word) || breaks.has(word));

/** Returns the ids of up to `most` icons, best first, for words in any of our languages. `index` lists the shipped ids. */
export function searchSymbols(words: string, index: readonly string[], most: number): string[] {
  const typed = (words.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).slice(0, 8).map(fold);
  const telling = typed.filter((word) => !isFiller(word));
  const scores = (telling.length ? telling : typed).map((word) => scoresFor(word, index));
  const chosen = symbolFor({ name: words, kind: "thing" });
  return index
    .map((id) => ({ id, score: scores.reduce((sum, each) => sum + (each.get(id) ?? 0), id === chosen ? 1.5 : 0) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.id.length - b.id.length)
    .slice(0, most)
    .map(({ id }) => id);
}
