// Cuts text into phrases without knowing its language, since every player must see the same picture.

export interface Place {
  name: string;
  note?: string | undefined;
}

export const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** What follows one of these words is where something happens. */
const WITHIN = setOf(
  "in inside within on at into under along beneath through across aboard im am auf unter en dans sur sous au à em na nas nos numa num dentro",
);

/** What follows one of these words is absent, or only a comparison. */
const WITHOUT = setOf(
  "like than without not never after before until wie ohne kein keine nach vor como sin tras antes después comme sans après avant sem após depois",
);

const OF = setOf("of des der de del du d do da dos das");

const JOINING =
  setOf(`to from by with and or for near beyond behind above below over outside between past towards where that which who
  is are was were has have von vom zum zur bei beim mit und aus hinter über al con y junto aux avec et près com e ao`);

export interface Phrase {
  /** This says how the phrase hangs on the one before it. */
  link: "first" | "within" | "without" | "of" | "joined";
  words: string[];
}

export const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

export const lowered = (text: string): string => text.normalize("NFKC").toLowerCase().replaceAll("’", "'");

/** Returns the Latin words and the punctuation between them. A possessive stays whole, and an elided article does not. */
export const wordsIn = (text: string): string[] =>
  lowered(text).match(/\p{sc=Latin}+(?:'s(?!\p{L}))?|[,;:(.!?—–]| - /gu) ?? [];

export function phrasesOf(words: string[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (const word of words) {
    const last = phrases.at(-1);
    const joins = OF.has(word) || JOINING.has(word) || !/\p{L}/u.test(word);
    if (WITHIN.has(word)) phrases.push({ link: "within", words: [] });
    else if (WITHOUT.has(word)) phrases.push({ link: "without", words: [] });
    else if (joins && last?.words.length) phrases.push({ link: OF.has(word) ? "of" : "joined", words: [] });
    else if (!joins && last) last.words.push(word);
    else if (!joins) phrases.push({ link: "first", words: [word] });
  }
  return phrases;
}

/** Returns a note's first two sentences, since later ones tend to speak of other places and times. */
export const openingOf = (note = ""): string[] =>
  note
    .slice(0, 400)
    .trim()
    .split(/[.!?。！？\n]+/u, 2);
