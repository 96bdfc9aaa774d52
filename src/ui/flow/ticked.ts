import type { Command } from "../../rules/core/decide.ts";
import type { Table } from "../../rules/core/state.ts";
import { splitWith, type Split } from "../../rules/flow/pairings.ts";
import type { Flow } from "../../rules/flow/state.ts";
import { draftNumber, setDraft } from "../drafts.svelte.ts";

/** The die that this player pairs with the first; the other two make the second pair. */
export function partnerIn({ id }: Flow): number {
  return draftNumber(`${id}.partner`, 1);
}

export function pairWithFirst({ id }: Flow, die: number): void {
  setDraft(`${id}.partner`, String(die));
}

/** The round's split, or until it is fixed the one that this player has ticked. */
export function tickedSplit(flow: Flow): Split | null {
  return flow.split ?? (flow.faces && splitWith(flow.faces, partnerIn(flow)));
}

/** Triggers an option from outside the card, as a click on the card would. */
export function triggerCommand({ flow }: Table, number: number): Command {
  return { type: "trigger", number, split: (flow && tickedSplit(flow)) ?? undefined };
}
