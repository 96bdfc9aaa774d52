import { SYSTEM } from "../system.ts";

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

/** A table was set up here once, or is here but failed Foundry's validation. */
export function tableExisted(): boolean {
  const isTable = (id: string): boolean => Boolean(game.journal.getInvalid(id, {}).flags[SYSTEM]);
  return game.settings.get(SYSTEM, "generation") > 0 || [...game.journal.invalidDocumentIds].some(isTable);
}
