// The documents that a check works on. Each is marked, so that a check which was cut short is tidied up by the next.
import { SYSTEM } from "../system.ts";

export const SHELF = `${SYSTEM}-check`;
export const MARKED = { flags: { [SYSTEM]: { scratch: true } } };

export function isScratch({ flags }: { flags: object }): boolean {
  return foundry.utils.getProperty(flags, `${SYSTEM}.scratch`) === true;
}

export function expect(condition: unknown, failure: string): asserts condition {
  if (!condition) throw new Error(failure);
}

/** Checks that cannot be tried here end with this. */
export class Untried extends Error {}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** For what is on its way to this browser. */
export async function arrival<T>(what: string, look: () => T | null | undefined | false): Promise<T> {
  for (let tries = 0; tries < 100; tries++) {
    const found = look();
    if (found) return found;
    await pause(50);
  }
  throw new Error(`${what} did not arrive`);
}

interface Made {
  id: string;
  flags: object;
  _stats: { createdTime: number | null | undefined };
}

export async function removeScratch(madeBefore = Infinity): Promise<void> {
  const ids = (all: readonly Made[]): string[] =>
    all.filter((each) => isScratch(each) && (each._stats.createdTime ?? 0) < madeBefore).map(({ id }) => id);
  const journals = ids(game.journal.contents);
  // The journal is made first and goes last, so there is nothing else without it.
  if (!journals.length) return;
  await ChatMessage.deleteDocuments(ids(game.messages.contents));
  await Actor.deleteDocuments(ids(game.actors.contents));
  await User.deleteDocuments(ids(game.users.contents));
  await game.packs.get(`world.${SHELF}`)?.deleteCompendium();
  await JournalEntry.deleteDocuments(journals);
}
