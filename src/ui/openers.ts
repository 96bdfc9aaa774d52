import type { Command } from "../rules/core/decide.ts";
import type { RulesetId } from "../rules/rulesets.ts";

/** What opens each ruleset's card with a line of text. */
export const OPENERS: Record<RulesetId, (text: string) => Command> = {
  orbit: (intention) => ({ type: "openConflict", intention }),
  fortune: (attempt) => ({ type: "ask", attempt }),
  flow: (scene) => ({ type: "startFlow", scene }),
};
