import { characterFeature } from "./cast/characters.ts";
import { claimFeature } from "./cast/claims.ts";
import { elementFeature } from "./cast/element-commands.ts";
import { tieFeature } from "./cast/ties.ts";
import { upkeepFeature } from "./cast/upkeep.ts";
import { oldFormatFeature } from "./core/old-events.ts";
import { faceDownFeature } from "./preparation/face-down.ts";
import { preparationFeature } from "./preparation/preparation.ts";
import { revealFeature } from "./preparation/reveal.ts";
import { RULESETS } from "./rulesets.ts";
import { safetyFeature } from "./safety/safety.ts";
import { giveSeatFeature } from "./seats/give-seat.ts";
import { seatFeature } from "./seats/seats.ts";
import { sessionFeature } from "./seats/sessions.ts";
import { importFeature } from "./setting/import.ts";
import { sessionZeroFeature } from "./setting/session-zero.ts";
import { clockFeature } from "./story/clocks.ts";
import { endingFeature } from "./story/endings.ts";
import { lookFeature } from "./story/look.ts";
import { momentFeature } from "./story/moments.ts";
import { pastFeature } from "./story/past.ts";
import { threadFeature } from "./story/threads.ts";

/** Every part of the game. A feature's commands and events exist once it is listed here. */
export const FEATURES = [
  seatFeature,
  giveSeatFeature,
  sessionFeature,
  characterFeature,
  claimFeature,
  elementFeature,
  tieFeature,
  upkeepFeature,
  lookFeature,
  momentFeature,
  pastFeature,
  threadFeature,
  clockFeature,
  endingFeature,
  preparationFeature,
  faceDownFeature,
  revealFeature,
  importFeature,
  sessionZeroFeature,
  safetyFeature,
  oldFormatFeature,
  ...Object.values(RULESETS),
] as const;

/** The intersection of a union's members. */
export type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

type Listed = (typeof FEATURES)[number];

/** Gathers one part of every feature into one object. */
export function fromFeatures<Part extends "commands" | "deciders" | "events" | "evolvers">(
  part: Part,
): AllOf<Listed[Part]> {
  // Object.assign has no type for a list of sources.
  return Object.assign({}, ...FEATURES.map((feature) => feature[part])) as AllOf<Listed[Part]>;
}
