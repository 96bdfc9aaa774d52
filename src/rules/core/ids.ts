import type { Table } from "./state.ts";

/**
 * The table with one id replaced wherever it stands, so that an open card of any ruleset follows. That includes the
 * ids that are made from it, as a cite's is from its element's.
 */
export function withIdChanged(table: Table, from: string, to: string): Table {
  const change = (key: string, value: unknown): unknown =>
    typeof value === "string" && key !== "name" && (value === from || value.startsWith(`${from}.`))
      ? to + value.slice(from.length)
      : value;
  // A table is plain data, and only strings are exchanged.
  return JSON.parse(JSON.stringify(table, change)) as Table;
}
