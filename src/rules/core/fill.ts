// Puts players' words into our sentences.
import { asTyped } from "./links.ts";

/** Matches a placeholder, with the full stop after it if there is one. A closing quotation mark may come between. */
const PLACEHOLDER = /\{(\w+)\}(?:(\s?["“”»」]|)([.。])(?!\.))?/g;
const PUNCTUATED = /[\p{Terminal_Punctuation}…—]\u2069?(\s?["“”'‘’«»」』])?\s*$/u;
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const RIGHT_TO_LEFT_MARK = "\u200f";
const LETTER = /\p{L}/u;

/** Gives a text the direction of its own first letter, and keeps it from reordering the words and figures around it. */
const isolated = (text: string): string => `\u2068${text}\u2069`;

/**
 * Fills a template in one pass, so that braces in a player's words stay as they are. A value that ends in punctuation
 * gets no full stop after it. In a sentence that holds Hebrew or Arabic, each value keeps its own direction.
 */
export function fill(template: string, values: Readonly<Record<string, string | number>>): string {
  const filledWith = (wrap: (value: string) => string): string =>
    template.replace(PLACEHOLDER, (whole, key: string, quote?: string, stop?: string) => {
      if (!Object.hasOwn(values, key)) return whole;
      const value = String(values[key]);
      return wrap(value) + (quote ?? "") + (PUNCTUATED.test(asTyped(value)) ? "" : (stop ?? ""));
    });
  const plain = filledWith((value) => value);
  if (!RIGHT_TO_LEFT.test(plain) || /^\{\w+\}$/.test(template)) return plain;
  // A template with no words of its own, such as that of a speech, runs the way that its first value does.
  const [first = ""] = LETTER.exec(template.replace(PLACEHOLDER, "")) ?? LETTER.exec(plain) ?? [];
  if (RIGHT_TO_LEFT.test(first)) return RIGHT_TO_LEFT_MARK + filledWith(isolated);
  return filledWith((value) => (RIGHT_TO_LEFT.test(value) ? isolated(value) : value));
}
