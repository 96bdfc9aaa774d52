// Puts players' words into our sentences.
import { asTyped } from "./links.ts";

/** Matches a placeholder, with the full stop after it if there is one. A closing quotation mark may come between. */
const PLACEHOLDER = /\{(\w+)\}(?:(\s?["“”»」]|)([.。])(?!\.))?/g;
const PUNCTUATED = /[\p{Terminal_Punctuation}…—](\s?["“”'‘’«»」』])?\s*$/u;
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const [LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK] = ["\u200e", "\u200f"];

/** Says whether a template has words of its own, and they run from the left. */
function runsFromLeft(template: string): boolean {
  const ours = template.replace(PLACEHOLDER, "");
  return /\p{L}/u.test(ours) && !RIGHT_TO_LEFT.test(ours);
}

/**
 * Fills a template in one pass, so that braces in a player's words stay as they are. A value that ends in punctuation
 * gets no full stop after it.
 */
export function fill(template: string, values: Readonly<Record<string, string | number>>): string {
  const filled = template.replace(PLACEHOLDER, (whole, key: string, quote?: string, stop?: string) => {
    if (!Object.hasOwn(values, key)) return whole;
    const value = String(values[key]);
    if (!PUNCTUATED.test(asTyped(value))) return value + (quote ?? "") + (stop ?? "");
    // Closing punctuation would take our direction, and stand at the wrong end of Hebrew or Arabic words.
    return value + (RIGHT_TO_LEFT.test(value) && runsFromLeft(template) ? RIGHT_TO_LEFT_MARK : "") + (quote ?? "");
  });
  // A Hebrew name at the start would turn our whole sentence round, and “A voted for B” would read as “B voted for A”.
  return RIGHT_TO_LEFT.test(filled) && runsFromLeft(template) ? LEFT_TO_RIGHT_MARK + filled : filled;
}
