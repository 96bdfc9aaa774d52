// Finds the landscape that a name or a note speaks of, and would rather find none than a wrong one.
import type { Landscape } from "../ids.ts";
import { english, german, LANGUAGES, UNSPACED, type Entry, type Language } from "./lexicon.ts";
import { JAPANESE, lowered, openingOf, phrasesOf, setOf, wordsIn, type Phrase, type Place } from "./text.ts";

/** After one of these words, "pass", "keep" or "mine" is no place. */
const BEFORE_VERBS = setOf("i you we they he she it me us them all be shall will must may can cannot let don t never always not no to is are was were what's it's");
const PRONOUNS = setOf("i you we they he she er sie ich wir il elle ils él ella ele ela");
/** A phrase that ends in one of these is about a person or a thing, whatever place it mentions first. */
const NO_PLACES = setOf("king queen master keeper man woman men boy girl daughter son wife mouse fever sickness key map song story secret promise debt letter money");

/** Joins the words that the lexicon lists together, such as "drawing room". */
function joined(words: string[]): string[] {
  const result: string[] = [];
  for (let at = 0; at < words.length; ) {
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

interface Mention extends Entry {
  link: Phrase["link"];
}

/** Returns the places that a text mentions, with each phrase's head noun before the words that qualify it. */
function mentionsIn(text: string, inProse: boolean): Mention[] {
  if (JAPANESE.test(text)) return unspacedIn(lowered(text));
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
    const word = written.replace(/'s$/, "");
    const wholes = likeliest.map((language) => [language, whole(word, language)] as const);
    const compounds = likeliest.map((language) => [language, compound(word, language, spoken(language))] as const);
    const [, entry] = [...wholes, ...compounds].find(([language, found]) => found && allowed(found, language, word, last)) ?? [];
    // "The Sea's Widow" may be set anywhere, though the inn's shingles are on an inn.
    return entry && word !== written && !last && !inProse ? { ...entry, vague: true } : entry;
  };

  return phrasesOf(joined(all)).flatMap(({ link, words }) => {
    if (NO_PLACES.has(words.at(-1) ?? "") || (inProse && words.some((word) => PRONOUNS.has(word)))) return [];
    // In prose, what follows the first few words is the verb's object, which may be anywhere.
    const nouns = inProse ? words.slice(0, 5) : words;
    return nouns.flatMap((word, at) => lookUp(word, at === words.length - 1) ?? []).map((entry) => ({ ...entry, link })).reverse();
  });
}

const UNSPACED_WORD = new RegExp(UNSPACED.map(({ word }) => word).join("|"), "gu");
const KATAKANA = /[\p{sc=Katakana}ー]/u;

/** Japanese puts the head noun last, and a lone character that starts a longer word means something else, as in 海賊. */
function unspacedIn(text: string): Mention[] {
  return text.split(/[、,:]/u).flatMap((clause, position) =>
    [...clause.matchAll(UNSPACED_WORD)].reverse().flatMap(({ 0: word, index }): Mention[] => {
      const [before, after] = [clause.charAt(index - 1), clause.slice(index + word.length)];
      const partial = word.length === 1 ? /^(?![内中上前下奥跡])\p{sc=Han}/u.test(after) : KATAKANA.test(word) && word.length < 4 && KATAKANA.test(before + after.charAt(0));
      const entry = UNSPACED.find((known) => known.word === word);
      if (!entry || partial || /^(のよう|から|より|さん)/u.test(after)) return [];
      return [{ ...entry, link: position ? "within" : "first" }];
    }),
  );
}

/** Returns the landscape that a place's name gives, or else the one with which its note begins. */
export function placeIn({ name, note }: Place): Landscape | undefined {
  const named = mentionsIn(name, false).filter(({ link }) => link !== "without");
  const noted = openingOf(note).flatMap((sentence) => mentionsIn(sentence, true)).filter(({ link }) => link === "first" || link === "within");
  const best =
    named.find(({ vague }) => !vague) ??
    noted.find(({ vague, link }) => !vague && link === "first") ??
    named[0] ??
    noted.find(({ vague }) => !vague);
  return best?.landscape;
}
