import { expect, test } from "vitest";
import { actorCost, conflictOdds, fortuneOdds, narratorCost, pairings, reach } from "../../../src/library.ts";
import { ALLOWANCE, costToForce } from "../../../src/rules/orbit/costs.ts";
import { RATINGS } from "../../../src/rules/core/values.ts";

test("Great, Good and Average allow 4, 2 and 1, and cost twice that to force", () => {
  expect(RATINGS.map((rating) => ALLOWANCE[rating])).toEqual([4, 2, 1]);
  expect(RATINGS.map(costToForce)).toEqual([8, 4, 2]);
});

test("an actor pays one a point up to the allowance or to cancel a deficit, and two beyond", () => {
  for (let allowance = -8; allowance <= 12; allowance++) {
    let paid = 0;
    for (let force = Math.min(0, allowance); force <= 20; force++) {
      expect(actorCost(allowance, force)).toBe(paid);
      paid += force < Math.max(0, allowance) ? 1 : 2;
    }
  }
});

test("the narrator gets a force for each actor per point, and at least one", () => {
  const costs = (actors: number) => [0, 1, 2, 3, 4, 7].map((force) => narratorCost(actors, force));
  expect(costs(0)).toEqual([0, 1, 2, 3, 4, 7]);
  expect(costs(1)).toEqual([0, 1, 2, 3, 4, 7]);
  expect(costs(3)).toEqual([0, 1, 1, 1, 2, 3]);
});

test.each([
  [0, 15, 15],
  [1, 21, 10],
  [2, 26, 6],
  [3, 30, 3],
  [4, 33, 1],
  [5, 35, 0],
  [6, 36, 0],
  [500, 36, 0],
])("a lead of %i wins %i first rolls and loses %i", (lead, wins, losses) => {
  expect(conflictOdds(lead)).toBe(wins / (wins + losses));
  expect(conflictOdds(-lead)).toBe(losses / (wins + losses));
});

test.each([
  [() => actorCost(1.5, 1), "allowance must be a whole number, not 1.5"],
  [() => actorCost(2, -1), "netForce must be a whole number from 0, not -1"],
  [() => actorCost(-2, -3), "netForce must be a whole number from -2, not -3"],
  [() => narratorCost(-1, 1), "actorsInScene must be a whole number from 0, not -1"],
  [() => narratorCost(1, NaN), "force must be a whole number from 0, not NaN"],
  [() => conflictOdds(Infinity), "forceLead must be a whole number, not Infinity"],
  [() => fortuneOdds(1001, 0), "playerDice must be a whole number from 0 to 1000, not 1001"],
  [() => fortuneOdds(1, -1), "narratorDice must be a whole number from 0 to 1000, not -1"],
  [() => pairings([1, 2, 3]), "fourFaces.length must be a whole number from 4 to 4, not 3"],
  [() => pairings([1, 2, 3, 7]), "each face must be a whole number from 1 to 6, not 7"],
  [() => reach(6), "number must be a whole number from 0 to 5, not 6"],
])("an exported sum names its bad argument (%$)", (call, message) => {
  expect(call).toThrow(new RangeError(message));
});
