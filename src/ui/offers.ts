import type { FlowOption } from "../rules/core/context.ts";
import type { Table } from "../rules/core/state.ts";
import type { Offered } from "../rules/table/citing.ts";
import type { StoryElement } from "../rules/table/state.ts";
import type { View } from "./host.ts";

export function woundsOf(table: Table, bearer: string | undefined): Offered[] {
  return table.wounds.filter((wound) => wound.bearer.id === bearer).map((wound) => ({ ...wound, owner: wound.bearer }));
}

export function optionOf(players: View["players"], seat: string, number: number): FlowOption | undefined {
  return players.get(seat)?.character?.options[number];
}

/** Its established traits, then any still hidden on its Actor. */
export function traitsOf(view: View, { id, name, traits }: StoryElement): Offered[] {
  const hidden = view.preparedTraits(id).filter((prepared) => !traits.some((trait) => trait.id === prepared.id));
  return [...traits, ...hidden].map((trait) => ({ ...trait, owner: { id, name } }));
}
