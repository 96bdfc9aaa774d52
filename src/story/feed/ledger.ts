import type { Link } from "../../log/chapter.ts";
import { ledgerOf, recordOfSession, type LedgerRow } from "../../log/history.ts";
import type { ChapterData } from "../../log/storage/store.ts";
import { byId } from "../../rules/core/lists.ts";
import type { Pool, SeatId } from "../../rules/core/values.ts";
import { linesOf, type Line } from "../wording/lines.ts";
import type { Names } from "../wording/types.ts";
import { actedFor, summaryOf } from "./summaries.ts";

export interface LedgerLine {
  seat: SeatId;
  name: string;
  /** The scene's number is undefined between sessions. */
  scene: number | undefined;
  cause: Line[];
  change: Pool;
  balance: Pool;
}

export interface SessionLedger {
  ledger: LedgerLine[];
  /** `points` holds a seat's total at the start of the session, and then after each change to anyone's pool. */
  pools: { seat: SeatId; name: string; opening: Pool | undefined; points: number[] }[];
  damaged: number[];
  newer: boolean;
}

function ledgerLine({ link, event, seat, change, balance }: LedgerRow, names: Names): LedgerLine {
  const cause = event ? [...linesOf(event, link.after, names), ...actedFor(link, names)] : summaryOf(link, names);
  const name = names(byId(link.after.seats, seat) ? link.after : link.before)(seat);
  const isBetween = [link.before, link.after].every(({ session }) => session.phase === "closed");
  return { seat, name, scene: isBetween ? undefined : link.after.scene.number, cause, change, balance };
}

function poolsOf(links: Link[], rows: LedgerRow[], names: Names): SessionLedger["pools"] {
  const first = links[0]?.before;
  const last = links.at(-1)?.after;
  if (!first || !last) return [];
  const seats = last.seats.filter(({ id, left }) => !left || rows.some(({ seat }) => seat === id));
  return seats.map(({ id }) => {
    const opening = byId(first.seats, id);
    // A newcomer's line starts from the points that they sat down with.
    const start = opening ?? rows.find(({ seat }) => seat === id)?.balance;
    let now = start ? start.story + start.bonus : 0;
    const points = [now, ...rows.map(({ seat, balance }) => (now = seat === id ? balance.story + balance.bonus : now))];
    return { seat: id, name: names(last)(id), opening, points };
  });
}

export function sessionLedger(chapters: ChapterData[], number: number, names: Names): SessionLedger {
  const record = recordOfSession(chapters, number);
  // A start that was undone changed nothing, and the last session may have gone on after it.
  const start = record.links.findLastIndex(({ before }) => before.session.number < number);
  const links = record.links.slice(Math.max(0, start));
  const rows = ledgerOf(links);
  return {
    ledger: rows.map((row) => ledgerLine(row, names)),
    pools: poolsOf(links, rows, names),
    damaged: record.damaged,
    newer: record.newer,
  };
}
