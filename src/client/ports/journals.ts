import type { Held, ArchivedChapter } from "../../log/storage/archive.ts";
import type { ChapterData, Page } from "../../log/storage/store.ts";
import type { Progress } from "../../waiting.ts";

/** docs/log.md says what each of these means. */
export interface JournalFlags {
  campaign?: string;
  generation?: number;
  home?: { id: string; created?: number };
  replaced?: boolean;
  cast?: Record<string, string>;
}

/** Gamemasters and players claim under different names, so that a player's claim never holds up a Gamemaster. */
export type ClaimKind = "archivists" | "packers";

export type PageChange = Partial<Pick<Page, "snapshot" | "entries" | "packed">>;

/** A picture that a player has added. It has a page of its own, so that the log's entries hold only its `id`. */
export interface StoredPicture {
  page: string;
  /** The start of the SHA-256 hash of its data. */
  id: string;
  /** The id of the user who added it. It is empty for one that came in a playset or a backup. */
  by: string;
  /** The picture as a data URL. It is empty once the picture has been moved to a `file`, or `removed`. */
  data: string;
  /** A removed picture keeps this path until a Gamemaster's browser has overwritten the file. */
  file: string;
  removed: boolean;
}

/** A journal of chapters. It is always the same object for one journal, and always shows this client's latest copy. */
export interface Journal {
  readonly id: string;
  /** The server's time when it was made. */
  readonly created: number;
  readonly flags: JournalFlags;
  readonly isOwner: boolean;
  readonly isDeleted: boolean;
  /** A deleted journal still returns the pages that it last had. */
  pages(): Page[];
  /** Stores these entries, even those that this client's copy has already. Rejects if they were not stored. */
  write(page: string, entries: Record<string, string>): Promise<void>;
  /** Resolves to the new page's id. */
  addPage(page: Omit<Page, "id">): Promise<string>;
  /** Entries are merged into those on the page. A page that has gone is passed over. */
  updatePage(page: string, change: PageChange): Promise<void>;
  removePages(pages: string[]): Promise<void>;
  /** Returns each tab that has left a claim on any page, with the time when it lapses, in the server's order. */
  claims(kind: ClaimKind): [tab: string, until: number][];
  claim(page: string, kind: ClaimKind, tab: string, until: number): Promise<void>;
  pictures(): StoredPicture[];
  addPicture(picture: Omit<StoredPicture, "page">): Promise<void>;
  updatePicture(page: string, change: Partial<Omit<StoredPicture, "page" | "id">>): Promise<void>;
  setFlags(flags: JournalFlags): Promise<void>;
  delete(): Promise<void>;
}

/** The table that the world's settings say is in play. Only a Gamemaster can change it. */
export interface NotedTable {
  campaign: string;
  generation: number;
}

export interface Journals {
  /** Returns every journal in the world that holds a table. */
  list(): Journal[];
  /** Returns whether the world has a table's journal that is too damaged to be listed. */
  hasInvalid(): boolean;
  /** Makes a journal that every player owns. */
  create(id: string, flags: JournalFlags, firstPage: ChapterData): Promise<Journal>;
  noted(): NotedTable;
  note(table: NotedTable): Promise<void>;
  /** The listener is called when a journal is made or deleted. */
  onListChange(listener: () => void): void;
  /** The listener is called when a journal changes, or one of its pages changes or is deleted. */
  onChange(listener: (journal: Journal) => void): void;
  /** The listener is called when a picture is added to any journal, or changed. */
  onPictures(listener: () => void): void;
}

/** Holds closed chapters, which are not sent on joining. Every player can read it, and only a Gamemaster can write. */
export interface Archive {
  isLocked(): boolean;
  /** Lists a campaign's chapters, except those that are set aside. */
  list(campaign: string): Promise<ArchivedChapter[]>;
  /** Resolves to the chapters by id. One that cannot be read is left out. */
  read(chapters: readonly { id: string }[], progress?: Progress): Promise<Map<string, ChapterData>>;
  /** Resolves only once every chapter is stored. */
  add(campaign: string, chapters: readonly Held[], options?: { aside?: boolean; progress?: Progress }): Promise<void>;
  /** Keeps these chapters, but no longer lists them. */
  setAside(chapters: readonly ArchivedChapter[]): Promise<void>;
  /** Deletes the chapters that `list` gives for a campaign. */
  remove(campaign: string): Promise<void>;
  /** Loads everything in the archive, with one journal for each chapter. */
  journals(): Promise<Journal[]>;
}
