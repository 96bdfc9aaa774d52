import * as v from "valibot";

export type RefusalCode =
  | "alreadyDone"
  | "stale"
  | "changed"
  | "badCommand"
  | "badNumber"
  | "blank"
  | "tooLong"
  | "tooMany"
  | "gone"
  | "notInPlay"
  | "notAway"
  | "noSeat"
  | "notNarrator"
  | "noNarrator"
  | "chairLocked"
  | "busy"
  | "needsTwoSeats"
  | "needsPlayers"
  | "sessionOver"
  | "selfVote"
  | "votesMissing"
  | "noDebt"
  | "offStage"
  | "notYourTrait"
  | "notInvolved"
  | "notLead"
  | "notYourTurn"
  | "wrongStage"
  | "betweenRounds"
  | "chooseSide"
  | "lastMember"
  | "bidFinal"
  | "marked"
  | "woundApplies"
  | "forceRange"
  | "cannotAfford"
  | "bidsSealed"
  | "badSeal"
  | "tooMuchWound"
  | "badBearer"
  | "soakShort"
  | "soakLimit"
  | "poolsFixed"
  | "narratorsCall"
  | "badSplit"
  | "nothingToUndo"
  | "notYourUndo";

export interface Refusal<Code extends string = RefusalCode> {
  code: Code;
  /** The figures and names that the message mentions. */
  details?: Record<string, string | number>;
}

/** Unwinds a decision; `decide` turns it into its result. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export function refuse(code: RefusalCode, details?: Refusal["details"]): never {
  throw new Refused(details ? { code, details } : { code });
}

export function check(condition: unknown, code: RefusalCode, details?: Refusal["details"]): asserts condition {
  if (!condition) refuse(code, details);
}

/** The schemas in values.ts put a refusal code first in their messages. */
export function parseOrRefuse<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const parsed = v.safeParse(schema, input, { abortEarly: true, message: "badCommand" });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const [code, max = "", min = ""] = issue.message.split(" ");
  refuse(code as RefusalCode, { field: v.getDotPath(issue) ?? "type", max, min });
}
