// Says whom `@` can name at a table.
import type { Sender } from "../core/context.ts";
import { byId } from "../core/lists.ts";
import { renamed } from "../core/names.ts";
import type { Table } from "../core/state.ts";
import type { SeatId } from "../core/values.ts";
import { userOf } from "../seats/users.ts";
import { Directory } from "./directory.ts";
import { copyOf, fateOf, idOfSheet, isBlank, sheetInPlay, sheetOf } from "./records.ts";
import type { PlayerCharacter, StoryElement } from "./state.ts";

/** A story element or a player's character. Only a character has a `seat`. */
export interface Someone extends Pick<StoryElement, "id" | "name" | "aliases" | "kind" | "picture"> {
  formerIds?: string[] | undefined;
  note?: string;
  seat?: SeatId;
  status?: string | undefined;
}

type World = Pick<Sender, "characterOf" | "sheets" | "userOf">;

function asSomeone(table: Table, character: PlayerCharacter, { sheets = [] }: World): Someone {
  const { id, name, kind, seat, aliases = [], formerIds } = character;
  const picture = character.picture ?? byId(sheets, sheetOf(character))?.picture;
  const own = { id, name, kind, seat, aliases, formerIds, picture, status: fateOf(character) };
  const copy = copyOf(table, character);
  // The copy has the wounds and the ties, so the two go by its id.
  return copy ? { ...own, ...copy, status: copy.status ?? own.status, formerIds: [id] } : own;
}

/** A character who is in play goes by what their sheet says now, even before the record has noted them. */
function charactersAt(table: Table, world: World): Someone[] {
  const all = new Map<string, Someone>();
  for (const character of table.characters) {
    const seat = byId(table.seats, character.seat);
    // Format 2 noted blank sheets too.
    if (seat && isBlank({ name: character.name, empty: !character.traits.length && !fateOf(character) }, seat))
      continue;
    all.set(character.id, asSomeone(table, character, world));
  }
  for (const seat of table.seats) {
    const sheet = seat.handover ? undefined : sheetInPlay(table, seat.id, world);
    if (!sheet || isBlank(sheet, seat, world.userOf?.(userOf(seat))?.name)) continue;
    const id = idOfSheet(table, sheet.id);
    const noted = all.get(id) ?? { id, name: sheet.name, kind: "person", seat: seat.id };
    all.set(id, { ...noted, ...renamed(noted, sheet.name), picture: sheet.picture ?? noted.picture });
  }
  return [...all.values()];
}

const directories = new WeakMap<Table["elements"], { from: unknown[]; directory: Directory<Someone> }>();

export function directoryAt(table: Table, world: World): Directory<Someone> {
  const { elements, deleted, setting } = table;
  const characters = charactersAt(table, world);
  const from = [deleted, setting.characters, JSON.stringify(characters)];
  const known = directories.get(elements);
  if (known?.from.every((part, i) => part === from[i])) return known.directory;
  const ids = new Set(characters.map(({ id }) => id));
  // A playset names all of its characters, though some will never be played.
  const absent = [...deleted, ...setting.characters.map(({ name }) => name)];
  const directory = new Directory<Someone>([...elements.filter(({ id }) => !ids.has(id)), ...characters], absent);
  directories.set(elements, { from, directory });
  return directory;
}
