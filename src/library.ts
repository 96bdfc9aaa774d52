// This file is the package export `orbit-table/rules`.
export { can, whyNot } from "./rules/core/can.ts";
export { decide, stepFor, type Command, type Decision, type Move } from "./rules/core/decide.ts";
export { evolve, type TableEvent } from "./rules/core/evolve.ts";
export { pairings, reach, type Split } from "./rules/flow/pairings.ts";
export { fortuneOdds } from "./rules/fortune/odds.ts";
export { actorCost, conflictOdds, narratorCost } from "./rules/orbit/costs.ts";
export { openProcedures, type Procedure } from "./rules/core/procedures.ts";
export type { Refusal, RefusalCode } from "./rules/core/refusal.ts";
export { emptyTable, type Table } from "./rules/core/state.ts";
export type { Character, Sender, Throw } from "./rules/core/context.ts";
export { LIMITS, type Rating } from "./rules/core/values.ts";
export { readCharacter } from "./text/character.ts";
export { readTraits } from "./text/traits.ts";
export { publicTable } from "./rules/core/public-ids.ts";
