// A strike names each passage by its hash, so that its record does not hold the words. It reaches only what was written
// before it: whatever is stored says how many passages had been struck by then, and only later ones apply to it.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import * as v from "valibot";
import { asTyped, splitStored, writeLink } from "../core/links.ts";
import { mapMarked, type Nested, type Trail } from "../core/marks.ts";
import { Count, Id } from "../core/values.ts";
import { mapSpots, spotAt, textIn, traitAddress, type SpotChange } from "./spots.ts";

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
  /**
   * The hashed addresses at which the same words belong to another passage, which was not ticked. A strike lists what it
   * spares, and not what it reaches, so that a copy which its sender could not know of is struck too.
   */
  spares: v.optional(v.array(Id)),
  /** The id of the move that struck it tells two strikes of the same words apart. Format 2 stored none. */
  move: v.optional(Id),
});
export type Struck = v.InferOutput<typeof Struck>;
export type Strikes = readonly Struck[];

export const BLACKED_OUT = "███";

export const hashOf = (text: string, place?: string): string =>
  bytesToHex(sha256(place === undefined ? text : `${place}\n${text}`)).slice(0, 20);

const hashOfAddress = (address: string): string => hashOf(address).slice(0, 10);

export function passageOf(text: string, spans: Struck["spans"], place?: string, spared: string[] = []): Struck {
  return {
    hash: hashOf(text, place),
    length: text.length,
    spans,
    scope: place === undefined ? "shared" : "place",
    ...(spared.length > 0 && { spares: [...new Set(spared)].map(hashOfAddress).sort() }),
  };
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

/** Says which strikes can reach a text. An undefined place stands for the shared ones. */
export interface Reach {
  places: readonly (string | undefined)[];
  address?: string | undefined;
}

/** Blacks out what has been struck from a text. A link keeps its target. */
export function redactAt(text: string, struck: Strikes, reach: () => Reach, from = 0): string {
  const typed = struck.length ? asTyped(text) : "";
  const candidates = typed && byLength(struck).get(typed.length);
  if (!candidates) return text;
  const { places, address } = reach();
  const anywhere = hashOf(typed);
  const here = places.map((place) => (place === undefined ? anywhere : hashOf(typed, place)));
  const reaches = ({ hash, scope, spares }: Struck): boolean =>
    scope ? here.includes(hash) && !(address && spares?.includes(hashOfAddress(address))) : hash === anywhere;
  const [at, found] = candidates.find(([i, each]) => i >= from && reaches(each)) ?? [];
  // A later strike may have struck more from the text that this one left.
  return found ? redactAt(blackedOutBesideLinks(text, found.spans), struck, reach, (at ?? 0) + 1) : text;
}

/** Blacks out what has been struck from a text in this place. */
export const redactText = (text: string, struck: Strikes, place: string, address?: string): string =>
  redactAt(text, struck, () => ({ places: [place], address }));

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

/** Returns the change that blacks out what has been struck from a text in the log. */
export const redacting =
  (struck: Strikes): SpotChange =>
  (text, spot) =>
    redactAt(text, struck, () => {
      const { place, address } = spot();
      return { places: [place], address };
    });

/** Blacks out what has been struck, wherever the schema says that the data holds players' words. */
export function redact<T>(schema: Nested, data: T, struck: Strikes): T {
  return struck.length ? mapSpots(schema, data, redacting(struck)) : data;
}

/** Blacks out the names that a command has copied from the table, each beside its id. What its sender typed stays. */
export function redactCopies<T>(schema: Nested, command: T, struck: Strikes): T {
  const name = (text: string, holder: object, trail: Trail): string => {
    const owner = "owner" in holder && textIn(holder.owner, "id");
    const reach = (): Reach => ({
      places: [undefined],
      address: owner ? traitAddress(owner) : spotAt(trail, "name").address,
    });
    return "id" in holder ? redactAt(text, struck, reach) : text;
  };
  return struck.length ? mapMarked(schema, command, { name, seen: (part) => part }) : command;
}
