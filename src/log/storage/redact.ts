// Takes out of stored text the words that were struck, and for an export what players have prepared.
import * as v from "valibot";
import { mapMarked } from "../../rules/core/marks.ts";
import { Table } from "../../rules/core/state.ts";
import { mapSpots, type SpotChange } from "../../rules/safety/spots.ts";
import { BLACKED_OUT, redacting, since, type Strikes, type Struck } from "../../rules/safety/struck.ts";
import { Entry, StrikeCount } from "./format.ts";
import { Changes } from "./layers.ts";
import type { ChapterData } from "./store.ts";
import { JsonText } from "./stored.ts";

/** Covers an entry, a snapshot and a layer, whose fields have different names. */
export const Stored = v.object({ events: Entry.entries.events, table: Table, layer: Changes });

const Move = v.pick(Entry.pipe[0], ["id", "events"]);

/** Changes what players wrote in an entry, a snapshot or a layer. A record has the same address in the last two. */
export function mapStored<T>(data: T, change: SpotChange): T {
  if (typeof data !== "object" || !data) return data;
  const part = (["table", "layer"] as const).find((each) => each in data);
  if (!part) return mapSpots(Move, data, change);
  const old: unknown = Reflect.get(data, part);
  const fresh = mapSpots(Stored.entries[part], old, change);
  return fresh === old ? data : { ...data, [part]: fresh };
}

/** Returns JSON text with its data changed. It is the same text if nothing changes, or if it cannot be read. */
export function rewritten(text: string, change: (data: unknown) => unknown): string {
  const { success, output } = v.safeParse(JsonText, text);
  const changed = success ? change(output) : output;
  return changed === output ? text : JSON.stringify(changed);
}

const Counted = v.fallback(v.object({ strikes: StrikeCount }), {});

/** Takes out of an entry, a snapshot or a layer what has been struck since it was written. */
export function redactData<T>(data: T, struck: Strikes): T {
  const due = struck.length ? since(struck, v.parse(Counted, data).strikes) : struck;
  return due.length ? mapStored(data, redacting(due)) : data;
}

export function redactStored(text: string, struck: Strikes): string {
  return struck.length ? rewritten(text, (data) => redactData(data, struck)) : text;
}

export function passagesIn({ events = [] }: Entry): Struck[] {
  return events.flatMap((event) => (event.type === "textStruck" ? event.passages : []));
}

/** Blacks out every word that an entry made public, drops its pictures, and keeps its figures. */
export function withoutWords<T>(entry: T): T {
  const black = (text: string): string => text && BLACKED_OUT;
  return mapMarked(Stored, entry, { name: black, words: black, prose: black, picture: () => "", private: () => [] });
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
