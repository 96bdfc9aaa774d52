import { isLayer } from "../../log/layers.ts";
import { packed, unpacked } from "../../log/packing.ts";
import { holdsAllOf, realPages, shelving } from "../../log/recovery/shelf.ts";
import { isDueForPacking, isOpen, type Page } from "../../log/store.ts";
import { byId } from "../../rules/core/lists.ts";
import type { Connection } from "../journal/connection.ts";
import { pageData, pagesOf } from "../journal/pages.ts";
import { tableJournal } from "../journal/tables.ts";
import { cancelled, newId, SYSTEM } from "../system.ts";
import { archive, readShelved, setAside, shelve, shelvedIn } from "./shelf.ts";

type Journal = JournalEntry.Implementation;

const THIS_TAB = newId();
/** A player's claim to pack must not keep a Gamemaster from archiving. */
const claims = (): "archivists" | "packers" => (game.user.isGM ? "archivists" : "packers");
const CLAIM_LASTS = 60_000;
/** Time for a write that is on its way to a page: a move as it closes, or another tab's claim before it is deleted. */
const grace = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 1000));

/**
 * A user's tabs all pass for the one on duty. Each leaves a claim, and the first in the server's order has it.
 * It goes on a closed page, since a write to the open one could collide with a move.
 */
async function claim(journal: Journal, closed: readonly Page[]): Promise<boolean> {
  const holder = (): string | undefined =>
    journal.pages.contents
      .flatMap((each) => Object.entries(each.getFlag(SYSTEM, claims()) ?? {}))
      .find(([, until]) => until > Date.now())?.[0];
  const page = journal.pages.get(closed.map(({ id }) => id).sort()[0] ?? "");
  if (!page || (holder() ?? THIS_TAB) !== THIS_TAB) return false;
  await page.setFlag(SYSTEM, claims(), { [THIS_TAB]: Date.now() + CLAIM_LASTS }).catch((error: unknown) => {
    // Another tab may have archived it already.
    if (journal.pages.has(page.id ?? "")) throw error;
  });
  return holder() === THIS_TAB;
}

/** Resolves to the closed pages as the archive now has them. */
async function store(journal: Journal, closed: readonly Page[]): Promise<Page[]> {
  const campaign = journal.getFlag(SYSTEM, "campaign") ?? "";
  // Copies, so that an entry that arrives from here on is not taken for stored.
  const pages = await Promise.all(pagesOf(journal).map((page) => unpacked({ ...page, entries: { ...page.entries } })));
  const isClosed = ({ id }: Page): boolean => Boolean(byId(closed, id));
  const shelf = await shelvedIn(campaign);
  const read = await readShelved(shelf.filter(({ number }) => closed.some((page) => page.number === number)));
  const plan = shelving(pages, isClosed, shelf, read);
  await shelve(campaign, plan.store);
  await shelve(campaign, plan.storeAside, true);
  await setAside(shelf.filter(({ id }) => plan.setAside.includes(id)));
  return pages.filter(isClosed);
}

/** A chapter with a rival is left as it is, since its entries decide which of the two stands. */
async function pack(journal: Journal, closed: readonly Page[]): Promise<Page[]> {
  const copies: Page[] = [];
  for (const page of closed.map((each) => ({ ...each, entries: { ...each.entries } }))) {
    const [twin, ...rivals] = pagesOf(journal).filter(
      (each) => each.number === page.number && each.id !== page.id && isOpen(each),
    );
    if (game.users.activeGM) break;
    if (rivals.length || (twin && !twin.packed)) continue;
    const small = twin ?? { ...page, opened: true, snapshot: "", entries: {}, packed: await packed(page) };
    if (!twin && !(await journal.createEmbeddedDocuments("JournalEntryPage", [pageData(small)])).length)
      throw cancelled();
    copies.push({ ...(await unpacked(small)), id: page.id });
  }
  return copies;
}

/** Deletes closed pages once `keep` has stored all that they hold. `choose` is given the number of the open one. */
async function putAway(
  { log }: Connection,
  choose: (page: Page, open: number) => boolean,
  keep: (journal: Journal, closed: readonly Page[]) => Promise<Page[]>,
): Promise<void> {
  const journal = tableJournal();
  if (!journal) return;
  const closedPages = (): Page[] => {
    const pages = journal === tableJournal() && log?.status === "ready" ? pagesOf(journal) : [];
    const open = Math.min(realPages(pages).at(-1)?.number ?? 0, log?.page?.number ?? 0);
    const used = new Set(log?.chapter?.opening.layers?.flat());
    const isLeftOver = (page: Page): boolean => !used.has(page.id) && page.session < open - 1;
    return pages.filter((page) => (isLayer(page) ? isLeftOver(page) : choose(page, open)));
  };
  // Only pages that have been closed for the whole wait.
  const waiting = closedPages();
  if (!waiting.length) return;
  const stillClosed = (): Page[] => closedPages().filter(({ id }) => byId(waiting, id));
  await grace();
  if (!(await claim(journal, stillClosed()))) return;
  await grace();
  const stored = await keep(
    journal,
    stillClosed().filter((page) => !isLayer(page)),
  );
  const isStored = (page: Page): boolean =>
    isLayer(page) || stored.some((copy) => copy.id === page.id && holdsAllOf(copy, page));
  const ids = stillClosed()
    .filter(isStored)
    .map(({ id }) => id);
  if (ids.length) await journal.deleteEmbeddedDocuments("JournalEntryPage", ids);
}

export async function archiveClosedChapters(connection: Connection): Promise<void> {
  if (!archive()?.locked && game.user.isActiveGM)
    await putAway(connection, ({ number }, open) => number < open && game.user.isActiveGM, store);
}

export function packClosedChapters(connection: Connection): Promise<void> {
  return putAway(connection, (page, open) => isDueForPacking(page, open) && !game.users.activeGM, pack);
}
