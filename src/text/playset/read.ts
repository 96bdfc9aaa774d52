// Reads a playset's text. It goes through source.ts, blocks.ts, outline.ts and reader.ts, in that order.
import { PLAYSET_LIMITS, type Playset } from "../../rules/setting/playset.ts";
import { splitLines } from "../lines.ts";
import { unescaped } from "../literal.ts";
import { blocksOf, type Block } from "./blocks.ts";
import type { Outline } from "./draft.ts";
import { outlineOf } from "./outline.ts";
import { splitOwnPictures } from "./own-pictures.ts";
import { Problems, withSpoilersMarked, type LeftOut, type Problem, type Withheld } from "./problems.ts";
import { Reader } from "./reader.ts";
import { withoutStoredPictures } from "./source.ts";

const MOST_LINES = 40_000;
const LONGEST_LINE = 10_000;

/** This is the playset that a text holds, or else its problems, in the order of their lines. */
export type Outcome = { playset: Playset; leftOut?: LeftOut[]; withheld?: Withheld[] } | { problems: Problem[] };

export interface Doubt {
  /** These follow a secret that has no public paragraph before it. They were read as secret. */
  paragraphs: { line: number; text: string }[];
  /** This is what the text holds if they are public, as in a file that version 0.2.0 saved. */
  ifPublic: Outcome;
}

export type Reading = Outcome & { doubt?: Doubt };

function checkSize(text: string, problems: Problems): void {
  if (text.length > PLAYSET_LIMITS.size) {
    problems.add(1, "tooLarge", { max: PLAYSET_LIMITS.size });
    return;
  }
  const lines = splitLines(text);
  const garbled = lines.findIndex((line) => line.includes("\ufffd") || line.includes("\0"));
  const long = lines.findIndex(({ length }) => length > LONGEST_LINE);
  if (garbled >= 0) problems.add(garbled + 1, "notText");
  else if (lines.length > MOST_LINES) problems.add(MOST_LINES + 1, "tooMany", { max: MOST_LINES });
  else if (long >= 0) problems.add(long + 1, "tooLong", { text: lines[long] ?? "", max: LONGEST_LINE });
}

const byLine = <T extends { line: number }>(all: T[]): T[] => all.sort((a, b) => a.line - b.line);

/** A line that was not read, such as a query, goes with the nearest one above it. */
function privateLines({ lines }: Outline, { withheld, privateClocks }: Problems): (line: number) => boolean {
  const marked = new Set([...withheld.map(({ line }) => line), ...privateClocks]);
  const prepared = new Set(withheld.flatMap(({ line, code }) => (code === "prepared" ? line : [])));
  const read = new Set(lines.map(({ line }) => line));
  const kept = new Set(
    lines.flatMap(({ line, entry, isSecret }) => (isSecret || (entry && prepared.has(entry.line)) ? line : [])),
  );
  return (line) => {
    let at = line;
    while (at > 1 && !read.has(at)) at--;
    return marked.has(line) || kept.has(at);
  };
}

function* outcomeOf(
  { title, blocks }: { title: string; blocks: Block[] },
  problems: Problems,
  endsInDoubt: boolean,
): Generator<void, [Outcome, Doubt["paragraphs"]]> {
  const outline = yield* outlineOf(blocks, problems, endsInDoubt);
  const playset = yield* new Reader(problems).playset(outline, title);
  if (!problems.all.length && Object.values(playset).every((part) => !part.length)) problems.add(1, "empty");
  const { withheld } = problems;
  const isPrivate = privateLines(outline, problems);
  const [all, leftOut] = [withSpoilersMarked(problems.all, isPrivate), withSpoilersMarked(problems.leftOut, isPrivate)];
  const outcome = all.length
    ? { problems: byLine(all) }
    : {
        playset,
        ...(leftOut.length > 0 && { leftOut: byLine(leftOut) }),
        ...(withheld.length > 0 && { withheld: byLine(withheld) }),
      };
  return [outcome, outline.doubts.map(({ line, text }) => ({ line, text: unescaped(text) }))];
}

/** Reads in short steps, between which a page can answer clicks. */
export function* readingSteps(whole: string): Generator<void, Reading> {
  const found = new Problems();
  const text = whole.length > PLAYSET_LIMITS.file ? whole : withoutStoredPictures(splitOwnPictures(whole).text);
  checkSize(text, found);
  // Nothing has been read yet, so any line may be a secret.
  if (found.all.length) return { problems: withSpoilersMarked(found.all, () => true) };
  const file = yield* blocksOf(text, found);
  const [outcome, paragraphs] = yield* outcomeOf(file, new Problems(found), false);
  if (!paragraphs.length) return outcome;
  const [ifPublic] = yield* outcomeOf(file, new Problems(found), true);
  return { ...outcome, doubt: { paragraphs, ifPublic } };
}

export function readPlayset(text: string): Reading {
  const steps = readingSteps(text);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
