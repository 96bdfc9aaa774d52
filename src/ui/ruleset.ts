import type { HouseRules } from "../rules/seats/house.ts";

/** Each ruleset gives the screens these things. Its folder also has its colours in `colours.css`, and its card in `card.ts`. */
export interface RulesetScreens {
  /** This is the language key of the button that opens the ruleset's card. */
  start: string;
  houseRules: readonly { [K in keyof HouseRules]: HouseRules[K] extends boolean ? K : never }[keyof HouseRules][];
}
