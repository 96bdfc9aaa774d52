import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { RULESET_IDS } from "../../../src/rules/rulesets.ts";

// The cards are found by this file name, which the compiler cannot check.
test.each(RULESET_IDS)("%s has a card", (id) => {
  expect(existsSync(`src/ui/${id}/card.ts`)).toBe(true);
});
