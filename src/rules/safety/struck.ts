// A strike names each passage by its hash, so that its record does not hold the words. It reaches only what was written
// before it: whatever is stored says how many passages had been struck by then, and only later ones apply to it.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import * as v from "valibot";
import { asTyped, splitStored, writeLink } from "../core/links.ts";
import { mapMarked, mapWritten, type Nested } from "../core/marks.ts";
import { Count, Id } from "../core/values.ts";
import { Prepared } from "../preparation/state.ts";
import { Moment } from "../story/state.ts";

export const Struck = v.object({
  hash: Id,
  length: Count,
  /** The start and end of each part of the passage that is struck, in order. */
  spans: v.array(v.tuple([Count, Count])),
  /**
   * A `shared` passage is in the log or on public cards, where it may have been copied many times. The other kind is in
   * one `place`, such as a line of the story, a sheet, a chat message or a prepared item, whose id is hashed with it.
   * Format 2 struck everywhere.
   */
  scope: v.optional(v.picklist(["shared", "place"])),
  /** The id of the move that struck it tells two strikes of the same words apart. Format 2 stored none. */
  move: v.optional(Id),
});
export type Struck = v.InferOutput<typeof Struck>;
export type Strikes = readonly Struck[];

export const BLACKED_OUT = "███";

export const hashOf = (text: string, place?: string): string =>
  bytesToHex(sha256(place === undefined ? text : `${place}\n${text}`)).slice(0, 20);

export function passageOf(text: string, spans: Struck["spans"], place?: string): Struck {
  return { hash: hashOf(text, place), length: text.length, spans, scope: place === undefined ? "shared" : "place" };
}

/** The result is never longer than the text, so that it keeps within every limit. */
export function blackedOut(text: string, spans: Struck["spans"]): string {
  return spans.reduceRight(
    (left, [start, end]) =>
      start < end && end <= left.length
        ? left.slice(0, start) + BLACKED_OUT.slice(0, end - start) + left.slice(end)
        : left,
    text,
  );
}

const tails = new WeakMap<Strikes, Map<number, Strikes>>();

/** Returns the strikes that apply to something that was written when there had been `count` of them. */
export function since(struck: Strikes, count = 0): Strikes {
  if (!count) return struck;
  const known = tails.get(struck) ?? new Map<number, Strikes>();
  const tail = known.get(count) ?? struck.slice(count);
  tails.set(struck, known.set(count, tail));
  return tail;
}

export const idOfStrike = ({ move = "", hash }: Struck): string => `${move}:${hash}`;

/** A sheet or a chat message outlasts a restore, which can change the count, so it names the last strike before it. */
export function markOf(struck: Strikes): string {
  const last = struck.at(-1);
  return last ? idOfStrike(last) : "";
}

const counts = new WeakMap<Strikes, Map<string, number>>();

export function sinceMark(struck: Strikes, mark: string): Strikes {
  const known = counts.get(struck) ?? new Map(struck.map((each, i) => [idOfStrike(each), i + 1]));
  counts.set(struck, known);
  return since(struck, known.get(mark));
}

const indexes = new WeakMap<Strikes, Map<number, [number, Struck][]>>();

function byLength(struck: Strikes): Map<number, [number, Struck][]> {
  const known = indexes.get(struck);
  if (known) return known;
  const index = new Map<number, [number, Struck][]>();
  for (const [at, each] of struck.entries()) index.set(each.length, [...(index.get(each.length) ?? []), [at, each]]);
  indexes.set(struck, index);
  return index;
}

/** Blacks out what has been struck from a shared text, or from one in this `place`. A link keeps its target. */
export const redactText = (text: string, struck: Strikes, place?: string): string => redactCopy(text, struck, [place]);

/** Blacks out what has been struck from a text that may be a copy of one in any of these places. */
export function redactCopy(text: string, struck: Strikes, places: readonly (string | undefined)[], from = 0): string {
  const typed = struck.length ? asTyped(text) : "";
  const candidates = typed && byLength(struck).get(typed.length);
  if (!candidates) return text;
  const anywhere = hashOf(typed);
  const here = places.map((place) => (place === undefined ? anywhere : hashOf(typed, place)));
  const [at, found] =
    candidates.find(([i, { hash, scope }]) => i >= from && (scope ? here.includes(hash) : hash === anywhere)) ?? [];
  // A later strike may have struck more from the text that this one left.
  return found ? redactCopy(blackedOutBesideLinks(text, found.spans), struck, places, (at ?? 0) + 1) : text;
}

function blackedOutBesideLinks(text: string, spans: Struck["spans"]): string {
  const typed = asTyped(text);
  const between = (from: number, to: number): string =>
    blackedOut(
      typed.slice(from, to),
      spans.flatMap(([start, end]): Struck["spans"] =>
        start >= from && end <= to ? [[start - from, end - from]] : [],
      ),
    );
  let [left, from, at] = ["", 0, 0];
  for (const part of splitStored(text)) {
    const to = at + (typeof part === "string" ? part : part.typed).length;
    // A link is dropped if a span covers its `@`, which is its first character, or runs past its end.
    const isCut = spans.some(([start, end]) => start < to && end > at && (start <= at || end > to));
    if (typeof part !== "string" && !isCut) {
      left += between(from, at) + writeLink({ ...part, typed: between(at, to) });
      from = to;
    }
    at = to;
  }
  return left + between(from, at);
}

const Placed = v.object({ id: v.string() });
const Item = v.fallback(v.object({ id: v.string(), kind: v.string(), name: v.string() }), {
  id: "",
  kind: "",
  name: "",
});

/** Blacks out what has been struck, wherever the schema says that the data holds players' words. */
export function redact<T>(schema: Nested, data: T, struck: Strikes): T {
  if (!struck.length) return data;
  const shared = (text: string): string => redactText(text, struck);
  // Stored data has not been checked, so an item need not be what the schema says.
  const inItem = (item: unknown): unknown => {
    const { id, kind, name } = v.parse(Item, item);
    // A secret is headed by a copy of its subject's name.
    const isCopy = (text: string): boolean => kind === "secret" && text === name;
    return mapWritten(Prepared, item, (text) => redactText(isCopy(text) ? shared(text) : text, struck, id));
  };
  const inItems = (items: unknown): unknown => {
    if (!Array.isArray(items)) return items;
    const left = items.map(inItem);
    return left.some((item, i) => item !== items[i]) ? left : items;
  };
  const inLine = (line: unknown): unknown =>
    v.is(Placed, line)
      ? mapMarked(Moment, line, { name: shared, prose: (text) => redactText(text, struck, line.id) })
      : line;
  return mapMarked(schema, data, {
    name: shared,
    words: shared,
    prose: shared,
    private: inItems,
    line: inLine,
  });
}

/** Blacks out the names that a command has copied from the table, each beside its id. What its sender typed stays. */
export function redactCopies<T>(schema: Nested, command: T, struck: Strikes): T {
  const name = (text: string, holder: object): string => ("id" in holder ? redactText(text, struck) : text);
  return struck.length ? mapMarked(schema, command, { name, seen: (part) => part }) : command;
}
