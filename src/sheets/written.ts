// Finds players' words on a sheet, by the marks in the schema of its fields.
import { mapMarked, type Trail } from "../rules/core/marks.ts";
import { redactText, type Strikes } from "../rules/safety/struck.ts";
import { mapSetAside } from "./characters.ts";
import type { Fields, Sheet } from "./edit.ts";
import { SheetFields } from "./fields.ts";
import { LIFE, textAt } from "./items.ts";

/** `holder` is the id of the Item that has the field, or else the life of the character. */
export interface SheetSpot {
  path: string;
  holder: string;
  life: string;
  isItem: boolean;
}

type Change = (text: string, isHtml: boolean, spot: SheetSpot) => string;

/** Changes what players wrote in the fields of one character or Item. */
export function mapFieldText(fields: Fields, change: Change, item?: string): Fields {
  const life = textAt(fields, LIFE);
  const as = (isHtml: boolean) => (text: string, _: object, trail: Trail) => {
    const path = trail && "field" in trail ? trail.field : "";
    return change(text, isHtml, { path, holder: item ?? life, life, isItem: item !== undefined });
  };
  return mapMarked(SheetFields, fields, { name: as(false), words: as(false), html: as(true) });
}

/** Changes what players wrote on a sheet, on its items, and on any characters that are set aside in it. */
export function mapSheetText({ fields, items }: Sheet, change: Change): Sheet {
  const inFields = (each: Fields): Fields => mapFieldText(each, change);
  const changed = Object.entries(items).map(([id, item]) => [id, mapFieldText(item, change, id)] as const);
  return { fields: mapSetAside(inFields(fields), inFields), items: Object.fromEntries(changed) };
}

/** Blacks out what has been struck from the Actor with this UUID. */
export function redactSheet(sheet: Sheet, struck: Strikes, uuid: string): Sheet {
  return struck.length ? mapSheetText(sheet, redactingOn(uuid, struck)) : sheet;
}

/** Returns the change that blacks out what has been struck from a field of the Actor or Item with this UUID. */
export function redactingOn(uuid: string, struck: Strikes): Change {
  return (text, _, spot) => redactText(text, struck, placeOf(uuid), addressOn(uuid, spot));
}

/** Tells a field from the Actor's others. The token's name is a copy of the Actor's. */
export function addressOn(uuid: string, { holder, path }: Pick<SheetSpot, "holder" | "path">): string {
  return `${placeOf(uuid)} ${/\.Item\.(\w+)$/.exec(uuid)?.[1] ?? holder} ${path.replace("prototypeToken.", "")}`;
}

/** An Actor's Items and tokens hold the same passages as the Actor. */
export const placeOf = (uuid: string): string => /.*(Actor\.\w+)/.exec(uuid)?.[1] ?? uuid;
