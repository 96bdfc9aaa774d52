// Finds places in the five languages that put spaces between their words.
import { english, german, LANGUAGES, type Entry, type Language, type Mention } from "./lexicon.ts";
import { phrasesOf, setOf, wordsIn } from "./text.ts";

/** After one of these words, "pass", "keep" or "mine" is no place. */
const BEFORE_VERBS = setOf(
  "i you we they he she it me us them all be shall will must may can cannot let don t never always not no to is are was were what's it's",
);
/** A phrase of a note that has one of these tells what somebody did, which may have been elsewhere. */
const PRONOUNS = setOf("i you we they he she er sie ich wir il elle ils él ella ele ela");
/** A phrase that ends in one of these is about a person or a thing, whatever place it mentions first. */
const NO_PLACES = setOf(
  "king queen master keeper man woman men boy girl daughter son wife mouse fever sickness key map song story secret promise debt letter money phone ghost spirit witch god goddess guard watch firewood driftwood plywood hollywood",
);
/** What follows one of these words is a surname, even if it is Church or Ford. */
const HONORIFICS = setOf(
  "mr mrs miss ms dr doctor lord lady sir captain inspector sister brother father herr frau señor señora monsieur madame senhor senhora",
);
/** Whoever is at a part of a place is at the place, as in "the steps of the chapel" and "Hafenviertel". */
const PARTS =
  "wall floor roof door step edge heart middle corner back top foot end side gate depth shadow entrance viertel mauer rand eingang gelände tür dach anlage".split(
    " ",
  );
const PART = new RegExp(`s?(${PARTS.join("|")})s?$`, "u");

/** Joins the words that the lexicon lists together, such as "drawing room". */
function joined(words: string[]): string[] {
  const result: string[] = [];
  for (let at = 0; at < words.length;) {
    const run = (length: number): string => words.slice(at, at + length).join("_");
    const length = [4, 3, 2].find((count) => LANGUAGES.some((language) => whole(run(count), language))) ?? 1;
    result.push(run(length));
    at += length;
  }
  return result;
}

function whole(word: string, { entries, plurals }: Language): Entry | undefined {
  const stems = plurals.filter((plural) => word.endsWith(plural)).map((plural) => word.slice(0, -plural.length));
  return [word, ...stems, word.replace(/ies$/, "y")].map((form) => entries.get(form)).find(Boolean);
}

function compound(word: string, language: Language, spoken: boolean): Entry | undefined {
  for (let at = 3; at <= Math.min(word.length - 3, 24); at++) {
    const entry = whole(word.slice(at), language);
    if (entry && (entry.ending || (spoken && language === german))) return entry;
  }
  return undefined;
}

/** Returns the places that a text mentions, with each phrase's head noun before the words that qualify it. */
export function spacedIn(text: string, inProse: boolean): Mention[] {
  const all = wordsIn(text);
  const score = ({ signs }: Language): number => all.filter((word) => signs.has(word)).length;
  const likeliest = LANGUAGES.toSorted((a, b) => score(b) - score(a));
  const most = Math.max(...LANGUAGES.map(score));
  const spoken = (language: Language): boolean => score(language) === most && (most > 0 || language === english);

  const allowed = (entry: Entry, language: Language, word: string, last: boolean): boolean => {
    if (!entry.doubtful) return true;
    if (language !== english) return spoken(language);
    return spoken(english) && last && !BEFORE_VERBS.has(all[all.indexOf(word) - 1] ?? "");
  };

  const lookUp = (written: string, last: boolean): Entry | undefined => {
    if (HONORIFICS.has(all[all.indexOf(written) - 1] ?? "")) return undefined;
    const word = written.replace(/'s$/, "");
    const wholes = likeliest.map((language) => [language, whole(word, language)] as const);
    const compounds = likeliest.map((language) => [language, compound(word, language, spoken(language))] as const);
    const parts = likeliest.map((language) => [language, whole(word.replace(PART, ""), language)] as const);
    const [, entry] =
      [...wholes, ...compounds, ...parts].find(([language, found]) => found && allowed(found, language, word, last)) ??
      [];
    // "The Sea's Widow" may be set anywhere, though the inn's shingles are on an inn.
    return entry && word !== written && !last && !inProse ? { ...entry, vague: true } : entry;
  };

  return phrasesOf(joined(all)).flatMap(({ link: own, words }, position, phrases) => {
    const before = phrases[position - 1];
    const link = own === "of" && before?.words.at(-1)?.replace(PART, "") === "" ? before.link : own;
    if (NO_PLACES.has(words.at(-1) ?? "") || (inProse && words.some((word) => PRONOUNS.has(word)))) return [];
    // In prose, what follows the first few words is the verb's object, which may be anywhere.
    const nouns = inProse ? words.slice(0, 5) : words;
    return nouns
      .flatMap((word, at) => lookUp(word, at === words.length - 1) ?? [])
      .map((entry) => ({ ...entry, link }))
      .reverse();
  });
}
