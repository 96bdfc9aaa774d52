import * as v from "valibot";
import {
  Count,
  Flag,
  Id,
  LIMITS,
  list,
  Name,
  Picture,
  PlayerName,
  SeatId,
  SheetAddress,
  SubjectId,
  Text,
  Trait,
  UserId,
} from "../core/values.ts";

export const ELEMENT_KINDS = ["person", "faction", "place", "thing", "fact"] as const;

export const ElementKind = v.picklist(ELEMENT_KINDS);

export const ELEMENT_STATUSES = ["active", "dead", "gone"] as const;

export const ElementStatus = v.picklist(ELEMENT_STATUSES);

const weakness = v.optional(Flag);

export const ElementTrait = v.object({ ...Trait.entries, weakness });

export const StoryElement = v.object({
  id: SubjectId,
  /** The sheet that the element is bound to, or "" for none. It is absent if the id was made from that sheet. */
  sheet: v.optional(SheetAddress),
  name: Name,
  kind: ElementKind,
  /** The element was only named in passing, and nobody has said what kind it is. */
  anyKind: v.optional(Flag),
  note: Text,
  /** Without a picture of its own, an element shows its Actor's portrait or a picture drawn from its name. */
  picture: v.optional(Picture),
  /** An element with no status is active. */
  status: v.optional(ElementStatus),
  /** The element is still found by these earlier names. */
  aliases: v.optional(v.array(Name)),
  traits: list(ElementTrait, LIMITS.traits),
  by: PlayerName,
  session: Count,
  scene: Count,
});

/** A tie is between two elements or characters, and reads from the first to the second. */
export const Tie = v.object({ id: Id, from: SubjectId, to: SubjectId, text: Text });

/**
 * A player's character has every field of an element, so that it can pass between a player and the narrator and stay one
 * record. Its name and traits are as its sheet last had them, and the traits are there only if every player may read them.
 */
export const PlayerCharacter = v.object({
  ...StoryElement.entries,
  /** `seat` is the seat that last played the character, and `player` is what its player was called then. */
  seat: SeatId,
  player: PlayerName,
  retired: v.optional(Flag),
  /** The player has left the character in the story, where the narrator uses it like an element. */
  remains: v.optional(Flag),
  /** The character has died, and their player has yet to give or skip their last words. */
  dying: v.optional(Flag),
  /** The ids that the character had before it was merged with an element. Earlier links still hold them. */
  formerIds: v.optional(v.array(SubjectId)),
  /** The character died or retired in format 2, which may have left a copy of it among the elements. */
  copied: v.optional(Flag),
});

/** A user has pressed Play on the ready-made character of this name, and their sheet is about to be filled in. */
export const Claim = v.object({ user: UserId, name: Name });

export const Request = v.object({ id: Id, seat: SeatId, text: Name });

export type StoryElement = v.InferOutput<typeof StoryElement>;
export type Tie = v.InferOutput<typeof Tie>;
export type PlayerCharacter = v.InferOutput<typeof PlayerCharacter>;
