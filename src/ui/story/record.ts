import * as v from "valibot";
import type { ProcedureKind } from "../../rules/core/procedures.ts";
import { Flag } from "../../rules/core/values.ts";
import type { RulesetId } from "../../rules/rulesets.ts";

export const RULESET_OF: Record<ProcedureKind, RulesetId> = {
  conflict: "orbit",
  question: "fortune",
  flow: "flow",
  vote: "orbit",
};

const words = v.optional(v.string());
const number = v.optional(v.number());
const Lines = v.array(
  v.object({ key: v.string(), data: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))) }),
);

/** One player's part in what was played. */
const Part = v.object({
  seat: v.string(),
  name: v.string(),
  /** A key in the language files, for what stands beside the name when no `option` does. */
  note: words,
  says: words,
  option: words,
  /** An option's effect, or why the traits matter. */
  detail: words,
  slot: number,
  /** Name, rating, and how it stood. */
  traits: v.optional(v.array(v.tuple([v.string(), v.number(), v.string()]))),
});

/** A box on the card. `roll` is an index into the message's rolls. */
const Box = v.object({
  parts: v.optional(v.array(Part)),
  lines: v.optional(Lines),
  won: v.optional(Flag),
  roll: number,
});

/** What a card in chat stores, in no language yet. The first line is its verdict; a live card has none. */
export const CardRecord = v.object({
  ruleset: v.string(),
  kind: words,
  round: number,
  about: words,
  lines: Lines,
  boxes: v.optional(v.array(Box)),
});

export type Part = v.InferOutput<typeof Part>;
export type CardRecord = v.InferOutput<typeof CardRecord>;
