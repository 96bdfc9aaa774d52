// Programs know a seat by its user's id, and a character by its sheet's address. The log keeps ids of its own, which
// never change, so the API translates in both directions.
import { fateOf, idOfSheet, isCharacter, isSheetAddress, recordOf, sheetOf, storyElements } from "../cast/records.ts";
import type { PlayerCharacter } from "../cast/state.ts";
import { backOf, isFaceDown, preparedBy } from "../preparation/access.ts";
import { PreparedList, type Prepared } from "../preparation/state.ts";
import type { Seat } from "../seats/state.ts";
import { seatIdOf, userAt, userOf } from "../seats/users.ts";
import { clocksFor, type KnownClock } from "../story/clocks.ts";
import { asTyped } from "./links.ts";
import { byId } from "./lists.ts";
import { mapMarked, type Nested } from "./marks.ts";
import { Table } from "./state.ts";

/** Returns data as a program sees it: with the ids that the world has now, and with prose as it was typed. */
export function withPublicIds<T>(table: Table, schema: Nested, data: T): T {
  const records = new Map([...table.elements, ...table.characters].map((record) => [record.id, record]));
  const seat = (id: string): string => userAt(table, id);
  const subject = (id: string): string => {
    const record = records.get(id) ?? byId(table.characters, recordOf({ ...table, elements: [] }, id)?.id);
    if (!record) return seat(id);
    // An element that was linked to an Actor later keeps the id that the program was first given.
    return (isCharacter(record) || isSheetAddress(id) ? sheetOf(record) : undefined) ?? id;
  };
  return mapMarked(schema, data, { seat, subject, prose: asTyped });
}

/** Returns a program's data with the log's own ids. */
export function withLogIds<T>(table: Table, schema: Nested, data: T): T {
  const seat = (user: string): string => seatIdOf(table, user);
  const subject = (id: string): string => {
    if (isSheetAddress(id)) return idOfSheet(table, id);
    return table.seats.find((each) => userOf(each) === id)?.id ?? id;
  };
  return mapMarked(schema, data, { seat, subject });
}

export interface PublicTable extends Table {
  /** `first` marks a seat's first character, and `fate` says what has become of one who is no longer played. */
  characters: (PlayerCharacter & { first?: true; fate?: string })[];
  clocks: KnownClock[];
  /** What everyone sees of each face-down item. */
  faceDown: Prepared[];
}

const withoutBindings = ({ id, name, story, bonus, away, left, rollForMe }: Seat): Seat => ({
  id,
  name,
  story,
  bonus,
  away,
  left,
  ...(rollForMe !== undefined && { rollForMe }),
});

/** Returns the table as `game.system.api.table()` gives it to this user. */
export function publicTable(stored: Table, user: string): PublicTable {
  const table = withPublicIds(stored, Table, { ...stored, preparation: preparedBy(stored, user) });
  const faceDown = withPublicIds(stored, PreparedList, stored.preparation.filter(isFaceDown).map(backOf));
  const clocks = withPublicIds(stored, Table.entries.clocks, clocksFor(stored, user));
  const characters = table.characters.map((character) => {
    const [fate, isFirst] = [fateOf(character), table.seats.some(({ first }) => first === character.id)];
    return { ...character, ...(isFirst && { first: isFirst }), ...(fate && { fate }) };
  });
  return {
    ...table,
    seats: table.seats.map(withoutBindings),
    elements: storyElements(table),
    characters,
    clocks,
    faceDown,
  };
}
