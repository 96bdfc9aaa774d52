import * as v from "valibot";
import type { BrowserStore, Saved } from "../../log/storage/browser-store.ts";
import { snapshotOf } from "../../log/storage/format.ts";
import { isLayer } from "../../log/storage/layers.ts";
import type { ChapterData } from "../../log/storage/store.ts";
import type { Table } from "../../rules/core/state.ts";
import { characterOf } from "../characters.ts";
import type { Journal, Journals, Ports } from "../ports.ts";
import { campaignOf, generationOf, isImported, tableJournal, tableJournals } from "./tables.ts";

/** Notes which table is in play. The journals' flags then tell it from a copy, and the settings tell if it is deleted. */
export async function recordTable(ports: Ports): Promise<void> {
  const { journals, users } = ports;
  const journal = tableJournal(journals);
  if (!journal) return;
  const generation = generationOf(journal);
  const home = { id: journal.id, created: journal.created };
  // The cast says who played whom, so that going back to an earlier table finds the characters that its wounds are on.
  const cast = Object.fromEntries(users.list().map((user) => [user.id, characterOf(ports, user)?.uuid ?? ""]));
  for (const other of tableJournals(journals)) {
    const wasInPlay = generationOf(other) < generation && other.flags.home && !isImported(journals, other);
    if (wasInPlay && !other.flags.replaced) await other.setFlags({ replaced: true, cast });
  }
  if (journal.flags.home?.created !== home.created) await journal.setFlags({ home });
  await journals.note({ campaign: campaignOf(journal), generation });
}

/** This is set while a restore makes its many writes, so that the next load knows if the restore was cut short. */
export function restoreUnderWay(store: BrowserStore): Saved<true> {
  return store.item("restoring", v.literal(true));
}

/** A large restore is writing this journal's layers, or was cut short while it did. */
export const isUnfinished = (journal: Journal): boolean =>
  Boolean(journal.flags.replaced) && journal.pages().length > 0 && journal.pages().every(isLayer);

export function nextGeneration(journals: Journals): number {
  const own = tableJournals(journals).filter((each) => !isImported(journals, each) && !isUnfinished(each));
  return 1 + Math.max(tableJournal(journals) ? 0 : journals.noted().generation, ...own.map(generationOf));
}

export function rootPage(table: Table, number: number, snapshot = snapshotOf(table)): ChapterData {
  return { number, session: table.session.number, opened: true, root: true, snapshot, entries: {} };
}

/**
 * Makes the journal that every client then follows, and leaves earlier ones as they are. Resolves to false if another
 * Gamemaster's journal came first.
 */
export async function createTable(
  ports: Ports,
  table: Table,
  campaign = ports.chance.documentId(),
  number = 1,
): Promise<boolean> {
  const { journals, chance } = ports;
  const id = chance.documentId();
  const flags = { campaign, generation: nextGeneration(journals), home: { id } };
  return confirmTable(ports, await journals.create(id, flags, rootPage(table, number)));
}

/** Notes that a new journal is in play. If another Gamemaster's came first, it deletes the journal and resolves to false. */
export async function confirmTable(ports: Ports, journal: Journal): Promise<boolean> {
  const { journals } = ports;
  // A journal made in the same millisecond can count as older. It has arrived by the time that these writes are answered.
  if (journal === tableJournal(journals)) await recordTable(ports);
  if (journal === tableJournal(journals)) return true;
  await journal.delete();
  await recordTable(ports);
  return false;
}
