import type { Change } from "../../log/changes.ts";
import type { flowEvents } from "../../rules/flow/events.ts";
import { pairings } from "../../rules/flow/pairings.ts";
import { turnsTaken } from "../../rules/flow/round.ts";
import type { Flow } from "../../rules/flow/state.ts";
import type { Part } from "../cards/record.ts";
import type { Line } from "./lines.ts";
import { bySeat, rollOffText } from "./phrases.ts";
import { aside, type Ending, type Gist, type NameOf, type Played, type RulesetWording } from "./types.ts";

const lines = {
  flowRoundStarted: ["event.flowRoundStarted", "round"],
  flowRoundStarted_scene: ["event.flowRoundStarted_scene", "round", "scene"],
  activeChosen: ["event.activeChosen", "name"],
  activeChosen_rolled: ["event.activeChosen_rolled", "name", "rolls"],
  diceHandedOn: aside("event.diceHandedOn", "name"),
  flowRolled: ["event.flowRolled", "name", "faces"],
  splitFixed: ["event.splitFixed", "low", "high"],
  triggered: ["event.triggered", "name", "option", "number"],
  triggered_improvised: ["event.triggered_improvised", "name", "number"],
  triggered_pass: ["event.triggered_pass", "name"],
  sceneUpdated: ["event.sceneUpdated", "text"],
  flowEnded: aside("event.flowEnded"),
  flow_passed: ["flow.passed"],
  flow_improvised: ["flow.improvised"],
  flow_paused_conflict: ["flow.paused_conflict"],
  flow_paused_question: ["flow.paused_question"],
  gist_round: ["gist.round", "round", "names"],
  gist_quietRound: ["gist.quietRound", "round"],
  gist_split: ["gist.split", "low", "high"],
  help_flow: ["help.flow"],
} as const;

function roundLine(round: number, scene: string | undefined): Line {
  return scene ? { type: "flowRoundStarted_scene", round, scene } : { type: "flowRoundStarted", round };
}

/** Only the first round sets the scene. */
const openingScene = ({ round, scene }: Flow): string | undefined => (round === 1 ? scene : undefined);

/** Lists where the round was paused for another card. `after` is the number of turns taken, or -1 before the roll. */
function pausesIn(changes: readonly Change[]): { after: number; line: Line }[] {
  return changes.flatMap(({ event: { type }, before: { flow } }) => {
    if (!flow || (type !== "conflictOpened" && type !== "asked")) return [];
    const line: Line = { type: type === "asked" ? "flow_paused_question" : "flow_paused_conflict" };
    return { after: flow.faces ? turnsTaken(flow.triggers).length : -1, line };
  });
}

function ending({ table: { flow }, changes, tell, tellInRole, nameOf }: Played): Ending | undefined {
  if (!flow) return undefined;
  const { round, faces, split, triggers, narrator, handedOn } = flow;
  const name = nameOf(flow.active);
  const roller = tellInRole("flowRolled").find((line) => "name" in line)?.name ?? name;
  const says = changes.map(({ event }) => event).find((event) => event.type === "sceneUpdated")?.text;
  const parts = turnsTaken(triggers).map(({ seat, number, name: option, effect }): Part => {
    const who = { seat, name: nameOf(seat) };
    if (number === null) return { ...who, note: { type: "flow_passed" } };
    return { ...who, slot: number, option, detail: effect, note: option ? undefined : { type: "flow_improvised" } };
  });
  const update: Part[] = says
    ? [{ seat: narrator, name: nameOf(narrator), note: { type: "table_narrator" }, says }]
    : [];
  const pauses = pausesIn(changes);
  const pausedAt = (turn: number): Line[] => pauses.flatMap(({ after, line }) => (after === turn ? line : []));
  const breaks = [...new Set(pauses.map(({ after }) => after).filter((after) => after >= 0))];
  const opening: Line[] = [
    ...tell("activeChosen").filter(({ type }) => type === "activeChosen_rolled"),
    ...handedOn.map((seat): Line => ({ type: "diceHandedOn", name: nameOf(seat) })),
    ...pausedAt(-1),
  ];
  return {
    round,
    about: openingScene(flow),
    lines: [tell("flowEnded")[0] ?? { type: "activeChosen", name: roller }],
    boxes: [
      { lines: opening },
      { roll: 0 },
      ...breaks.flatMap((turn, i) => [{ parts: parts.slice(breaks[i - 1], turn) }, { lines: pausedAt(turn) }]),
      { parts: parts.slice(breaks.at(-1)) },
      { parts: update, won: true },
    ],
    rolls: faces ? [{ name, pools: [faces], ...(split && { chosen: split }) }] : [],
  };
}

function gist({ before: { flow } }: Change, nameOf: NameOf): Gist | undefined {
  if (!flow?.faces) return undefined;
  const { round, split } = flow;
  const names = [...new Set(flow.triggers.flatMap(({ seat, number }) => (number === null ? [] : nameOf(seat))))];
  return {
    sentence: names.length
      ? { type: "gist_round", round, names: names.join(", ") }
      : { type: "gist_quietRound", round },
    score: split ? { type: "gist_split", low: split[0], high: split[1] } : undefined,
  };
}

export const flowWording: RulesetWording<keyof typeof flowEvents, typeof lines> = {
  lines,
  events: {
    flowRoundStarted: {
      told: "none",
      entrance: true,
      tell: ({ round, scene }) => roundLine(round, scene),
      narration: ({ round, scene = "", narrator }) => ({ seat: narrator, text: round === 1 ? scene : "" }),
    },
    activeChosen: {
      told: "none",
      tell: ({ seat, rollOff }, _, nameOf) =>
        rollOff?.length
          ? { type: "activeChosen_rolled", name: nameOf(seat), rolls: rollOffText(rollOff, nameOf) }
          : { type: "activeChosen", name: nameOf(seat) },
    },
    diceHandedOn: { told: "card", ofPlayers: true, tell: bySeat("diceHandedOn") },
    flowRolled: {
      told: "card",
      dice: "thrown",
      tell: ({ faces }, { flow }, nameOf) => ({
        type: "flowRolled",
        name: nameOf(flow?.active),
        faces: faces.join(" "),
      }),
    },
    splitFixed: { told: "card", tell: ({ split: [low, high] }) => ({ type: "splitFixed", low, high }) },
    triggered: {
      told: "play",
      tell({ trigger }, { flow }, nameOf) {
        const { seat, number, name: option } = trigger;
        const name = nameOf(seat);
        if (flow?.triggers.length === 1 && turnsTaken([...flow.triggers, trigger]).length === 1) return [];
        if (number === null) return { type: "triggered_pass", name };
        return option ? { type: "triggered", name, option, number } : { type: "triggered_improvised", name, number };
      },
    },
    sceneUpdated: {
      told: "none",
      tell: ({ text }) => (text ? { type: "sceneUpdated", text } : []),
      narration: ({ text }, { flow }) => ({ seat: flow?.narrator ?? "", text }),
    },
    flowEnded: { told: "card", tell: () => ({ type: "flowEnded" }) },
  },
  gist,
  ending,
  describeRoll: ([faces = []], _, chosen) => ({
    pools: [faces.map((face) => ({ face }))],
    splits: (faces.length === 4 && Math.max(...faces) <= 6 ? pairings(faces) : []).map((numbers) => ({
      numbers,
      chosen: numbers.join() === chosen?.join(),
    })),
  }),
};
