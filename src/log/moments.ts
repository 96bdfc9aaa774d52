import { evolve, type TableEvent } from "../rules/core/evolve.ts";
import type { Table } from "../rules/core/state.ts";
import type { Link } from "./chapter.ts";

/** An event with the table on either side of it. */
export interface Moment<E = TableEvent> {
  event: E;
  before: Table;
  after: Table;
}

export function momentsOf({ entry, before }: Link): Moment[] {
  let table = before;
  return (entry.events ?? []).map((event) => ({
    event,
    before: table,
    after: (table = evolve(table, event, entry.id)),
  }));
}
