// A replay starts from a root chapter's whole snapshot. A large restore puts the story in layers instead, and layers stay
// in the journal, so the story is put back into any copy of that chapter that leaves it.
import { bytesOf, LARGEST_WRITE } from "./batches.ts";
import { parseSnapshot, slimSnapshotOf, snapshotOf } from "./format.ts";
import { layerPage, LayerReader, layersBetween, NO_STORY } from "./layers.ts";
import { gzipped } from "./gzip.ts";
import type { ChapterData, Page } from "./store.ts";

/** An archived root chapter may keep its layers among its entries, under keys that no entry can have. */
const LAYER_KEY = "layer-";

export const isLayerKey = (key: string): boolean => key.startsWith(LAYER_KEY);

/** If the layers cannot be found, the chapter stops being a root, so that no replay makes a table with no story. */
export function withStory<C extends ChapterData>(chapter: C, pages: readonly (ChapterData & Partial<Page>)[]): C {
  const stored = chapter.root && chapter.snapshot.includes('"layers":') && parseSnapshot(chapter.snapshot);
  if (typeof stored !== "object" || !stored.layers) return chapter;
  const all = Object.entries(chapter.entries);
  const entries = Object.fromEntries(all.filter(([key]) => !isLayerKey(key)));
  const own = all.flatMap(([id, text]) => (isLayerKey(id) ? { ...layerPage(String(text), chapter.number), id } : []));
  const whole = new LayerReader().whole(stored, [...pages.map((page) => ({ id: "", ...page })), ...own]);
  if (typeof whole === "string") return { ...chapter, entries, root: false };
  const { table, recent, count, after, strikes = 0 } = whole;
  return { ...chapter, entries, snapshot: snapshotOf(table, recent, count, after, undefined, strikes) };
}

/**
 * The archive packs a large snapshot. If it does not fit in a write even then, its story goes among the entries, which
 * are sent in parts. The layers come first, so a copy that has every entry has the story too.
 */
export async function forArchive<C extends ChapterData>(chapter: C): Promise<C> {
  const isLarge = bytesOf(chapter.snapshot) > LARGEST_WRITE;
  const isTooLarge = isLarge && (await gzipped(JSON.stringify(chapter))).length > LARGEST_WRITE;
  const whole = isTooLarge && parseSnapshot(chapter.snapshot);
  if (typeof whole !== "object") return chapter;
  const { table, recent, count, after, strikes = 0 } = whole;
  if (!chapter.root) return { ...chapter, snapshot: slimSnapshotOf(whole) };
  const layers = Object.fromEntries(
    layersBetween(NO_STORY, table, strikes).map((text, i) => [`${LAYER_KEY}${i}`, text]),
  );
  const snapshot = snapshotOf({ ...table, ...NO_STORY }, recent, count, after, [Object.keys(layers)], strikes);
  return { ...chapter, snapshot, entries: { ...layers, ...chapter.entries } };
}
