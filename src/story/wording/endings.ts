import type { endingFeature } from "../../rules/story/endings.ts";
import { bySeat } from "./phrases.ts";
import { UNTOLD, type Wording } from "./types.ts";

const lines = {
  campaignEnded: ["event.campaignEnded"],
  epilogueTold: ["event.epilogueTold", "name"],
} as const;

export const endingWording: Wording<keyof typeof endingFeature.events, typeof lines> = {
  lines,
  events: {
    farewellSaid: UNTOLD,
    reflected: UNTOLD,
    // The story heads what follows as the ending. See `feed/scenes.ts`.
    campaignEnded: { told: "none", notice: true, tell: () => ({ type: "campaignEnded" }) },
    epilogueTold: { told: "none", incidental: true, tell: bySeat("epilogueTold") },
  },
};
