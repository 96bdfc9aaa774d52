import { chaptersOfSession } from "../../log/history.ts";
import type { LogReader } from "../../log/reader.ts";
import type { ChapterData, Page } from "../../log/store.ts";
import { byId } from "../../rules/core/lists.ts";
import { t } from "../../ui/words.ts";
import type { Connection } from "../journal/connection.ts";
import { pageData, pagesOf } from "../journal/pages.ts";
import { tableJournal } from "../journal/tables.ts";
import { notify } from "../notify.ts";
import { cancelled, newId, SYSTEM } from "../system.ts";

// Foundry sends every journal page to every client on joining. A world compendium loads on demand instead, and players
// can read it but not write it, so it is also the backup.
const NAME = `${SYSTEM}-archive`;
const BATCH = 10;
const THIS_TAB = newId();
const CLAIM_LASTS = 60_000;
/** Time for another client to turn back a page that was opened by mistake. */
const GRACE = 1000;

type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** Where a chapter is, before it has been read. */
interface Shelved {
  number: number;
  session: number;
  data?: ChapterData;
  id?: string;
}

function archive(): Pack | undefined {
  return game.packs.get(`world.${NAME}`);
}

async function shelvedIn(campaign: string): Promise<Shelved[]> {
  // The types know no index fields but the document's own top-level ones.
  const index = archive()?.visible ? await archive()?.getIndex({ fields: [`flags.${SYSTEM}`] as never[] }) : undefined;
  return (index?.contents ?? []).flatMap((entry) => {
    const flag = (name: string): unknown => foundry.utils.getProperty(entry, `flags.${SYSTEM}.${name}`);
    return flag("campaign") === campaign
      ? { id: entry._id, number: Number(flag("number")), session: Number(flag("session")) }
      : [];
  });
}

/** A page that was made for a chapter change that lost its race is no part of the story. */
function isPartOfStory({ number, opened, entries }: ChapterData): boolean {
  return number > 0 && (opened || Object.keys(entries).length > 0);
}

/** A campaign's chapters in order, from these pages and the archive: all of them, or those that hold a session. */
export async function loadChapters(campaign: string, pages: ChapterData[], session?: number): Promise<ChapterData[]> {
  const here = pages.filter(isPartOfStory).map((data): Shelved => ({ ...data, data }));
  const allHere = session !== undefined && here.some((page) => page.session < session || page.number === 1);
  const byNumber = new Map([...(allHere ? [] : await shelvedIn(campaign)), ...here].map((each) => [each.number, each]));
  const all = [...byNumber.values()].sort((a, b) => a.number - b.number);
  const wanted = session === undefined ? all : chaptersOfSession(all, session);
  const ids = wanted.flatMap(({ id, data }) => (data ? [] : (id ?? [])));
  const loaded: unknown[] = (ids.length && (await archive()?.getDocuments({ _id__in: ids }))) || [];
  const archived = loaded.flatMap((journal) => (journal instanceof JournalEntry ? pagesOf(journal) : []));
  const chapters = [...wanted.flatMap(({ data }) => data ?? []), ...archived].sort((a, b) => a.number - b.number);
  const count = (all.at(-1)?.number ?? 0) - chapters.length;
  if (session === undefined && count > 0) notify("warn", "backup.missing", { count });
  return chapters;
}

/** Resolves only once every chapter is stored. */
export async function shelve(campaign: string, chapters: readonly ChapterData[]): Promise<void> {
  const done = new Set((await shelvedIn(campaign)).map(({ number }) => number));
  const left = chapters.filter(({ number }) => !done.has(number));
  if (!left.length) return;
  const { CompendiumCollection } = foundry.documents.collections;
  const pack =
    archive() ??
    (await CompendiumCollection.createCompendium({ type: "JournalEntry", name: NAME, label: t("table.archive") }));
  while (left.length) {
    const journals = left.splice(0, BATCH).map((chapter) => ({
      name: t("table.chapter", { number: chapter.number }),
      flags: { [SYSTEM]: { campaign, number: chapter.number, session: chapter.session } },
      pages: [pageData({ ...chapter, opened: true })],
    }));
    const stored = await JournalEntry.createDocuments(journals, { pack: pack.collection });
    if (stored.length < journals.length) throw cancelled();
  }
}

/** A user's tabs all pass for the active Gamemaster. Each leaves a claim, and the first in the server's order has it. */
async function claim(journal: JournalEntry.Implementation, log: LogReader | undefined): Promise<boolean> {
  await journal.pages.get(log?.page?.id ?? "")?.setFlag(SYSTEM, "archivists", { [THIS_TAB]: Date.now() + CLAIM_LASTS });
  const claims = journal.pages.contents.flatMap((page) => Object.entries(page.getFlag(SYSTEM, "archivists") ?? {}));
  return claims.find(([, until]) => until > Date.now())?.[0] === THIS_TAB;
}

export async function archiveClosedChapters({ log }: Connection): Promise<void> {
  const journal = tableJournal();
  const closedPages = (): Page[] => {
    const pages =
      journal && journal === tableJournal() && log?.status === "ready" && game.user.isActiveGM ? pagesOf(journal) : [];
    const open = Math.max(...pages.filter(({ opened }) => opened).map(({ number }) => number));
    return pages.filter(({ number }) => number < open);
  };
  if (!journal || archive()?.locked) return;
  // Only pages that have been closed for the whole wait.
  const waiting = closedPages();
  if (!waiting.length) return;
  const stillClosed = (): Page[] => closedPages().filter(({ id }) => byId(waiting, id));
  await new Promise((resolve) => setTimeout(resolve, GRACE));
  if (!stillClosed().length || !(await claim(journal, log))) return;
  const closed = stillClosed();
  await shelve(journal.getFlag(SYSTEM, "campaign") ?? "", closed.filter(isPartOfStory));
  const ids = closed.map(({ id }) => id).filter((id) => journal.pages.has(id));
  if (ids.length) await journal.deleteEmbeddedDocuments("JournalEntryPage", ids);
}
