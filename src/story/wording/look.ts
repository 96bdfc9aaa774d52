import type { lookFeature } from "../../rules/story/look.ts";
import { UNTOLD, type Wording } from "./types.ts";

const lines = {
  sceneDescribed: ["event.sceneDescribed"],
  scenePictured: ["event.scenePictured"],
  trackSet: ["event.trackSet"],
  skinSet: ["event.skinSet"],
} as const;

export const lookWording: Wording<keyof typeof lookFeature.events, typeof lines> = {
  lines,
  events: {
    sceneDescribed: { told: "none", tell: () => ({ type: "sceneDescribed" }) },
    scenePictured: { told: "none", tell: () => ({ type: "scenePictured" }) },
    trackSet: { told: "none", tell: () => ({ type: "trackSet" }) },
    sceneSourced: UNTOLD,
    skinSet: { told: "none", tell: () => ({ type: "skinSet" }) },
  },
};
