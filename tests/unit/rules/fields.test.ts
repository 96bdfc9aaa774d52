import { expect, test } from "vitest";
import { diceFor } from "../../../src/rules/core/dice.ts";
import { checkFields } from "../../../src/rules/core/fields.ts";
import type { Refused } from "../../../src/rules/core/refusal.ts";
import { readTraits } from "../../../src/text/traits.ts";
import { everyCommand } from "../support/player.ts";
import { Story, wonRound } from "../support/story.ts";
import { Random } from "../support/random.ts";

function refusalOf(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    return (error as Refused).refusal;
  }
  return undefined;
}

const trait = { name: "Keys", rating: 3, owner: { name: "Warden" } };

test.each([
  ["atempt", { type: "ask", atempt: "x" }],
  ["forse", { type: "bid", forse: 2 }],
  ["house.seald", { type: "setHouse", house: { seald: true } }],
  ["change.notes", { type: "revise", element: "e", change: { notes: "x" } }],
  ["traits.1.weaknes", { type: "cite", traits: [trait, { ...trait, weaknes: true }] }],
  ["traits.0.owner.uuid", { type: "cite", traits: [{ ...trait, owner: { name: "W", uuid: "x" } }] }],
  ["wounds.0.baerer", { type: "soak", wounds: [{ name: "Cut", rating: 1, baerer: {} }] }],
  ["constructor", { type: "sit", constructor: 1 }],
  ["steps", { type: "undo", steps: 2 }],
])("a program's stray field %s is refused by name", (field, command) => {
  expect(refusalOf(() => checkFields(command, { undo: {} }))).toEqual({ code: "badCommand", details: { field } });
});

test("a roll refuses another ruleset's figure by name", () => {
  expect(refusalOf(() => diceFor("fortune", { force: 4 }))).toEqual({
    code: "badCommand",
    details: { field: "force" },
  });
});

test("every documented field passes, and so does whatever is handed back from the table", () => {
  const { table } = new Story().play(...wonRound).chapter;
  const [element] = table.elements;
  const commands = [
    ...everyCommand(table, new Random(1)),
    { type: "establish", ...element, traits: readTraits("Vain (weakness)").traits },
    { type: "revise", element: element!.id, change: { ...element, name: "Gate" }, was: element },
    {
      type: "cite",
      traits: [...table.wounds, ...table.conflict!.members[0]!.cites].map((each) => ({ ...each, owner: element })),
    },
    { type: "soak", wounds: table.conflict!.wounds },
    { type: "inflict", name: "Cut", rating: 1, bearer: table.seats[0] },
    { type: "setHouse", house: table.house },
  ];
  expect(commands.flatMap((command) => refusalOf(() => checkFields(command)) ?? [])).toEqual([]);
});
