// Writes a restored table into a new journal. However many writes that takes, one last write puts the table in play.
import { bytesOf, LARGEST_WRITE } from "../../log/storage/batches.ts";
import { snapshotOf } from "../../log/storage/format.ts";
import { layerPage, layersBetween, NO_STORY } from "../../log/storage/layers.ts";
import type { ChapterData } from "../../log/storage/store.ts";
import { reporting } from "../../report.ts";
import { isSame } from "../../rules/core/edits.ts";
import type { Table } from "../../rules/core/state.ts";
import { confirmTable, createTable, isUnfinished, nextGeneration, rootPage } from "../journal/setup.ts";
import { campaignOf, isImported, tableJournals } from "../journal/tables.ts";
import type { Journal, Ports } from "../ports.ts";

interface Restored {
  /** Puts the table together as it should be now. Players go on preparing and striking while it is written. */
  latest: () => Promise<Table>;
  /** No other Gamemaster's restore has come first. */
  isFirst: () => boolean;
  campaign: string;
  /** The number of the chapter that the table opens. */
  number: number;
}

/** The journal is flagged as replaced until it is whole, so that no client plays on a part of it. */
async function writeInLayers(ports: Ports, { latest, isFirst, campaign, number }: Restored): Promise<boolean> {
  const { journals, chance } = ports;
  const id = chance.documentId();
  const flags = { campaign, generation: nextGeneration(journals), home: { id }, replaced: true };
  let journal: Journal | undefined;
  const add = async (page: ChapterData): Promise<string> => {
    if (journal) return journal.addPage(page);
    journal = await journals.create(id, flags, page);
    return journal.pages()[0]?.id ?? "";
  };
  const turns: string[][] = [];
  let written: Table | undefined;
  let root: string | undefined;
  for (let table = await latest(); !isSame(table, written); [written, table] = [table, await latest()]) {
    const ids: string[] = [];
    for (const text of layersBetween(written ?? NO_STORY, table)) ids.push(await add(layerPage(text, number)));
    if (ids.length) turns.push(ids);
    const snapshot = snapshotOf({ ...table, ...NO_STORY }, [], 0, undefined, turns, table.struck.length);
    if (root) await journal?.updatePage(root, { snapshot });
    else root = await add(rootPage(table, number, snapshot));
  }
  if (!journal) return false;
  if (isFirst()) await journal.setFlags({ replaced: false });
  return confirmTable(ports, journal);
}

/** Deletes what earlier restores wrote before they were cut short. */
async function removeUnfinished(ports: Ports): Promise<void> {
  const { journals } = ports;
  for (const journal of tableJournals(journals).filter((each) => isUnfinished(each) && !isImported(journals, each))) {
    await (await ports.archive()).remove(campaignOf(journal));
    await journal.delete();
  }
}

/** Resolves to false if another Gamemaster's restore came first. */
export async function restoreTable(ports: Ports, restored: Restored): Promise<boolean> {
  const { latest, isFirst, campaign, number } = restored;
  const table = await latest();
  if (!isFirst()) return false;
  const fits = bytesOf(snapshotOf(table)) <= LARGEST_WRITE;
  const took = await (fits ? createTable(ports, table, campaign, number) : writeInLayers(ports, restored));
  if (took) removeUnfinished(ports).catch(reporting("What an earlier restore had written could not be deleted"));
  return took;
}
