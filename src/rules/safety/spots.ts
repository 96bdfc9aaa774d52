// Gives each text in the log or on a card an address, so that a strike can tell apart two texts that have the same words.
// The address comes from the schema's marks and the ids around the text, and never from any words.
import { mapMarked, type Nested, type Trail } from "../core/marks.ts";

export interface Spot {
  /** The fields and ids that lead to the text. It starts afresh at a character, an element or a prepared item. */
  address: string;
  /** The id of the line or private record that holds the text. Only a strike that names this place reaches it. */
  place: string | undefined;
  isPrivate: boolean;
  /** The id of the nearest character, element or prepared item that holds the text. */
  subject: string | undefined;
  /** The nearest seat around the text. */
  seat: string | undefined;
  /** The object that has the text in its `field`. */
  holder: object;
  field: string;
}

export type Written = "name" | "words" | "prose";

const markIn = (schema: Nested | undefined): Nested["mark"] => schema && (schema.mark ?? markIn(schema.wrapped));

/** Returns a field's text. Stored data has not been checked, so the field may hold anything. */
export function textIn(holder: unknown, field: string): string | undefined {
  const value: unknown = typeof holder === "object" && holder ? Reflect.get(holder, field) : undefined;
  return typeof value === "string" ? value : undefined;
}

/** Every copy of a character's or an element's name that stands beside its id has this address. */
export const nameAddress = (subject: string): string => `${subject}.name`;
/** The traits of one character or element all have different names, so this address and the words pick out one. */
export const traitAddress = (subject: string): string => `${subject}.traits`;

const stepsOf = (trail: Trail): NonNullable<Trail>[] => (trail ? [...stepsOf(trail.up), trail] : []);

export function spotAt(trail: Trail, kind: Written): Spot {
  const spot: Spot = {
    address: "",
    place: undefined,
    isPrivate: false,
    subject: undefined,
    seat: undefined,
    holder: {},
    field: "",
  };
  let [part, index] = ["", ""];
  for (const step of stepsOf(trail)) {
    if ("mark" in step) part = step.mark;
    else if ("index" in step) index += `.${step.index}`;
    else {
      const { of: holder, field, fields } = step;
      const idsWith = (...marks: unknown[]): string[] =>
        Object.entries(fields).flatMap(([name, { mark }]) =>
          marks.includes(mark) ? (textIn(holder, name) ?? []) : [],
        );
      const id = textIn(holder, "id");
      // A list changes its order, so an item's position counts only if the item has no id of any kind.
      const key = id ?? idsWith("id", "seat", "subject").join();
      if (id && markIn(fields.id) === "subject") spot.address = spot.subject = id;
      else if (id && part === "line") spot.address = id;
      else spot.address += key ? `.${key}` : index;
      Object.assign(spot, {
        address: `${spot.address}.${field}`,
        seat: idsWith("seat")[0] ?? spot.seat,
        holder,
        field,
      });
      if (part === "private") Object.assign(spot, { place: id ?? key, isPrivate: true });
      else if (part === "line" && kind !== "name") spot.place = id;
      else if (part === "line") {
        // The name on a line is a copy of its speaker's.
        spot.subject = textIn(holder, "character") ?? spot.seat;
        spot.address = nameAddress(spot.subject ?? "");
      }
      [part, index] = ["", ""];
    }
  }
  return { ...spot, address: spot.address + index };
}

/** Working out a spot is costly, and few texts need one, so it comes as a function. */
export type SpotChange = (text: string, spot: () => Spot, kind: Written) => string;

/** Changes everything that a player wrote, and says where each text stands. */
export function mapSpots<T>(schema: Nested, data: T, change: SpotChange): T {
  const as = (kind: Written) => (text: string, _: object, trail: Trail) =>
    change(text, () => spotAt(trail, kind), kind);
  return mapMarked(schema, data, { name: as("name"), words: as("words"), prose: as("prose") });
}
