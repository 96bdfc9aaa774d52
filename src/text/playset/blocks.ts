// Turns the Markdown parser's tokens into one flat list of headings, list items and lines of plain words.
import { Lexer, type Links, type MarkedToken, type Token, type Tokens, Tokenizer } from "marked";
import { labelled } from "../labels.ts";
import { splitLines } from "../lines.ts";
import { unescaped } from "../literal.ts";
import { labelsSecret, saysSecret, secretIn } from "../secret-marks.ts";
import { hasSecretWord, withoutRank } from "../secret-words.ts";
import type { Aside } from "./asides.ts";
import { wordsOf, type Words } from "./inline.ts";
import type { Problems } from "./problems.ts";
import { markdownOf, sourceOf } from "./source.ts";
import { cellsOf, linesOfTable } from "./tables.ts";
import { NO, YES } from "./vocabulary.ts";

export interface Block extends Words {
  /** Line numbers count from 1. */
  line: number;
  /** The depth is 1 to 6 for a heading, `BOLD` for a line that is all bold, and otherwise 0. */
  depth: number;
  /**
   * Says whether the block starts a paragraph or a list item. It is undefined if the block continues the line above.
   */
  starts: "paragraph" | "item" | undefined;
  /** This is the number or dash before an item. It is kept when the item becomes part of prose. */
  mark?: string | undefined;
  /** The block is inside this many lists and quotations. */
  nest: number;
  /** These words have one for "secret" among them, are emphasised, and start a sentence that goes on after them. */
  emphasised?: string | undefined;
  /** A block `within` a comment, a spoiler or the like is secret. One that `opens` a secret also hides what follows. */
  secret?: "within" | "opens" | undefined;
}

export const BOLD = 7;
/** The name in a row of a table counts as the deepest heading. */
export const ROW = 6;

/** Says whether a line has a label that only ever follows a name. */
export const followsName = (next: Block | undefined): boolean =>
  /^(?:kind|concept|cast)$/.test(labelled(next?.text ?? "")?.word ?? "");

/** These are Obsidian's and GitHub's own kinds of callout. Any other kind may be someone's word for a secret. */
const PLAIN_CALLOUT =
  /^(?:note|abstract|summary|tldr|info|infobox|todo|tip|hint|important|success|check|done|question|help|faq|warning|caution|attention|failure|fail|missing|danger|error|bug|example|quote|cite|read-?aloud|public)$/i;
/** These fences hold code for one of Obsidian's plugins. */
const QUERY = /^(?:dataview(?:js)?|query|base|mermaid|leaflet)$/i;
const DEEPEST = 12;
const EMPHASIS =
  /(?<=^[^\p{L}\d*_`]{0,8}|[.!?] |。)(?:\*{1,3}|_{1,3}|`|==|<(?:b|i|u|em|strong|mark)>)([^*_`=<>]{1,120})(?:\*{1,3}|_{1,3}|`|==|<\/\w+>)(?=.*[\p{L}\d])/gu;

const emphasisedIn = (markdown: string): string | undefined =>
  hasSecretWord(markdown)
    ? [...markdown.matchAll(EMPHASIS)].map(([, words = ""]) => wordsOf(words).text.trim()).find(hasSecretWord)
    : undefined;

/** HTML and definitions are read line by line, so that the Markdown inside and after them is not passed over. */
class PlaysetTokenizer extends Tokenizer {
  override html = (): undefined => undefined;
  override def = (): undefined => undefined;
}

interface Place {
  line: number;
  nest: number;
}

const breaksIn = (text: string): number => text.split("\n").length - 1;

class BlockReader {
  #links: Links;
  #typed: readonly string[];
  #problems: Problems;

  constructor(links: Links, typed: readonly string[], problems: Problems) {
    [this.#links, this.#typed, this.#problems] = [links, typed, problems];
  }

  read(markdown: string, place: Place): Block[] {
    if (place.nest > DEEPEST) return this.#lines(markdown, place);
    return this.#tokens(new Lexer({ gfm: true, tokenizer: new PlaysetTokenizer() }).blockTokens(markdown, []), place);
  }

  aside({ line, text, opens }: Aside): Block[] {
    const markdown = markdownOf(text.split("\n").map((each) => each.trimStart()));
    return hidden(this.read(markdown, { line, nest: 1 }), opens, line);
  }

  #tokens(tokens: readonly Token[], { line: first, nest }: Place): Block[] {
    let line = first;
    return tokens.flatMap((token) => {
      // No extension is in use, so every token is one of the parser's own.
      const blocks = this.#token(token as MarkedToken, { line, nest });
      line += breaksIn(token.raw);
      return blocks;
    });
  }

  #token(token: MarkedToken, place: Place): Block[] {
    const inside = { ...place, nest: place.nest + 1 };
    if (token.type === "space" || token.type === "hr" || token.type === "checkbox") return [];
    if (token.type === "heading") return [{ ...this.#block(token.text, place), depth: token.depth }];
    if (token.type === "list") return this.#tokens(token.items, inside);
    if (token.type === "list_item") return this.#item(token, place);
    if (token.type === "table") return this.#table(token, place);
    if (token.type === "blockquote") {
      const [head = "", kind = "", title = ""] = /^\[!([^\]\n]*)\][+-]? ?(.*)/.exec(token.text) ?? [];
      return head
        ? this.#callout(kind, title, token.text.slice(head.length), inside)
        : this.#tokens(token.tokens, inside);
    }
    if (token.type !== "code") return this.#lines("text" in token ? token.text : token.raw, place);
    if (token.codeBlockStyle) return this.read(token.text, inside);
    const kind = token.lang?.replace(/^ad-/, "") ?? "";
    if (/^(?:|md|markdown|te?xt)$/i.test(kind)) return this.read(token.text, { ...inside, line: place.line + 1 });
    if (!QUERY.test(kind)) return this.#callout(kind, "", `\n${token.text}`, inside);
    this.#problems.leaveOut(place.line, "text", token.raw.replace(/\s+/g, " "));
    return [];
  }

  #item({ tokens }: Tokens.ListItem, place: Place): Block[] {
    const [first, ...rest] = this.#tokens(tokens, place);
    if (!first || first.secret || (first.depth && first.depth !== BOLD)) return first ? [first, ...rest] : [];
    const mark = /^\s*(\d+[.)]|[–—])\s/.exec(this.#typed[first.line - 1] ?? "")?.[1];
    const text = first.text.replace(/^\[[ xX]\] /, "");
    // Notion saves a toggle as an item with its contents below it.
    const label = followsName(rest[0]) ? withoutRank(text) : text;
    const isThread = /[.?。？]$/.test(text) && !saysSecret(text) && labelled(rest[0]?.text ?? "")?.word === "clock";
    const isToggle = !isThread && rest.some(({ starts }) => starts) && !/[:：]/.test(text) && labelsSecret(label);
    if (!isToggle && rest[0]?.starts && followsName(rest[0]) && !/[:：]/.test(text))
      return [{ ...first, text, depth: BOLD, starts: "paragraph" }, ...rest];
    return [{ ...first, text: isToggle ? `${text}:` : text, depth: 0, starts: "item", mark }, ...rest];
  }

  #callout(kind: string, title: string, body: string, place: Place): Block[] {
    const words = wordsOf(title).text;
    const blocks = [...(saysSecret(words) ? [] : this.#lines(title, place)), ...this.read(body, place)];
    const opens = hasSecretWord(kind) || labelsSecret(words) || secretIn(words) !== undefined;
    return opens || !PLAIN_CALLOUT.test(kind) ? hidden(blocks, opens, place.line) : blocks;
  }

  #table({ header, raw }: Tokens.Table, { line, nest }: Place): Block[] {
    // The parser drops a row's extra cells, and takes the lines straight below a table for rows.
    const lines = raw.split("\n");
    const end = [...lines, ""].findIndex((each) => !each.includes("|"));
    const cells = lines
      .slice(0, Math.max(end, 2))
      .toSpliced(1, 1)
      .map((row) => cellsOf(row, header.length));
    const below = this.#lines(lines.slice(Math.max(end, 2)).join("\n"), { line: line + cells.length + 1, nest });
    const rows = linesOfTable(cells, (cell) => wordsOf(cell).text).map(({ row, is, text }): Block => {
      const block = this.#block(text, { line: line + row + Math.sign(row), nest });
      if (is === "name") return { ...block, depth: ROW };
      return is === "field" ? block : { ...block, starts: "item", secret: is === "hidden" ? "within" : undefined };
    });
    return [...rows, ...below];
  }

  #block(markdown: string, place: Place): Block {
    const words = wordsOf(markdown, this.#links);
    // Google Docs escapes every #, also that of a tag.
    const tagged = unescaped(words.text, /#/);
    const text = hasSecretWord(tagged) ? tagged : words.text;
    // A line break in HTML may part a label from its secret.
    const line = text.replace(/^([^\n:]+)\n(?=.)/, (start, label: string) =>
      saysSecret(label) ? `${label}: ` : start,
    );
    const tidied = withoutQuestionMark(line.replace(/\s+/g, " ").trim());
    return { ...words, ...place, text: tidied, depth: 0, starts: "paragraph", emphasised: emphasisedIn(markdown) };
  }

  #lines(paragraph: string, { line, nest }: Place): Block[] {
    const lines = withEmphasisClosed(paragraph.split("\n"));
    return lines.flatMap((typed, i): Block[] => {
      const markdown = typed.trim().replace(/\\$/, "");
      if (!markdown) return [];
      const isItem = markdown.startsWith("- ");
      const block = this.#block(markdown.slice(isItem ? 2 : 0), { line: line + i, nest: nest + Number(isItem) });
      if (/^(\*\*|__)[^*_]+\1$/.test(markdown) && !/[:：]./.test(block.text)) return [{ ...block, depth: BOLD }];
      if (isItem) return [{ ...block, starts: "item" }];
      return [i && !/(?: {2}|\\|<br ?\/?>)$/.test(lines[i - 1] ?? "") ? { ...block, starts: undefined } : block];
    });
  }
}

/** Makes a label of a question that is answered, as in `Hidden? Yes`. */
function withoutQuestionMark(text: string): string {
  const [, label = "", answer = ""] = /^([\p{L} ]{2,20})[?？] ?[:：]? ?(.{1,8})$/u.exec(text) ?? [];
  const isAnswered = (YES.test(answer) || NO.test(answer)) && saysSecret(label);
  return isAnswered ? `${label.trim()}: ${answer}` : text;
}

/** Each line is parsed by itself, so emphasis that is wrapped onto the next line is closed and opened again. */
function withEmphasisClosed(lines: string[]): string[] {
  for (const [i, line] of lines.entries()) {
    const [, mark] = /(?<!\S)(\*\*|\*|__|_)[^*_\s][^*_]*$/.exec(line) ?? [];
    const next = lines[i + 1]?.trimStart();
    if (mark && next && /^[^*_]*[^*_\s][*_]/.test(next)) lines.splice(i, 2, line.trimEnd() + mark, mark + next);
  }
  return lines;
}

function hidden(blocks: readonly Block[], opens: boolean, line: number): Block[] {
  const opener: Block = { ...wordsOf(""), line, depth: 0, starts: "paragraph", nest: 1, secret: "opens" };
  return [...(opens ? [opener] : []), ...blocks.map((block): Block => ({ ...block, secret: "within" }))];
}

/** Puts each aside after the line on which it starts. */
function merged(blocks: readonly Block[], asides: readonly Block[][]): Block[] {
  const waiting = asides.filter(({ length }) => length).sort((a, b) => (b[0]?.line ?? 0) - (a[0]?.line ?? 0));
  const dueBefore = (line: number): Block[] => {
    const due: Block[][] = [];
    while ((waiting.at(-1)?.[0]?.line ?? Infinity) < line) due.push(waiting.pop() ?? []);
    return due.flat();
  };
  return [...blocks.flatMap((block) => [...dueBefore(block.line), block]), ...dueBefore(Infinity)];
}

/** The returned `title` comes from the file's front matter. */
export function* blocksOf(text: string, problems: Problems): Generator<void, { title: string; blocks: Block[] }> {
  const { markdown, title, asides, footnotes, links } = sourceOf(text, problems);
  const reader = new BlockReader(links, splitLines(text), problems);
  const [body, apart]: [Block[][], Block[][]] = [[], []];
  let line = 1;
  // Only a fence can span a heading, so the text is otherwise read from one heading to the next.
  for (const part of /^ *(?:```|~~~)/m.test(markdown) ? [markdown] : markdown.split(/(?<=\n)(?=#{1,6} )/)) {
    yield;
    body.push(reader.read(part, { line, nest: 0 }));
    line += breaksIn(part);
  }
  for (const aside of asides.toReversed()) {
    yield;
    apart.push(reader.aside(aside));
  }
  return { title, blocks: [...footnotes.flatMap((aside) => reader.aside(aside)), ...merged(body.flat(), apart)] };
}

/** Adds a line to a text. A paragraph is one line, however it was wrapped. */
export function joined(before: string, { text, starts, mark = "-" }: Pick<Block, "text" | "starts" | "mark">): string {
  const isUnspaced = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]{2}/u.test(before.slice(-1) + text.charAt(0));
  const glue = !before ? "" : starts ? "\n" : isUnspaced ? "" : " ";
  return before + glue + (starts === "item" ? `${mark} ` : "") + text;
}
