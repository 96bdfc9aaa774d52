import * as v from "valibot";

/** A chapter as it is stored. */
export const ChapterData = v.object({
  /** From 1. A page that was opened by mistake is given 0. */
  number: v.number(),
  /** The session under way when it opened. */
  session: v.number(),
  /** False until the previous chapter's last entry points to it. */
  opened: v.boolean(),
  /** It starts a campaign or a restore, so it keeps its whole snapshot. */
  root: v.boolean(),
  snapshot: v.string(),
  /** Key to JSON text, in the server's order. A blank entry lost a race. */
  entries: v.record(v.string(), v.unknown()),
});
export type ChapterData = v.InferOutput<typeof ChapterData>;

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
