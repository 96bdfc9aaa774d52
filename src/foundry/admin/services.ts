import { LARGEST_FILE, readBackup, writeBackup, type Backup } from "../../log/backup.ts";
import { replay } from "../../log/history.ts";
import { LogReader } from "../../log/reader.ts";
import type { ChapterData } from "../../log/store.ts";
import { emptyTable, type Table } from "../../rules/core/state.ts";
import { sessionStory } from "../../story/session.ts";
import type { Unmount } from "../../ui/mount.ts";
import { showTable } from "../../ui/table/index.ts";
import type { RestorePlan, Source } from "../../ui/table/services.ts";
import { namesAt, t } from "../../ui/words.ts";
import type { Client } from "../client.ts";
import { pagesOf, storeIn } from "../journal/pages.ts";
import { tableJournal, tableJournals } from "../journal/tables.ts";
import { notify } from "../notify.ts";
import { SYSTEM } from "../system.ts";
import { startTour } from "../windows/tour.ts";
import { loadChapters } from "./archive.ts";
import { savedCharacters } from "./character-backup.ts";
import { planFor } from "./restore.ts";
import { createTable } from "./setup.ts";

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

function plan(client: Client, table: Table | "newer" | undefined, chapters: ChapterData[]): RestorePlan | undefined {
  if (typeof table === "object") return planFor(client, backupOf(table, chapters));
  notify("warn", table ? "status.newer" : "backup.incomplete");
  return undefined;
}

/** Ways back that need no earlier export, best first. */
async function sources(client: Client): Promise<Source[]> {
  const when = (time?: number | null): string => new Date(time ?? 0).toLocaleString(game.i18n.lang);
  const { status, gamemaster } = client.view;
  const current = tableJournal();
  const found: Source[] = [];

  const copy = client.recoveryCopy.read();
  if (copy) {
    const backup = async (): Promise<Backup> => backupOf(copy.table, await loadChapters(copy.campaign, copy.chapters));
    const dismiss = (): void => client.recoveryCopy.drop();
    found.push({
      label: t("backup.held", { when: when(copy.at) }),
      plan: async () => planFor(client, await backup(), dismiss),
      download: async () => download(await backup()),
      // While the table is lost, this may be the only copy.
      ...(status !== "lost" && { dismiss }),
    });
  }
  const closed = gamemaster && status === "lost" ? await chaptersOf(current) : [];
  if (closed.length) {
    found.push({
      label: t("backup.archive", { count: closed.length }),
      plan: () => Promise.resolve(plan(client, replay(closed), closed)),
    });
  }

  for (const journal of gamemaster ? tableJournals().filter((other) => other !== current) : []) {
    const { status: its, chapter } = new LogReader(storeIn(journal));
    if (its === "lost") continue;
    const date = when(journal._stats.createdTime);
    found.push({
      label:
        its === "newer"
          ? t("backup.replacedNewer", { when: date })
          : t("backup.replaced", { when: date, number: chapter?.table.session.number ?? 1 }),
      plan: async () => plan(client, its === "newer" ? its : chapter?.table, await chaptersOf(journal)),
    });
  }
  return found;
}

export function drawTable(parent: HTMLElement, client: Client): Unmount {
  return showTable(parent, {
    sources: () => sources(client),
    startTour,
    story: async (session) => sessionStory(await chaptersOf(tableJournal(), session), session, namesAt),
    save: (text, fileName) => foundry.utils.saveDataToFile(text, "text/markdown", fileName),
    startAfresh: () => createTable(emptyTable()),
    openRules: () => game.packs.get(`${SYSTEM}.rules`)?.render(true),
    exportTable: async () => download(backupOf(client.table, await chaptersOf(tableJournal()))),

    async planFromFile(file) {
      const backup = file.size > LARGEST_FILE ? "tooLarge" : readBackup(await foundry.utils.readTextFromFile(file));
      if (typeof backup === "object") return planFor(client, backup);
      notify("warn", `backup.${backup}`, { file: file.name, max: LARGEST_FILE / 1024 / 1024 });
      return undefined;
    },
  });
}
