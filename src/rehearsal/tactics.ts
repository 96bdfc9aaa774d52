// How a partner plays any card, whoever opened it. Each function lists moves in order of preference, and the rules
// decide which of them may be made.
import type { View } from "../client/host.ts";
import type { Offered } from "../rules/cast/citing.ts";
import { elementWith } from "../rules/cast/records.ts";
import type { StoryElement } from "../rules/cast/state.ts";
import type { Command } from "../rules/core/decide.ts";
import { byId } from "../rules/core/lists.ts";
import { isWaitedFor } from "../rules/core/procedures.ts";
import type { Table } from "../rules/core/state.ts";
import { otherSide, SIDES, type SeatId } from "../rules/core/values.ts";
import { pairings } from "../rules/flow/pairings.ts";
import { openNumbers } from "../rules/flow/round.ts";
import type { Flow } from "../rules/flow/state.ts";
import { callersOf, karmaVerdict, poolsAreFixed } from "../rules/fortune/question.ts";
import type { Question } from "../rules/fortune/state.ts";
import { leadInForce, leadOf, marketFor, stageOf, supposing } from "../rules/orbit/conflict.ts";
import { conflictOdds } from "../rules/orbit/costs.ts";
import type { Conflict, Member } from "../rules/orbit/state.ts";
import { pointsOf } from "../rules/seats/circle.ts";
import { FOE_IDS } from "./script.ts";

/** What the scene tells a partner about the card that is open. */
export interface Direction {
  player: SeatId;
  intention: string;
  wound: string;
  /** The player has chosen not to call for Fortune. */
  acceptsKarma: boolean;
  /** What ends a round of Flow. It is undefined while the narrator waits to hear from the player. */
  update: string | undefined;
}

/** A partner thinks that winning a round is worth this many story points. */
const STAKE = 12;
/** A partner pays up to this much to soak in the first round, and one point less in each round after. */
const FIRST_SOAK = 3;

/** Returns what the narrator is setting against the players. */
export function foeOn(table: Table): StoryElement | undefined {
  const id = FOE_IDS.findLast((each) => table.scene.elements.includes(each));
  return elementWith(table, id);
}

/** A narrator uses all the foe's traits, and an actor one middling trait, which leaves a narrator something to judge. */
function traitsFor({ table, own, players }: View): Offered[] {
  const foe = foeOn(table);
  if (own === table.narrator)
    return foe?.traits.map((trait) => ({ ...trait, owner: { id: foe.id, name: foe.name } })) ?? [];
  return (players.get(own)?.character?.traits ?? [])
    .filter(({ rating, weakness }) => rating === 2 && !weakness)
    .slice(0, 1);
}

/** Returns the force whose chance of winning is worth most, after its price. */
function bestForce(table: Table, conflict: Conflict, member: Member): number {
  const { min, affordable, cost } = marketFor(table, conflict, member);
  const worth = (force: number): number =>
    STAKE * conflictOdds(leadInForce(supposing(table, conflict, { seat: member.id, force }), member.side)) -
    cost(force);
  let best = min;
  for (let force = min + 1; force <= affordable; force++) if (worth(force) > worth(best)) best = force;
  return best;
}

function afterTheRoll(table: Table, conflict: Conflict, member: Member, wound: string): Command[] {
  const { left = 0, pressed } = conflict.effect ?? {};
  if (pressed) {
    const isWorthIt = left <= FIRST_SOAK + 1 - conflict.round;
    return [...(isWorthIt ? [{ type: "soak", points: left } as const] : []), { type: "giveIn" }];
  }
  const seat = leadOf(conflict, otherSide(member.side));
  // A wound uses up damage, so it is not forced on someone who could not pay for the whole blow and must give in.
  const wounds = seat && pointsOf(table, seat) >= left && !conflict.wounds.some((each) => each.seat === seat);
  return [
    ...(wounds ? [{ type: "press", wounds: [{ seat, name: wound, rating: 1 }] } satisfies Command] : []),
    { type: "press" },
  ];
}

function inConflict(view: View, conflict: Conflict, { intention, wound }: Direction): Command[] {
  const { table, own } = view;
  const member = byId(conflict.members, own);
  if (!member) return SIDES.filter((side) => !leadOf(conflict, side)).map((side) => ({ type: "join", side }));
  if (!isWaitedFor(table, own)) return [];
  if (conflict.proposal) return [{ type: "proposeEnding", ending: conflict.proposal.ending, agrees: true }];
  switch (stageOf(conflict)) {
    case "intention":
      return [
        ...(member.cites.length ? [] : [{ type: "cite", traits: traitsFor(view) } as const]),
        { type: "intend", text: member.intention || intention },
      ];
    case "initiation":
      // The client adds the real salt to a sealed bid. The rules only ask that there is one.
      return [{ type: "bid", force: bestForce(table, conflict, member), ...(conflict.sealed && { salt: "unsalted" }) }];
    case "execution":
      return [{ type: "roll" }];
    case "effect":
      return afterTheRoll(table, conflict, member, wound);
  }
}

function inQuestion(view: View, question: Question, { player, acceptsKarma }: Direction): Command[] {
  const party = byId(question.parties, view.own);
  if (!party) return [];
  const moves: Command[] = party.cites.length ? [] : [{ type: "relate", traits: traitsFor(view) }];
  if (!isWaitedFor(view.table, view.own)) return moves;
  const asker = byId(question.parties, player);
  if (question.teller || (!callersOf(question).length && (!asker || acceptsKarma)))
    moves.push({ type: "narrate", prevails: party.narrates ? (karmaVerdict(question) ?? 0) : party.side });
  // The first roll fixes every pool, so a player who has called makes it.
  else if (!asker?.called || poolsAreFixed(question)) moves.push({ type: "rollFortune" });
  return moves;
}

function inFlow({ table, own }: View, flow: Flow, { player, update }: Direction): Command[] {
  if (!isWaitedFor(table, own)) return [];
  if (!flow.active) return [{ type: "chooseActive", seat: player }, { type: "chooseActive" }];
  if (own === flow.narrator) return update === undefined ? [] : [{ type: "updateScene", text: update, end: true }];
  if (!flow.faces) return [{ type: "rollFlow" }];
  const split = flow.split ?? pairings(flow.faces).at(-1) ?? [0, 0];
  // The higher numbers come up less often, and hold the better options.
  return [{ type: "trigger", number: Math.max(...openNumbers(flow, split)), split }];
}

export function tactics(view: View, direction: Direction): Command[] {
  const { conflict, question, flow, vote } = view.table;
  if (conflict) return inConflict(view, conflict, direction);
  if (question) return inQuestion(view, question, direction);
  if (flow) return inFlow(view, flow, direction);
  if (!vote) return [];
  if (byId(vote.ballots, view.own)) return [{ type: "closeVote" }];
  return [
    { type: "vote", nominee: direction.player },
    { type: "vote", nominee: null },
  ];
}
