import { snapshotOf } from "../../log/format.ts";
import type { Table } from "../../rules/core/state.ts";
import { t } from "../../ui/words.ts";
import { pageData } from "../journal/pages.ts";
import { generationOf, tableJournal, tableJournals } from "../journal/tables.ts";
import { cancelled, SYSTEM } from "../system.ts";

/** Notes in the world's settings which table is in play, so that its loss is noticed. */
export async function recordTable(): Promise<void> {
  const journal = tableJournal();
  if (!journal) return;
  const campaign = journal.getFlag(SYSTEM, "campaign") ?? "";
  const generation = generationOf(journal);
  if (campaign !== game.settings.get(SYSTEM, "campaign")) await game.settings.set(SYSTEM, "campaign", campaign);
  if (generation !== game.settings.get(SYSTEM, "generation")) await game.settings.set(SYSTEM, "generation", generation);
}

/** Makes the journal that every client then follows. Earlier ones stay as they are. */
export async function createTable(table: Table, campaign = foundry.utils.randomID(), number = 1): Promise<void> {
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
  if (!journal) throw cancelled();
  // One made in the same millisecond can count as older, and is here by the time that these writes are answered.
  if (journal === tableJournal()) await recordTable();
  if (journal === tableJournal()) return;
  await journal.delete();
  await recordTable();
}
