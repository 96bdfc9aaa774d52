import type { characterEvents } from "../../rules/cast/character-events.ts";
import { byId } from "../../rules/core/lists.ts";
import { bySeat } from "./phrases.ts";
import { UNTOLD, type Wording } from "./types.ts";

const lines = {
  characterTaken: ["event.characterTaken", "name", "other"],
  characterRenamed: ["event.revised_renamed", "element", "name"],
  traitGained: ["event.traitGained", "name", "trait", "rating"],
  traitLost: ["event.traitLost", "name", "trait"],
  traitRated: ["event.traitRated", "name", "trait", "rating"],
  traitRenamed: ["event.traitRenamed", "name", "trait", "other"],
  characterChosen: ["event.characterChosen", "name"],
  takenOver: ["event.takenOver", "name", "element"],
  retired: ["event.retired", "name"],
  retired_dead: ["event.retired_dead", "name"],
} as const;

export const characterWording: Wording<keyof typeof characterEvents, typeof lines> = {
  lines,
  events: {
    retired: {
      told: "story",
      notice: true,
      tell: ({ character: { name }, fate }) => ({ type: fate === "dead" ? "retired_dead" : "retired", name }),
    },
    takenOver: {
      told: "story",
      ofPlayers: true,
      tell: ({ element, character }, { characters }, nameOf) => ({
        type: "takenOver",
        name: nameOf(byId(characters, character)?.seat),
        element: element.name,
      }),
    },
    sheetChosen: { told: "none", incidental: true, tell: bySeat("characterChosen") },
    // The story tells only the net effect of these events over a scene. See `feed/growth.ts`.
    characterNoted: UNTOLD,
    sheetNoted: UNTOLD,
    characterLeft: UNTOLD,
    characterReleased: UNTOLD,
  },
};
