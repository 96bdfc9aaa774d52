import * as v from "valibot";
import { Count, Flag, Id, Ids, LIMITS, list, Name, Pool, Sentence, Text, Trait } from "../core/values.ts";

export const STARTING_POINTS = 20;
export const VOTE_REWARD = 5;
export const ELEMENT_KINDS = ["person", "place", "thing", "fact"] as const;
export const SKIN_IDS = ["moonlit", "noir", "starship", "wildwood"] as const;
export const Skin = v.picklist(SKIN_IDS);

/** A seat that has `left` keeps its points, so standing up is no way to a fresh pool. */
export const Seat = v.object({ id: Id, name: Name, ...Pool.entries, away: Flag, left: Flag });

/** Play before anyone starts a session is `informal`, and becomes session 1. */
export const Session = v.object({ number: Count, phase: v.picklist(["informal", "open", "closed"]), step: Id });

/** A line of the fiction. `role` is its writer's character, and a narrator's has none. */
export const Moment = v.object({ id: Id, seat: Id, role: v.optional(Name), text: Sentence });

/** A question or a promise that the story has yet to settle. */
export const Thread = v.object({ id: Id, text: Sentence, session: Count, scene: Count });

export const Scene = v.object({
  number: Count,
  title: Text,
  description: v.optional(Text, ""),
  /** An address, or `landscape:` and one of ours. With none, it is drawn from the title. */
  picture: v.optional(Text, ""),
  spotlight: v.nullable(Id),
  actors: Ids,
  elements: Ids,
  moments: v.optional(v.array(Moment), () => []),
  /** Whose turn it is, while someone else narrates in their absence. */
  turn: v.optional(Id),
  step: Id,
});

export const ElementKind = v.picklist(ELEMENT_KINDS);

/** One made from an Actor has that Actor's UUID as its id. */
export const StoryElement = v.object({
  id: Id,
  name: Name,
  kind: ElementKind,
  /** It was only named in passing, and nobody has said what kind it is. */
  anyKind: v.optional(Flag),
  note: Text,
  /** As for a scene. With none, it has its Actor's portrait or one drawn from its name. */
  picture: v.optional(Text),
  traits: list(Trait, LIMITS.traits),
  by: Name,
  session: Count,
  scene: Count,
});

export const Request = v.object({ id: Id, seat: Id, text: Name });

/** `id` is the voter's seat. */
export const Ballot = v.object({ id: Id, nominee: v.nullable(Id), reason: Text });
export const Vote = v.object({ id: Id, ballots: v.array(Ballot) });

export type SkinId = v.InferOutput<typeof Skin>;
export type Moment = v.InferOutput<typeof Moment>;
export type Thread = v.InferOutput<typeof Thread>;
export type Seat = v.InferOutput<typeof Seat>;
export type StoryElement = v.InferOutput<typeof StoryElement>;
export type Vote = v.InferOutput<typeof Vote>;
