import * as v from "valibot";
import { Count, Flag, Id, Ids, LIMITS, list, Name, NamedTrait, Pool, Sentence, Text, Trait } from "../core/values.ts";

export const STARTING_POINTS = 20;
export const VOTE_REWARD = 5;
export const ELEMENT_KINDS = ["person", "place", "thing", "fact"] as const;
export const SKIN_IDS = ["moonlit", "noir", "starship", "wildwood"] as const;
export const Skin = v.picklist(SKIN_IDS);

/** A seat that has `left` keeps its points, so standing up is no way to a fresh pool. */
export const Seat = v.object({
  id: Id,
  name: Name,
  ...Pool.entries,
  away: Flag,
  left: Flag,
  /** Dice that leave its player nothing to choose are thrown by whoever's move makes them due. */
  rollForMe: v.optional(Flag),
});

/** Play before anyone starts a session is `informal`, and becomes session 1. */
export const Session = v.object({ number: Count, phase: v.picklist(["informal", "open", "closed"]), step: Id });

/** A line of the fiction. `seat` is whose words they are, `role` their character, and `keeper` who took them from the chat. */
export const Moment = v.object({ id: Id, seat: Id, keeper: v.optional(Id), role: v.optional(Name), text: Sentence });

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
export const ELEMENT_STATUSES = ["active", "dead", "gone"] as const;
export const ElementStatus = v.picklist(ELEMENT_STATUSES);

const weakness = v.optional(Flag);
export const ElementTrait = v.object({ ...Trait.entries, weakness });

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
  /** With none, it is active. */
  status: v.optional(ElementStatus),
  /** What it used to be called, so that links to it hold. */
  aliases: v.optional(v.array(Name)),
  traits: list(ElementTrait, LIMITS.traits),
  by: Name,
  session: Count,
  scene: Count,
});

/** Between two elements or characters, by their ids. It reads from the first to the second. */
export const Tie = v.object({ id: Id, from: Id, to: Id, text: Text });

/** A player's character, as the record last saw it. Its traits are there only if every player may read them. */
export const NotedCharacter = v.object({
  id: Id,
  seat: Id,
  name: Name,
  aliases: v.optional(v.array(Name)),
  /** It was the seat's before any other, so whatever the seat did before it was noted is its doing. */
  first: v.optional(Flag),
  traits: v.optional(v.array(Trait)),
  fate: v.optional(v.picklist(["retired", "dead"])),
});

/** What one user has ready, and nobody else is shown. A secret is about a story element, or a prepared one. */
export const Prepared = v.object({
  id: Id,
  owner: Id,
  kind: v.picklist(["note", "scene", ...ELEMENT_KINDS, "secret"]),
  name: Id,
  text: Text,
  traits: list(v.object({ ...NamedTrait.entries, weakness }), LIMITS.traits),
  picture: v.optional(Text),
  status: v.optional(ElementStatus),
  /** A scene's, by name: story elements, or ones that its owner has prepared. */
  cast: v.optional(list(Name, LIMITS.traits)),
  about: v.optional(Id),
  /** The user who handed it over. */
  from: v.optional(Id),
});

/** A line is never crossed, and what is veiled happens off stage. */
export const Boundary = v.object({ id: Id, kind: v.picklist(["line", "veil"]), text: Name });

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
export type Tie = v.InferOutput<typeof Tie>;
export type NotedCharacter = v.InferOutput<typeof NotedCharacter>;
export type Prepared = v.InferOutput<typeof Prepared>;
export type Boundary = v.InferOutput<typeof Boundary>;
