import {
  GIVEN_NAMES,
  LEXICON,
  meaningOf,
  setOf,
  SURNAMES,
  TITLES,
  type Cues,
  type Gender,
  type Meaning,
} from "./lexicon.ts";
import { ARTICLES, subjectOf, wordsIn } from "./phrases.ts";
import { ageIn } from "./years.ts";

export interface Who {
  name: string;
  note?: string | undefined;
}

/** A note says who someone is near its start, and a long one must not slow the drawing. */
const READ = 600;

/** The words of these phrases mislead or say nothing when they stand alone, so each is read as the word beside it. */
const IDIOMS = [
  [/(mother|madre|mère) sup[eé]ri\p{L}+|mutter oberin/iu, "abbess"],
  [/fortune[ -]teller/i, "seer"],
  [/private (eye|investigator|detective)|(secret|special|fbi|federal) agent|crime (boss|lord)|mob boss/i, "sleuth"],
  [/(first|second) mate|petty officer/i, "sailor"],
  [/(squadron|squad|platoon) leader/i, "commander"],
  [/space marine/i, "soldier"],
  [/bounty hunter/i, "gunslinger"],
  [/(rogue|ship's|station|sentient) AI\b|\b[Aa]n AI\b/, "robot"],
] as const;

const SHE = setOf("she herself sie ella elle ela 彼女は 彼女が her");
const HE = setOf("he himself er él il ele 彼は 彼が his");
const FEMININE = setOf("die eine la una une uma");
const MASCULINE = setOf("der ein el un le um");

const genderOf = (word: string, women: ReadonlySet<string>, men: ReadonlySet<string>): Gender | undefined =>
  women.has(word) ? "woman" : men.has(word) ? "man" : undefined;

function isSomeone(word: string): boolean {
  const { gender, calling, age } = meaningOf(word) ?? {};
  return word === "@" || age === "baby" || age === "child" || Boolean(gender ?? calling);
}

function meaningsIn(words: string[]): Meaning[] {
  const meanings = words.flatMap((word, i): Meaning[] => {
    const [before = "", after] = [words[i - 1], words[i + 1]];
    // These three are other words too: the English "kind", the French "son" and the German for "young".
    if (word === "kind" && !/^(ein|das|kleines?)$/.test(before)) return [];
    if (word === "son" && after) return [];
    if (word === "junge" && !after) return [{ age: "child", gender: "man" }];
    const meaning = meaningOf(word);
    return meaning ? [meaning] : [];
  });
  // "La capitaine" and "ein Koch" tell the gender by the article alone, but a guard is feminine whoever it is.
  const byArticle = meanings.some(({ calling }) => calling) && !words.includes("wache");
  return [...meanings, { gender: byArticle ? genderOf(words[0] ?? "", FEMININE, MASCULINE) : undefined }];
}

function meaningsOfName(clause: string): Meaning[] {
  const { words } = subjectOf(clause, true);
  const [first = "", second] = words;
  const described =
    words.some((word) => ARTICLES.has(word) || word.endsWith("'s")) || (words.length === 2 && meaningOf(first)?.age);
  const isSurname = (word: string, i: number): boolean =>
    i > 0 && i === words.length - 1 && (SURNAMES.has(word) || !LEXICON.has(word));
  const told = described ? words : words.filter((word, i) => !isSurname(word, i) && !GIVEN_NAMES.has(word));
  // "Sister Oda" is a nun, but the "Sister of the King" is not, and a "Private Tutor" is no soldier.
  const isNamed = second && (SURNAMES.has(second) || !LEXICON.get(second)?.calling);
  const title = isNamed ? TITLES.get(first) : undefined;
  return [...(title ? [title] : []), ...meaningsIn(told)];
}

/** Returns the phrases of a sentence that describe its subject, and the age in years that any of its clauses gives. */
function readSentence(sentence: string): { words: string[][]; years: Cues["age"] } {
  const clauses = sentence.split(/[,:;、()—–]/);
  const phrases = clauses.map((clause) => subjectOf(clause));
  const upTo = (last: number): string[][] =>
    phrases.slice(0, last < 0 ? undefined : last + 1).map(({ words }) => words);
  const namesAnother = clauses.findIndex((clause, i) =>
    wordsIn(clause.toLowerCase()).some((word) => !phrases[i]?.words.includes(word) && isSomeone(word)),
  );
  return { words: upTo(phrases.findIndex(({ cut }) => cut)), years: upTo(namesAnother).map(ageIn).find(Boolean) };
}

/** Returns the gender of the first pronoun, unless someone else has been mentioned whom it could mean. */
function pronounIn(sentences: string[], own: ReadonlySet<string>): Gender | undefined {
  for (const [place, sentence] of sentences.entries()) {
    const words = wordsIn(sentence.toLowerCase());
    if (/^il (y|faut)$/.test(words.slice(0, 2).join(" "))) continue;
    for (const [i, word] of words.entries()) {
      // Outside English a pronoun can stand for a thing, so it must open one of the first two sentences.
      const opening = place < 2 ? 0 : -1;
      const reach = /^(s?he|\w+self)$/.test(word) ? Infinity : /^(his|her)$/.test(word) ? 2 : opening;
      const gender = i <= reach && genderOf(word, SHE, HE);
      if (gender) return gender;
      if (!own.has(word) && isSomeone(word)) return undefined;
    }
  }
  return undefined;
}

const AGES_BY_RANK = ["baby", "old", "child", "older", "youth"] as const;

/** Reads what a name and a note say about a person. The name outranks the note, and what no word says is left out. */
export function cuesFor({ name, note = "" }: Who): Cues {
  const plain = (text: string): string =>
    IDIOMS.reduce(
      (all, [idiom, word]) => all.replace(idiom, word),
      text.slice(0, READ).normalize("NFKC").replaceAll("’", "'"),
    );
  const nameWords = wordsIn(plain(name).toLowerCase());
  // "Ilka is a nun" is read as "a nun".
  const withoutName = (all: string, subject: string): string =>
    wordsIn(subject.toLowerCase()).every((word) => nameWords.includes(word)) ? "" : all;
  const sentences = plain(note)
    .replace(/^(.{1,60}?) (?:is|was|ist|es|est|é) /, withoutName)
    .split(/[.!?。\n]+/)
    .filter((sentence) => sentence.trim());
  const opening = sentences.slice(0, 3).map(readSentence);
  const phrases = opening[0]?.words ?? [];

  const noted = phrases.flatMap(meaningsIn);
  // A boxer who is only called Duke is no duke.
  const isNickname = SURNAMES.has(name.trim().toLowerCase()) && noted.some(({ calling }) => calling);
  const named = isNickname
    ? []
    : plain(name)
        .split(/[,(、]/)
        .flatMap(meaningsOfName);
  const said = <Field extends keyof Meaning>(field: Field): Meaning[Field] | undefined =>
    [...named, ...noted].find((meaning) => meaning[field])?.[field];
  const ageOf = (meanings: Meaning[]): Cues["age"] =>
    AGES_BY_RANK.find((age) => meanings.some((each) => each.age === age));
  const years = opening.map((each) => each.years).find(Boolean);
  const calling = said("calling");
  const likelyAge = said("likelyAge");

  return {
    gender: said("gender") ?? pronounIn(sentences, new Set([...phrases.flat(), ...nameWords])),
    // A little clerk is no child.
    age: years ?? ageOf(named) ?? ageOf(noted) ?? (calling && likelyAge === "child" ? undefined : likelyAge),
    calling,
    being: said("being") ?? (/^(death|der tod|la muerte|la mort|a morte)$/i.test(name.trim()) ? "skeleton" : undefined),
    hairColour: said("hairColour"),
  };
}
