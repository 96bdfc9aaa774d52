import * as v from "valibot";
import { marked } from "../core/marks.ts";
import {
  Count,
  Flag,
  Id,
  Name,
  Picture,
  PlayerName,
  SeatId,
  SeatIds,
  Sentence,
  SubjectId,
  Text,
} from "../core/values.ts";

export const SKIN_IDS = ["moonlit", "noir", "starship", "wildwood"] as const;

export const Skin = v.picklist(SKIN_IDS);

/** A line of the fiction. */
export const Moment = marked(
  v.object({
    id: Id,
    /** The seat that wrote the words. */
    seat: SeatId,
    /** The seat that kept the words from the chat, if it is not the one that wrote them. */
    keeper: v.optional(SeatId),
    /** The character who spoke, and the name that they had then. A description has neither. */
    character: v.optional(SubjectId),
    role: v.optional(Name),
    text: Sentence,
  }),
  "line",
);

/**
 * What has become of a line in an earlier scene. A closed chapter is never rewritten, so the story lays these over it.
 * The `id` is the line's, and an empty `text` removes the line.
 */
export const Amendment = marked(
  v.object({
    id: Id,
    session: Count,
    seat: SeatId,
    keeper: v.optional(SeatId),
    text: Text,
    edited: v.optional(Flag),
    /** Names the stand-in who wrote this wording, and the player for whom they did. */
    actedFor: v.optional(v.object({ by: PlayerName, other: PlayerName })),
    /** A line that was written afterwards says where it goes, and which player wrote it. */
    added: v.optional(v.object({ scene: Count, after: v.optional(Id), by: PlayerName })),
  }),
  "line",
);

/** The `id` is the session's number. */
export const SessionNote = v.object({ id: Id, title: Text, summary: Text });

/** A question or a promise that the story has yet to settle. */
export const Thread = v.object({ id: Id, text: Sentence, session: Count, scene: Count });

export const Scene = v.object({
  number: Count,
  title: Text,
  description: v.optional(Text, ""),
  /** If this is empty, a picture is drawn from the title. */
  picture: v.optional(Picture, ""),
  spotlight: v.nullable(SeatId),
  actors: SeatIds,
  elements: v.array(SubjectId),
  moments: v.optional(v.array(Moment), () => []),
  /** The seat whose turn it is to narrate. It is set only while someone else has the chair. */
  turn: v.optional(SeatId),
  step: Id,
});

export type SkinId = v.InferOutput<typeof Skin>;
export type Moment = v.InferOutput<typeof Moment>;
export type Amendment = v.InferOutput<typeof Amendment>;
export type SessionNote = v.InferOutput<typeof SessionNote>;
export type Thread = v.InferOutput<typeof Thread>;
