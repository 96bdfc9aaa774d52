import * as v from "valibot";
import { snapshotOf } from "../../log/format.ts";
import type { LogReader } from "../../log/reader.ts";
import type { ChapterData } from "../../log/store.ts";
import { Table } from "../../rules/core/state.ts";
import { kept, SYSTEM } from "../system.ts";
import { pagesOf } from "./journal.ts";

/** The table as this browser last saw it whole. */
export interface Held {
  campaign: string;
  at: number;
  table: Table;
  chapters: ChapterData[];
}

const stored = kept<Held>(localStorage, "held");
const copied = new WeakSet<LogReader>();
let inMemory: Held | undefined;

export function heldCopy(): Held | undefined {
  return inMemory ?? stored.read();
}

export function dropHeldCopy(): void {
  inMemory = undefined;
  stored.write(undefined);
}

/** A copy has done its work once the table has been restored from it, in whichever browser. */
export function dropHeldCopyOf(restored: Table | undefined): void {
  const held = heldCopy();
  if (held && restored && snapshotOf(held.table) === snapshotOf(restored)) dropHeldCopy();
}

/** Called when the journal is deleted or altered under a client that had read it whole. */
export function holdCopy(journal: JournalEntry.Implementation, log: LogReader): void {
  const { page, chapter } = log;
  // A chapter that names a next one is not the latest state, and its snapshot may be a slim one.
  if (!page || !chapter || chapter.next || copied.has(log)) return;
  copied.add(log);
  const open = { ...page, opened: true, entries: chapter.entries };
  const earlier = pagesOf(journal).filter(({ number }) => number < page.number);
  inMemory = {
    campaign: journal.getFlag(SYSTEM, "campaign") ?? "",
    at: Date.now(),
    // Parsed, so that its keys are in the order that a restored table's will be.
    table: v.parse(Table, chapter.table),
    chapters: [...earlier, open],
  };
  try {
    stored.write(inMemory);
  } catch {
    // Browser storage is a few megabytes. The table matters most; the rest lasts until the page is closed.
    stored.write({ ...inMemory, chapters: [] });
  }
}
