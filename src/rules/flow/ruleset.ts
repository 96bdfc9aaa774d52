import type { Ruleset } from "../core/ruleset.ts";
import { flowCommands, flowDeciders } from "./commands.ts";
import { flowEvents, flowEvolvers } from "./events.ts";
import { FLOW_STAGES, flowStage, flowWaitsFor } from "./round.ts";
import { Flow } from "./state.ts";

export const flow: Ruleset<"flow", Flow, typeof flowCommands, typeof flowEvents> = {
  kind: "flow",
  uses: ["options"],
  state: Flow,
  commands: flowCommands,
  deciders: flowDeciders,
  events: flowEvents,
  evolvers: flowEvolvers,
  open: (scene) => ({ type: "startFlow", scene }),

  pausable: true,
  stages: FLOW_STAGES,
  stage: flowStage,
  seats: ({ circle }) => circle,
  waitsFor: flowWaitsFor,

  dice: { figures: {}, fromFigures: () => ({ pools: [4] }), formula: () => "4d6" },
};
