import * as v from "valibot";
import { TableEvent } from "../../rules/core/evolve.ts";
import { partsStored } from "../../rules/core/parts.ts";
import { emptyTable, Table } from "../../rules/core/state.ts";
import { Count, Flag, Id, Ids, PlayerName, SeatId } from "../../rules/core/values.ts";
import { FORMAT, parseStored, type Unreadable } from "./stored.ts";

/** A snapshot remembers this many command ids, so that a late retry is still recognised. */
export const RECENT = 1000;

/** Says how many passages had been struck when something was written. Only later strikes apply to it. */
export const StrikeCount = v.optional(Count);

/** One command is one entry, so nothing half happens. It holds exactly one of the last five fields. */
export const Entry = v.pipe(
  v.object({
    v: v.literal(FORMAT),
    id: Id,
    /** This is the key of the entry that it follows. It is empty in a chapter's first entry. */
    after: v.string(),
    /** This is the seat of whoever wrote it. It is empty in an unsigned entry. */
    by: SeatId,
    as: v.optional(SeatId),
    /** Names a writer of an undo or a stand-in's move who has no seat, since the table does not know them. */
    player: v.optional(PlayerName),
    /** A browser sent the entry by itself, so it is undone along with the entry before it. */
    auto: v.optional(Flag),
    /** The entry is not a move in the game. An undo passes over it, and it stays in effect. */
    quiet: v.optional(Flag),
    strikes: StrikeCount,
    events: v.optional(v.array(TableEvent)),
    undo: v.optional(v.string()),
    /** This is the id of the next chapter's page. */
    next: v.optional(Id),
    /** These are the keys of unreadable or missing entries that a player has set aside. */
    aside: v.optional(v.array(v.string())),
    /**
     * A mark is a signal from one browser to the others: `settle` ends a race, `want` asks for what is missing, and
     * `noPages` says that a player may not add one.
     */
    mark: v.optional(v.picklist(["settle", "want", "noPages"])),
  }),
  v.check(({ events, undo, next, aside, mark }) => [events, undo, next, aside, mark].filter(Boolean).length === 1),
);

export const Snapshot = v.object({
  v: v.literal(FORMAT),
  table: Table,
  recent: Ids,
  /** This is the number of entries in all earlier chapters. */
  count: Count,
  /** This is the key of the previous chapter's entry after which the snapshot was taken. */
  after: v.optional(v.string()),
  /** When the story is too large for `table`, this lists the ids of the layer pages that each page turn wrote. */
  layers: v.optional(v.array(Ids)),
  strikes: StrikeCount,
});

export type Entry = v.InferOutput<typeof Entry>;
export type Snapshot = v.InferOutput<typeof Snapshot>;

export function parseEntry(text: unknown): Entry | Unreadable {
  return parseStored("entry", Entry, text);
}

export function parseSnapshot(text: unknown): Snapshot | Unreadable {
  return parseStored("snapshot", Snapshot, text);
}

export function snapshotOf(
  table: Table,
  recent: string[] = [],
  count = 0,
  after?: string,
  layers?: string[][],
  strikes = table.struck.length,
): string {
  const rest = { recent: recent.slice(-RECENT), count, after, layers, strikes: strikes || undefined };
  return JSON.stringify({ v: FORMAT, table, ...rest } satisfies Snapshot);
}

const EMPTY = emptyTable();
const DROPPED = Object.fromEntries(
  [...partsStored("open"), ...partsStored("layers")].map((part) => [part, EMPTY[part]]),
);

/** A closed chapter keeps enough of its snapshot for its story and ledger, and nothing that grows with the campaign. */
export function slimSnapshotOf({ table, count, after, strikes = table.struck.length }: Snapshot): string {
  return snapshotOf({ ...table, ...DROPPED }, [], count, after, undefined, strikes);
}
