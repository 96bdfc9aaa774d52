import { isQuiet, isUnsigned } from "../../rules/core/decide.ts";
import { isBusy } from "../../rules/core/procedures.ts";
import type { Chapter } from "../chapter.ts";
import type { AnyCommand } from "../commands.ts";
import { snapshotOf } from "./format.ts";
import { NO_STORY } from "./layers.ts";
import type { ChapterData, Page } from "./store.ts";

export const LONG_CHAPTER = 400;

/** The page turns just before a command, never after one, so the latest action can always be undone. */
export function wantsNewChapter(chapter: Chapter, command: AnyCommand, gamemaster: boolean, long: number): boolean {
  const { links, table, chain } = chapter;
  const { type } = command;
  if (type === "startSession") return links.length > 0;
  // A page turn is signed, so it would reveal who sent an unsigned command. It also puts the latest move beyond undo,
  // which a quiet command should not do.
  if (isUnsigned(type) || (isQuiet(command, table) && links.length < 2 * long)) return false;
  if (links.length < long || isBusy(table) || type === "undo" || type === "setAside") return false;
  // Foundry shows an error when it refuses a page, so after one refusal players try again only when a session starts.
  return gamemaster || !chain.entries.some(({ entry }) => entry.mark === "noPages");
}

export function chapterAfter(page: Page, { table, ids, count, head }: Chapter, layers?: string[][]): ChapterData {
  const stored = layers ? { ...table, ...NO_STORY } : table;
  const snapshot = snapshotOf(stored, [...ids], count + 1, head, layers, table.struck.length);
  return { number: page.number + 1, session: table.session.number, opened: false, root: false, snapshot, entries: {} };
}
