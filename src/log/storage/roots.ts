// A replay starts from a root chapter's whole snapshot. A large restore puts the story in layers instead, and layers stay
// in the journal, so the story is put back into any copy of that chapter that leaves it.
import { bytesOf, LARGEST_WRITE } from "./batches.ts";
import { parseSnapshot, slimSnapshotOf, snapshotOf } from "./format.ts";
import { LayerReader } from "./layers.ts";
import { gzipped } from "./gzip.ts";
import type { ChapterData, Page } from "./store.ts";

/** If the layers are not among the pages, the chapter stops being a root, so that no replay makes a table with no story. */
export function withStory<C extends ChapterData>(chapter: C, pages: readonly (ChapterData & Partial<Page>)[]): C {
  const stored = chapter.root && chapter.snapshot.includes('"layers":') && parseSnapshot(chapter.snapshot);
  if (typeof stored !== "object" || !stored.layers) return chapter;
  const layers = pages.map((page) => ({ id: "", ...page }));
  const whole = new LayerReader().whole(stored, layers);
  if (typeof whole === "string") return { ...chapter, root: false };
  const { table, recent, count, after, strikes = 0 } = whole;
  return { ...chapter, snapshot: snapshotOf(table, recent, count, after, undefined, strikes) };
}

/** The archive packs a large snapshot. One that does not fit in a write even then is stored as any closed chapter's is. */
export async function forArchive<C extends ChapterData>(chapter: C): Promise<C> {
  const isLarge = bytesOf(chapter.snapshot) > LARGEST_WRITE;
  const isTooLarge = isLarge && (await gzipped(JSON.stringify(chapter))).length > LARGEST_WRITE;
  const snapshot = isTooLarge && parseSnapshot(chapter.snapshot);
  return typeof snapshot === "object" ? { ...chapter, root: false, snapshot: slimSnapshotOf(snapshot) } : chapter;
}
