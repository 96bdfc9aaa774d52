import type { Command } from "../../../src/rules/core/decide.ts";
import { pairings } from "../../../src/rules/flow/pairings.ts";
import { flowStage, openNumbers, whoseTurn } from "../../../src/rules/flow/round.ts";
import type { Flow } from "../../../src/rules/flow/state.ts";
import { questionStage, questionWaitsFor } from "../../../src/rules/fortune/question.ts";
import type { Question } from "../../../src/rules/fortune/state.ts";
import { byId } from "../../../src/rules/core/lists.ts";
import { conflictWaitsFor, marketFor, offeredTo, sideOf, stageOf } from "../../../src/rules/orbit/conflict.ts";
import { sealOf } from "../../../src/rules/orbit/seal.ts";
import type { Conflict, NewWound } from "../../../src/rules/orbit/state.ts";
import type { Table } from "../../../src/rules/core/state.ts";
import { plays, pointsOf, seated, votersLeft } from "../../../src/rules/seats/circle.ts";
import type { Offered } from "../../../src/rules/cast/citing.ts";
import { otherSide, RATINGS, SIDES, type Rating } from "../../../src/rules/core/values.ts";
import { madeUp, own, PLAYERS, SHEET_TRAITS } from "./cast.ts";
import type { Random } from "./random.ts";

export interface Play {
  user: string;
  command: Command;
  as?: string | undefined;
}

const FOES = ["Harbour guard", "The salt marsh", "Customs cutter", "Old lighthouse", "The countess", "Night market"];
const QUALITIES = ["Watchful", "Treacherous ground", "Something to hide", "Well armed", "Older than it looks"];
const WOUNDS = ["Twisted ankle", "Shaken", "Name in the ledger", "Soaked through"];
const LINES = ["Slip past the gate before the bell", "Talk the captain round", "Hold the bridge until the tide turns"];
const SALT = "salt";
const SEALS = new Map(Array.from({ length: 41 }, (_, i) => [sealOf(i - 20, SALT), i - 20]));

export function anyTrait(table: Table, user: string, random: Random): Offered {
  const wound = table.wounds.findLast(({ bearer }) => bearer.id === `Actor.${user}`);
  if (user === table.narrator) return madeUp(random.pick(QUALITIES), random.pick(RATINGS), random.pick(FOES));
  return wound && random.chance(0.15) ? { ...wound, owner: wound.bearer } : own(user, random.pick(SHEET_TRAITS));
}

export function anyWound(random: Random, rating: Rating = random.pick(RATINGS)): NewWound {
  return { name: random.pick(WOUNDS), rating, bearer: { name: random.pick(FOES) } };
}

function inConflict(table: Table, conflict: Conflict, random: Random): Play {
  const { members, effect, proposal } = conflict;
  const member = byId(members, random.pick(conflictWaitsFor(conflict))) ?? random.pick(members);
  const user = member.id;
  const play = (command: Command, by = user): Play => ({ user: by, command });
  const opponents = sideOf(conflict, otherSide(member.side));
  const outsider = random.pick(seated(table).filter(({ id }) => !byId(members, id)))?.id;
  if (proposal && random.chance(0.7)) {
    return play({ type: "proposeEnding", ending: proposal.ending }, sideOf(conflict, otherSide(proposal.side))[0]?.id);
  }
  if (!opponents.length && outsider) return play({ type: "join", side: otherSide(member.side) }, outsider);
  if (!opponents.length || random.chance(0.015)) {
    return play({ type: "proposeEnding", ending: random.pick(["agreed", "cancelled"] as const) });
  }
  if (effect?.pressed === false) {
    const forces = effect.left >= 2 && random.chance(0.4);
    return play({ type: "press", wounds: forces ? [{ ...anyWound(random, 1), seat: random.pick(opponents).id }] : [] });
  }
  if (effect) {
    const ally = sideOf(conflict, member.side).find(({ id, offer }) => id !== user && !offer);
    if (ally) return play({ type: "offer", points: Math.min(1, pointsOf(table, ally.id)) }, ally.id);
    if (random.chance(0.65)) return play({ type: "giveIn" });
    const wounds = random.chance(0.5) ? [anyWound(random)] : [];
    const points = Math.min(effect.left, pointsOf(table, user));
    return play({ type: "soak", points, wounds, offered: offeredTo(conflict, member) });
  }
  if (stageOf(conflict) === "execution") return play({ type: "roll" });
  if (stageOf(conflict) === "intention") {
    if (outsider && random.chance(0.08)) return play({ type: "join", side: random.pick(SIDES) }, outsider);
    if (member.cites.length < 2 && random.chance(0.5)) {
      return play({ type: "cite", traits: [anyTrait(table, user, random)] });
    }
    return play({ type: "intend", text: random.pick(LINES) });
  }
  if (member.seal) {
    const force = SEALS.get(member.seal);
    return play(force === undefined ? { type: "reopenBidding" } : { type: "reveal", seat: user, force, salt: SALT });
  }
  const { min, affordable, allowance, cost } = marketFor(table, conflict, member);
  const force = random.int(min, Math.min(affordable, Math.max(0, allowance) + 1));
  if (conflict.sealed) return play({ type: "seal", seal: sealOf(force, SALT) });
  return play({ type: "bid", force, cost: cost(force), roll: random.chance(0.5) });
}

function inQuestion(table: Table, question: Question, random: Random): Play {
  const user = random.pick(questionWaitsFor(question));
  const stage = questionStage(question);
  const party = random.pick(question.parties);
  if (stage !== "narration" && !question.parties.some(({ faces }) => faces)) {
    const other = random.pick(seated(table)).id;
    if (random.chance(0.1)) return { user: other, command: { type: "takeSide", side: random.pick(SIDES) } };
    if (random.chance(0.04)) return { user, command: { type: "raise" } };
    if (party.cites.length < 2 && random.chance(0.6)) {
      return { user: party.id, command: { type: "relate", traits: [anyTrait(table, party.id, random)] } };
    }
    if (!party.narrates && !party.called) return { user: party.id, command: { type: "callFortune" } };
  }
  if (stage === "fortune") return { user, command: { type: "rollFortune" } };
  const choice = random.chance(0.4) ? { prevails: random.pick(SIDES) } : {};
  return { user, command: { type: "narrate", text: random.pick(LINES), ...choice } };
}

function inFlow(flow: Flow, random: Random): Play {
  const user = whoseTurn(flow) ?? flow.narrator;
  if (!flow.active) return { user, command: { type: "chooseActive" } };
  if (!flow.faces) return { user, command: { type: "rollFlow" } };
  if (flowStage(flow) === "update") {
    return { user, command: { type: "updateScene", text: random.pick(LINES), end: random.chance(0.6) } };
  }
  const split = flow.split ?? random.pick(pairings(flow.faces));
  if (random.chance(0.1)) return { user, command: { type: "pass", split } };
  return { user, command: { type: "trigger", split, number: random.pick(openNumbers(flow, split)) } };
}

function betweenProcedures(table: Table, random: Random, sessionEnds: number, players: string[]): Play {
  const user = random.pick(seated(table)).id;
  const narrator = table.narrator ?? user;
  if (!table.narrator) return { user, command: { type: "moveChair" } };
  if (table.session.phase !== "open") return { user, command: { type: "startSession", here: players } };
  if (random.chance(sessionEnds)) return { user: narrator, command: { type: "endSession" } };
  const wound = table.wounds[0];
  const traits = [anyTrait(table, user, random)];
  const choices: (Play | false | undefined)[] = [
    { user: narrator, command: { type: "nextScene", title: random.pick(FOES) } },
    { user: narrator, command: { type: "establish", name: `${random.pick(FOES)} ${table.elements.length}` } },
    wound && { user: narrator, command: { type: "heal", wound: wound.id } },
    plays(table, "orbit") && { user, command: { type: "cite", traits } },
    plays(table, "orbit") && { user, command: { type: "openConflict", intention: random.pick(LINES) } },
    plays(table, "fortune") && { user, command: { type: "relate", traits } },
    plays(table, "fortune") && { user, command: { type: "ask", attempt: random.pick(LINES) } },
    plays(table, "flow") && { user: narrator, command: { type: "startFlow", scene: random.pick(LINES) } },
  ];
  return random.pick(choices.filter((choice): choice is Play => Boolean(choice)));
}

/**
 * What one of the players, A to D by default, might well do next; about nine in ten are legal.
 * `sessionEnds` is the chance that an idle table ends its session.
 */
export function plausiblePlay(table: Table, random: Random, sessionEnds = 0.06, players: string[] = PLAYERS): Play {
  const { conflict, question, flow, vote } = table;
  const standing = players.find((user) => !byId(seated(table), user));
  if (standing) return { user: standing, command: { type: "sit" } };
  if (conflict) return inConflict(table, conflict, random);
  if (question) return inQuestion(table, question, random);
  if (flow && random.chance(0.97)) return inFlow(flow, random);
  if (!vote) return betweenProcedures(table, random, sessionEnds, players);
  const [user] = votersLeft(table);
  if (!user) return { user: random.pick(players), command: { type: "closeVote" } };
  return { user, command: { type: "vote", nominee: random.pick(players.filter((other) => other !== user)) } };
}
