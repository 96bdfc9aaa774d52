// Finds where a line of plain words marks a secret: by a label, by a tag, or by saying nothing else.
import { secretHeading } from "./secret-headings.ts";
import { hasSecretWord, secretPhrase, wordsOfTag } from "./secret-words.ts";

export interface SecretMark {
  /** These words stand outside the secret. */
  open: string;
  /** This is empty if the line only announces a secret. */
  secret: string;
  /** These are the words that mark the secret. */
  label: string;
  /** A tag applies to its whole paragraph. A secret in brackets ends with them, while one after a label runs on. */
  by: "label" | "tag" | "bracket";
}

/** Returns whether a phrase says "secret" and nothing else, as "GM only" does. */
export function saysSecret(text: string): boolean {
  const phrase = secretPhrase(text);
  return phrase !== undefined && !phrase.others && !phrase.isTitle;
}

const MENTION = /@[^\s[]+(?:\[[^\]]*\]|(?: \p{Lu}\S*)*)/gu;
/** "The Secret Garden" is a name, but "The Private Dossier" is more likely a label. */
const PROPER_NAME = /(?<=\s)(?!Private )\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)+/gu;
const SUBJECT = /^\s*(?:an?|it|s?he|they|we|you|there|e[rs]|sie|eine?|il|elle|une?|ell?[ae]|una|uma?) /i;

/**
 * Returns whether a phrase is a label for a secret. One that has a word for "secret" is, unless it is clearly a name, as
 * "The Secret Garden" is, or a sentence that only mentions something hidden.
 */
export function labelsSecret(label: string): boolean {
  const text = label.replace(MENTION, "x");
  const phrase = secretPhrase(text);
  if (!phrase) return false;
  const { others, topics, startsWithSecret, endsInSecret, hasArticle, hasJargon, hasRole } = phrase;
  if (others === topics || hasJargon || /^\s*what /i.test(text)) return true;
  if (!hasArticle && !SUBJECT.test(text)) return true;
  if (!hasSecretWord(text.replace(PROPER_NAME, ""))) return false;
  return hasRole || startsWithSecret || endsInSecret || others - topics <= 3;
}

const ONWARDS =
  /(?<!\p{L})(?:below|ahead|follows?|beyond|(?:from|past|after) (?:here|this)|stop reading|stop here|ab hier|[aà] partir d(?:e aqu[ií]|aqui|['’]ici)|ci-dessous|abajo|abaixo)(?!\p{L})|以下|以降|ここから先?/giu;
const AROUND_ONWARDS =
  /\b(?:here|point|line|on|onwards?|everything|all|the rest|are|now|please|material|content)\b|は/gi;

/** Returns whether a line says that the rest of the file is not for the players, as "GM only below" does. */
export function isDivider(text: string): boolean {
  if (text.length > 120 || text.search(ONWARDS) < 0 || /^secret: /i.test(text)) return false;
  return (
    /players,? stop (?:reading|here)/i.test(text) || saysSecret(text.replace(ONWARDS, "").replace(AROUND_ONWARDS, ""))
  );
}

const LOCK = /[🔒🔐🤫㊙]\ufe0f?/gu;
const HASHTAG = /(?<!\S)[#＃][\p{L}\d/_-]+/gu;
/** The brackets of a link such as `@Trait[Hidden 2]` are no tag. */
const BRACKET =
  /(?<!@\w{1,12}(?:\[[^\]]{1,99}\])?)[([（【{〈《〔［]+([^()[\]（）【】{}〈〉《》〔〕［］]{1,60})[)\]）】}〉》〕］]+/gu;
/** In "A club (private) by the docks", the bracket describes a thing in the middle of a sentence. */
const DESCRIBES = /(?:^|[.:] )(?:An?|The|Eine?|Une?|Una|Uma?) [\p{L} ]{1,40} \(priv\p{Ll}+\) \p{L}$/u;
const JOINER = /[:：]+(?!\/\/)| [-–=]>? |[—–→⇒➔➡]|[.!](?= |$)/g;
const BOUNDARY = /[.!?…。！？,;、:：|([（【—]| [-–] |\p{So}/gu;
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "（": "）", "【": "】" };

const trimmed = (text: string): string => text.replace(/^[\s:：]+|(?<![\s,;、|–—-])[\s,;、|–—-]+$/g, "");

function closingOf(text: string, opener: string, from: number): number {
  for (let [i, depth] = [from, 1]; i < text.length; i++) {
    depth += Number(text[i] === opener) - Number(text[i] === CLOSERS[opener]);
    if (!depth) return i;
  }
  return -1;
}

/** At the start of a line, a few words such as "Private debt" are a label even with a dash or brackets for a colon. */
function isShortLabel(text: string): boolean {
  const phrase = secretPhrase(text);
  return phrase !== undefined && phrase.startsWithSecret && !phrase.hasArticle && phrase.others <= 2;
}

/** Finds where the label that ends at `end` starts, if it is a secret's. */
function labelStart(text: string, end: number, joiner: string, exact: boolean): number | undefined {
  const from = Math.max(0, end - 120);
  // What is in brackets belongs to the label, as in "Secret (act two):".
  const head = text.slice(from, end).replace(/ ?\([^()]*\) ?$|[?？] ?$/, (aside) => " ".repeat(aside.length));
  const boundary = [...head.matchAll(BOUNDARY)].at(-1);
  const at = boundary ? boundary.index + boundary[0].length : 0;
  const phrase = head.slice(at);
  if (/[.!]/.test(joiner)) return !from && !at && !/^\p{Ll}/u.test(phrase) && saysSecret(phrase) ? 0 : undefined;
  if (!exact && !from && !at && isShortLabel(phrase)) return 0;
  if (exact || !/[:：]/.test(joiner))
    return saysSecret(phrase) && !(/\d/.test(phrase) && (exact || at)) ? from + at : undefined;
  if (labelsSecret(phrase)) return from + at;
  if (!secretPhrase(phrase)) return undefined;
  const capital = [...phrase.matchAll(/(?<= )\p{Lu}/gu)].find(({ index }) => saysSecret(phrase.slice(index)));
  return capital && from + at + capital.index;
}

function labelIn(text: string, exact: boolean, from: number): SecretMark | undefined {
  for (const { 0: joiner, index } of text.matchAll(JOINER)) {
    const start = index < from ? undefined : labelStart(text, index, joiner, exact);
    if (start === undefined) continue;
    // A label that says more than "secret" is part of what was written.
    const label = text.slice(start, index).trim();
    const first = secretPhrase(label)?.others === 0 ? index + joiner.length : start;
    const opener = text.charAt(start - 1);
    const end = opener in CLOSERS ? closingOf(text, opener, index) : -1;
    if (end < 0) {
      const open = text.slice(0, start).replace(/[([（【]$/, "");
      return {
        open: /[\p{L}\d]/u.test(open) ? trimmed(open) : "",
        secret: text.slice(first).trim(),
        label,
        by: "label",
      };
    }
    const open = (text.slice(0, start - 1).trimEnd() + text.slice(end + 1)).trim();
    return { open, secret: text.slice(first, end).trim(), label, by: open ? "bracket" : "label" };
  }
  return undefined;
}

/** Any punctuation ends the first words of a line, except a hyphen or an apostrophe inside a word. */
const FIRST_WORDS =
  /^([^\p{L}\d]*)(\p{L}(?:[\p{L}\p{M}\d #'’\u{100000}-\u{10ffff}]|-(?=\p{L})){0,60})([^\p{L}\d]+)(?=[\p{L}\d])/u;
const ENDS_LABEL = /^(?:only|notes?|info|alert|warning|tips?)$/i;
const STARTS_SENTENCE = /^(?:s?he|they|it|the|er|sie|il|elle|ell?[ae]|él)$/i;

/** Finds a label that starts a line, and that ends in other punctuation than a colon, or in none. */
function leadIn(text: string, exact: boolean): SecretMark | undefined {
  const marked = (label: string, secret: string): SecretMark => ({
    open: "",
    secret,
    label: label.trim(),
    by: "label",
  });
  const [start = "", before = "", words = "", after = ""] = FIRST_WORDS.exec(text) ?? [];
  const rest = text.slice(start.replace(/[@"“'‘([¿¡「]+$/, "").length);
  const isSpoken = /[,.!?]["”]/.test(after) || (after === "」" && /^[とはのをが]/.test(rest));
  const isClause = /^[,、.]/.test(after) && (exact || /\d/.test(words) || secretPhrase(words)?.hasArticle);
  const isPunctuated = /[^\s@"“'‘(]/.test(after) && !/[@([]$/.test(before) && !after.startsWith("[");
  if (isPunctuated && saysSecret(words) && !isSpoken && !isClause && !(exact && /\d/.test(words)))
    return marked(words, rest);
  if (exact) return undefined;
  if (/^[[【]$/.test(before) && /^[\]】]/.test(after) && isShortLabel(words)) return marked(words, text);
  // As the first words of a line, even an idiom such as "Private Eye" may be a label.
  const [lead = "", ...others] = words.trim().split(" ");
  if (/^\s*[:：;]/.test(after) && others.length === 1 && saysSecret(lead)) return marked(words, text);
  const [, long] = /^([^.!?。:：]{1,120})[:：](?!\/\/)/.exec(text) ?? [];
  if (long?.includes(",") && secretPhrase(long)?.startsWithSecret && labelsSecret(long)) return marked(long, text);
  const [first = "", second = ""] = text.split(" ");
  const phrase = secretPhrase(first);
  const noted = text.startsWith("※") && hasSecretWord(text) ? marked("※", text) : undefined;
  if (!phrase || phrase.isTitle) return noted;
  // Japanese has no spaces, so one that follows the word sets it apart.
  const isJapanese = /^※|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u.test(first);
  if (isJapanese && second && !phrase.others) return marked(first, text.slice(first.length).trim());
  if (noted) return noted;
  const isShouted = /^\p{Lu}{4,}$/u.test(first) && /\p{Ll}/u.test(text);
  const isLabel =
    /^\p{Lu}[\p{L}'’]+$/u.test(first) &&
    !phrase.others &&
    (isShouted || ENDS_LABEL.test(second) || STARTS_SENTENCE.test(second));
  if (!isLabel || saysSecret(text)) return undefined;
  return marked(ENDS_LABEL.test(second) ? `${first} ${second}` : first, text);
}

/** Finds the label that emphasised words make, with no colon, at the start of a sentence. */
export function emphasisIn(text: string, label: string, exact: boolean): SecretMark | undefined {
  const at = text.indexOf(label);
  const rest = text.slice(at + label.length).replace(/^[\s:：,;–—-]+/, "");
  const phrase = secretPhrase(label);
  if (at < 0 || !phrase || phrase.isTitle || !labelsSecret(label)) return undefined;
  if (exact && (phrase.others || /\d/.test(label + rest.slice(0, 2)))) return undefined;
  const isSubject = secretHeading(label) === "name" && /^(?:is|are|was|were|lies|stands|has)\b/.test(rest);
  if (isSubject) return undefined;
  const open = text.slice(0, at);
  return {
    open: /[\p{L}\d]/u.test(open) ? trimmed(open) : "",
    secret: phrase.others ? text.slice(at) : rest,
    label,
    by: "label",
  };
}

function tagIn(text: string): SecretMark | undefined {
  const isTag = (inside: string): boolean => {
    const phrase = secretPhrase(inside);
    return phrase !== undefined && !phrase.isTitle && (phrase.hasJargon || phrase.others === phrase.topics);
  };
  const tags: string[] = [];
  const taken = (tag: string): string => (tags.push(tag.trim()), "");
  const describes = (bracket: string, at: number, line: string): boolean =>
    DESCRIBES.test(line.slice(Math.max(0, at - 60), at + bracket.length + 2));
  const rest = text
    .replace(LOCK, taken)
    .replace(HASHTAG, (tag) => (secretPhrase(wordsOfTag(tag)) ? taken(tag) : tag))
    .replace(BRACKET, (bracket, inside: string, at: number, line: string) =>
      isTag(inside) && !/[:：]./.test(inside) && !describes(bracket, at, line) ? taken(bracket) : bracket,
    )
    .replace(/(?: [-–] |—)([^-–—]{1,30})$/, (tail, words: string) => (saysSecret(words) ? taken(tail) : tail));
  if (rest === text) return undefined;
  const secret = trimmed(rest.replace(/ +/g, " "));
  return { open: "", secret: secret.replace(HASHTAG, "").trim() ? secret : "", label: tags.join(" "), by: "tag" };
}

/**
 * With `exact`, only a label that says nothing but "secret" counts, since the name of a trait or an option may stand
 * before a colon. No label is looked for before `from`.
 */
export function secretIn(text: string, { exact = false, from = 0 } = {}): SecretMark | undefined {
  if (!hasSecretWord(text) && text.search(LOCK) < 0) return undefined;
  const [label, tag] = [labelIn(text, exact, from), tagIn(text)];
  if (label && !label.open) return label;
  const found = tag ?? (from ? undefined : leadIn(text, exact)) ?? label;
  if (found) return found;
  const isAlone = saysSecret(text) && !/^\p{Ll}.*[.,]$|[?？]$/u.test(text) && !(exact && /\d/.test(text));
  return isAlone || isDivider(text) ? { open: "", secret: "", label: text, by: "label" } : undefined;
}
