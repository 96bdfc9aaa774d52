import type { Question } from "../../rules/fortune/state.ts";
import type { RulesetScreens } from "../ruleset.ts";
import Card from "./QuestionCard.svelte";

export const fortuneScreens: RulesetScreens<Question> = { Card, start: "table.ask", houseRules: [] };
