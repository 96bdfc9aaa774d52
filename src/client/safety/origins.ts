// Says what a text in the log is a copy of, where the record around it shows that.
import { copyOf, recordOf } from "../../rules/cast/records.ts";
import { byId } from "../../rules/core/lists.ts";
import type { Table } from "../../rules/core/state.ts";
import { nameAddress, textIn } from "../../rules/safety/spots.ts";
import type { View } from "../host.ts";
import type { Text } from "./texts.ts";

export const isSubjectsName = ({ address, subject }: Text): boolean => address === nameAddress(subject ?? "");

/** Returns the id of the character that a seat played. The log may have noted them only later. */
export function characterAt(view: View, table: Table, seat: string | undefined): string | undefined {
  const noted = byId(table.seats, seat)?.character ?? byId(view.table.seats, seat)?.first;
  return noted ?? view.players.get(seat ?? "")?.character?.id;
}

/** Returns the id that a record has now. Format 2 copied a dead character into an element, and the two are one. */
function presentId({ table }: View, id: string | undefined): string | undefined {
  return (table.characters.find((each) => id && copyOf(table, each)?.id === id) ?? recordOf(table, id))?.id ?? id;
}

/** Returns the id of whoever has this name. A line of format 2 says only which seat its speaker had. */
export function bearerOf(view: View, { subject, seat, text }: Text): string | undefined {
  if (subject !== seat) return presentId(view, subject);
  const named = view.table.characters.filter(({ name, aliases = [] }) => [name, ...aliases].includes(text));
  // Format 2 also changed a seat's id when it gave the seat to another user.
  return (named.find((each) => each.seat === seat) ?? named[0])?.id ?? subject;
}

/** A trait's id may come from a sheet, and a duplicated Actor has the same ones. So only its owner tells it from another. */
export const isTrait = ({ holder, subject, kind }: Text): boolean =>
  kind === "name" &&
  "rating" in holder &&
  !("bearer" in holder || "wound" in holder) &&
  (subject !== undefined || "id" in holder);

/** Returns the id of the character or element whose trait or option this is. */
export function ownerOf(view: View, table: Table, text: Text): string | undefined {
  const { holder, subject, seat, kind } = text;
  // Only what comes from a sheet is stored as plain words under a seat.
  if (!isTrait(text) && !(kind === "words" && seat)) return undefined;
  const id = subject ?? ("of" in holder ? textIn(holder.of, "id") : undefined) ?? characterAt(view, table, seat);
  return presentId(view, id);
}

/**
 * A secret's heading, a written scene's cast and a claim only repeat a name. For such a text, this returns the ids of
 * those whom it may name, and an empty list if the record does not say.
 */
export function namedBy({ holder, field }: Text): string[] | undefined {
  if (field === "cast") return "castIds" in holder && Array.isArray(holder.castIds) ? holder.castIds.map(String) : [];
  const repeats = field === "name" && (textIn(holder, "kind") === "secret" || "user" in holder);
  return repeats ? [textIn(holder, "about") ?? []].flat() : undefined;
}

/** A line that answers a thread or a clock was typed for that, even if it repeats their words. */
export const isAnswer = ({ holder, field }: Text): boolean => field === "text" && "occasion" in holder;

/** A character with a blank sheet goes by their player's name. */
export function isNamedAfterPlayer({ table, players }: View, text: Text): boolean {
  const seats = table.seats.filter(({ id, character, first }) =>
    [id, character, first, players.get(id)?.character?.id].includes(text.subject),
  );
  const names = [
    ...seats.flatMap(({ name, aliases = [] }) => [name, ...aliases]),
    ...[...players.values()].flatMap(({ character, name }) => (character?.id === text.subject ? name : [])),
    byId(table.characters, text.subject)?.player,
  ];
  return isSubjectsName(text) && names.includes(text.text);
}
