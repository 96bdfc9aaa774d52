// Tells what players wrote, each line where it was first written and in its latest wording.
import type { Change } from "../../log/changes.ts";
import { byId } from "../../rules/core/lists.ts";
import type { Table } from "../../rules/core/state.ts";
import type { Moment } from "../../rules/story/state.ts";
import { narrationOf } from "../wording/lines.ts";
import type { Names } from "../wording/types.ts";
import type { Words } from "./types.ts";

export type Place = Pick<Words, "id" | "count" | "standIns">;

export interface Naming {
  players: Names;
  /** Names each seat as the fiction knows it. */
  cast: Names;
}

export function wordsOf(
  { seat, keeper, character, role, text, occasion, picture }: Omit<Moment, "id">,
  table: Table,
  place: Place,
  naming: Naming,
): Words {
  const words: Words = {
    kind: "words",
    ...place,
    seat,
    keeper,
    text,
    ...(occasion && { occasion }),
    ...(picture && { picture }),
  };
  if (role) {
    const isOwn = byId(table.characters, character)?.seat === seat;
    const isLent = seat === table.narrator && !keeper && !isOwn && !table.scene.elements.includes(character ?? "");
    return {
      ...words,
      speaker: { id: character, name: role },
      voicedBy: character && isLent ? naming.players(table)(seat) : undefined,
    };
  }
  // A player's narration is told under their name, since it may be in the first person.
  const isPlayer = !keeper && seat !== table.narrator && byId(table.seats, seat);
  return isPlayer ? { ...words, teller: naming.cast(table)(seat) } : words;
}

/** Returns the line of a player's words that this event adds to the story, if it adds one. */
export function wordsIn({ event, before }: Change, place: Place, naming: Naming): Words | undefined {
  if (event.type === "momentAdded") return wordsOf(event.moment, before, { ...place, id: event.moment.id }, naming);
  const narration = narrationOf(event, before);
  return narration?.text ? wordsOf(narration, before, { ...place, id: `${place.id}w` }, naming) : undefined;
}
