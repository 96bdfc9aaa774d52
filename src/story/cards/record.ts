import * as v from "valibot";
import { FORMAT, parseStored, type Unreadable } from "../../log/storage/stored.ts";
import { ElementKind } from "../../rules/cast/state.ts";
import { marked } from "../../rules/core/marks.ts";
import { Flag, Ids } from "../../rules/core/values.ts";
import { RULESET_IDS, RULESETS } from "../../rules/rulesets.ts";
import { Line, Lines } from "../wording/lines.ts";

const Words = marked(v.string(), "prose");
const words = v.optional(Words);
const number = v.optional(v.number());
const CiteStatus = v.picklist(["struck", "wound", "hinders"]);

/** A player's character, or the story element that a narrator plays. Only an element has an `id`. */
const Role = v.object({
  name: marked(v.string(), "name"),
  id: v.optional(marked(v.string(), "subject")),
  kind: v.optional(ElementKind),
});

/** One player's part in what was played. */
const Part = v.object({
  seat: marked(v.string(), "seat"),
  name: marked(v.string(), "player"),
  role: v.optional(Role),
  /** This is shown beside the name when there is no `option`. */
  note: v.optional(Line),
  says: words,
  option: words,
  /** An option's effect, or why the traits matter. */
  detail: words,
  slot: number,
  /** The index of this player's dice among the message's rolls. */
  roll: number,
  /** Each trait is its name, its rating, how it counted, and the name of the story element that holds it. */
  traits: v.optional(
    v.array(v.tuple([Words, v.number(), v.fallback(v.union([CiteStatus, v.literal("")]), ""), v.optional(Words, "")])),
  ),
});

/** A box on the card. `roll` is an index into the message's rolls. */
const Box = v.object({
  /** Says which side the box holds. */
  title: v.optional(Line),
  parts: v.optional(v.array(Part)),
  lines: v.optional(Lines),
  won: v.optional(Flag),
  roll: number,
});

/**
 * The data that a chat card stores, which each reader translates. The first line is the verdict, and a live card has no
 * lines.
 */
export const CardRecord = v.object({
  ruleset: v.picklist(RULESET_IDS),
  kind: v.optional(v.picklist([...Object.values(RULESETS).map(({ kind }) => kind), "vote"])),
  round: number,
  about: words,
  lines: Lines,
  boxes: v.optional(v.array(Box)),
  /** The card of an undone reveal lists the entries whose cards are private again. */
  withdraws: v.optional(Ids),
});

export type CiteStatus = v.InferOutput<typeof CiteStatus>;
export type Role = v.InferOutput<typeof Role>;
export type Part = v.InferOutput<typeof Part>;
export type CardRecord = v.InferOutput<typeof CardRecord>;

export function writeRecord(record: CardRecord): string {
  return JSON.stringify({ v: FORMAT, ...record });
}

export function parseRecord(text: string): CardRecord | Unreadable {
  return parseStored("record", CardRecord, text, (json) => Object.assign({ v: 1 }, json));
}
