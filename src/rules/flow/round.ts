import type { Command } from "../core/decide.ts";
import { clockwise } from "../core/lists.ts";
import type { Table } from "../core/state.ts";
import type { SeatId } from "../core/values.ts";
import { pairings } from "./pairings.ts";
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

/** Triggers an option from outside the card, by the one split that offers it if there is just one. */
export function triggerCommand({ flow }: Table, number: number): Command {
  const splits = flow?.faces ? pairings(flow.faces).filter((split) => split.includes(number)) : [];
  return { type: "trigger", number, split: splits.length === 1 ? splits[0] : undefined };
}
