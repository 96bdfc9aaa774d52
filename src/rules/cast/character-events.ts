import * as v from "valibot";
import { byId, toggled, withoutId } from "../core/lists.ts";
import { mapMarked } from "../core/marks.ts";
import { renamed } from "../core/names.ts";
import type { Evolvers } from "../core/shapes.ts";
import { Table } from "../core/state.ts";
import { Bearer, Flag, Name, SeatId, SheetAddress, SubjectId, Text } from "../core/values.ts";
import { withSeat } from "../seats/circle.ts";
import { fateOf, sheetOf } from "./records.ts";
import { ElementTrait, type PlayerCharacter, type StoryElement } from "./state.ts";

export const Fate = v.picklist(["retired", "dead"]);

/** A copy of a character's sheet for the log. It includes the traits only if every player may read them. */
const Noted = v.object({
  ...Bearer.entries,
  seat: SeatId,
  /** Format 2 also stored its earlier names here, and a strike must reach them. */
  aliases: v.optional(v.array(Name)),
  traits: v.optional(v.array(ElementTrait)),
});
export type Noted = v.InferOutput<typeof Noted>;

export const characterEvents = {
  /** The seat plays this character. */
  characterNoted: { character: Noted },
  /** The seat's sheet is blank, so it plays nobody. */
  characterLeft: { seat: SeatId },
  sheetChosen: { seat: SeatId, sheet: SheetAddress },
  /** The player had this sheet on top of their Actor before they first chose one. */
  sheetNoted: { seat: SeatId, sheet: SheetAddress },
  /** `copied` marks an event of format 2, after which the character may have been copied into an element. */
  retired: { character: Bearer, fate: Fate, copied: v.optional(Flag) },
  /** The narrator may use the character like an element. */
  characterReleased: { character: SubjectId },
  /** An element and a character become one record. `note` joins the notes of the two. */
  takenOver: { element: Bearer, character: SubjectId, note: Text },
};

function withCharacter({ characters }: Table, id: string, change: Partial<PlayerCharacter>): Partial<Table> {
  return { characters: characters.map((old) => (old.id === id ? { ...old, ...change } : old)) };
}

/** A character who is played again is no longer dead, retired or the narrator's. */
function playedAgain<R extends Partial<PlayerCharacter>>({
  status: _,
  retired: __,
  remains: ___,
  dying: ____,
  ...record
}: R): Omit<R, "status" | "retired" | "remains" | "dying"> {
  return record;
}

function noted(table: Table, { id, name, seat, traits }: Noted): Partial<Table> {
  const { session, scene } = table;
  const { name: player = name, character: played, first = id } = byId(table.seats, seat) ?? {};
  // An Actor that the narrator had brought in can be given to a player.
  const [known, element] = [byId(table.characters, id), byId(table.elements, id)];
  const fresh = { id, name, note: "", traits: [], by: player, session: session.number, scene: scene.number };
  const { anyKind: _, ...old }: StoryElement = { ...fresh, kind: "person", ...known, ...element };
  // A dead or retired character comes back only if their player has played another character in between.
  const isTakenUp = played !== id || !known || !fateOf(known);
  const record = { ...(isTakenUp ? playedAgain(old) : old), ...renamed(old, name), seat, player };
  const aliases = record.aliases?.filter((each) => each !== player && each !== name);
  const character = { ...record, ...(aliases && { aliases }), kind: "person" as const, traits: traits ?? old.traits };
  return {
    characters: [...withoutId(table.characters, id), character],
    seats: played === id ? table.seats : withSeat(table, seat, () => ({ character: id, first })),
    ...(element && { elements: withoutId(table.elements, id) }),
    ...(isTakenUp &&
      scene.elements.includes(id) && { scene: { ...scene, elements: toggled(scene.elements, id, false) } }),
  };
}

/**
 * Merges a character with an element. The element's id is kept, since the story knew it first, and every reference to
 * the character is changed to that id.
 */
function takenOver(before: Table, id: string, former: string, note: string): Partial<Table> {
  const [element, character] = [byId(before.elements, id), byId(before.characters, former)];
  if (!element || !character) return {};
  const rest = { ...before, elements: withoutId(before.elements, id), characters: [] };
  const table = mapMarked(Table, rest, { subject: (each) => (each === former ? id : each) });
  const { copied: _, ...played } = character;
  const names = [...(element.aliases ?? []), element.name, ...(played.aliases ?? [])];
  const picture = played.picture ?? element.picture;
  const merged: PlayerCharacter = {
    ...played,
    id,
    sheet: sheetOf(played) ?? "",
    formerIds: [...(played.formerIds ?? []), former],
    aliases: [...new Set(names)].filter((name) => name !== played.name),
    note,
    ...(picture && { picture }),
    by: element.by,
    session: element.session,
    scene: element.scene,
  };
  return {
    ...table,
    characters: before.characters.map((each) => (each === character ? merged : each)),
    scene: { ...table.scene, elements: toggled(table.scene.elements, id, false) },
    ties: table.ties.some(({ from, to }) => from === to)
      ? table.ties.filter(({ from, to }) => from !== to)
      : table.ties,
  };
}

export const characterEvolvers: Evolvers<typeof characterEvents> = {
  characterNoted: (table, { character }) => noted(table, character),
  characterLeft: (table, { seat }) => ({ seats: withSeat(table, seat, () => ({ character: null })) }),
  sheetNoted: (table, { seat, sheet }) => ({ seats: withSeat(table, seat, () => ({ sheet })) }),
  sheetChosen: (table, { seat, sheet }) => ({ seats: withSeat(table, seat, () => ({ sheet })) }),
  retired: (table, { character, fate, copied }) =>
    withCharacter(table, character.id, {
      ...(fate === "dead" ? { status: fate } : { retired: true }),
      ...(copied ? { copied } : fate === "dead" && { dying: true }),
    }),
  characterReleased: (table, { character }) => withCharacter(table, character, { remains: true }),
  takenOver: (table, { element, character, note }) => takenOver(table, element.id, character, note),
};
