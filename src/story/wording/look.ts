import type { lookFeature } from "../../rules/story/look.ts";
import { UNTOLD, type Wording } from "./types.ts";

const lines = {
  sceneDescribed: ["event.sceneDescribed"],
  scenePictured: ["event.scenePictured"],
  skinSet: ["event.skinSet"],
} as const;

export const lookWording: Wording<keyof typeof lookFeature.events, typeof lines> = {
  lines,
  events: {
    sceneDescribed: { told: "none", tell: () => ({ type: "sceneDescribed" }) },
    scenePictured: { told: "none", tell: () => ({ type: "scenePictured" }) },
    sceneSourced: UNTOLD,
    skinSet: { told: "none", tell: () => ({ type: "skinSet" }) },
  },
};
