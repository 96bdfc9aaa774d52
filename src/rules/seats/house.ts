import * as v from "valibot";
import type { Need } from "../core/ruleset.ts";
import type { Table } from "../core/state.ts";
import { Flag } from "../core/values.ts";
import { RULESET_IDS, RULESETS } from "../rulesets.ts";
import { chairIsIdle } from "./circle.ts";

export const ROTATIONS = ["scene", "session", "fixed"] as const;

export const HouseRules = v.object({
  rulesets: v.pipe(v.array(v.picklist(RULESET_IDS)), v.nonEmpty()),
  rotation: v.picklist(ROTATIONS),
  topUp: Flag,
  sealed: Flag,
  soakLimit: Flag,
  /** A notice that leaves the table, to tell a player of their move, may quote the line that was written. */
  quoteInNotices: v.optional(Flag, false),
});

export type HouseRules = v.InferOutput<typeof HouseRules>;

/** Returns whether any ruleset in play has this need. A ruleset that uses traits also uses wounds. */
export function uses(table: Table, need: Need): boolean {
  return table.house.rulesets.some((ruleset) => RULESETS[ruleset].uses.includes(need));
}

/** Returns whether anyone may change the house rules. While someone is narrating, only they or a Gamemaster may. */
export function houseIsOpen(table: Table): boolean {
  const { narrator, house, session } = table;
  return !narrator || (house.rotation !== "fixed" && (chairIsIdle(table) || session.phase === "closed"));
}
