import * as v from "valibot";
import { Flow } from "./flow/state.ts";
import { Question } from "./fortune/state.ts";
import { Conflict } from "./orbit/state.ts";
import { HouseRules, Request, RULESETS, Scene, Seat, Session, StoryElement, Vote } from "./table/state.ts";
import { Flag, Id, Ids, Wound } from "./values.ts";

export const Table = v.object({
  house: HouseRules,
  /** Whether anyone has chosen the house rules yet. */
  welcomed: Flag,
  /** Clockwise. */
  seats: v.array(Seat),
  narrator: v.nullable(Id),
  /** The name draw, as [narrator, the seat they narrate for]. */
  draw: v.array(v.tuple([Id, Id])),
  /** Who narrates the coming sessions, next first. */
  order: Ids,
  session: Session,
  scene: Scene,
  elements: v.array(StoryElement),
  requests: v.array(Request),
  wounds: v.array(Wound),
  conflict: v.nullable(Conflict),
  question: v.nullable(Question),
  flow: v.nullable(Flow),
  vote: v.nullable(Vote),
});
export type Table = v.InferOutput<typeof Table>;

export function emptyTable(): Table {
  return {
    house: { rulesets: [...RULESETS], rotation: "scene", topUp: false, sealed: false, soakLimit: false },
    welcomed: false,
    seats: [],
    narrator: null,
    draw: [],
    order: [],
    session: { number: 1, phase: "informal", step: "" },
    scene: { number: 1, title: "", spotlight: null, actors: [], elements: [], step: "" },
    elements: [],
    requests: [],
    wounds: [],
    conflict: null,
    question: null,
    flow: null,
    vote: null,
  };
}
