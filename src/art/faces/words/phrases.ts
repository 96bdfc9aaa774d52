// A note often speaks of other people, so only the words that name its subject are kept.
import { LEXICON, meaningOf, setOf } from "./lexicon.ts";

export const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

const japanese = [...LEXICON.keys()].filter((word) => JAPANESE.test(word)).sort((a, b) => b.length - a.length);
const isKatakana = (word: string): boolean => /^\p{sc=Katakana}/u.test(word);
const others = japanese.filter((word) => !isKatakana(word));

/**
 * Japanese has no spaces, so its words are found by the lexicon. A lone kanji after another is part of a given name.
 * Words share their conditions, since each copy of one is slow to compile.
 */
const UNSPACED = [
  `(?<![ァ-ヺー])(?:${japanese.filter(isKatakana).join("|")})(?![ァ-ヺー])`,
  ...others.filter((word) => word.length > 1),
  `(?<![^\\P{sc=Han}老])(?:${others.filter((word) => word.length === 1).join("|")})`,
];
const HYPHENATED = [...LEXICON.keys()].filter((word) => word.includes("-"));
const WORD = new RegExp(
  [
    ...UNSPACED,
    ...HYPHENATED,
    "彼女?[はが]",
    "[\\d一二三四五六七八九十]+[歳才]の?",
    "[のをにがはとでへ@]",
    "\\b[ld]'",
    "\\p{sc=Latin}+(?:'s?(?!\\p{L}))?",
    "\\d+",
  ].join("|"),
  "giu",
);

export const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

export const ARTICLES = setOf("a an the der die das ein eine el la un una le l' une o um uma");
const LEAD_INS = setOf("and but now formerly und y et e");
const POSSESSIVES = setOf("her his their my our your");
const PRONOUNS = setOf("he she er sie él ella il elle ele ela");
const COPULAS = setOf("is was ist war es era tiene est était é tem a");
const LINKS = setOf(
  "@ who whom whose that which with without of from for to in into on at by under behind after about against like her his their your my its our " +
    "mit ohne von vom des dem den einer eines einen einem aus für im am auf bei zu zum zur sein seine seines seinen seiner ihr ihre ihres ihren ihrer " +
    "que quien con sin de del al para por en su sus qui dont avec sans du d' au aux à pour dans chez sa ses com sem do da ao na no seu sua",
);
const PARTICLES = setOf("の を に が は と で へ");

const isCapital = (word = ""): boolean => /^\p{Lu}/u.test(word);

export interface Phrase {
  /** These are in lower case. */
  words: string[];
  /** The clause went on to something else, so later clauses may speak of that. */
  cut: boolean;
}

/** Japanese names its subject last, after whatever describes it. */
function lastPhrase(words: string[]): Phrase {
  const start = words.findLastIndex((word) => PARTICLES.has(word)) + 1;
  return { words: words.slice(start), cut: false };
}

/** Returns the words of a clause that say who someone is: "old nun" from "She is an old nun with a mule". */
export function subjectOf(clause: string, isName = false): Phrase {
  const typed = wordsIn(clause);
  const words = typed.map((word) => word.toLowerCase());
  if (JAPANESE.test(clause)) return lastPhrase(words);

  // "Her kid brother" says who someone is, while "Her brother is a thief" speaks of another.
  const [first = "", ...rest] = words;
  const isKin = rest.length < 3 ? meaningOf(rest.at(-1) ?? "") : rest.every((word) => LEXICON.has(word));
  if (POSSESSIVES.has(first) && isKin) return { words: rest, cut: true };

  let start = 0;
  while (LEAD_INS.has(words[start] ?? "")) start++;
  if (PRONOUNS.has(words[start] ?? "")) start++;
  if (COPULAS.has(words[start] ?? "")) start++;
  else if (PRONOUNS.has(words[start - 1] ?? "")) return { words: [], cut: true };

  const end = words.findIndex((word, i) => {
    if (i < start) return false;
    if (i === start && !isName && /[^sui']s$/.test(word) && !LEXICON.has(word)) return true; // "Keeps the inn."
    if (word === "son" && i === start) return words[i + 1] !== "of"; // "Son mari est soldat."
    if (LINKS.has(word))
      return !/^(about|de|of) (\S+ ){0,3}(años|ans|anos)$|^about \S+$/.test(words.slice(i).join(" "));
    if (i === start) return false;
    // In a name, an article begins a byname. In a note, it begins an object, and so does a title with a name after it.
    return (
      !isName &&
      (ARTICLES.has(word) || (isCapital(typed[i]) && isCapital(typed[i + 1]) && !ARTICLES.has(words[i - 1] ?? "")))
    );
  });
  const phrase = words.slice(start, end < 0 ? undefined : end);
  // In "the old king's cook", all before the cook describes the king.
  const owner = phrase.findLastIndex((word) => /.{2}'s?$/.test(word));
  return { words: phrase.slice(Math.max(0, owner)), cut: end >= 0 };
}
