/** A chapter as it is stored. */
export interface ChapterData {
  /** From 1. A page that was opened by mistake is given 0. */
  number: number;
  /** The session under way when it opened. */
  session: number;
  /** False until the chapter before it has named it. */
  opened: boolean;
  /** It starts a campaign or a restore, so it keeps its whole snapshot. */
  root: boolean;
  snapshot: string;
  /** Key to JSON text, in the server's order. A blank entry lost a race. */
  entries: Readonly<Record<string, unknown>>;
}

export interface Page extends ChapterData {
  id: string;
}

/** Where the log lives. A write resolves once `pages` shows it, and every write that the server took before it. */
export interface Store {
  /** This client's copy. */
  pages(): Page[];
  write(page: string, key: string, text: string): Promise<void>;
  addPage(chapter: ChapterData): Promise<string>;
  removePage(page: string): Promise<void>;
  /** Changes several pages, by id, in one request. */
  amend(pages: Record<string, Partial<Omit<ChapterData, "entries">>>): Promise<void>;
}
