// Finds the name and concept in a paste. The rest is a list of traits.
import { isUnmarked, parseEntries, splitAtColon } from "./entries.ts";
import { isProse, parseRows, rateRows } from "./list.ts";
import type { Row } from "./rows.ts";
import { narrow } from "./tokens.ts";
import type { RatingWords, TypedCharacter } from "./types.ts";
import { vocabularyOf, type Vocabulary } from "./vocabulary.ts";

const NOT_NAMES = [
  // A table's cells.
  /[\t|;]|,(?! )/,
  // A trait whose rating could not be read.
  /(?:^|[\s\u3040-\u9fff])\d+(?: |$)|\)$/,
  // The start of a message.
  /^(?:he|she|it|they|this|here|here['’]s|my character)(?: |$)/i,
];
const MOST_WORDS_IN_NAME = 8;

const couldBeName = (text: string): boolean =>
  /\p{L}/u.test(text) &&
  !NOT_NAMES.some((pattern) => pattern.test(narrow(text))) &&
  text.split(" ").length <= MOST_WORDS_IN_NAME;

const isRated = (row: Row | undefined): boolean => row?.kind === "entries" && !row.entries.every(isUnmarked);

/** The name that a first line offers, and what is left of the line without it. */
function splitTitle(row: Row, meaningOf: Vocabulary): [name: string, rest: Row] | undefined {
  if (row.style === "item" || isProse(row)) return undefined;
  if (row.kind === "owned") return [row.owner, { ...row, kind: "entries" }];
  if (row.kind !== "entries" && row.kind !== "section") return undefined;
  const [head, tail] = splitAtColon(row.text) ?? [row.text, ""];
  if (!isRated(row)) return tail ? undefined : [head, { ...row, kind: "gap" }];
  const entries = parseEntries(tail, meaningOf);
  const namesOwner = row.kind === "entries" && row.entries[0]?.name.startsWith(head) && row.entries[0].name !== head;
  return namesOwner && tail && !row.entries[0]?.label ? [head, { ...row, entries }] : undefined;
}

/**
 * Traits, with a name and concept from labelled lines. Failing a label, the first line may give the name, unless
 * `guessName` is false, as it should be for a character that has one.
 */
export function readCharacter(text: string, words?: RatingWords, { guessName = true } = {}): TypedCharacter {
  const meaningOf = vocabularyOf(words);
  const parsed = parseRows(text, meaningOf);
  const fields: Pick<TypedCharacter, "name" | "concept"> = {};
  const rows = parsed.map((row, i): Row => {
    if (row.kind !== "field" || fields[row.field]) return row;
    // "Name" and one more cell, straight above ratings, may be the table's header.
    if (row.inTable && row.field === "name" && isRated(parsed.slice(i + 1, i + 3).find(({ kind }) => kind !== "gap")))
      return row;
    if (row.value) fields[row.field] = row.value;
    return { ...row, kind: "heading", marks: [] };
  });

  const at = parsed.findIndex(({ kind }) => kind !== "gap" && kind !== "timestamp");
  const first = parsed[at];
  const title = first && !fields.name ? splitTitle(first, meaningOf) : undefined;
  if (!first || !title || !couldBeName(title[0])) return { ...fields, ...rateRows(rows) };
  const [name, rest] = title;
  if (guessName) return { ...fields, name, ...rateRows(rows.with(at, rest)) };
  return { ...fields, ...rateRows(rows.toSpliced(at, 1, { ...first, kind: "unclear", text: name }, rest)) };
}
