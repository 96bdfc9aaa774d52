import { actorOf, playedAt, sheetOf } from "../../rules/cast/records.ts";
import { byId } from "../../rules/core/lists.ts";
import type { Table } from "../../rules/core/state.ts";
import type { SeatId } from "../../rules/core/values.ts";
import { userAt } from "../../rules/seats/users.ts";
import { characterOf, isCharacterOf } from "../characters.ts";
import type { ActorData, Ports } from "../ports.ts";

/** A seat whose user is gone has the Actor that the table last named for it, or else the one that its user owned. */
export function characterAt(ports: Ports, table: Table, id: SeatId): ActorData | undefined {
  const seat = byId(table.seats, id);
  const user = userAt(table, id);
  const present = byId(ports.users.list(), user);
  if (present && !seat?.handover) return characterOf(ports, present);
  const played = playedAt(table, id);
  const sheet = (!seat?.handover && played && sheetOf(played)) || seat?.sheet;
  const actors = ports.actors.list();
  return (
    actors.find(({ uuid }) => sheet && uuid === actorOf(sheet)) ??
    // Format 2 noted the seat on the Actor.
    actors.find(({ flags }) => flags.seat === user) ??
    actors.find((actor) => isCharacterOf(actor, user))
  );
}
