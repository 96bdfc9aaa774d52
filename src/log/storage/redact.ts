// Takes out of stored text the words that were struck, and for an export what players have prepared.
import * as v from "valibot";
import { mapMarked } from "../../rules/core/marks.ts";
import { Table } from "../../rules/core/state.ts";
import { Prepared } from "../../rules/preparation/state.ts";
import { BLACKED_OUT, redact, since, type Strikes, type Struck } from "../../rules/safety/struck.ts";
import { Entry, StrikeCount } from "./format.ts";
import { Changes } from "./layers.ts";
import type { ChapterData } from "./store.ts";
import { JsonText } from "./stored.ts";

/** Covers an entry, a snapshot and a layer, whose fields have different names. */
export const Stored = v.object({ events: Entry.entries.events, table: Table, layer: Changes });

/** Returns JSON text with its data changed. It is the same text if nothing changes, or if it cannot be read. */
export function rewritten(text: string, change: (data: unknown) => unknown): string {
  const { success, output } = v.safeParse(JsonText, text);
  const changed = success ? change(output) : output;
  return changed === output ? text : JSON.stringify(changed);
}

const Counted = v.fallback(v.object({ strikes: StrikeCount }), {});

/** Takes out of an entry, a snapshot or a layer what has been struck since it was written. */
export function redactData<T>(data: T, struck: Strikes): T {
  return struck.length ? redact(Stored, data, since(struck, v.parse(Counted, data).strikes)) : data;
}

export function redactStored(text: string, struck: Strikes): string {
  return struck.length ? rewritten(text, (data) => redactData(data, struck)) : text;
}

export function passagesIn({ events = [] }: Entry): Struck[] {
  return events.flatMap((event) => (event.type === "textStruck" ? event.passages : []));
}

/** Blacks out every word that an entry made public, and keeps its figures. */
export function withoutWords<T>(entry: T): T {
  const black = (text: string): string => text && BLACKED_OUT;
  return mapMarked(Stored, entry, { name: black, words: black, prose: black, private: () => [] });
}

export interface StoredItem {
  item: Prepared;
  isRevealed: boolean;
  /** The id of the line that the reveal added to the story. */
  line: string | undefined;
}

/**
 * Lists the prepared items in a stored entry or snapshot. It calls `readLine` with each line of the story, to learn its
 * id, and `look` with everything else that players wrote there.
 */
export function readWritten(
  text: unknown,
  look: (text: string, holder: object) => string,
  readLine: (line: unknown) => string | undefined,
): StoredItem[] {
  const items: unknown[] = [];
  let lastLine: string | undefined;
  mapMarked(Stored, v.safeParse(JsonText, text).output, {
    name: look,
    words: look,
    prose: look,
    line(line) {
      lastLine = readLine(line);
      return line;
    },
    private(list) {
      if (Array.isArray(list)) for (const each of list) items.push(each);
      return list;
    },
  });
  const isRevealed = items.length > 0 && String(text).includes('"type":"revealed"');
  const line = isRevealed ? lastLine : undefined;
  return items.flatMap((each) => (v.is(Prepared, each) ? { item: each, isRevealed, line } : []));
}

export function withTexts<C extends ChapterData>(chapter: C, change: (text: string, key?: string) => string): C {
  const entries = Object.entries(chapter.entries).map(
    ([key, text]) => [key, typeof text === "string" ? change(text, key) : text] as const,
  );
  return { ...chapter, snapshot: change(chapter.snapshot), entries: Object.fromEntries(entries) };
}

export function redactChapter<C extends ChapterData>(chapter: C, struck: Strikes): C {
  return struck.length ? withTexts(chapter, (text) => redactStored(text, struck)) : chapter;
}

/** Removes the players' preparation from a chapter. No story or ledger needs it. */
export function withoutPreparation<C extends ChapterData>(chapter: C): C {
  const emptied = (list: unknown): unknown => (Array.isArray(list) && !list.length ? list : []);
  return withTexts(chapter, (text) => rewritten(text, (data) => mapMarked(Stored, data, { private: emptied })));
}
