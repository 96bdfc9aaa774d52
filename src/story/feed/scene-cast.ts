import type { Party } from "../../rules/cast/party.ts";
import { firstAt, playedAt } from "../../rules/cast/records.ts";
import type { TableEvent } from "../../rules/core/evolve.ts";
import { openProcedures } from "../../rules/core/procedures.ts";
import type { Table } from "../../rules/core/state.ts";
import type { SeatId } from "../../rules/core/values.ts";
import type { NameOf } from "../wording/types.ts";

function takesPart(table: Table, events: readonly TableEvent[], seat: SeatId): boolean {
  const speaks = (event: TableEvent): boolean =>
    event.type === "momentAdded" && event.moment.character === playedAt(table, seat)?.id;
  return events.some(speaks) || Boolean(openProcedures(table)[0]?.seats.includes(seat));
}

/** The story knows a character by their seat's id until the record has noted them. This returns the record's id. */
export function castId(table: Table, id: string): string {
  return firstAt(table, id)?.id ?? id;
}

/** Lists the characters on a card, and the elements whose traits the narrator cited. */
export function castOnCard(table: Table, parties: readonly Party[]): string[] {
  const ids = parties.flatMap(({ id: seat, narrates, cites }) =>
    narrates
      ? cites.flatMap(({ of }) => of?.id ?? [])
      : (playedAt(table, seat)?.id ?? (firstAt(table, seat) ? [] : seat)),
  );
  return [...new Set(ids)];
}

/** Gathers the characters who were in a scene, each by the last name that they had in it. */
export class SceneCast {
  #names = new Map<string, string>();
  #seats = new Set<SeatId>();

  get ids(): string[] {
    return [...this.#names.keys()];
  }

  clear(): void {
    this.#names.clear();
    this.#seats.clear();
  }

  /** Notes the table after a move, and returns the names so far. A seat's next character is in the scene once they act. */
  note(table: Table, events: readonly TableEvent[], nameOf: NameOf): string[] {
    for (const seat of table.scene.actors) {
      const played = playedAt(table, seat);
      // The record may note a seat's first character only after the scene has begun, or under another id.
      const keys = [...(played?.formerIds ?? []), ...(played === firstAt(table, seat) ? [seat] : [])];
      const key = keys.find((each) => this.#names.has(each)) ?? played?.id ?? keys[0];
      const isIn = !this.#seats.has(seat) || this.#names.has(key ?? "") || takesPart(table, events, seat);
      if (key === undefined || !isIn) continue;
      this.#names.set(key, nameOf(seat));
      this.#seats.add(seat);
    }
    return [...new Set(this.#names.values())];
  }
}
