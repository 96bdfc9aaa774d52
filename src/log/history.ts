import type { TableEvent } from "../rules/core/evolve.ts";
import { byId } from "../rules/core/lists.ts";
import type { Table } from "../rules/core/state.ts";
import type { Pool, SeatId } from "../rules/core/values.ts";
import { readChapter, type Chapter, type Link } from "./chapter.ts";
import { parseSnapshot } from "./storage/format.ts";
import { changesOf, type Change } from "./changes.ts";
import type { ChapterData } from "./storage/store.ts";
import type { Unreadable } from "./storage/stored.ts";

/** Returns the chapters that can hold part of a session, or of those from it to `last`. `chapters` must be in order. */
export function chaptersOfSession<C extends Pick<ChapterData, "session">>(
  chapters: readonly C[],
  session: number,
  last = session,
): C[] {
  return chapters.filter((chapter, i) => chapter.session <= last && session <= (chapters[i + 1]?.session ?? Infinity));
}

export interface SessionRecord {
  /** This is the table before the first link, if the session was already under way by then. */
  opening?: Table | undefined;
  /** These links are everything that happened, undos included. */
  links: Link[];
  /** These are the links that were not undone. */
  inEffect: Link[];
  /** These are the numbers of the chapters that could not be read in full. */
  damaged: number[];
  /** Part of the session was written by a later release. */
  newer: boolean;
}

function isFromNewer(chapter: Chapter | Unreadable): boolean {
  return typeof chapter === "string" ? chapter === "newer" : chapter.isNewer;
}

/** Returns the key of the previous chapter's entry at which this chapter took over. */
export function endBefore(data: ChapterData | undefined): string | undefined {
  const snapshot = data && parseSnapshot(data.snapshot);
  return typeof snapshot === "object" ? snapshot.after : undefined;
}

/** A stored chapter that has been replayed, or could not be. */
export interface Replayed {
  number: number;
  session: number;
  chapter: Chapter | Unreadable;
}

/** `next` is the chapter after this one, which says where this one ended. */
export function replayed(data: ChapterData, next: ChapterData | undefined): Replayed {
  return { number: data.number, session: data.session, chapter: readChapter(data, undefined, endBefore(next)) };
}

export function recordAmong(chapters: readonly Omit<Replayed, "session">[], session: number): SessionRecord {
  const record: SessionRecord = { links: [], inEffect: [], damaged: [], newer: false };
  const belongs = ({ before, after }: Link): boolean =>
    Math.max(before.session.number, after.session.number) === session;
  for (const { number, chapter } of chapters) {
    if (isFromNewer(chapter)) record.newer = true;
    else if (typeof chapter === "string" || chapter.problems.size) record.damaged.push(number);
    if (typeof chapter === "string") continue;
    if (!record.links.length && chapter.start.session.number === session) record.opening ??= chapter.start;
    record.links.push(...chapter.links.filter(belongs));
    record.inEffect.push(...chapter.inEffect.filter(belongs));
  }
  return record;
}

export function recordOfSession(chapters: readonly ChapterData[], session: number): SessionRecord {
  return recordAmong(
    chapters.map((data, i) => replayed(data, chapters[i + 1])),
    session,
  );
}

export interface LedgerRow {
  link: Link;
  /** This is undefined for an undo. */
  event: TableEvent | undefined;
  seat: SeatId;
  name: string;
  change: Pool;
  balance: Pool;
}

/** Each row is the difference between two states of the table, so the ledger cannot fail to add up. */
export function ledgerOf(links: readonly Link[]): LedgerRow[] {
  const rows: LedgerRow[] = [];
  const none = { story: 0, bonus: 0 };
  for (const link of links) {
    if (link.before.seats === link.after.seats) continue;
    const changes: Change<TableEvent | undefined>[] = link.undid ? [{ ...link, event: undefined }] : changesOf(link);
    for (const { event, before, after } of changes) {
      for (const [seat, name] of new Map([...before.seats, ...after.seats].map(({ id, name }) => [id, name]))) {
        const old = byId(before.seats, seat) ?? none;
        const { story, bonus } = byId(after.seats, seat) ?? none;
        const change = { story: story - old.story, bonus: bonus - old.bonus };
        if (change.story || change.bonus) rows.push({ link, event, seat, name, change, balance: { story, bonus } });
      }
    }
  }
  return rows;
}

/**
 * Replays these chapters from the last root, which keeps its whole snapshot, and returns the final table. Returns
 * undefined if a chapter is missing, unreadable or cut short.
 */
export function replay(chapters: readonly ChapterData[]): Table | "newer" | undefined {
  const root = chapters.findLastIndex((chapter) => chapter.root);
  let table: Table | undefined;
  for (const [i, data] of root < 0 ? [] : chapters.slice(root).entries()) {
    const end = endBefore(chapters[root + i + 1]);
    const chapter = readChapter(data, table, end);
    if (isFromNewer(chapter)) return "newer";
    if (typeof chapter === "string" || data.number !== (chapters[root]?.number ?? 0) + i) return undefined;
    if (!chapter.next && chapter.head !== end && data !== chapters.at(-1)) return undefined;
    table = chapter.table;
  }
  return table;
}
