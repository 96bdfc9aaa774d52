// Finds where some words stand in a passage, however they were capitalised, spaced or quoted.
import { isWordEdge } from "../rules/cast/directory.ts";
import { DIRECTION_MARKS } from "../rules/core/search.ts";

type Span = [start: number, end: number];

export interface Found {
  spans: Span[];
  /** The words only begin longer words here, as "cat" begins "cattle". */
  isPartial: boolean;
}

export interface Finder {
  inText(text: string): Found;
  /** Tags are stepped over, and never part of a span. With `openOnly`, so are the secret blocks. */
  inHtml(html: string, openOnly?: boolean): Found;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };
const HTML_PART = /<[^>]*>|&(#x?)?(\w+);|[^]/g;
/** These endings make a plural in our languages, so a word that has one is still the same word. */
const PLURAL = /^(s|es|e|n|en|x)?$/i;
/** A Foundry link's address and an inline roll's formula are not a player's words. A trait's link holds only words. */
const MARKUP = /@Trait\[|@\w+\[[^\]]*\]|\[\[[^\]]*\]\]/g;

/** Returns the source of a regular expression that matches just this text. */
export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

function patternFor(words: string): string {
  const marks = `${DIRECTION_MARKS.source}*`;
  const pieces = words.replace(DIRECTION_MARKS, "").match(/\s+|[\p{L}\p{N}]+|[^]/gu) ?? [];
  const patterns = pieces.map((piece) =>
    // A mention is shown without its sign, so that is how it is copied.
    piece.trim()
      ? literally(piece)
          .replace(/['‘’]/, "['‘’]")
          .replace(/["“”„]/, '["“”„]')
      : `\\s+${marks}@?`,
  );
  return patterns.join(marks) || "(?!)";
}

function letterOf([whole, numeric, name = ""]: RegExpExecArray): string {
  if (whole.length === 1) return whole;
  if (whole.startsWith("<")) return /^<(br|\/(p|li|div|h\d))\b/.test(whole) ? " " : "";
  return numeric ? String.fromCharCode(parseInt(name, numeric === "#" ? 10 : 16)) : (ENTITIES[name] ?? " ");
}

/** Returns the parts of rich text that lie outside its unrevealed secret blocks. */
function outsideSecrets(parts: RegExpExecArray[]): RegExpExecArray[] {
  let depth = 0;
  return parts.filter(([part]) => {
    const classes = /^<section\b[^>]*class="([^"]*)"/.exec(part)?.[1]?.split(/\s+/) ?? [];
    if (depth ? /^<section\b/.test(part) : classes.includes("secret") && !classes.includes("revealed")) depth++;
    else if (depth && part.startsWith("</section")) depth--;
    return !depth;
  });
}

/**
 * Lists what a pasted line may mean, best first. The book puts a speaker before a line, and quotation marks around it.
 */
export function readingsOf(line: string): string[] {
  const whole = line.replace(DIRECTION_MARKS, "").trim();
  const said = whole.replace(/^[^:：]{1,100}[:：]\s*/, "");
  const unquoted = said.replace(/^["“„«「]\s*|\s*["”“»」]\.?$/g, "");
  return [...new Set([whole, said, unquoted])].filter(Boolean);
}

/** The finder looks for any of these phrases. */
export function finderOf(phrases: readonly string[]): Finder {
  const pattern = new RegExp(phrases.map(patternFor).join("|") || "(?!)", "giu");
  const inText = (text: string): Found => {
    const masked = text.replace(MARKUP, (markup) => "\0".repeat(markup.length));
    const all = [...masked.matchAll(pattern)].flatMap(({ 0: found, index }) => {
      if (!isWordEdge(masked, index)) return [];
      let end = index + found.length;
      while (!isWordEdge(masked, end)) end++;
      return { span: [index, end] as Span, isWhole: PLURAL.test(masked.slice(index + found.length, end)) };
    });
    const whole = all.filter(({ isWhole }) => isWhole);
    return { spans: (whole.length ? whole : all).map(({ span }) => span), isPartial: !whole.length };
  };
  return {
    inText,
    inHtml(html, openOnly) {
      const parts = [...html.matchAll(HTML_PART)];
      const letters = (openOnly ? outsideSecrets(parts) : parts).filter(letterOf);
      const { spans: inLetters, isPartial } = inText(letters.map(letterOf).join(""));
      const found = inLetters.flatMap(([start, end]) => letters.slice(start, end));
      const spans: Span[] = [];
      for (const { 0: source, index } of found.filter(([part]) => !/^<./.test(part))) {
        const last = spans.at(-1);
        if (last?.[1] === index) last[1] += source.length;
        else spans.push([index, index + source.length]);
      }
      return { spans, isPartial };
    },
  };
}
