import { compoundOf, fold, isJapanese, LISTS, meaningOf, MEANINGS } from "./dictionary.ts";
import { japanesePhrases } from "./japanese.ts";
import { FALSE_FRIENDS, languagesOf } from "./language.ts";
import type { Phrase, Reading, Word } from "./phrase.ts";
import { BEFORE_VERBS, GRAMMARS, LOOKALIKES, VERBS, type Language } from "./words/grammar.ts";

/** Only the start of a text is read, so that a very long one costs no more. */
const MOST_LETTERS = 160;

/** A token is a folded word, a possessive ending, or a mark that ends a phrase. */
function tokensOf(text: string): string[] {
  return fold(text).match(/(?<=\p{L})'s\b|(?<=s)'(?!\p{L})|[\p{L}\p{N}]+|[,:;(—–]|\s-\s/gu) ?? [];
}

/** A number or a mark after a noun only says which one it is. */
const COUNTER = /^(\d.*|[ivx]+|mk|no|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|zero)$/;

/** Returns whether the word is a participle that follows its noun, as in "Sword Reforged" or "A book bound in skin". */
function trails(token: string, next: string | undefined): boolean {
  const { breaks, articles } = GRAMMARS.en;
  const isLast = next === undefined || next === "," || breaks.has(next) || articles.has(next);
  const isParticiple =
    /\w{3}ed$|^(lost|bound|kept|worn|sewn|built|written|hidden|taken|given|carrying|holding|containing|showing)$/.test(
      token,
    );
  return isLast && isParticiple && !meaningOf(token, "en");
}

/** Returns whether a word stands where only a verb can, as in "Nobody crosses" or "The mayor pockets the tax". */
function standsAsVerb(before: string | undefined, token: string, next: string | undefined): boolean {
  const { articles, breaks } = GRAMMARS.en;
  // A verb such as "burns" or "loves" says what the fact is about.
  if (articles.has(token) || breaks.has(token) || LISTS.fact.has(meaningOf(token, "en") ?? "")) return false;
  return BEFORE_VERBS.has(before ?? "") || (/\w\w(s|ed)$/.test(token) && articles.has(next ?? ""));
}

function wordsOf(token: string, language: Language): Word[] {
  // A long word that another language lacks is usually one that it shares with English.
  const meaning = meaningOf(token, language) ?? (token.length > 5 ? meaningOf(token, "en") : undefined);
  const isPlural = /(s|men|ves)$/.test(token) && !MEANINGS[language].has(token);
  const parts = meaning ? undefined : compoundOf(token, language);
  if (!parts) return [{ text: token, meaning, isPlural }];
  const head = { text: token, meaning: parts.head, isPlural, isPart: true };
  return parts.first ? [{ text: token, meaning: parts.first, isPart: true }, head] : [head];
}

/** Joins words as the lists would have them. A compound is often typed as two words, as "heat wave" is. */
function spelled(words: readonly string[], language: Language): string {
  const isSplit = language === "en" && words.every((word) => word.length > 3) && meaningOf(words.join(""), language);
  return words.join(isSplit ? "" : "-");
}

function phrasesOf(tokens: readonly string[], language: Language, isSentence: boolean): Phrase[] {
  const { articles, breaks, isHeadFirst, adjectives } = GRAMMARS[language];
  const phrases: Phrase[] = [{ words: [] }];
  for (let at = 0, length: number; at < tokens.length; at += length) {
    const joined = (count: number): string => spelled(tokens.slice(at, at + count), language);
    length = [3, 2].find((count) => at + count <= tokens.length && meaningOf(joined(count), language)) ?? 1;
    const token = joined(length);
    const phrase = phrases.at(-1) ?? { words: [] };
    const isUnderWay = phrase.words.length > 0;
    const next = tokens[at + length];
    // A verb follows its subject, which may be a word such as "nobody" that started the phrase.
    const isVerb =
      isSentence &&
      (VERBS.has(token) || standsAsVerb(tokens[at - 1], token, next)) &&
      (isUnderWay || GRAMMARS.en.breaks.has(tokens[at - 1] ?? "")) &&
      next !== undefined &&
      next !== "of";
    const endsPhrase = language === "en" && (isVerb || (isUnderWay && trails(token, next)));
    if (token.startsWith("'")) {
      phrase.isOwned = true;
      if (phrase.words[0]) phrase.words[0].isOwner = true;
    } else if (articles.has(token) && !isUnderWay) phrase.hasArticle = true;
    else if (articles.has(token)) phrases.push({ words: [], after: token, hasArticle: true });
    else if (breaks.has(token) || !/[\p{L}\p{N}]/u.test(token) || endsPhrase) phrases.push({ words: [], after: token });
    else if (COUNTER.test(token)) continue;
    else if (isHeadFirst && adjectives.has(token)) phrase.isDescribed = true;
    else if (isHeadFirst) phrase.words.push(...wordsOf(token, language));
    else phrase.words.unshift(...wordsOf(token, language).reverse());
  }
  return phrases.slice(
    Math.max(
      0,
      phrases.findIndex(({ words }) => words.length),
    ),
  );
}

/**
 * Splits a name into phrases and looks up their words. The name's language is unknown and must not depend on who is
 * looking, so it is guessed from the name, and then from `context`.
 */
export function read(whole: string, context = "", isSentence = false): Reading {
  const text = whole.slice(0, MOST_LETTERS);
  if (isJapanese(text)) return { language: "ja", phrases: japanesePhrases(fold(text)) };
  const tokens = tokensOf(text);
  const likely = languagesOf(text, tokens);
  const hint = context.slice(0, MOST_LETTERS);
  const [language = "en", ...others] = likely.length > 1 ? languagesOf(hint, tokensOf(hint), likely) : likely;
  // A false friend beside a word that no list has is most likely English, but alone it could be either.
  const isUnsure =
    others.length > 0 &&
    tokens.length === 1 &&
    tokens.every((token) => FALSE_FRIENDS.has(token) || LOOKALIKES.has(token));
  return { language, phrases: isUnsure ? [] : phrasesOf(tokens, language, isSentence) };
}

/** Returns whether a note starts by saying what its subject is, as "A rusty freighter" and the label "old corgi" do. */
export function isDefinition({ language, phrases: [first, second] }: Reading): boolean {
  if (!first || first.after) return false;
  if (first.hasArticle === true || first.isOwned === true || language === "ja") return true;
  // "Hates dogs" and "Needs oil" start with a verb, and "Stolen from a ship" goes on to something else.
  const isLabel =
    first.words.length <= 3 &&
    !first.words.some(({ text }) => /[^su]s$/.test(text)) &&
    !GRAMMARS[language].adjectives.has(first.words[0]?.text ?? "");
  return isLabel && (!second || second.after === ",");
}

export const firstSentence = (note: string): string => /^[^.!?。！？\n]*/.exec(note.trim())?.[0] ?? "";
