import { LARGEST_FILE, readBackup, writeBackup, type Backup } from "../../log/backup.ts";
import { replay } from "../../log/history.ts";
import { LogReader } from "../../log/reader.ts";
import type { ChapterData } from "../../log/store.ts";
import { emptyTable, type Table } from "../../rules/core/state.ts";
import type { Unmount } from "../../ui/mount.ts";
import type { Desk, RestorePlan, Source } from "../../ui/table/desk.ts";
import { showTable } from "../../ui/table/index.ts";
import { notify } from "../notify.ts";
import { SYSTEM } from "../system.ts";
import { dropHeldCopy, heldCopy } from "../table/held.ts";
import { pagesOf, storeIn, tableJournal, tableJournals } from "../table/journal.ts";
import { currentView } from "../table/view.ts";
import { startTour } from "../tour.ts";
import { loadChapters } from "./archive.ts";
import { savedCharacters } from "./cast.ts";
import { foundTable } from "./founding.ts";
import { planFor } from "./restore.ts";
import { sessionStory } from "./session-story.ts";

function chaptersOf(journal: JournalEntry.Implementation | undefined, session?: number): Promise<ChapterData[]> {
  const campaign = journal?.getFlag(SYSTEM, "campaign") ?? game.settings.get(SYSTEM, "campaign");
  return loadChapters(campaign, journal ? pagesOf(journal) : [], session);
}

function backupOf(table: Table, chapters: ChapterData[]): Backup {
  return { table, chapters, characters: savedCharacters(table) };
}

function download(backup: Backup): void {
  foundry.utils.saveDataToFile(
    writeBackup(backup),
    "application/json",
    `orbit-table-${new Date().toLocaleDateString("sv")}.json`,
  );
}

function plan(table: Table | undefined, chapters: ChapterData[]): RestorePlan | undefined {
  if (!table) notify("warn", "backup.incomplete");
  return table && planFor(backupOf(table, chapters));
}

/** Ways back that need no earlier export, best first. */
async function sources(): Promise<Source[]> {
  const when = (time?: number | null): string => new Date(time ?? 0).toLocaleString(game.i18n.lang);
  const { status, gamemaster } = currentView();
  const current = tableJournal();
  const found: Source[] = [];

  const held = heldCopy();
  if (held) {
    const backup = async (): Promise<Backup> => backupOf(held.table, await loadChapters(held.campaign, held.chapters));
    found.push({
      label: { key: "backup.held", data: { when: when(held.at) } },
      plan: async () => planFor(await backup(), dropHeldCopy),
      download: async () => download(await backup()),
      // While the table is lost, this may be the only copy.
      ...(status !== "lost" && { dismiss: dropHeldCopy }),
    });
  }
  const closed = gamemaster && status === "lost" ? await chaptersOf(current) : [];
  const last = closed.at(-1);
  if (last)
    found.push({
      label: { key: "backup.archive", data: { count: closed.length } },
      plan: () => Promise.resolve(plan(replay(closed), closed)),
    });

  for (const journal of gamemaster ? tableJournals().filter((other) => other !== current) : []) {
    const read = new LogReader(storeIn(journal));
    if (read.status === "lost") continue;
    found.push({
      label: {
        key: "backup.replaced",
        data: { when: when(journal._stats.createdTime), number: read.chapter?.table.session.number ?? 1 },
      },
      plan: async () => plan(read.chapter?.table, await chaptersOf(journal)),
    });
  }
  return found;
}

const desk: Desk = {
  sources,
  startTour,
  story: async (session) => sessionStory(await chaptersOf(tableJournal(), session), session),
  save: (text, fileName) => foundry.utils.saveDataToFile(text, "text/markdown", fileName),
  startAfresh: () => foundTable(emptyTable()),
  openRules: () => game.packs.get(`${SYSTEM}.rules`)?.render(true),

  async exportTable() {
    const { table } = currentView();
    download(backupOf(table, await chaptersOf(tableJournal())));
  },

  async planFromFile(file) {
    const backup = file.size > LARGEST_FILE ? "tooLarge" : readBackup(await foundry.utils.readTextFromFile(file));
    if (typeof backup === "object") return planFor(backup);
    notify("warn", `backup.${backup}`, { file: file.name, max: LARGEST_FILE / 1024 / 1024 });
    return undefined;
  },
};

export function drawTable(parent: HTMLElement): Unmount {
  return showTable(parent, desk);
}
