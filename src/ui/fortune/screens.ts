import type { RulesetScreens } from "../ruleset.ts";

export const fortuneScreens: RulesetScreens = { start: "table.ask", houseRules: [] };
