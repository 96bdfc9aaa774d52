import { flow } from "./flow/ruleset.ts";
import { fortune } from "./fortune/ruleset.ts";
import { orbit } from "./orbit/ruleset.ts";

/** In the order that they are offered. The first in play names the ratings. */
export const RULESETS = { orbit, fortune, flow };

export type RulesetId = keyof typeof RULESETS;
export type Rulesets = typeof RULESETS;

// Object.keys forgets the keys' type.
export const RULESET_IDS = Object.keys(RULESETS) as RulesetId[];

type Part = "commands" | "deciders" | "events" | "evolvers";

/** The intersection of a union's members. */
export type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** One part of every ruleset, as one object. */
export function fromRulesets<P extends Part>(part: P): AllOf<Rulesets[RulesetId][P]> {
  // Object.assign has no type for a list of sources.
  return Object.assign({}, ...RULESET_IDS.map((id) => RULESETS[id][part])) as AllOf<Rulesets[RulesetId][P]>;
}
