import type { Conflict } from "../../rules/orbit/state.ts";
import type { RulesetScreens } from "../ruleset.ts";
import Card from "./ConflictCard.svelte";

export const orbitScreens: RulesetScreens<Conflict> = {
  Card,
  start: "table.openConflict",
  houseRules: ["topUp", "sealed", "soakLimit"],
};
