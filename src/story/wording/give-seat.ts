import type { giveSeatFeature } from "../../rules/seats/give-seat.ts";
import { aside, UNTOLD, type Wording } from "./types.ts";

const lines = {
  seatGiven: aside("event.seatGiven", "name", "other"),
} as const;

export const giveSeatWording: Wording<keyof typeof giveSeatFeature.events, typeof lines> = {
  lines,
  events: {
    seatBound: {
      told: "story",
      ofPlayers: true,
      notice: true,
      tell: ({ name, was, given }) => (given ? { type: "seatGiven", name, other: was } : []),
    },
    seatVacated: UNTOLD,
    seatRenamed: UNTOLD,
    handoverFinished: UNTOLD,
  },
};
