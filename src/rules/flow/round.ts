import { clockwise } from "../core/lists.ts";
import type { SeatId } from "../core/values.ts";
import type { Flow } from "./state.ts";

export const FLOW_STAGES = ["roll", "split", "options", "update"] as const;

/** Who triggers, in order: the active player twice, then each other player clockwise. */
export function turnOrder({ active, circle }: Flow): SeatId[] {
  return active ? [active, active, ...clockwise(circle, active).filter((seat) => seat !== active)] : [];
}

export function whoseTurn(flow: Flow): SeatId | undefined {
  return turnOrder(flow)[flow.triggers.length];
}

export function flowStage(flow: Flow): (typeof FLOW_STAGES)[number] {
  if (!flow.faces) return "roll";
  if (!flow.split) return "split";
  return whoseTurn(flow) ? "options" : "update";
}

/** The numbers open to whoever's turn it is. The active player's second option takes the one not yet used. */
export function openNumbers({ triggers }: Flow, split: readonly number[]): number[] {
  const used = triggers.length === 1 ? split.indexOf(triggers[0]?.number ?? -1) : -1;
  return [...new Set(split.filter((_, i) => i !== used))];
}

export function flowWaitsFor(flow: Flow): SeatId[] {
  return [whoseTurn(flow) ?? flow.narrator];
}

/** What was done with each turn. An active player's pass uses up both of theirs, and is one act. */
export function turnsTaken(triggers: Flow["triggers"]): Flow["triggers"] {
  const [first, second] = triggers;
  return first?.number === null && second?.number === null ? triggers.slice(1) : triggers;
}
