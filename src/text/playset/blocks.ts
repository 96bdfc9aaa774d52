// A playset's Markdown, as headings, list items and lines. Nothing in it is read as a link, an image or HTML.
import { Lexer, Tokenizer, type Token } from "marked";
import { splitLines, tidy } from "../lines.ts";

export interface Block {
  /** Counts from 1. */
  line: number;
  /** 1 to 6 for a heading, 7 for a line that is all bold, and otherwise 0. */
  depth: number;
  /** It starts a paragraph or a list item, or runs on from the line above. */
  starts: "paragraph" | "item" | undefined;
  text: string;
  /** A number or a dash before an item, which in prose is part of the text. */
  mark?: string | undefined;
}

export const BOLD = 7;

// Word's bullets arrive as private-use characters, or as an "o" and a tab.
const BULLET = /^(?:(?:[-*+–—]|\d{1,3}[.)])\s+|[•●○■□◆◦▪▫‣⁃·・\uf000-\uf0ff]\s*|o\t)+(?=\S)/u;
const FENCE = /^(```|~~~)/;

/** Leaves the parser headings, lists and paragraphs, whose cost is in proportion to the text. */
class PlainTokenizer extends Tokenizer {
  override blockquote = (): undefined => undefined;
  override html = (): undefined => undefined;
  override def = (): undefined => undefined;
  override fences = (): undefined => undefined;
}

/** Takes off what editors and chat programs put around the text. Every line keeps its number. */
function cleaned(text: string): string[] {
  const lines = splitLines(text).map((line) => tidy(line).replace(/^(?:>\s?)+/, ""));
  const [open, close] = [lines.findIndex((line) => FENCE.test(line)), lines.findLastIndex((line) => FENCE.test(line))];
  const isHeading = (line: string): boolean => line.startsWith("#");
  // A chat message may have words around the playset.
  const fenced = open < close && ![...lines.slice(0, open), ...lines.slice(close)].some(isHeading);
  return lines.map((line, i) => {
    if (FENCE.test(line) || (fenced && (i < open || i > close))) return "";
    // It underlines a heading only if what stands above could be one.
    if (/^([-*_=]\s*){3,}$/.test(line))
      return !lines[i - 2] && /^[^:]{0,79}[^:.!?]$/.test(lines[i - 1] ?? "") ? line.replace(/\s/g, "") : "";
    // A chat program puts the sender and the time between two messages.
    if (/^.{1,40} [—–-] (Today|Yesterday) at \d{1,2}:\d\d( [AP]M)?$/.test(line)) return "";
    return line
      .replace(BULLET, "- ")
      .replace(/^(#{1,6})(?=\p{L})/u, "$1 ")
      .replace(/^(#.*?) \{#[^{}\s]*\}$/, "$1")
      .replace(/\t/g, " ");
  });
}

function blocksIn({ type, raw, ...token }: Token, line: number): Block[] {
  if (type === "space" || type === "hr") return [];
  if (type === "heading" && "depth" in token)
    return [{ line, depth: Number(token.depth), starts: "paragraph", text: String(token.text).replace(/\s+/g, " ") }];
  const lines = raw.split("\n");
  return lines.flatMap((text, i): Block[] => {
    const [, bold] = /^(?:\*\*|__)([^*_]+)(?:\*\*|__)$/.exec(text) ?? [];
    if (!text) return [];
    if (bold && !/:./.test(bold)) return [{ line: line + i, depth: BOLD, starts: "paragraph", text: bold }];
    if (text.startsWith("- ")) return [{ line: line + i, depth: 0, starts: "item", text: text.slice(2) }];
    return [{ line: line + i, depth: 0, starts: lines[i - 1] ? undefined : "paragraph", text }];
  });
}

export function blocksOf(text: string): Block[] {
  const source = cleaned(text).join("\n");
  const lexer = new Lexer({ gfm: false, tokenizer: new PlainTokenizer() });
  let [at, line] = [0, 1];
  const typed = splitLines(text);
  const withMark = (block: Block): Block =>
    block.starts === "item" ? { ...block, mark: /^\s*(\d+[.)]|[–—])\s/.exec(typed[block.line - 1] ?? "")?.[1] } : block;
  return lexer.blockTokens(source, []).flatMap((token) => {
    const start = Math.max(at, source.indexOf(token.raw.trim().split("\n", 1)[0] ?? "", at));
    line += source.slice(at, start).split("\n").length - 1;
    const raw = token.raw.trim();
    const blocks = blocksIn({ ...token, raw }, line);
    line += raw.split("\n").length - 1;
    at = start + raw.length;
    return blocks.map(withMark);
  });
}

/** A backslash makes the mark after it plain text. */
export const unescaped = (text: string): string => text.replace(/\\([!-/:-@[-`{-~•●○■□◆◦▪▫‣⁃·・–—：])/g, "$1");

/** A paragraph is one line, however it was wrapped. */
export function joined(lines: readonly Pick<Block, "text" | "starts" | "mark">[]): string {
  const glue = (i: number): string => {
    const [before, next] = [lines[i - 1], lines[i]];
    if (!before?.text || !next) return "";
    if (next.starts) return "\n";
    return /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]{2}/u.test(before.text.slice(-1) + next.text.charAt(0)) ? "" : " ";
  };
  return lines
    .map(({ text, starts, mark = "-" }, i) => glue(i) + (starts === "item" ? `${mark} ` : "") + text)
    .join("");
}
