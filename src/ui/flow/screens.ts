import type { Flow } from "../../rules/flow/state.ts";
import type { RulesetScreens } from "../ruleset.ts";
import Card from "./FlowCard.svelte";

export const flowScreens: RulesetScreens<Flow> = { Card, start: "table.startFlow", houseRules: [] };
