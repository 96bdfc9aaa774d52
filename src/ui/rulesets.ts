import type { RulesetId } from "../rules/rulesets.ts";
import { flowScreens } from "./flow/screens.ts";
import { fortuneScreens } from "./fortune/screens.ts";
import { orbitScreens } from "./orbit/screens.ts";
import type { RulesetScreens } from "./ruleset.ts";

/** The rulesets are listed in the order that a scene offers them, lightest first. */
export const RULESET_SCREENS = { fortune: fortuneScreens, orbit: orbitScreens, flow: flowScreens } satisfies Record<
  RulesetId,
  RulesetScreens
>;

// Object.keys forgets the keys' type.
export const SCENE_ORDER = Object.keys(RULESET_SCREENS) as RulesetId[];
