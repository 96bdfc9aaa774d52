import type { Command } from "../rules/decide.ts";
import type { Table } from "../rules/state.ts";
import { plays } from "../rules/table/circle.ts";
import type { Offered } from "../rules/table/citing.ts";
import type { StoryElement } from "../rules/table/state.ts";
import type { FlowOption } from "../rules/turn.ts";
import { host, type View } from "./host.ts";

/** A trait goes to whatever is open, or else opens the first ruleset in play that uses traits. */
export function citeCommand(table: Table, traits: Offered[]): Command {
  const relates = table.question ?? (!table.conflict && !plays(table, "orbit"));
  return { type: relates ? "relate" : "cite", traits };
}

export function woundsOf(table: Table, bearer: string | undefined): Offered[] {
  return table.wounds.filter((wound) => wound.bearer.id === bearer).map((wound) => ({ ...wound, owner: wound.bearer }));
}

export function optionOf(players: View["players"], seat: string, number: number): FlowOption | undefined {
  return players.get(seat)?.character?.options[number];
}

/** Its established traits, then any still hidden on its Actor. */
export function traitsOf({ id, name, traits }: StoryElement): Offered[] {
  const hidden = host.preparedTraits(id).filter((prepared) => !traits.some((trait) => trait.id === prepared.id));
  return [...traits, ...hidden].map((trait) => ({ ...trait, owner: { id, name } }));
}
