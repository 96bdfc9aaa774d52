// Finds the one record of a character or an element, and the sheet that it is bound to.
import { freeId, originOf } from "../core/bindings.ts";
import type { Character, Sender } from "../core/context.ts";
import { byId } from "../core/lists.ts";
import type { Table } from "../core/state.ts";
import type { SeatId } from "../core/values.ts";
import type { Seat } from "../seats/state.ts";
import { asName, userAt } from "../seats/users.ts";
import type { PlayerCharacter, StoryElement } from "./state.ts";

const LIFE = /\.life-\w+$/;

/** Only an Actor's UUID has a dot in it. */
export const isSheetAddress = (id: string): boolean => id.includes(".");

/** `life` tells apart the characters in one Actor. The first has the empty string. */
export const sheetAddress = (actor: string, life: string): string => (life ? `${actor}.${life}` : actor);
export const actorOf = (sheet: string): string => sheet.replace(LIFE, "");
export const lifeAt = (sheet: string): string => sheet.slice(actorOf(sheet).length + 1);

/** Returns the address of the sheet that a record is bound to. */
export function sheetOf({ id, sheet }: Pick<StoryElement, "id" | "sheet">): string | undefined {
  return (sheet ?? (isSheetAddress(id) && originOf(id))) || undefined;
}

type Cast = Pick<Table, "characters" | "elements">;

function characterWith({ characters }: Cast, id: string | null | undefined): PlayerCharacter | undefined {
  return characters.find((each) => each.id === id || each.formerIds?.includes(id ?? ""));
}

type Finder = (elements: readonly StoryElement[], key: string | undefined) => StoryElement | undefined;

/**
 * A story can have thousands of elements, and each redraw asks for the same few, so a list keeps its answers. A whole
 * index would be built again at each change of an element, which would slow a replay.
 */
function finder(keyOf: (element: StoryElement) => string | undefined): Finder {
  const answers = new WeakMap<readonly StoryElement[], Map<string, StoryElement | undefined>>();
  return (elements, key) => {
    if (key === undefined) return undefined;
    const known = answers.get(elements) ?? new Map<string, StoryElement | undefined>();
    answers.set(elements, known);
    if (!known.has(key))
      known.set(
        key,
        elements.find((each) => keyOf(each) === key),
      );
    return known.get(key);
  };
}

const withId = finder(({ id }) => id);
const withSheet = finder(sheetOf);

function boundTo({ characters, elements }: Cast, sheet: string): StoryElement | undefined {
  return characters.find((each) => sheetOf(each) === sheet) ?? withSheet(elements, sheet);
}

/** Finds a record by its id, or else by the address of its sheet. */
export function recordOf(table: Cast, id: string | undefined): StoryElement | undefined {
  if (!id) return undefined;
  return (
    characterWith(table, id) ?? withId(table.elements, id) ?? (isSheetAddress(id) ? boundTo(table, id) : undefined)
  );
}

/** Returns the id of the record that is bound to a sheet, or the id that a new record of it will get. */
export function idOfSheet(table: Cast, sheet: string): string {
  return (
    boundTo(table, sheet)?.id ?? freeId(sheet, (id) => Boolean(characterWith(table, id) ?? withId(table.elements, id)))
  );
}

/** Returns the address of the sheet behind an id, which need not have a record yet. */
export function sheetBehind(table: Cast, id: string): string | undefined {
  return sheetOf(recordOf(table, id) ?? { id });
}

const withRemains = new WeakMap<Table["elements"], { characters: Table["characters"]; all: StoryElement[] }>();

/** Lists what the narrator can use: the elements, and the characters whom their players have left in the story. */
export function storyElements({ elements, characters }: Cast): StoryElement[] {
  const known = withRemains.get(elements);
  if (known?.characters === characters) return known.all;
  const left = characters.filter(({ remains }) => remains);
  const all = left.length ? [...elements, ...left] : elements;
  withRemains.set(elements, { characters, all });
  return all;
}

/** Finds one of the `storyElements`. */
export function elementWith(table: Cast, id: string | undefined): StoryElement | undefined {
  const record = withId(storyElements(table), id) ?? recordOf(table, id);
  return record && (!isCharacter(record) || record.remains) ? record : undefined;
}

export function isCharacter(record: StoryElement): record is PlayerCharacter {
  return "seat" in record;
}

export function fateOf({ status, retired }: PlayerCharacter): "dead" | "gone" | "retired" | undefined {
  if (status === "dead" || status === "gone") return status;
  return retired ? "retired" : undefined;
}

/** Returns the record of the character that a seat plays. */
export function playedAt(table: Table, seat: SeatId): PlayerCharacter | undefined {
  return characterWith(table, byId(table.seats, seat)?.character);
}

/** Returns the record of the first character that a seat played. */
export function firstAt(table: Table, seat: SeatId): PlayerCharacter | undefined {
  return characterWith(table, byId(table.seats, seat)?.first);
}

/** Finds the element that format 2 made of a character who died or retired. The two are shown as one. */
export function copyOf({ elements }: Cast, { copied, name, aliases = [] }: PlayerCharacter): StoryElement | undefined {
  const names = [name, ...aliases];
  const wasCalledSo = (element: StoryElement): boolean =>
    names.includes(element.aliases?.[0] ?? element.name) || element.name === name;
  return copied ? elements.find((element) => element.kind === "person" && wasCalledSo(element)) : undefined;
}

/** The host says which Actor a user has, and the log says which of the characters in that Actor is played. */
export function sheetInPlay(
  table: Table,
  id: SeatId,
  { characterOf, sheets = [] }: Pick<Sender, "characterOf" | "sheets">,
): Character | undefined {
  const seat = byId(table.seats, id);
  const onTop = characterOf(userAt(table, id));
  if (!onTop || !seat?.sheet || seat.sheet === onTop.id || actorOf(seat.sheet) !== actorOf(onTop.id)) return onTop;
  return byId(sheets, seat.sheet) ?? { id: seat.sheet, name: seat.name, options: [], empty: true };
}

/** A sheet that has nothing on it but its player's name is nobody yet. */
export function isBlank({ name, empty }: Pick<Character, "name" | "empty">, seat: Seat, player?: string): boolean {
  return Boolean(empty) && [seat.name, ...(seat.aliases ?? []), player].includes(asName(name));
}

/** An element that was made up in passing, as an opponent may be, is not known to be a thing. */
export function filedUnder({ kind, anyKind }: StoryElement): StoryElement["kind"] | "unsorted" {
  return anyKind ? "unsorted" : kind;
}
