import * as v from "valibot";
import { Claim, PlayerCharacter, Request, StoryElement, Tie } from "../cast/state.ts";
import { PreparedList } from "../preparation/state.ts";
import { RULESET_IDS, RULESETS, type RulesetId, type Rulesets } from "../rulesets.ts";
import { Boundary } from "../safety/state.ts";
import { Struck } from "../safety/struck.ts";
import { HouseRules } from "../seats/house.ts";
import { Seat, Session, Vote } from "../seats/state.ts";
import { emptySetting, Setting } from "../setting/playset.ts";
import { Amendment, Clock, Ending, Scene, SessionNote, Skin, Thread } from "../story/state.ts";
import { Flag, Name, SeatId, SeatIds, Text, Wound } from "./values.ts";

type Procedures = {
  [R in RulesetId as Rulesets[R]["kind"]]: v.GenericSchema<unknown, v.InferOutput<Rulesets[R]["state"]> | null>;
};

// These fields are optional, so that a table stored before a ruleset was added still opens. The cast is needed because
// Object.fromEntries forgets the keys' type.
const procedures = Object.fromEntries(
  RULESET_IDS.map((id) => [RULESETS[id].kind, v.optional(v.nullable(RULESETS[id].state), null)]),
) as unknown as Procedures;

export const Table = v.object({
  house: HouseRules,
  /** Whether anyone has chosen the house rules yet. */
  welcomed: Flag,
  skin: v.optional(Skin, "moonlit"),
  /** Someone has chosen the skin, so no playset changes it. */
  skinChosen: v.optional(Flag),
  setting: v.optional(Setting, emptySetting),
  /** The seats are in clockwise order. */
  seats: v.array(Seat),
  narrator: v.nullable(SeatId),
  /** Each pair in the name draw is a narrator and the seat that they narrate for. */
  draw: v.array(v.tuple([SeatId, SeatId])),
  /** The narrators of the coming sessions, starting with the next one. */
  order: SeatIds,
  session: Session,
  scene: Scene,
  elements: v.array(StoryElement),
  requests: v.array(Request),
  threads: v.optional(v.array(Thread), () => []),
  /** These are the public clocks. A private one is part of someone's preparation. */
  clocks: v.optional(v.array(Clock), () => []),
  ending: v.optional(v.nullable(Ending), null),
  /** The story so far, in the players' own words. */
  summary: v.optional(Text, ""),
  amendments: v.optional(v.array(Amendment), () => []),
  sessionNotes: v.optional(v.array(SessionNote), () => []),
  ties: v.optional(v.array(Tie), () => []),
  /** Everyone whom a player has played. A record is either here or among the elements, and never in both. */
  characters: v.optional(v.array(PlayerCharacter), () => []),
  claims: v.optional(v.array(Claim), () => []),
  /** The names of the latest elements to be deleted, so that an `@` before one still reads as a plain name. */
  deleted: v.optional(v.array(Name), () => []),
  /** This holds everyone's preparation, and all that lies face down. Whatever shows a table goes through `seenBy`. */
  preparation: v.optional(PreparedList, () => []),
  boundaries: v.optional(v.array(Boundary), () => []),
  paused: v.optional(Flag, false),
  struck: v.optional(v.array(Struck), () => []),
  wounds: v.array(Wound),
  ...procedures,
  vote: v.nullable(Vote),
});
export type Table = v.InferOutput<typeof Table>;

export function emptyTable(): Table {
  return v.parse(Table, {
    house: {
      rulesets: RULESET_IDS,
      rotation: "scene",
      topUp: false,
      sealed: false,
      soakLimit: false,
      quoteInNotices: false,
    },
    welcomed: false,
    skin: "moonlit",
    setting: emptySetting(),
    seats: [],
    narrator: null,
    draw: [],
    order: [],
    session: { number: 1, phase: "informal", step: "" },
    scene: {
      number: 1,
      title: "",
      description: "",
      picture: "",
      spotlight: null,
      actors: [],
      elements: [],
      moments: [],
      step: "",
    },
    elements: [],
    requests: [],
    threads: [],
    clocks: [],
    ending: null,
    summary: "",
    amendments: [],
    sessionNotes: [],
    ties: [],
    characters: [],
    claims: [],
    deleted: [],
    preparation: [],
    boundaries: [],
    paused: false,
    struck: [],
    wounds: [],
    vote: null,
  } satisfies Omit<Table, keyof Procedures>);
}
