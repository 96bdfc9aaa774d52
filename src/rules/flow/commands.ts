import * as v from "valibot";
import { clockwise } from "../lists.ts";
import { check } from "../refusal.ts";
import type { Deciders } from "../shapes.ts";
import { isBusy, plays, present } from "../table/circle.ts";
import { enterScene } from "../table/seats.ts";
import type { Turn } from "../turn.ts";
import { Flag, Id, LIMITS, Text, type SeatId } from "../values.ts";
import { pairings, type Split as Numbers } from "./pairings.ts";
import { flowStage, openNumbers, whoseTurn } from "./round.ts";
import { Slot, Split, type Flow } from "./state.ts";

export const flowCommands = {
  startFlow: { scene: v.optional(Text, "") },
  /** With no seat, by high roll. */
  chooseActive: { seat: v.optional(Id) },
  rollFlow: {},
  /** The active player's first trigger names the `split`. An empty slot takes the `improvised` name. */
  trigger: { number: Slot, split: v.optional(Split), improvised: v.optional(Text, "") },
  pass: { split: v.optional(Split) },
  updateScene: { text: v.optional(Text, ""), end: v.optional(Flag, false) },
};

function openRound(turn: Turn): Flow {
  const { flow, conflict, question } = turn.table;
  check(flow, "gone");
  check(!conflict && !question, "busy");
  return flow;
}

function myTurn(turn: Turn): Flow {
  const flow = openRound(turn);
  check(whoseTurn(flow) === turn.acting, "notYourTurn");
  return flow;
}

function startRound(turn: Turn, round: number, scene?: string): SeatId[] {
  const { narrator } = turn.table;
  check(narrator, "noNarrator");
  const circle = present(turn.table).filter((seat) => seat !== narrator);
  check(circle.length, "needsPlayers");
  for (const seat of circle) enterScene(turn, seat);
  turn.emit({ type: "flowRoundStarted", round, narrator, circle, ...(scene !== undefined && { scene }) });
  return circle;
}

function fixSplit(turn: Turn, { faces, split }: Flow, wanted?: Numbers): Numbers {
  if (split) return split;
  check(faces, "wrongStage");
  const splits = pairings(faces);
  const chosen = splits.find((each) => (wanted ? each.join() === wanted.toSorted().join() : splits.length === 1));
  check(chosen, "badSplit");
  turn.emit({ type: "splitFixed", split: chosen });
  return chosen;
}

export const flowDeciders: Deciders<typeof flowCommands> = {
  startFlow(turn, { scene }) {
    check(plays(turn.table, "flow"), "notInPlay");
    check(turn.table.narrator, "noNarrator");
    turn.requireNarrator();
    check(!isBusy(turn.table), "busy");
    const [first, second] = startRound(turn, 1, scene);
    if (first && !second) turn.emit({ type: "activeChosen", seat: first });
  },

  chooseActive(turn, { seat }) {
    const { active, circle } = openRound(turn);
    turn.requireNarrator();
    check(!active, "wrongStage");
    check(!seat || circle.includes(seat), "notInvolved");
    const { winner, rolls } = turn.rollOff(seat ? [seat] : circle);
    turn.emit({ type: "activeChosen", seat: winner, rollOff: rolls });
  },

  rollFlow(turn) {
    check(!myTurn(turn).faces, "wrongStage");
    const [a = 0, b = 0, c = 0, d = 0] = turn.roll({ kind: "flow", count: 4 });
    turn.emit({ type: "flowRolled", faces: [a, b, c, d] });
  },

  trigger(turn, { number, split, improvised }) {
    const flow = myTurn(turn);
    check(openNumbers(flow, fixSplit(turn, flow, split)).includes(number), "badSplit");
    const option = turn.sender.characterOf(turn.acting)?.options[number] ?? { name: improvised, effect: "" };
    const name = option.name.trim().slice(0, LIMITS.text);
    const effect = option.effect.trim().slice(0, LIMITS.text);
    turn.emit({ type: "triggered", trigger: { seat: turn.acting, number, name, effect } });
  },

  pass(turn, { split }) {
    const flow = myTurn(turn);
    if (!flow.faces) {
      // Passing before the roll hands the dice on.
      const [next] = clockwise(flow.circle, turn.acting);
      check(next && next !== turn.acting, "needsPlayers");
      turn.emit({ type: "activeChosen", seat: next });
      return;
    }
    fixSplit(turn, flow, split);
    while (whoseTurn(openRound(turn)) === turn.acting) {
      turn.emit({ type: "triggered", trigger: { seat: turn.acting, number: null, name: "", effect: "" } });
    }
  },

  updateScene(turn, { text, end }) {
    const flow = openRound(turn);
    turn.requireNarrator();
    check(end || flowStage(flow) === "update", "wrongStage");
    turn.emit({ type: "sceneUpdated", text });
    if (end) {
      turn.emit({ type: "flowEnded" });
      return;
    }
    const circle = startRound(turn, flow.round + 1);
    const seats = turn.table.seats.map(({ id }) => id);
    const next = clockwise(seats, flow.active).find((seat) => circle.includes(seat));
    if (next) turn.emit({ type: "activeChosen", seat: next });
  },
};
