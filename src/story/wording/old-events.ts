import type { oldFormatFeature } from "../../rules/core/old-events.ts";
import { bySeat } from "./phrases.ts";
import { UNTOLD, type Wording } from "./types.ts";

const lines = { seatReclaimed: ["event.seatReclaimed", "name"] } as const;

/** Tells the events that only formats 1 and 2 stored. */
export const oldFormatWording: Wording<keyof typeof oldFormatFeature.events, typeof lines> = {
  lines,
  events: {
    seatGiven: { told: "story", ofPlayers: true, tell: ({ name, was }) => ({ type: "seatGiven", name, other: was }) },
    seatReclaimed: { told: "none", tell: bySeat("seatReclaimed") },
    actorLinked: UNTOLD,
    tiesMoved: UNTOLD,
  },
};
