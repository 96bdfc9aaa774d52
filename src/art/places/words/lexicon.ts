import { LANDSCAPE_IDS, type Landscape } from "../ids.ts";
import { GERMAN } from "./de.ts";
import { ENGLISH } from "./en.ts";
import { SPANISH } from "./es.ts";
import { FRENCH } from "./fr.ts";
import { JAPANESE } from "./ja.ts";
import { PORTUGUESE } from "./pt.ts";
import { setOf, wordsIn, type Phrase } from "./text.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface Entry {
  word: string;
  landscape: Landscape;
  vague: boolean;
  doubtful: boolean;
  ending: boolean;
  alsoInSpace: boolean;
}

export interface Mention extends Entry {
  link: Phrase["link"];
}

export interface Language {
  entries: ReadonlyMap<string, Entry>;
  /** These small words give the language away. */
  signs: ReadonlySet<string>;
  plurals: readonly string[];
}

function entriesOf(vocabulary: Vocabulary, spell: (word: string) => string): Entry[] {
  return LANDSCAPE_IDS.flatMap((landscape) =>
    (vocabulary[landscape]?.split(/\s+/) ?? []).map((marked) => {
      const [marks = ""] = /^[~?^-]*/.exec(marked) ?? [];
      const word = spell(marked.slice(marks.length));
      const ending = marks.includes("-") || (vocabulary === GERMAN && word.length > 5);
      const [vague, doubtful, alsoInSpace] = [marks.includes("~"), marks.includes("?"), marks.includes("^")];
      return { word, landscape, vague, doubtful, ending, alsoInSpace };
    }),
  );
}

const language = (vocabulary: Vocabulary, plurals: string, signs: string): Language => ({
  entries: new Map(entriesOf(vocabulary, (word) => wordsIn(word).join("_")).map((entry) => [entry.word, entry])),
  plurals: plurals.split(" "),
  signs: setOf(signs),
});

export const english = language(ENGLISH, "s es", "the of and at on to with you we is it");
export const german = language(
  GERMAN,
  "n en e s es",
  "der die das dem den des ein eine einem einer im am zum zur und auf vom beim alte alter altes",
);

export const LANGUAGES = [
  english,
  german,
  language(SPANISH, "s es", "el la los las del de en un una al y"),
  language(FRENCH, "s x", "le la les l du des de d un une au aux et dans sur"),
  language(PORTUGUESE, "s es", "o os do da dos das de no na um uma em ao"),
];

/** The longest come first, so that a compound wins over its parts. */
export const UNSPACED = entriesOf(JAPANESE, (word) => word).sort((a, b) => b.word.length - a.word.length);
