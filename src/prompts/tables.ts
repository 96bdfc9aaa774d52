import * as v from "valibot";
import { Name, Rating, Sentence } from "../rules/core/values.ts";

/**
 * This file is in the system's folder. The build writes one for each language. packs/prompts.yaml says how each table
 * is used.
 */
export const PROMPTS_FILE = "prompts.json";

const Table = v.tupleWithRest([Sentence], Sentence);
const Opponent = v.object({ name: Name, traits: v.array(v.object({ name: Name, rating: Rating })) });

const Rows = v.object({
  places: Table,
  times: Table,
  roles: Table,
  wants: Table,
  obstacles: Table,
  complications: Table,
  opponents: v.tupleWithRest([Opponent], Opponent),
});

/** An angle is one way to make a scene of something in the plot. Only the narrator reads what it asks. */
const Angle = v.object({ title: Sentence, ask: Sentence, opening: Sentence });

const ANGLE_KINDS = [
  "thread",
  "mystery",
  "clock",
  "fullClock",
  "want",
  "bond",
  "person",
  "wound",
  "tending",
  "answer",
  "death",
  "loss",
  "broken",
  "legacy",
  "reveal",
  "news",
  "won",
  "failed",
  "scene",
] as const;

export const PromptTables = v.object({
  language: v.string(),
  hero: Name,
  sentences: v.object(
    v.entriesFromList(["where", "stranger", "scene", "snag", "placed", "quoted", "opening", "asks", "whole"], Sentence),
  ),
  names: Table,
  ...Rows.entries,
  anywhere: Rows,
  angles: v.object(v.entriesFromList(ANGLE_KINDS, v.array(Angle))),
  aboutStrangers: Table,
  aboutPlaces: Table,
  aboutLikelyPlaces: Table,
});
export type PromptTables = v.InferOutput<typeof PromptTables>;
export type Angle = v.InferOutput<typeof Angle>;
export type AngleKind = (typeof ANGLE_KINDS)[number];
