import { isBusy } from "../rules/core/procedures.ts";
import type { Chapter } from "./chapter.ts";
import type { AnyCommand } from "./commands.ts";
import { slimSnapshotOf, snapshotOf } from "./format.ts";
import type { ChapterData, Page } from "./store.ts";

export const LONG_CHAPTER = 400;

/** The page turns just before a command, never after one, so the latest action can always be undone. */
export function wantsNewChapter({ links, table }: Chapter, { type }: AnyCommand, long: number): boolean {
  if (type === "startSession") return links.length > 0;
  return links.length >= long && !isBusy(table) && type !== "undo" && type !== "setAside";
}

export function chapterAfter(page: Page, { table, ids, count }: Chapter): ChapterData {
  const snapshot = snapshotOf(table, [...ids], count + 1);
  return { number: page.number + 1, session: table.session.number, opened: false, root: false, snapshot, entries: {} };
}

export function closingSnapshot(page: Page, { opening }: Chapter): string {
  return page.root ? page.snapshot : slimSnapshotOf(opening);
}
