import type { Command } from "../rules/decide.ts";
import type { Ruleset } from "../rules/table/state.ts";

/** What opens each ruleset's card with a line of text. */
export const OPENERS: Record<Ruleset, (text: string) => Command> = {
  orbit: (intention) => ({ type: "openConflict", intention }),
  fortune: (attempt) => ({ type: "ask", attempt }),
  flow: (scene) => ({ type: "startFlow", scene }),
};
