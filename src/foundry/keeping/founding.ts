import { snapshotOf } from "../../log/format.ts";
import type { Table } from "../../rules/state.ts";
import { t } from "../../ui/words.ts";
import { SYSTEM } from "../system.ts";
import { generationOf, pageData, tableJournal, tableJournals } from "../table/journal.ts";

/** Notes in the world's settings which table is in play, so that its loss is noticed. */
export async function recordTable(): Promise<void> {
  const journal = tableJournal();
  if (!journal || generationOf(journal) === game.settings.get(SYSTEM, "generation")) return;
  await game.settings.set(SYSTEM, "campaign", journal.getFlag(SYSTEM, "campaign") ?? "");
  await game.settings.set(SYSTEM, "generation", generationOf(journal));
}

/** Makes the journal that every client then follows. Earlier ones stay as they are. */
export async function foundTable(table: Table, campaign = foundry.utils.randomID(), number = 1): Promise<void> {
  const generation = 1 + Math.max(game.settings.get(SYSTEM, "generation"), ...tableJournals().map(generationOf));
  const page = pageData({
    number,
    session: table.session.number,
    opened: true,
    root: true,
    snapshot: snapshotOf(table),
    entries: {},
  });
  const journal = await JournalEntry.create({
    name: t("table.journal"),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
    flags: { [SYSTEM]: { campaign, generation } },
    pages: [page],
  });
  if (!journal) throw new Error(t("status.cancelled"));
  // Another Gamemaster got there first.
  if (journal !== tableJournal()) await journal.delete();
  await recordTable();
}
