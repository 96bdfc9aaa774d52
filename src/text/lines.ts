// Takes off what editors and chat programs put around a line: bullets, list numbers, headings and emphasis.
import { narrow } from "./tokens.ts";

export interface Line {
  /** Line numbers count from 1. */
  number: number;
  text: string;
  style: "plain" | "item" | "heading";
}

const EMPHASIS = /(?<![\p{L}\d*_])(\*{1,3}|_{1,3})([^*_\s][^*_]*)\1(?![*_])(?:(?<=:\1)|(?![\p{L}\d]))/gu;
const WHOLLY_BOLD = /^(\*\*|__)[^*_]+\1$/;
const RULE = /^[-=_*|:+\s–—]+$/;
// Word's bullets arrive as private-use characters, or as an "o" and a tab.
const BULLET =
  /^(?:[-*+–—]\s|[-*–](?=\p{L}[^*]*$)|[•●○■□◆★](?! ?[•●○■□◆◇★☆])\s?|[>◦▪▫‣⁃·・►▶➤→✓✔☐\uf000-\uf0ff]\s?|o\t)/u;
const LIST_NUMBER = /^(?:\(?\d{1,3}(?:[.)](?!\d)\s?|: | - )|[a-z]\)\s|\[[ x]\]\s)/;

/** Collapses spaces and removes invisible characters. Tabs stay, since they separate a table's cells. */
export const tidy = (text: string): string =>
  text
    .normalize()
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\u2066-\u2069\ufeff]/g, "")
    // A terminal's colour codes start with a control character.
    .replace(/(?!\s)\p{Cc}(?:\[[\d;]*m)?/gu, "")
    .replace(/\s+/g, (gap) => (gap.includes("\t") ? "\t" : " "))
    .trim();

export const splitLines = (text: string): string[] => text.split(/\r\n|[\n\r\v\f\u2028\u2029]/);

/** Leaves a lone bullet, which may be a rating of one pip. */
const without = (prefix: RegExp, text: string): string =>
  text.slice(prefix.exec(narrow(text))?.[0].length).trim() || text;

/** Keeps a leading number, which in one line is no list number: "3. Armee". */
export const withoutMarkup = (text: string): string => without(BULLET, text.replace(EMPHASIS, "$2"));

function readLine(typed: string, index: number): Line {
  const number = index + 1;
  const whole = tidy(typed).replace(/^(?:> ?)+/, "");
  if (RULE.test(whole) || whole.startsWith("```")) return { number, text: "", style: "plain" };
  const bare = without(/^#{1,6}\s/, whole);
  const plain = bare.replace(EMPHASIS, "$2");
  const text = without(LIST_NUMBER, without(BULLET, plain));
  if (bare !== whole || WHOLLY_BOLD.test(whole)) return { number, text, style: "heading" };
  return { number, text, style: text === plain ? "plain" : "item" };
}

export const readLines = (text: string): Line[] => splitLines(text).map(readLine);
