// Reads a campaign's chapters, whether they are in the journal or in the archive.
import { chaptersOfSession } from "../../log/history.ts";
import { asShown } from "../../log/shown.ts";
import { realPages, storyOf, type Held } from "../../log/storage/archive.ts";
import { unpacked } from "../../log/storage/packing.ts";
import { withStory } from "../../log/storage/roots.ts";
import { copyOfPage, type ChapterData } from "../../log/storage/store.ts";
import { mapInSlices, stretchOf, type Progress } from "../../waiting.ts";
import type { Client } from "../client.ts";
import type { Journal } from "../ports.ts";
import { tableJournal } from "./tables.ts";

export interface Wanted {
  /** Limits the result to the chapters that hold this session, or those from it to `lastSession`. */
  session?: number;
  lastSession?: number;
  progress?: Progress;
  /** The player is not told of chapters that are missing. */
  quiet?: boolean;
}

/** Resolves to a campaign's chapters in order, from these pages and the archive. */
export async function loadChapters(
  client: Client,
  campaign: string,
  pages: Held[],
  { session, lastSession, progress, quiet }: Wanted = {},
): Promise<ChapterData[]> {
  const archive = await client.ports.archive();
  const here = realPages(pages);
  const unbroken = here.every(({ number }, i) => number === (here[0]?.number ?? 0) + i);
  // A recent session needs no request. But only the archive can tell whether the first closed page is a late rival.
  const reachesBack = (page: Held): boolean =>
    session !== undefined && (page.number === 1 || (page.session < session && (page !== here[0] || here.length === 1)));
  const all = storyOf(here, unbroken && here.some(reachesBack) ? [] : await archive.list(campaign));
  const wanted = session === undefined ? all : chaptersOfSession(all, session, lastSession);
  const toRead = wanted.flatMap((each) => ("entries" in each ? [] : each));
  const share = toRead.length / (wanted.length || 1);
  const archived = await archive.read(toRead, stretchOf(progress, 0, share));
  const held = wanted.flatMap((each): Held | [] => ("entries" in each ? each : (archived.get(each.id) ?? [])));
  const chapters = await mapInSlices(
    held,
    async (each) => withStory(await unpacked(each), pages),
    stretchOf(progress, share, 1),
  );
  const count = (all.at(-1)?.number ?? 0) - chapters.length;
  if (session === undefined && count > 0 && !quiet) client.notices.notify("warn", "backup.missing", { count });
  return chapters;
}

/** Resolves to a journal's chapters as they are at the moment of the call. Without a journal, it reads the archive. */
export function chaptersOf(client: Client, journal: Journal | undefined, wanted?: Wanted): Promise<ChapterData[]> {
  const campaign = journal?.flags.campaign ?? client.ports.journals.noted().campaign;
  return loadChapters(client, campaign, journal?.pages().map(copyOfPage) ?? [], wanted);
}

export function chaptersInPlay(client: Client, wanted?: Wanted): Promise<ChapterData[]> {
  return chaptersOf(client, tableJournal(client.ports.journals), wanted);
}

/** Returns the earliest session that can be read without asking the archive. */
export function firstSessionAtHand(client: Client): number {
  const [first, second = first] = realPages(tableJournal(client.ports.journals)?.pages() ?? []);
  return first?.number === 1 ? 1 : (second?.session ?? Infinity) + 1;
}

/** Resolves to the chapters in play as players may read them, without what has been struck or withdrawn. */
export async function shownChapters(client: Client, wanted?: Wanted): Promise<ChapterData[]> {
  const stored = await chaptersInPlay(client, wanted);
  return mapInSlices([...stored.entries()], ([i, chapter]) => asShown(chapter, stored[i + 1], client.table.struck));
}
