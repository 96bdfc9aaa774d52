// Foundry sends every page to everyone who joins, and only a Gamemaster can archive. So players compress old chapters.
import * as v from "valibot";
import { report } from "../../report.ts";
import { gunzipped, gzipped } from "./gzip.ts";
import type { ChapterData } from "./store.ts";
import { FORMAT, JsonText } from "./stored.ts";

type Fields = Record<string, unknown>;
/** `v.record` would copy every entry of every chapter that a search reads. */
const Fields = v.custom<Fields>((value) => typeof value === "object" && value !== null && !Array.isArray(value));

/**
 * JSON text is packed as its fields, without those that have their usual values. Text that could not be rebuilt exactly
 * from its fields is kept whole, as `[text]`.
 */
const Short = v.union([Fields, v.strictTuple([v.unknown()])]);
type Short = v.InferOutput<typeof Short>;

const Contents = v.pipe(
  JsonText,
  v.object({ v: v.number(), snapshot: Short, keys: v.array(v.string()), entries: v.array(Short) }),
);

function inFull(short: Short, usual: Fields): unknown {
  return Array.isArray(short) ? short[0] : JSON.stringify({ ...usual, ...short });
}

function shortened(text: unknown, usual: Fields): Short {
  const fields = v.parse(v.fallback(v.pipe(JsonText, Fields), {}), text);
  const short = Object.fromEntries(Object.entries(fields).filter(([name, value]) => value !== usual[name]));
  return inFull(short, usual) === text ? short : [text];
}

/**
 * Gives the fields that packing can leave out, since random ids do not compress. Most entries are stored under their
 * own id, just after the entry that they follow.
 */
const usualAt = (format: number, keys: string[], i: number): Fields => ({ v: format, id: keys[i], after: keys[i - 1] });

/** Returns a chapter's snapshot and entries as JSON, gzipped, in base 64. */
export async function packed(chapter: ChapterData): Promise<string> {
  const keys = Object.keys(chapter.entries);
  const entries = Object.values(chapter.entries).map((text, i) => shortened(text, usualAt(FORMAT, keys, i)));
  const json = JSON.stringify({ v: FORMAT, snapshot: shortened(chapter.snapshot, {}), keys, entries });
  return gzipped(json);
}

/** A chapter that cannot be unpacked stays as it is, and reads as a damaged chapter. */
export async function unpacked<C extends ChapterData & { packed?: string }>(chapter: C): Promise<C> {
  if (!chapter.packed) return chapter;
  try {
    const json = await gunzipped(chapter.packed);
    const { v: format, snapshot, keys, entries } = v.parse(Contents, json);
    const texts = entries.map((short, i) => [keys[i] ?? "", inFull(short, usualAt(format, keys, i))] as const);
    const whole = { ...chapter, snapshot: String(inFull(snapshot, {})), entries: Object.fromEntries(texts) };
    delete whole.packed;
    return whole;
  } catch (error) {
    report(`Chapter ${chapter.number} cannot be unpacked`, error);
    return chapter;
  }
}
