// Gives users the Actors that the table says their seats play.
import { actorOf } from "../../rules/cast/records.ts";
import { byId } from "../../rules/core/lists.ts";
import type { SeatId } from "../../rules/core/values.ts";
import { asName, userOf } from "../../rules/seats/users.ts";
import { bearerOf, OWNERSHIP, playersOf } from "../characters.ts";
import type { Client } from "../client.ts";
import type { Ports } from "../ports.ts";
import type { ActorData, UserData } from "../ports/actors.ts";
import { characterAt } from "./character-at.ts";

/** Makes an Actor this user's character, and no longer that of the users in `from`. The user keeps any that they had. */
async function handOver(
  ports: Ports,
  { uuid, ownership: levels }: ActorData,
  user: UserData,
  from: readonly UserData[],
): Promise<void> {
  const { actors, users } = ports;
  const others = from.filter(({ id }) => id !== user.id);
  const ownership = Object.fromEntries(others.map(({ id }) => [id, levels.default ?? OWNERSHIP.none]));
  const isAssignedTo = ({ id }: UserData): boolean => byId(users.list(), id)?.character === uuid;
  // A user without a character is given the one that was made for them, so this one must lose that mark.
  if (others.length) await actors.update(uuid, { ownership, flags: { madeFor: "" } });
  for (const other of others) if (isAssignedTo(other)) await users.assign(other.id, undefined);
  if (!user.gamemaster && (levels[user.id] ?? levels.default) !== OWNERSHIP.owner)
    await actors.update(uuid, { ownership: { [user.id]: OWNERSHIP.owner } });
  if (!isAssignedTo(user)) await users.assign(user.id, uuid);
}

/**
 * Hands over every Actor that a seat waits for, and then tells the table. Until then the table takes no notice of the
 * characters that those users have, so a handover that is cut short records nothing false, and can be finished later.
 */
export async function handOverSeats(client: Client): Promise<void> {
  const { ports, table } = client;
  const due = table.seats.flatMap((seat) =>
    seat.handover && seat.sheet ? { user: userOf(seat), uuid: actorOf(seat.sheet) } : [],
  );
  // Who plays what is read before any of it changes. Two seats can share one character.
  const keeps = (user: string, uuid: string): boolean => due.some((each) => each.uuid === uuid && each.user === user);
  const moves = due.map((each) => ({
    ...each,
    from: playersOf(ports, each.uuid).filter(({ id }) => !keeps(id, each.uuid)),
  }));
  for (const { user: id, uuid, from } of moves) {
    const [user, actor] = [byId(ports.users.list(), id), ports.actors.get(uuid)];
    if (user && actor) await handOver(ports, actor, user, from);
  }
  await client.submit({ type: "finishHandover" });
}

/** Gives a user a vacant seat. Its character follows, as one of the Gamemaster's chores. */
export function giveSeat(client: Client, seat: SeatId, id: string): Promise<boolean> {
  const { ports, table, view } = client;
  const [user, actor] = [byId(ports.users.list(), id), characterAt(ports, table, seat)];
  const chosen = byId(table.seats, seat)?.sheet;
  const sheet = actor && (chosen && actorOf(chosen) === actor.uuid ? chosen : bearerOf(actor).id);
  return client.send(
    { type: "giveSeat", seat, user: id, name: asName(user?.name ?? "") || id, sheet },
    { as: view.own },
  );
}
