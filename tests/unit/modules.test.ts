import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { testHost } from "./support/host.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { FEATURES } from "../../src/rules/features.ts";
import { WORDINGS } from "../../src/story/wording/lines.ts";
import { RULESET_SCREENS } from "../../src/ui/rulesets.ts";

const files = readdirSync("src", { recursive: true })
  .map((file) => `src/${file}`.replaceAll("\\", "/"))
  .filter((file) => /\.\w+$/.test(file));
const naming = (pattern: RegExp) => files.filter((file) => pattern.test(readFileSync(file, "utf8")));

test("a ruleset stays in its folders, and the log names none", () => {
  // The art's word lists know fortune tellers.
  const outside = naming(/fortune|\.question\b|"question"/i).filter(
    // The rehearsal teaches each ruleset by name.
    (file) => !/^src\/(?:(?:rules|ui)\/fortune|art|rehearsal)\//.test(file),
  );
  expect(outside.length, outside.join()).toBeLessThanOrEqual(8);
  expect(naming(/fortune|conflict|question|\bflow\b|\bseal/i).filter((file) => file.startsWith("src/log/"))).toEqual(
    [],
  );
});

test.each([
  ["command", FEATURES.map(({ commands }) => commands)],
  ["event", FEATURES.map(({ events }) => events)],
  ["line", WORDINGS.map(({ lines }) => lines)],
  ["wording", WORDINGS.map(({ events }) => events)],
])("no two parts of the game have a %s of one name", (_, parts) => {
  const names = parts.flatMap((part) => Object.keys(part));
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
});

test("every feature that src/rules defines is in the list", () => {
  const defined = naming(/^export const \w+(Feature =|: Ruleset<)/m).filter((file) => file.startsWith("src/rules/"));
  expect(FEATURES).toHaveLength(defined.length);
});

// What the compiler cannot see.
test.each(Object.entries(RULESETS))("%s has its words, colours and roll template", (id, { kind, stages, uses }) => {
  const { start, houseRules } = RULESET_SCREENS[id];
  const keys = [
    ...[`ruleset.${id}`, `house.${id}Hint`, `card.${kind}`, start],
    ...stages.map((stage) => `stage.${stage}`),
    ...houseRules.flatMap((rule) => [`house.${rule}`, `house.${rule}Hint`]),
    ...(uses.includes("traits") ? [1, 2, 3].map((rating) => `rating.${id}.${rating}`) : []),
  ];
  for (const key of keys) expect(testHost.words).toHaveProperty(key);
  expect(readFileSync(`src/ui/${id}/colours.css`, "utf8")).toContain(`[data-ruleset="${id}"]`);
  expect(readFileSync(`templates/${id}-roll.hbs`, "utf8")).toContain("{{{dice}}}");
});
