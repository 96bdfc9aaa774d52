import type { importFeature } from "../../rules/setting/import.ts";
import type { sessionZeroFeature } from "../../rules/setting/session-zero.ts";
import { bySeat } from "./phrases.ts";
import type { Wording } from "./types.ts";

const lines = {
  playsetBrought: ["event.playsetBrought", "title"],
  playsetBrought_untitled: ["event.playsetBrought_untitled"],
  settingDescribed: ["event.settingDescribed"],
  questionAnswered: ["event.questionAnswered", "name"],
  sceneOpened: ["event.sceneNamed", "title"],
} as const;

export const settingWording: Wording<
  keyof typeof importFeature.events | keyof typeof sessionZeroFeature.events,
  typeof lines
> = {
  lines,
  events: {
    playsetBrought: {
      told: "none",
      notice: true,
      tell: ({ title }) => (title ? { type: "playsetBrought", title } : { type: "playsetBrought_untitled" }),
    },
    settingDescribed: { told: "none", tell: () => ({ type: "settingDescribed" }) },
    questionAdded: { told: "none", tell: () => ({ type: "settingDescribed" }) },
    questionRemoved: { told: "none", tell: () => ({ type: "settingDescribed" }) },
    questionAnswered: { told: "none", tell: bySeat("questionAnswered") },
    sceneDropped: { told: "none", tell: () => ({ type: "settingDescribed" }) },
    sceneOpened: { told: "none", tell: ({ name }) => ({ type: "sceneOpened", title: name }) },
  },
};
