import { isLayerKey } from "./roots.ts";
import { byPrecedence, isOpen, type ChapterData } from "./store.ts";

/** A held chapter is a page of the journal, or a browser's copy of one, which has no id. */
export type Held = ChapterData & { id?: string; packed?: string };

/** Describes an archived chapter as the archive's index lists it. */
export interface ArchivedChapter {
  id: string;
  number: number;
  session: number;
  /** This is the id of the page that it was copied from. Chapters from format 1 or from a restore have none. */
  page?: string | undefined;
}

function written({ entries }: ChapterData): [string, unknown][] {
  return Object.entries(entries).filter(([key, text]) => text !== "" && !isLayerKey(key));
}

/** Says whether `stored` has every entry of `page`, so that deleting the page would lose none. */
export function holdsAllOf(stored: ChapterData, page: ChapterData): boolean {
  return written(page).every(([key, text]) => JSON.stringify(stored.entries[key]) === JSON.stringify(text));
}

/** Returns the chapters' pages in order, without layers, unopened pages and pages that lost to a rival. */
export function realPages<P extends Held>(pages: readonly P[]): P[] {
  return pages
    .filter((page) => page.number > 0 && isOpen(page))
    .sort(byPrecedence)
    .filter(({ number }, i, sorted) => number !== sorted[i - 1]?.number)
    .reverse();
}

/**
 * Returns a campaign's chapters in order, each as a page or else as its place in the archive. The two can disagree:
 * after an older copy of the journal has been imported, the archive holds play that the table has gone back on.
 */
export function storyOf<P extends Held, S extends ArchivedChapter>(
  pages: readonly P[],
  archived: readonly S[],
): (P | S)[] {
  const real = realPages(pages);
  const last = real.at(-1)?.number ?? Infinity;
  const story = new Map<number, P | S>(
    archived.filter(({ number }) => number <= last).map((each) => [each.number, each]),
  );
  const pageOf = new Map(archived.map(({ number, page }) => [number, page]));
  for (const [i, page] of real.entries()) {
    const { id, number, root } = page;
    const goesOn = root || number === last || real[i - 1]?.number === number - 1;
    // Otherwise it is a rival that turned up after the real page had been archived.
    if (goesOn || !id || (pageOf.get(number) ?? id) === id) story.set(number, page);
  }
  return [...story.values()].sort((a, b) => a.number - b.number);
}

export interface ArchivePlan<P> {
  /** The story needs these closed pages, and the archive lacks them. */
  store: P[];
  /** These closed pages are no part of the story, but are kept because they hold entries. */
  storeAside: P[];
  /** These archived chapters are no longer part of the story. They are kept, but not read. */
  setAside: string[];
}

/**
 * Plans what the archive must store before the `closed` pages can be deleted. `read` holds, by id, the archived
 * chapters that have the same numbers as those pages.
 */
export function planArchiving<P extends Held>(
  pages: readonly P[],
  closed: (page: P) => boolean,
  archived: readonly ArchivedChapter[],
  read: ReadonlyMap<string, ChapterData>,
): ArchivePlan<P> {
  const story = new Set<unknown>(storyOf(pages, archived));
  const store: P[] = [];
  const storeAside: P[] = [];
  // A copy is left behind when a player has packed a page and has not yet deleted the original.
  const isCopy = (page: P): boolean =>
    pages.some((each) => story.has(each) && each.number === page.number && holdsAllOf(each, page));
  for (const page of pages.filter(closed)) {
    const twin = archived.find(({ id, number }) => {
      const stored = number === page.number && read.get(id);
      return stored && holdsAllOf(stored, page) && holdsAllOf(page, stored);
    });
    if (story.has(page) && twin) story.add(twin);
    else if (story.has(page)) store.push(page);
    else if (written(page).length && !isCopy(page)) storeAside.push(page);
  }
  return { store, storeAside, setAside: archived.filter((each) => !story.has(each)).map(({ id }) => id) };
}
