import * as v from "valibot";
import { marked } from "../core/marks.ts";
import { Count, Id, Name, Picture, SeatId, SeatIds, Sentence, SubjectId, Text } from "../core/values.ts";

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
    /** The character who spoke, and the name that they had then. A narrator's line has neither. */
    character: v.optional(SubjectId),
    role: v.optional(Name),
    text: Sentence,
  }),
  "line",
);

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
export type Thread = v.InferOutput<typeof Thread>;
