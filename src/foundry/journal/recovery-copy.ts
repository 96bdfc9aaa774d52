import * as v from "valibot";
import type { BrowserStore, Saved } from "../../log/browser-store.ts";
import { parseSnapshot, snapshotOf } from "../../log/format.ts";
import type { LogReader } from "../../log/reader.ts";
import { ChapterData } from "../../log/store.ts";
import type { Table } from "../../rules/core/state.ts";
import { SYSTEM } from "../system.ts";
import { pagesOf } from "./pages.ts";

const StoredCopy = v.object({
  campaign: v.string(),
  at: v.number(),
  snapshot: v.string(),
  chapters: v.array(ChapterData),
});

/** The table as this browser last saw it whole. */
export type RecoveryCopy = v.InferOutput<typeof StoredCopy> & { table: Table };

export class RecoveryCopies {
  #saved: Saved<v.InferOutput<typeof StoredCopy>>;
  #copied = new WeakSet<LogReader>();
  /** Whole, even where the stored one had to leave its chapters out. */
  #inMemory: v.InferOutput<typeof StoredCopy> | undefined;

  constructor(store: BrowserStore) {
    this.#saved = store.item("held", StoredCopy);
  }

  read(): RecoveryCopy | undefined {
    const copy = this.#inMemory ?? this.#saved.read();
    const snapshot = copy && parseSnapshot(copy.snapshot);
    return copy && typeof snapshot === "object" ? { ...copy, table: snapshot.table } : undefined;
  }

  drop(): void {
    this.#inMemory = undefined;
    this.#saved.write(undefined);
  }

  /** A copy has done its work once the table has been restored from it, in whichever browser. */
  dropIfRestored(restored: Table | undefined): void {
    const copy = this.read();
    if (copy && restored && snapshotOf(copy.table) === snapshotOf(restored)) this.drop();
  }

  /** Called when the journal is deleted or altered under a client that had read it whole. */
  make(journal: JournalEntry.Implementation, log: LogReader): void {
    const { page, chapter } = log;
    // A chapter that points to a next one is not the latest state, and its snapshot may be a slim one.
    if (!page || !chapter || chapter.next || this.#copied.has(log)) return;
    this.#copied.add(log);
    const open = { ...page, opened: true, entries: chapter.entries };
    const earlier = pagesOf(journal).filter(({ number }) => number < page.number);
    this.#inMemory = {
      campaign: journal.getFlag(SYSTEM, "campaign") ?? "",
      at: Date.now(),
      snapshot: snapshotOf(chapter.table),
      chapters: [...earlier, open],
    };
    // Browser storage is a few megabytes. The table matters most; the rest lasts until the page is closed.
    if (!this.#saved.write(this.#inMemory)) this.#saved.write({ ...this.#inMemory, chapters: [] });
  }
}
