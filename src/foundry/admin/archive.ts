import { holdsAllOf, realPages, shelving } from "../../log/recovery/shelf.ts";
import type { Page } from "../../log/store.ts";
import { byId } from "../../rules/core/lists.ts";
import type { Connection } from "../journal/connection.ts";
import { pagesOf } from "../journal/pages.ts";
import { tableJournal } from "../journal/tables.ts";
import { newId, SYSTEM } from "../system.ts";
import { archive, readShelved, setAside, shelve, shelvedIn } from "./shelf.ts";

type Journal = JournalEntry.Implementation;

const THIS_TAB = newId();
const CLAIM_LASTS = 60_000;
/** Time for a write that is on its way to a page: a move as it closes, or another tab's claim before it is deleted. */
const grace = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 1000));

/**
 * A user's tabs all pass for the active Gamemaster. Each leaves a claim, and the first in the server's order has it.
 * It goes on a closed page, since a write to the open one could collide with a move.
 */
async function claim(journal: Journal, closed: readonly Page[]): Promise<boolean> {
  const holder = (): string | undefined =>
    journal.pages.contents
      .flatMap((each) => Object.entries(each.getFlag(SYSTEM, "archivists") ?? {}))
      .find(([, until]) => until > Date.now())?.[0];
  const page = journal.pages.get(closed.map(({ id }) => id).sort()[0] ?? "");
  if (!page || (holder() ?? THIS_TAB) !== THIS_TAB) return false;
  await page.setFlag(SYSTEM, "archivists", { [THIS_TAB]: Date.now() + CLAIM_LASTS }).catch((error: unknown) => {
    // Another tab may have archived it already.
    if (journal.pages.has(page.id ?? "")) throw error;
  });
  return holder() === THIS_TAB;
}

/** Resolves to the closed pages as the archive now has them. */
async function store(journal: Journal, closed: readonly Page[]): Promise<Page[]> {
  const campaign = journal.getFlag(SYSTEM, "campaign") ?? "";
  // Copies, so that an entry that arrives from here on is not taken for stored.
  const pages = pagesOf(journal).map((page) => ({ ...page, entries: { ...page.entries } }));
  const isClosed = ({ id }: Page): boolean => Boolean(byId(closed, id));
  const shelf = await shelvedIn(campaign);
  const read = await readShelved(shelf.filter(({ number }) => closed.some((page) => page.number === number)));
  const plan = shelving(pages, isClosed, shelf, read);
  await shelve(campaign, plan.store);
  await shelve(campaign, plan.storeAside, true);
  await setAside(shelf.filter(({ id }) => plan.setAside.includes(id)));
  return pages.filter(isClosed);
}

export async function archiveClosedChapters({ log }: Connection): Promise<void> {
  const journal = tableJournal();
  if (!journal || archive()?.locked) return;
  const closedPages = (): Page[] => {
    const pages = journal === tableJournal() && log?.status === "ready" && game.user.isActiveGM ? pagesOf(journal) : [];
    const open = Math.min(realPages(pages).at(-1)?.number ?? 0, log?.page?.number ?? 0);
    return pages.filter(({ number }) => number < open);
  };
  // Only pages that have been closed for the whole wait.
  const waiting = closedPages();
  if (!waiting.length) return;
  const stillClosed = (): Page[] => closedPages().filter(({ id }) => byId(waiting, id));
  await grace();
  if (!(await claim(journal, stillClosed()))) return;
  await grace();
  const stored = await store(journal, stillClosed());
  const done = stillClosed().filter((page) => stored.some((copy) => copy.id === page.id && holdsAllOf(copy, page)));
  const ids = done.map(({ id }) => id);
  if (ids.length) await journal.deleteEmbeddedDocuments("JournalEntryPage", ids);
}
