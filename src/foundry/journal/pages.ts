import type { ChapterData, Page, Store } from "../../log/store.ts";
import { ChapterModel } from "../models.ts";
import { cancelled, SYSTEM } from "../system.ts";

type Journal = JournalEntry.Implementation;

export function generationOf(journal: Journal): number {
  return journal.getFlag(SYSTEM, "generation") ?? 0;
}

/** An order that every client agrees on, so that when two Gamemasters make the same thing, all keep the same one. */
export function oldestFirst(a: Journal | Actor.Implementation, b: Journal | Actor.Implementation): number {
  return (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1);
}

/** The table in play first, then those that restores have replaced. */
export function tableJournals(): Journal[] {
  return game.journal
    .filter((journal) => generationOf(journal) > 0)
    .sort((a, b) => generationOf(b) - generationOf(a) || oldestFirst(a, b));
}

/** Nothing if the newest was deleted: falling back on an older one would silently turn back time. */
export function tableJournal(): Journal | undefined {
  const [newest] = tableJournals();
  return newest && generationOf(newest) >= game.settings.get(SYSTEM, "generation") ? newest : undefined;
}

export function pagesOf(journal: Journal): Page[] {
  return journal.pages.contents.flatMap(({ id, system }) => {
    if (!(system instanceof ChapterModel)) return [];
    const { number, session, opened, root, snapshot, entries } = system;
    return { id: id ?? "", number, session, opened, root, snapshot, entries };
  });
}

export function pageData({
  number,
  session,
  opened,
  root,
  snapshot,
  entries,
}: ChapterData): JournalEntryPage.CreateData {
  return { name: String(number), type: "chapter", system: { number, session, opened, root, snapshot, entries } };
}

function stored<T>(result: T | undefined): T {
  if (!result) throw cancelled();
  return result;
}

export function storeIn(journal: Journal): Store {
  return {
    pages: () => (game.journal.has(journal.id ?? "") && generationOf(journal) ? pagesOf(journal) : []),
    async write(page, key, text) {
      stored(await journal.pages.get(page)?.update({ system: { entries: { [key]: text } } }));
    },
    async addPage(chapter) {
      const pages = await journal.createEmbeddedDocuments("JournalEntryPage", [pageData(chapter)]);
      return stored(pages[0]).id;
    },
    async removePage(page) {
      if (journal.pages.has(page)) await journal.deleteEmbeddedDocuments("JournalEntryPage", [page]);
    },
    async amend(pages) {
      const updates = Object.entries(pages).map(([_id, system]) => ({ _id, system }));
      await journal.updateEmbeddedDocuments("JournalEntryPage", updates);
    },
  };
}

/** A table was set up here once, or is here but failed Foundry's validation. */
export function tableExisted(): boolean {
  const isTable = (id: string): boolean => Boolean(game.journal.getInvalid(id, {}).flags[SYSTEM]);
  return game.settings.get(SYSTEM, "generation") > 0 || [...game.journal.invalidDocumentIds].some(isTable);
}
