import type { Language } from "./words/grammar.ts";

export interface Word {
  text: string;
  /** This is the English word under which the lists have it. */
  meaning: string | undefined;
  isPlural?: boolean;
  /** The word was found inside a longer one, which may be only a name that ends in the same way. */
  isPart?: boolean;
  /** The word owns what follows it, as in "the dragon's servant". */
  isOwner?: boolean;
}

export interface Phrase {
  /** The head noun is first, and the word that describes it most closely is next. */
  words: Word[];
  /** This is the word or mark that ended the phrase before. */
  after?: string;
  hasArticle?: boolean;
  /** The phrase names an owner, as "The Miller's Dog" does. */
  isOwned?: boolean;
  /** An adjective was left out of the words, as in "Raposa Velha". */
  isDescribed?: boolean;
}

export interface Reading {
  language: Language | "ja";
  /** The main phrase is first. */
  phrases: Phrase[];
}
