// What a world in memory holds. It is never changed in place, so a tab can keep an older copy while news is on its way.
import type {
  ActorFlags,
  CardFields,
  ClaimKind,
  JournalFlags,
  MessageText,
  NotedTable,
  Ownership,
  StoredPicture,
  TurnFlags,
  UserData,
} from "../client/ports.ts";
import type { Page } from "../log/storage/store.ts";
import type { Sheet } from "../sheets/edit.ts";

export interface StoredActor {
  /** The Actor's UUID. */
  id: string;
  created: number;
  sheet: Sheet;
  ownership: Ownership;
  flags: ActorFlags;
}

export interface StoredPage extends Page {
  claims?: Partial<Record<ClaimKind, Record<string, number>>>;
}

export interface StoredJournal {
  id: string;
  created: number;
  flags: JournalFlags;
  pages: StoredPage[];
  pictures?: StoredPicture[];
  /** Only a journal in the archive has this. `page` is the page that its chapter was copied from. */
  archived?: { page: string | undefined; aside: boolean };
}

export interface StoredMessage extends MessageText {
  id: string;
  author: string;
  whisper: string[];
  strikes?: string;
  line?: string;
  card: Omit<CardFields, "record">;
}

export interface WorldData {
  users: UserData[];
  actors: StoredActor[];
  journals: StoredJournal[];
  noted: NotedTable;
  messages: StoredMessage[];
  /** By user id. */
  turns?: Record<string, TurnFlags>;
}

/** Changes the item that has this id, and leaves the list as it is if there is none. */
export function changing<T extends { id: string }>(
  items: readonly T[],
  id: string,
  change: (item: T) => Partial<T>,
): T[] {
  return items.map((item) => (item.id === id ? { ...item, ...change(item) } : item));
}

/** Refuses a write that Foundry's server would refuse. */
export function allow(condition: unknown, action: string): asserts condition {
  if (!condition) throw new Error(`This user may not ${action}.`);
}
