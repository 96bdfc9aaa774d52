import type { clockFeature } from "../../rules/story/clocks.ts";
import type { Clock } from "../../rules/story/state.ts";
import { aside, type Wording } from "./types.ts";

const lines = {
  clockStarted: ["event.clockStarted", "clock", "filled", "size"],
  clockTicked: ["event.clockTicked", "clock", "filled", "size"],
  clockTicked_back: ["event.clockTicked_back", "clock", "filled", "size"],
  clockTicked_full: ["event.clockTicked_full", "clock", "filled", "size"],
  clockRevised: aside("event.clockRevised", "clock", "filled", "size"),
  clockClosed: aside("event.clockClosed", "clock"),
} as const;

const faceOf = ({ name, filled, size }: Clock): { clock: string; filled: number; size: number } => ({
  clock: name,
  filled,
  size,
});

export const clockWording: Wording<keyof typeof clockFeature.events, typeof lines> = {
  lines,
  events: {
    clockStarted: { told: "story", tell: ({ clock }) => ({ type: "clockStarted", ...faceOf(clock) }) },
    clockTicked: {
      told: "story",
      tell({ clock, from }) {
        if (clock.filled === clock.size) return { type: "clockTicked_full", ...faceOf(clock) };
        return { type: clock.filled < from ? "clockTicked_back" : "clockTicked", ...faceOf(clock) };
      },
    },
    clockRevised: { told: "story", tell: ({ clock }) => ({ type: "clockRevised", ...faceOf(clock) }) },
    clockClosed: {
      told: "story",
      tell: ({ clock, answered }) => (answered ? [] : { type: "clockClosed", clock: clock.name }),
    },
  },
};
