// Lists the texts that are being sought in a table or an event, each with its spot.
import { asTyped } from "../../rules/core/links.ts";
import type { Nested } from "../../rules/core/marks.ts";
import { Table } from "../../rules/core/state.ts";
import { mapSpots, textIn, type Spot, type SpotChange, type Written } from "../../rules/safety/spots.ts";
import type { Copy } from "./passages.ts";

export type Text = Spot & Copy & { kind: Written };

// Object.keys forgets the keys' type.
const PARTS = Object.keys(Table.entries) as (keyof Table)[];

export class Texts {
  #isWanted: (text: string) => boolean;
  /** A move leaves most of the table as the same objects, so each part and each record is read once. */
  #known = new WeakMap<object, Text[]>();

  constructor(isWanted: (text: string) => boolean) {
    this.#isWanted = isWanted;
  }

  /** Returns the texts that a walk over some data meets. */
  met(walk: (look: SpotChange) => unknown): Text[] {
    const found: Text[] = [];
    walk((stored, at, kind) => {
      const text = asTyped(stored);
      const spot = text && this.#isWanted(text) && at();
      if (spot) found.push({ ...spot, text, kind, places: [spot.place] });
      return stored;
    });
    return found;
  }

  in(schema: Nested, data: unknown): Text[] {
    return this.met((look) => mapSpots(schema, data, look));
  }

  inTable(table: Table, parts: readonly (keyof Table)[] = PARTS): Text[] {
    return parts.flatMap((part) => {
      const value: unknown = table[part];
      const read = (some: unknown): Text[] => this.in(Table, { [part]: some });
      const isRecords = Array.isArray(value) && value.every((item) => textIn(item, "id"));
      return this.#once(value, () =>
        isRecords ? value.flatMap((item: unknown) => this.#once(item, () => read([item]))) : read(value),
      );
    });
  }

  /** Lists the texts in the parts of the table that differ, as they were and as they are. */
  between(before: Table, after: Table): { was: Text[]; is: Text[] } {
    const parts = PARTS.filter((part) => before[part] !== after[part]);
    return { was: this.inTable(before, parts), is: this.inTable(after, parts) };
  }

  #once(value: unknown, read: () => Text[]): Text[] {
    if (typeof value !== "object" || !value) return read();
    const texts = this.#known.get(value) ?? read();
    this.#known.set(value, texts);
    return texts;
  }
}
