import type { RulesetScreens } from "../ruleset.ts";

export const orbitScreens: RulesetScreens = {
  start: "table.openConflict",
  houseRules: ["topUp", "sealed", "soakLimit"],
};
