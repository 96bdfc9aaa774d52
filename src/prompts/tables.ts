import * as v from "valibot";
import { Name, Rating, Sentence } from "../rules/core/values.ts";

/** In the system's folder. The build writes it from packs/prompts.yaml, which says how each table is used. */
export const PROMPTS_FILE = "prompts.json";

const Table = v.tupleWithRest([Sentence], Sentence);
const Opponent = v.object({ name: Name, traits: v.array(v.object({ name: Name, rating: Rating })) });

export const PromptTables = v.object({
  hero: Name,
  sentences: v.object({ where: Sentence, stranger: Sentence, scene: Sentence }),
  places: Table,
  times: Table,
  names: Table,
  roles: Table,
  wants: Table,
  obstacles: Table,
  ownObstacles: v.object({ weakness: Table, wound: Table, bond: Table, thread: Table, thing: Table, person: Table }),
  complications: Table,
  opponents: v.tupleWithRest([Opponent], Opponent),
});
export type PromptTables = v.InferOutput<typeof PromptTables>;
