import type { tieFeature } from "../../rules/cast/ties.ts";
import type { momentFeature } from "../../rules/story/moments.ts";
import type { pastFeature } from "../../rules/story/past.ts";
import type { Moment } from "../../rules/story/state.ts";
import type { threadFeature } from "../../rules/story/threads.ts";
import type { Line } from "./lines.ts";
import { aside, type Wording } from "./types.ts";

const lines = {
  moment: ["event.moment", "text"],
  moment_inRole: ["event.moment_inRole", "name", "text"],
  momentRemoved: ["event.momentRemoved"],
  amended: ["event.amended", "number"],
  sessionNoted: ["event.sessionNoted", "number"],
  threadOpened: ["event.threadOpened", "text"],
  threadResolved: ["event.threadResolved", "text"],
  summarised: ["event.summarised"],
  tieMade: ["event.tieMade", "name", "other"],
  tieMade_how: ["event.tieMade_how", "name", "other", "text"],
  tieCut: aside("event.tieCut"),
  tieCut_between: ["event.tieCut_between", "name", "other"],
} as const;

function momentLine({ moment: { role, text } }: { moment: Moment }): Line {
  return role ? { type: "moment_inRole", name: role, text } : { type: "moment", text };
}

export const fictionWording: Wording<
  | keyof typeof momentFeature.events
  | keyof typeof pastFeature.events
  | keyof typeof threadFeature.events
  | keyof typeof tieFeature.events,
  typeof lines
> = {
  lines,
  events: {
    // The story keeps each moment whole, with its speaker. See `feed/words.ts`.
    momentAdded: { told: "none", tell: momentLine },
    momentReworded: { told: "none", tell: momentLine },
    momentRemoved: { told: "none", tell: () => ({ type: "momentRemoved" }) },
    amended: { told: "none", tell: ({ amendment }) => ({ type: "amended", number: amendment.session }) },
    sessionNoted: { told: "none", tell: ({ note }) => ({ type: "sessionNoted", number: Number(note.id) }) },
    threadOpened: { told: "story", tell: ({ thread: { text } }) => ({ type: "threadOpened", text }) },
    threadReworded: { told: "none", tell: ({ thread: { text } }) => ({ type: "threadOpened", text }) },
    threadResolved: { told: "story", tell: ({ thread: { text } }) => ({ type: "threadResolved", text }) },
    summarised: { told: "none", tell: () => ({ type: "summarised" }) },
    tieMade: {
      told: "story",
      tell: ({ tie: { text }, ends: [{ name }, { name: other }] }) =>
        text ? { type: "tieMade_how", name, other, text } : { type: "tieMade", name, other },
    },
    tieCut: {
      told: "story",
      tell: ({ ends }) =>
        ends ? { type: "tieCut_between", name: ends[0].name, other: ends[1].name } : { type: "tieCut" },
    },
  },
};
