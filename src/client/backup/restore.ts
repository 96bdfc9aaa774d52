import { fatesOf, usersFor, type Choices, type Fate } from "../../log/backup/fates.ts";
import type { Backup } from "../../log/backup/file.ts";
import { keepingFrom, revealedIn } from "../../log/backup/keeping.ts";
import { rebound, type Bindings } from "../../log/backup/rebind.ts";
import { redactChapter } from "../../log/storage/redact.ts";
import { forArchive } from "../../log/storage/roots.ts";
import type { ChapterData } from "../../log/storage/store.ts";
import { reporting } from "../../report.ts";
import type { Table } from "../../rules/core/state.ts";
import type { Prepared } from "../../rules/preparation/state.ts";
import { since } from "../../rules/safety/struck.ts";
import { seated } from "../../rules/seats/circle.ts";
import { userAt } from "../../rules/seats/users.ts";
import { notice } from "../../story/cards/results.ts";
import { mapInSlices, stretchOf, type Progress } from "../../waiting.ts";
import type { Client } from "../client.ts";
import { chaptersInPlay } from "../journal/chapters.ts";
import { restoreUnderWay } from "../journal/setup.ts";
import { tableJournal } from "../journal/tables.ts";
import { restorePictures } from "../pictures/album.ts";
import { scrubHistory } from "../safety/scrub.ts";
import type { RestorePlan } from "../services.ts";
import { bindingsFor, type Restorable } from "./bindings.ts";
import { homesOf, restoreCharacters } from "./restore-characters.ts";
import { restoreTable } from "./restore-table.ts";
import { residents } from "./save-characters.ts";

/** Lists what has been revealed at the present table since the saved one was saved from it. */
async function revealedSince(client: Client, saved: readonly ChapterData[]): Promise<Prepared[]> {
  const keys = new Set(saved.flatMap(({ entries }) => Object.keys(entries)));
  const present = await chaptersInPlay(client, { quiet: true });
  const isSameCampaign = !keys.size || present.some(({ entries }) => Object.keys(entries).some((key) => keys.has(key)));
  return isSameCampaign ? (await mapInSlices(present, (chapter) => revealedIn(chapter, keys))).flat() : [];
}

/** Resolves to false if another Gamemaster's restore came first, in which case this one has changed nothing. */
async function replaceTable(
  client: Client,
  backup: Backup,
  bindings: Bindings,
  isFirst: () => boolean,
  progress: Progress,
): Promise<boolean> {
  const { ports } = client;
  const archive = await ports.archive();
  const saved = rebound(backup.table, bindings);
  const { struck } = keepingFrom(client.table, saved);
  const asStored = (chapter: ChapterData): Promise<ChapterData> => forArchive(redactChapter(chapter, struck));
  const chapters = await mapInSlices(backup.chapters, asStored, stretchOf(progress, 0, 0.2));
  // The table in play does not change until the last write of the new journal.
  const campaign = ports.chance.documentId();
  const last = chapters.reduce((most, { number }) => Math.max(most, number), 0);
  if (isFirst()) await archive.add(campaign, chapters, { progress: stretchOf(progress, 0.2, 0.9) });
  const latest = async (): Promise<Table> => {
    const revealed = await revealedSince(client, chapters);
    return keepingFrom(client.table, saved, revealed);
  };
  const took = await restoreTable(ports, { latest, isFirst, campaign, number: last + 1 });
  if (!took) await archive.remove(campaign);
  else if (client.table.struck.length > struck.length)
    scrubHistory(client).catch(reporting("Struck text could not be removed from storage"));
  return took;
}

export async function planFor(client: Client, backup: Restorable, afterwards?: () => void): Promise<RestorePlan> {
  const { ports, notices } = client;
  const { table, chapters, characters } = backup;
  const seats = [...new Set([...seated(table), ...table.seats])];
  let world = await residents(ports, characters);
  let replaces = tableJournal(ports.journals);
  const fates = (choices: Choices): Fate[] => fatesOf(characters, world, choices, (seat) => userAt(table, seat));

  /** Resolves to undefined if the table was restored, or else to the language key of the reason. */
  async function apply(choices: Choices, progress: Progress): Promise<string | undefined> {
    const users = Object.values(choices.users).filter(Boolean);
    if (new Set(users).size < users.length) return "backup.oneSeatEach";
    const isFirst = (): boolean => tableJournal(ports.journals) === replaces;
    const shown = JSON.stringify(fates(choices));
    world = await residents(ports, characters);
    const planned = fates(choices);
    if (isFirst() && JSON.stringify(planned) !== shown) return "backup.planChanged";

    const homes = homesOf(ports, planned);
    const took = await replaceTable(client, backup, bindingsFor(ports, backup, choices, homes), isFirst, progress);
    replaces = tableJournal(ports.journals);
    if (!took) return "backup.beaten";
    // Characters come after the table, so that a restore that lost has touched nobody's character.
    await restoreCharacters(client, planned, homes, choices.users, since(client.table.struck, table.struck.length));
    await client.chat.post({ result: notice(table, [{ type: "log_restored", name: ports.users.me().name }]) });
    for (const live of client.view.unposted.toReversed()) await client.chat.post({ live });
    // Pictures take many writes, and one that fails must not leave the table without its characters.
    await restorePictures(client, backup.pictures);
    return undefined;
  }

  return {
    sessions: table.session.number,
    elements: table.elements.length,
    wounds: table.wounds.length,
    chapters: chapters.length,
    seats,
    users: usersFor(seats, ports.users.list()),
    fates,
    async apply(choices, progress) {
      const underWay = restoreUnderWay(client.local);
      underWay.write(true);
      const hindrance = await apply(choices, progress).catch((error: unknown) =>
        notices.notifyFailure("A restore failed", error),
      );
      underWay.write(undefined);
      if (hindrance) notices.notify("warn", hindrance);
      if (hindrance === undefined) afterwards?.();
      return hindrance === undefined;
    },
  };
}
