import * as v from "valibot";
import { Flag, Id, Name, Text, Trait } from "../core/values.ts";

/** This file is in the system's folder. The build writes it from the same source as the pack of opponents. */
export const OPPONENTS_FILE = "opponents.json";

/** One of the pack's narrator characters. It and its traits keep the ids that they have in the pack. */
export const Opponent = v.object({
  id: Id,
  name: Name,
  img: v.string(),
  concept: Text,
  notes: Text,
  /** No screen shows this until it has been laid face down and read. */
  secret: Text,
  traits: v.array(v.object({ ...Trait.entries, weakness: Flag })),
});
export type Opponent = v.InferOutput<typeof Opponent>;
