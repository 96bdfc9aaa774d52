// A schema says what each of its strings holds. Whatever strikes words, resolves links or translates ids walks the
// schema, so no list of field names has to be kept, and a player's text is never taken for an id.
import type * as v from "valibot";

/**
 * - `name` and `words` are what a player wrote, and `prose` is such writing that may hold `@` links.
 * - `html` is what a player wrote in rich text on a sheet.
 * - `boundary` is the text of a line or a veil, which a strike spares.
 * - `player` is a player's own name, which is no part of the story, so a strike spares it too.
 * - `seat`, `user` and `subject` are the ids of a seat, of a user, and of a character or story element.
 * - `sheet` is where a character's sheet is, `picture` is a picture's address, and `id` is any other id or token.
 */
export type TextMark =
  | "name"
  | "words"
  | "prose"
  | "html"
  | "boundary"
  | "player"
  | "seat"
  | "user"
  | "subject"
  | "sheet"
  | "picture"
  | "id";

/**
 * - `seen` is a part of a command that repeats what its sender saw, and that they did not type.
 * - `private` is a list of records that only their owners may read.
 * - `line` is a line of the story, which a strike tells by its id from another that has the same words.
 */
export type PartMark = "seen" | "private" | "line";

/** The ways in which one of valibot's schemas holds others. */
export interface Nested {
  type: string;
  mark?: TextMark | PartMark;
  wrapped?: Nested;
  item?: Nested;
  items?: readonly Nested[];
  entries?: Record<string, Nested>;
  options?: readonly unknown[];
  /** A schema from `byType` lists the schema of each `type` here. */
  variants?: ReadonlyMap<unknown, Nested>;
}

export function marked<S extends v.GenericSchema>(schema: S, mark: TextMark | PartMark): S {
  return { ...schema, mark };
}

/** The way to a value, from its last step back. A step enters a marked part, a list's item or an object's field. */
export type Trail =
  | ({ up: Trail } & ({ mark: PartMark } | { index: number } | { field: string; of: object; fields: Fields }))
  | undefined;
type Fields = Record<string, Nested>;

/** `holder` is the object that has the text as a field. A marked part that has no change of its own is walked into. */
export type Changes = Partial<Record<TextMark, (text: string, holder: object, trail: Trail) => string>> &
  Partial<Record<PartMark, (part: unknown) => unknown>>;

const isSchema = (option: unknown): option is Nested => typeof option === "object";

function visit(schema: Nested, value: unknown, changes: Changes, holder: object, trail?: Trail): unknown {
  const { mark, wrapped, item, items, entries, options, variants } = schema;
  if (value === undefined || value === null) return value;
  if (mark === "seen" || mark === "private" || mark === "line") {
    if (changes[mark]) return changes[mark](value);
    trail = { up: trail, mark };
  } else if (mark) return typeof value === "string" ? (changes[mark]?.(value, holder, trail) ?? value) : value;
  if (wrapped) return visit(wrapped, value, changes, holder, trail);
  if (typeof value !== "object") return value;
  if (options)
    return options.filter(isSchema).reduce((each: unknown, one) => visit(one, each, changes, holder, trail), value);
  if (Array.isArray(value)) {
    const fresh = value.map((each: unknown, i) => {
      const inner = item ?? items?.[i];
      return inner ? visit(inner, each, changes, holder, { up: trail, index: i }) : each;
    });
    return fresh.every((each, i) => each === value[i]) ? value : fresh;
  }
  const fields = variants?.get(Reflect.get(value, "type"))?.entries ?? entries ?? {};
  let fresh = value;
  for (const [key, inner] of Object.entries(fields)) {
    const old: unknown = Reflect.get(value, key);
    const changed = visit(inner, old, changes, value, { up: trail, field: key, of: value, fields });
    if (changed !== old) fresh = { ...fresh, [key]: changed };
  }
  return fresh;
}

/**
 * Returns the data with each marked value changed. Any part that holds no change is returned as the same object. The
 * data need not be valid: what does not fit the schema is left as it is.
 */
export function mapMarked<T>(schema: Nested, data: T, changes: Changes): T {
  // A change replaces a value with one of the same type.
  return visit(schema, data, changes, {}) as T;
}

/** Changes everything that a player wrote. */
export function mapWritten<T>(schema: Nested, data: T, change: (text: string) => string): T {
  return mapMarked(schema, data, { name: change, words: change, prose: change });
}
