import { FILE_LIMITS, LARGEST_FILE } from "../../log/backup/file-faults.ts";
import { readBackup } from "../../log/backup/file.ts";
import { keepingFrom } from "../../log/backup/keeping.ts";
import { withPackedPreparation } from "../../log/backup/others-preparation.ts";
import { replay } from "../../log/history.ts";
import type { ChapterData } from "../../log/storage/store.ts";
import { LogReader } from "../../log/sync/reader.ts";
import { emptyTable, type Table } from "../../rules/core/state.ts";
import type { Client } from "../client.ts";
import { chaptersInPlay, chaptersOf, loadChapters } from "../journal/chapters.ts";
import { createTable } from "../journal/setup.ts";
import { isImported, storeIn, tableJournal, tableJournals } from "../journal/tables.ts";
import type { Journal } from "../ports.ts";
import type { BackupServices, RestorePlan, Source } from "../services.ts";
import { exportOf, exportText } from "./export.ts";
import { giveSeat } from "./hand-over.ts";
import type { RecoveryCopy } from "./recovery-copy.ts";
import { planFor } from "./restore.ts";
import { seatCharacters } from "./save-characters.ts";

function download({ ports }: Client, text: string): void {
  ports.files.save(text, "application/json", `orbit-table-${new Date().toLocaleDateString("sv")}.json`);
}

function when({ translator }: Client, time: number): string {
  return new Date(time).toLocaleString(translator.language());
}

/** Plans to restore a table that is in this world already, as its characters are. */
async function planFromWorld(
  client: Client,
  table: Table | "newer" | undefined,
  chapters: ChapterData[],
  cast?: Record<string, string>,
): Promise<RestorePlan | undefined> {
  if (typeof table === "object")
    return planFor(client, { table, chapters, owners: [], characters: seatCharacters(client, table, cast) });
  client.notices.notify("warn", table ? "status.newer" : "backup.incomplete");
  return undefined;
}

function fromRecoveryCopy(client: Client, copy: RecoveryCopy): Source {
  const { table, campaign } = copy;
  const chapters = async (): Promise<ChapterData[]> =>
    loadChapters(client, campaign, await client.recoveryCopy.chaptersOf(copy));
  const dismiss = (): void => client.recoveryCopy.drop();
  return {
    label: client.translator.t("backup.held", { when: when(client, copy.at) }),
    plan: async () =>
      planFor(
        client,
        {
          table,
          chapters: await chapters(),
          pictures: await client.recoveryCopy.picturesOf(copy),
          owners: [],
          characters: seatCharacters(client, table),
        },
        dismiss,
      ),
    async download() {
      client.pictures.lent = new Map(Object.entries(await client.recoveryCopy.picturesOf(copy)));
      download(client, await exportOf(client, keepingFrom(client.table, table), await chapters()));
    },
    // While the table is lost, this may be the only copy.
    ...(client.view.status !== "lost" && { dismiss }),
  };
}

function fromJournal(client: Client, journal: Journal): Source | [] {
  const { t } = client.translator;
  const { status, chapter } = new LogReader(storeIn(journal));
  if (status === "lost") return [];
  const imported = (): boolean => isImported(client.ports.journals, journal);
  const about = { when: when(client, journal.created), number: chapter?.table.session.number ?? 1 };
  return {
    label: t(status === "newer" ? "backup.replacedNewer" : imported() ? "backup.imported" : "backup.replaced", about),
    plan: async () =>
      planFromWorld(
        client,
        status === "newer" ? status : chapter?.table,
        await chaptersOf(client, journal),
        imported() ? {} : journal.flags.cast,
      ),
  };
}

/** Lists the tables that can be restored without an earlier export, best first. */
async function sources(client: Client): Promise<Source[]> {
  const { journals } = client.ports;
  const { status, gamemaster } = client.view;
  const current = tableJournal(journals);
  const copy = client.recoveryCopy.read();
  const found = copy ? [fromRecoveryCopy(client, copy)] : [];
  if (!gamemaster) return found;
  const closed = status === "lost" ? await chaptersInPlay(client) : [];
  if (closed.length) {
    found.push({
      label: client.translator.t("backup.archive", { count: closed.length }),
      plan: () => planFromWorld(client, replay(closed), closed),
    });
  }
  const others = tableJournals(journals).filter((other) => other !== current);
  return [...found, ...others.flatMap((journal) => fromJournal(client, journal))];
}

export function backupServices(client: Client): BackupServices {
  const { ports } = client;
  return {
    sources: () => sources(client),
    startAfresh: () => createTable(ports, emptyTable()),
    async exportTable(progress) {
      download(client, await exportText(client, progress));
      if (!client.view.gamemaster) client.notices.notify("info", "backup.leavesOut");
    },
    giveSeat: (seat, user) => giveSeat(client, seat, user),

    async planFromFile(file) {
      const tooLarge = { fault: "tooLarge", max: FILE_LIMITS.megabytes } as const;
      const opened = file.size > LARGEST_FILE ? tooLarge : readBackup(await ports.files.read(file));
      const read = "fault" in opened ? opened : await withPackedPreparation(opened);
      if (!("fault" in read)) return planFor(client, read);
      client.notices.notify("warn", `backup.${read.fault}`, { ...read, file: file.name });
      return undefined;
    },
  };
}
