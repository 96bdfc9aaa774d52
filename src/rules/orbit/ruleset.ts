import * as v from "valibot";
import type { Ruleset } from "../core/ruleset.ts";
import { Signed } from "../core/values.ts";
import { biddingCommands, biddingDeciders, rollDue } from "./bidding.ts";
import { anyBid, conflictWaitsFor, stageOf, STAGES } from "./conflict.ts";
import { traitWorth } from "./costs.ts";
import { effectCommands, effectDeciders } from "./effect.ts";
import { endingCommands, endingDeciders } from "./ending.ts";
import { orbitEvents, orbitEvolvers } from "./events.ts";
import { intentionCommands, intentionDeciders } from "./intention.ts";
import { planCommands, planDeciders } from "./plans.ts";
import { isBrokenSeal, withoutShownSeals } from "./seal.ts";
import { Conflict } from "./state.ts";

const commands = { ...intentionCommands, ...biddingCommands, ...effectCommands, ...endingCommands, ...planCommands };

export const orbit: Ruleset<"conflict", Conflict, typeof commands, typeof orbitEvents> = {
  kind: "conflict",
  uses: ["traits", "spread", "points"],
  state: Conflict,
  commands,
  deciders: { ...intentionDeciders, ...biddingDeciders, ...effectDeciders, ...endingDeciders, ...planDeciders },
  events: orbitEvents,
  evolvers: orbitEvolvers,
  rollDue,
  open: (intention) => ({ type: "openConflict", intention }),
  worth: traitWorth,
  cite: (traits) => ({ type: "cite", traits }),

  pausable: false,
  stages: STAGES,
  stage: stageOf,
  seats: ({ members }) => members.map(({ id }) => id),
  waitsFor: conflictWaitsFor,
  parties: ({ members }) => members,
  wounds: ({ wounds }) => wounds,
  // The narrator's price depends on the number of actors.
  fixesActors: anyBid,
  rewind: withoutShownSeals,
  isRewound: isBrokenSeal,

  dice: {
    figures: { force: v.optional(Signed, 0) },
    fromFigures: ([force]) => ({ pools: [1], force }),
    formula: ({ pools: [count = 1], force }) =>
      force === undefined ? `${count}d6` : `${count}d6 ${force < 0 ? "-" : "+"} ${Math.abs(force)}`,
  },
};
