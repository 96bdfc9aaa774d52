// Formats 1 and 2 replaced one id with another, and the entries after such an event use the new id. So these events
// must still replay as they did. No command emits them.
import { withSeat } from "../seats/circle.ts";
import { mapMarked } from "./marks.ts";
import type { Evolvers } from "./shapes.ts";
import { Table } from "./state.ts";
import { PlayerName, SeatId, SubjectId } from "./values.ts";

const events = {
  seatReclaimed: { seat: SeatId, by: SeatId },
  /** A seat that the user already had was kept under the id `former`. */
  seatGiven: { seat: SeatId, user: SeatId, name: PlayerName, was: PlayerName, former: SeatId },
  actorLinked: { element: SubjectId, actor: SubjectId },
  tiesMoved: { from: SubjectId, to: SubjectId },
};

/** The change includes the ids that are made from this one, as a cite's is made from its element's. */
function withIdChanged(table: Table, from: string, to: string): Table {
  const change = (id: string): string => (id === from || id.startsWith(`${from}.`) ? to + id.slice(from.length) : id);
  return mapMarked(Table, table, { seat: change, user: change, subject: change, id: change });
}

const evolvers: Evolvers<typeof events> = {
  seatReclaimed: (table, { seat, by }) => withIdChanged(table, seat, by),
  seatGiven(before, { seat, user, name, former }) {
    const table = withIdChanged(withIdChanged(before, user, former), seat, user);
    return { ...table, seats: withSeat(table, user, () => ({ name, away: false })) };
  },
  actorLinked: (table, { element, actor }) => withIdChanged(table, element, actor),
  tiesMoved({ ties }, { from, to }) {
    const moved = (end: string): string => (end === from ? to : end);
    return { ties: ties.map((tie) => ({ ...tie, from: moved(tie.from), to: moved(tie.to) })) };
  },
};

export const oldFormatFeature = { commands: {}, deciders: {}, events, evolvers };
