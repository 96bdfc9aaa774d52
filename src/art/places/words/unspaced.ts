// Finds places in Japanese.
import { UNSPACED, type Mention } from "./lexicon.ts";

const UNSPACED_WORD = new RegExp(UNSPACED.map(({ word }) => word).join("|"), "gu");
const KATAKANA = /[\p{sc=Katakana}ー]/u;

/** Japanese puts the head noun last, and a lone character that starts a longer word means something else, as in 海賊. */
export function unspacedIn(text: string): Mention[] {
  return text.split(/[、,:]/u).flatMap((clause, position) =>
    [...clause.matchAll(UNSPACED_WORD)].reverse().flatMap(({ 0: word, index }): Mention[] => {
      const [before, after] = [clause.charAt(index - 1), clause.slice(index + word.length)];
      const partial =
        word.length === 1
          ? /^(?![内中上前下奥跡])\p{sc=Han}/u.test(after)
          : KATAKANA.test(word) && word.length < 4 && KATAKANA.test(before + after.charAt(0));
      const entry = UNSPACED.find((known) => known.word === word);
      if (!entry || partial || /^(のよう|から|より|さん)/u.test(after)) return [];
      return [{ ...entry, link: position ? "within" : "first" }];
    }),
  );
}
