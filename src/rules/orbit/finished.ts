import type { TableEvent } from "../core/evolve.ts";
import type { Table } from "../core/state.ts";
import type { SeatId, Side } from "../core/values.ts";
import type { Conflict } from "./state.ts";

export interface FinishedConflict {
  id: string;
  ending: "conceded" | "agreed" | "cancelled";
  /** Only when the losers gave in. */
  winner: Side | null;
  rounds: number;
  members: { seat: SeatId; side: Side; intention: string }[];
  wounds: Conflict["wounds"];
}

/** The conflict that these events end, if they end one. */
export function finishedConflict({ conflict }: Table, events: readonly TableEvent[]): FinishedConflict | undefined {
  const ending = events.find((event) => event.type === "conflictEnded")?.ending;
  if (!conflict || !ending) return undefined;
  return {
    id: conflict.id,
    ending,
    winner: ending === "conceded" ? (conflict.effect?.winner ?? null) : null,
    rounds: conflict.round,
    members: conflict.members.map(({ id, side, intention }) => ({ seat: id, side, intention })),
    wounds: ending === "cancelled" ? [] : conflict.wounds,
  };
}
