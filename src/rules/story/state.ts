import * as v from "valibot";
import { marked } from "../core/marks.ts";
import {
  ClockSize,
  Count,
  Flag,
  Id,
  Name,
  Picture,
  PlayerName,
  SeatId,
  SeatIds,
  Segments,
  Sentence,
  SubjectId,
  Text,
} from "../core/values.ts";

export const SKIN_IDS = ["moonlit", "noir", "starship", "wildwood"] as const;

export const Skin = v.picklist(SKIN_IDS);

/** What a line was written in answer to: a resolved thread, a full clock, a death or the end of the campaign. */
const Occasion = v.picklist(["answer", "outcome", "lastWords", "legacy", "epilogue"]);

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
    occasion: v.optional(Occasion),
    /** A handout is shown below the words. */
    picture: v.optional(Picture),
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

/** A countdown. `about` is the id of the thread or the element that it belongs to. */
export const Clock = v.object({ id: Id, name: Name, size: ClockSize, filled: Segments, about: v.optional(SubjectId) });

/** The campaign has ended. `told` lists the seats that have written or skipped their epilogue. */
export const Ending = v.object({ told: SeatIds });

export const Scene = v.object({
  number: Count,
  title: Text,
  description: v.optional(Text, ""),
  /** If this is empty, a picture is drawn from the title. */
  picture: v.optional(Picture, ""),
  /** The UUID of a sound in one of the world's playlists. */
  track: v.optional(Id),
  spotlight: v.nullable(SeatId),
  actors: SeatIds,
  elements: v.array(SubjectId),
  moments: v.optional(v.array(Moment), () => []),
  /** The ids of the written scenes that this one was set from. Their private notes are kept at hand while it lasts. */
  sources: v.optional(v.array(SubjectId)),
  /** The scene was written as an ending of the campaign. */
  isEnding: v.optional(Flag),
  /** The seat whose turn it is to narrate. It is set only while someone else has the chair. */
  turn: v.optional(SeatId),
  step: Id,
});

export type SkinId = v.InferOutput<typeof Skin>;
export type Moment = v.InferOutput<typeof Moment>;
export type Amendment = v.InferOutput<typeof Amendment>;
export type SessionNote = v.InferOutput<typeof SessionNote>;
export type Clock = v.InferOutput<typeof Clock>;
export type Thread = v.InferOutput<typeof Thread>;
