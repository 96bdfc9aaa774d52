import * as v from "valibot";
import { ELEMENT_KINDS, ElementStatus } from "../cast/state.ts";
import { marked } from "../core/marks.ts";
import {
  ClockSize,
  Flag,
  LIMITS,
  list,
  Name,
  NamedTrait,
  NameOrBlank,
  Picture,
  Segments,
  SubjectId,
  Text,
  UserId,
} from "../core/values.ts";
import { Plan } from "../orbit/state.ts";

/** Something that is kept out of the story. `access.ts` says who may read it. */
export const Prepared = v.object({
  /** A prepared element or clock keeps this id when it is revealed. */
  id: SubjectId,
  /** The user who prepared it. An item with no owner belongs to the table, and lies face down. */
  owner: v.optional(UserId),
  /** The users who know what a face-down item says. */
  readers: v.optional(v.array(UserId)),
  kind: v.picklist(["note", "scene", ...ELEMENT_KINDS, "secret", "clock", "plan"]),
  name: NameOrBlank,
  text: Text,
  traits: list(v.object({ ...NamedTrait.entries, weakness: v.optional(Flag) }), LIMITS.traits),
  picture: v.optional(Picture),
  status: v.optional(ElementStatus),
  /** The heading that it is filed under. */
  group: v.optional(NameOrBlank),
  /** A scene's cast are story elements, characters or prepared elements. Format 2 stored only their names. */
  cast: v.optional(list(Name, LIMITS.traits)),
  castIds: v.optional(list(SubjectId, LIMITS.traits)),
  /** The scene is a way for the campaign to end. */
  ending: v.optional(Flag),
  size: v.optional(ClockSize),
  filled: v.optional(Segments),
  /** What a secret or a clock belongs to: an element, a character, a written scene, or for a clock also a thread. */
  about: v.optional(SubjectId),
  /** A playset's secret may be that of its premise, or of the ready-made character or the scene of this name. */
  of: v.optional(v.picklist(["premise", "character", "scene"])),
  /** The secret of a ready-made character goes by their name until it is given to this character. */
  bearer: v.optional(SubjectId),
  plan: v.optional(Plan),
  /** It has been revealed, apart from its traits. */
  held: v.optional(Flag),
  /** The user who handed it over, or laid it face down. */
  from: v.optional(UserId),
});

/** Every list of prepared things must have this schema, which is how an export knows to leave it out. */
export const PreparedList = marked(v.array(Prepared), "private");

export type Prepared = v.InferOutput<typeof Prepared>;
