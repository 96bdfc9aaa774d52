import type { Link } from "../../log/chapter.ts";
import { actorOf, sheetBehind } from "../../rules/cast/records.ts";
import { byId } from "../../rules/core/lists.ts";
import { openProcedures } from "../../rules/core/procedures.ts";
import type { SeatId } from "../../rules/core/values.ts";
import { seatIdOf, userAt } from "../../rules/seats/users.ts";
import { settledRoleAt } from "../../story/wording/roles.ts";
import { characterOf, isSeenByAll } from "../characters.ts";
import type { Client } from "../client.ts";
import type { View } from "../host.ts";
import type { Speaker } from "../ports.ts";

/** Returns who made a move on a card, in the fiction: a player's character, or the narrator's opponent. */
export function speakerOf(
  { ports, characterName }: Client,
  { entry, before, after, undid }: Link,
): Speaker | undefined {
  const seat = entry.as ?? entry.by;
  const table = [before, after].find((each) => byId(openProcedures(each)[0]?.parties ?? [], seat));
  const role = !undid && table && settledRoleAt(table, seat, characterName);
  if (!role) return undefined;
  const user = byId(ports.users.list(), userAt(table, seat));
  const sheet = role.id && sheetBehind(table, role.id);
  const opponent = sheet ? ports.actors.get(actorOf(sheet)) : undefined;
  const actor = role.id ? opponent : user && characterOf(ports, user);
  // Modules show a speaker's portrait, which would give a hidden Actor away.
  return { alias: role.name, ...(actor?.home === "world" && isSeenByAll(ports, actor) && { actor: actor.uuid }) };
}

/** Says who is writing a chat message. The message keeps this, since seats, characters and the chair all move on. */
export interface Author {
  seat: SeatId;
  narrating: boolean;
  character?: string;
}

export function authorNow({ table, own, players }: View): Author {
  const character = players.get(own)?.character?.id;
  return { seat: own, narrating: table.narrator === own, ...(character && { character }) };
}

/**
 * Keeps a chat message as a moment. A message from format 2 says less of its author, and may have only a speaker's name.
 * One that joins by itself comes with the id of its move.
 */
export function keepAsMoment(
  client: Client,
  text: string,
  user: string,
  author: Partial<Author> & { alias?: string; voice?: string },
  id?: string,
): Promise<boolean> {
  const { table, view } = client;
  const { seat = seatIdOf(table, user), narrating = false, alias = "", voice } = author;
  const named = table.characters.find(
    (each) => each.seat === seat && [each.name, ...(each.aliases ?? [])].includes(alias),
  );
  const moment = {
    type: "addMoment",
    text,
    narrating,
    character: author.character ?? named?.id,
    ...(voice && { voice }),
  } as const;
  // The rules keep a named speaker's words only once in a scene, but a player may well say "No." twice.
  return id ? client.send(moment, { as: view.own, id }) : client.send({ ...moment, speaker: seat });
}
