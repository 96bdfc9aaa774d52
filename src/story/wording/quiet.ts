import type { claimFeature } from "../../rules/cast/claims.ts";
import type { preparationFeature } from "../../rules/preparation/preparation.ts";
import type { safetyFeature } from "../../rules/safety/safety.ts";
import { UNTOLD, type Wording } from "./types.ts";

const lines = {} as const;

/** What is prepared in private or done for safety is in no story, card or announcement. */
export const quietWording: Wording<
  keyof typeof preparationFeature.events | keyof typeof safetyFeature.events | keyof typeof claimFeature.events,
  typeof lines
> = {
  lines,
  events: {
    prepared: UNTOLD,
    // Format 2 ended a reveal with this event.
    unprepared: { ...UNTOLD, reveals: true },
    revealed: { ...UNTOLD, reveals: true },
    handedOver: UNTOLD,
    preparationInherited: UNTOLD,
    secretsMoved: UNTOLD,
    preparedOrdered: UNTOLD,
    boundaryAdded: UNTOLD,
    boundaryRemoved: UNTOLD,
    pauseSet: UNTOLD,
    textStruck: UNTOLD,
    characterClaimed: UNTOLD,
  },
};
