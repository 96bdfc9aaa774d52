import type { flowEvents } from "../rules/flow/events.ts";
import { pairings } from "../rules/flow/pairings.ts";
import type { Flow } from "../rules/flow/state.ts";
import type { Line } from "./lines.ts";
import { rollOffText } from "./phrases.ts";
import type { Part } from "./record.ts";
import type { Ending, Played, RulesetWords } from "./words.ts";

const lines = {
  flowRoundStarted: ["event.flowRoundStarted", "round"],
  flowRoundStarted_scene: ["event.flowRoundStarted_scene", "round", "scene"],
  activeChosen: ["event.activeChosen", "name"],
  activeChosen_rolled: ["event.activeChosen_rolled", "name", "rolls"],
  flowRolled: ["event.flowRolled", "name", "faces"],
  splitFixed: ["event.splitFixed", "low", "high"],
  triggered: ["event.triggered", "name", "option", "number"],
  triggered_improvised: ["event.triggered_improvised", "name", "number"],
  triggered_pass: ["event.triggered_pass", "name"],
  sceneUpdated: ["event.sceneUpdated", "text"],
  flowEnded: ["event.flowEnded"],
  flow_passed: ["flow.passed"],
  flow_improvised: ["flow.improvised"],
  help_flow: ["help.flow"],
} as const;

function roundLine(round: number, scene: string | undefined): Line {
  return scene ? { type: "flowRoundStarted_scene", round, scene } : { type: "flowRoundStarted", round };
}

/** Only the first round sets the scene. */
const openingScene = ({ round, scene }: Flow): string | undefined => (round === 1 ? scene : undefined);

function ending({ table: { flow }, moments, tell, nameOf }: Played): Ending | undefined {
  if (!flow) return undefined;
  const { round, faces, triggers, narrator } = flow;
  const name = nameOf(flow.active);
  const says = moments.map(({ event }) => event).find((event) => event.type === "sceneUpdated")?.text;
  const parts = triggers.map(({ seat, number, name: option, effect }): Part => {
    const who = { seat, name: nameOf(seat) };
    if (number === null) return { ...who, note: { type: "flow_passed" } };
    return { ...who, slot: number, option, detail: effect, note: option ? undefined : { type: "flow_improvised" } };
  });
  const update: Part[] = says
    ? [{ seat: narrator, name: nameOf(narrator), note: { type: "table_narrator" }, says }]
    : [];
  return {
    round,
    about: openingScene(flow),
    lines: [
      tell("flowEnded")[0] ?? { type: "activeChosen", name },
      ...tell("activeChosen").filter(({ type }) => type === "activeChosen_rolled"),
    ],
    boxes: [{ roll: 0 }, { parts }, { parts: update, won: true }],
    rolls: faces ? [{ name, pools: [faces] }] : [],
  };
}

export const flowWords: RulesetWords<typeof flowEvents, typeof lines> = {
  lines,
  wordings: {
    flowRoundStarted: ({ round, scene }) => roundLine(round, scene),
    activeChosen: ({ seat, rollOff }, _, nameOf) =>
      rollOff?.length
        ? { type: "activeChosen_rolled", name: nameOf(seat), rolls: rollOffText(rollOff, nameOf) }
        : { type: "activeChosen", name: nameOf(seat) },
    flowRolled: ({ faces }, { flow }, nameOf) => ({
      type: "flowRolled",
      name: nameOf(flow?.active),
      faces: faces.join(" "),
    }),
    splitFixed: ({ split: [low, high] }) => ({ type: "splitFixed", low, high }),
    triggered({ trigger: { seat, number, name: option } }, _, nameOf) {
      const name = nameOf(seat);
      if (number === null) return { type: "triggered_pass", name };
      return option ? { type: "triggered", name, option, number } : { type: "triggered_improvised", name, number };
    },
    sceneUpdated: ({ text }) => (text ? { type: "sceneUpdated", text } : []),
    flowEnded: () => ({ type: "flowEnded" }),
  },
  inRecap: ["triggered", "sceneUpdated", "flowEnded"],
  notices: [],
  incidental: [],
  rolls: ["flowRolled"],
  entrances: ["flowRoundStarted"],
  heading: ({ flow }) => roundLine(flow?.round ?? 1, flow ? openingScene(flow) : undefined),
  ending,
  describeRoll: ([faces = []]) => ({
    pools: [faces.map((face) => ({ face }))],
    splits: faces.length === 4 && Math.max(...faces) <= 6 ? pairings(faces) : [],
  }),
};
