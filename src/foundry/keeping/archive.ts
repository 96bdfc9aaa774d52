import { chaptersOfSession } from "../../log/history.ts";
import type { ChapterData } from "../../log/store.ts";
import { t } from "../../ui/words.ts";
import { SYSTEM } from "../system.ts";
import { log } from "../table/connection.ts";
import { pageData, pagesOf, tableJournal } from "../table/journal.ts";

// Foundry sends every journal page to every client on joining. A world compendium loads on demand instead, and players
// can read it but not write it, so it is also the backup.
const NAME = `${SYSTEM}-archive`;
const BATCH = 10;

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
  const index = await archive()?.getIndex({ fields: [`flags.${SYSTEM}`] as never[] });
  return (index?.contents ?? []).flatMap((entry) => {
    const flag = (name: string): unknown => foundry.utils.getProperty(entry, `flags.${SYSTEM}.${name}`);
    return flag("campaign") === campaign
      ? { id: entry._id, number: Number(flag("number")), session: Number(flag("session")) }
      : [];
  });
}

/** A page that was made for a chapter change that lost its race is no part of the story. */
function isPartOfStory({ opened, entries }: ChapterData): boolean {
  return opened || Object.keys(entries).length > 0;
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
  return [...wanted.flatMap(({ data }) => data ?? []), ...archived].sort((a, b) => a.number - b.number);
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
    if (stored.length < journals.length) throw new Error(t("status.cancelled"));
  }
}

/** A user's tabs all pass for the active Gamemaster, so the later ones wait and then find nothing left to do. */
export async function archiveClosedChapters(): Promise<void> {
  const journal = tableJournal();
  const closedPages = (): ReturnType<typeof pagesOf> => {
    const pages = journal && log?.status === "ready" && game.user.isActiveGM ? pagesOf(journal) : [];
    const open = Math.max(...pages.filter(({ opened }) => opened).map(({ number }) => number));
    return pages.filter(({ number }) => number < open);
  };
  if (!journal || !closedPages().length || archive()?.locked) return;
  await new Promise((resolve) => setTimeout(resolve, Math.random() * 1500));
  const closed = closedPages();
  await shelve(journal.getFlag(SYSTEM, "campaign") ?? "", closed.filter(isPartOfStory));
  const ids = closed.map(({ id }) => id).filter((id) => journal.pages.has(id));
  if (ids.length) await journal.deleteEmbeddedDocuments("JournalEntryPage", ids);
}
