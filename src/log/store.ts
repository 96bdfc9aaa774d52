/** A chapter as it is stored. */
export interface ChapterData {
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
  /** In one request: marks both pages as opened and replaces the closed one's snapshot. */
  turnPage(closed: string, snapshot: string, opened: string): Promise<void>;
}
