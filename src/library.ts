// The package export `orbit-table/rules`.
export { decide, stepFor, type Command, type Decision, type Move } from "./rules/decide.ts";
export { evolve, type TableEvent } from "./rules/evolve.ts";
export { pairings, reach, type Split } from "./rules/flow/pairings.ts";
export { fortuneOdds } from "./rules/fortune/odds.ts";
export { actorCost, conflictOdds, narratorCost } from "./rules/orbit/costs.ts";
export { openProcedures, type Procedure } from "./rules/procedure.ts";
export type { Refusal, RefusalCode } from "./rules/refusal.ts";
export { emptyTable, type Table } from "./rules/state.ts";
export type { Character, Sender, Throw } from "./rules/turn.ts";
export { LIMITS, type Rating } from "./rules/values.ts";
export { readCharacter, readTraits } from "./text/traits.ts";
