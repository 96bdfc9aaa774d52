import type { RulesetScreens } from "../ruleset.ts";

export const flowScreens: RulesetScreens = { start: "table.startFlow", houseRules: [] };
