import * as v from "valibot";

export type RefusalCode =
  | "alreadyDone"
  | "stale"
  | "changed"
  | "edited"
  | "notAsShown"
  | "otherPlayset"
  | "badCommand"
  | "badPlayset"
  | "badNumber"
  | "blank"
  | "tooLong"
  | "tooMany"
  | "gone"
  | "notInPlay"
  | "notAway"
  | "gamemasterHere"
  | "notAsStandIn"
  | "noSeat"
  | "sitFirst"
  | "notNarrator"
  | "notGamemaster"
  | "notYourMoment"
  | "notInScene"
  | "notWords"
  | "unread"
  | "notYourSecret"
  | "notYourCharacter"
  | "notEnded"
  | "noCharacter"
  | "nameTaken"
  | "traitTwice"
  | "characterTaken"
  | "selfTie"
  | "notNamesake"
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
  /** The figures and names that the message mentions. A `variant` picks one of several messages for the code. */
  details?: Record<string, string | number>;
}

/** Thrown to stop a decision. `decide` catches it and returns the refusal. */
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

function refusalFor(issue: v.BaseIssue<unknown>): Refusal {
  const { type, input, requirement } = issue;
  const field = v.getDotPath(issue) ?? "type";
  if (type === "non_empty") return { code: "blank", details: { field } };
  if (type === "max_length") {
    return { code: typeof input === "string" ? "tooLong" : "tooMany", details: { field, max: Number(requirement) } };
  }
  if (typeof requirement === "function" && "longest" in requirement) {
    return { code: "tooLong", details: { field, max: Number(requirement.longest) } };
  }
  if (typeof requirement === "function" && "min" in requirement && "max" in requirement) {
    return { code: "badNumber", details: { field, min: Number(requirement.min), max: Number(requirement.max) } };
  }
  return { code: "badCommand", details: { field } };
}

export function parseOrRefuse<T>(schema: v.GenericSchema<unknown, T>, input: unknown): T {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new Refused(refusalFor(parsed.issues[0]));
}
