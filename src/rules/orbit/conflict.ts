import { byId, sum } from "../core/lists.ts";
import type { Table } from "../core/state.ts";
import { otherSide, SIDES, type SeatId, type Side } from "../core/values.ts";
import { pointsOf, present } from "../table/circle.ts";
import { actorCost, ALLOWANCE, conflictOdds, narratorCost } from "./costs.ts";
import type { Conflict, Member, Share } from "./state.ts";

export const STAGES = ["intention", "initiation", "execution", "effect"] as const;
export type Stage = (typeof STAGES)[number];

export function sideOf(conflict: Conflict, side: Side): Member[] {
  return conflict.members.filter((member) => member.side === side);
}

export function leadOf(conflict: Conflict, side: Side): SeatId | undefined {
  return sideOf(conflict, side)[0]?.id;
}

export function stageOf(conflict: Conflict): Stage {
  const { members, effect } = conflict;
  if (effect) return "effect";
  if (!SIDES.every((side) => leadOf(conflict, side)) || !members.every((member) => member.ready)) return "intention";
  return members.every((member) => member.bid) ? "execution" : "initiation";
}

export function hasBid(member: Member): boolean {
  return Boolean(member.bid ?? member.seal);
}

export function anyBid(conflict: Conflict): boolean {
  return conflict.members.some(hasBid);
}

export function anyDie(conflict: Conflict): boolean {
  return conflict.ties.length > 0 || conflict.dice.some(Boolean);
}

/** Once anyone has bid, in any round, ending early takes both leads. */
export function isContested(conflict: Conflict): boolean {
  return conflict.spent.length > 0 || anyBid(conflict);
}

export function allowanceOf(conflict: Conflict, member: Member): number {
  const cited = sum(member.cites, (cite) => ALLOWANCE[cite.rating] * (cite.hinders ? -1 : 1));
  const total = cited - sum(conflict.wounds, (wound) => (wound.seat === member.id ? ALLOWANCE[wound.rating] : 0));
  return member.narrates ? Math.max(0, total) : total;
}

/** A side's own force plus the other side's uncancelled deficits, from the bids placed so far. */
export function forceOf(conflict: Conflict, side: Side): number {
  return sum(conflict.members, ({ bid, side: own }) => Math.max(0, (bid?.force ?? 0) * (own === side ? 1 : -1)));
}

export function leadInForce(conflict: Conflict, side: Side): number {
  return forceOf(conflict, side) - forceOf(conflict, otherSide(side));
}

export interface Market {
  allowance: number;
  min: number;
  /** The most that the rules allow; only the narrator has such a limit. */
  max: number;
  /** The most that the pool also pays for. */
  affordable: number;
  cost: (force: number) => number;
  /** The chance to win against the bids so far. */
  odds: (force: number) => number;
}

/** What a member who has yet to bid can buy. */
export function marketFor(table: Table, conflict: Conflict, member: Member): Market {
  const allowance = allowanceOf(conflict, member);
  const min = Math.min(0, allowance);
  const max = member.narrates ? allowance : Infinity;
  // Our ruling: an actor whose player is away counts only while in the conflict.
  const actors = table.scene.actors.filter((seat) => byId(conflict.members, seat) ?? present(table).includes(seat));
  const cost = (force: number): number =>
    member.narrates ? narratorCost(actors.length, force) : actorCost(allowance, force);
  const points = pointsOf(table, member.id);
  let affordable = min;
  while (affordable < max && cost(affordable + 1) <= points) affordable++;
  const odds = (force: number): number => conflictOdds(leadInForce(conflict, member.side) + force);
  return { allowance, min, max, affordable, cost, odds };
}

export function worthOf({ points, wounds }: Share): number {
  return points + sum(wounds, (wound) => ALLOWANCE[wound.rating]);
}

/** What the lead's allies have put toward the soak. */
export function offeredTo(conflict: Conflict, lead: Member): number {
  return sum(sideOf(conflict, lead.side), ({ id, offer }) => (offer && id !== lead.id ? worthOf(offer) : 0));
}

export function conflictWaitsFor(conflict: Conflict): SeatId[] {
  const { members, effect, dice } = conflict;
  const leads = (sides: readonly Side[]): SeatId[] => sides.flatMap((side) => leadOf(conflict, side) ?? []);
  const lacking = (done: (member: Member) => unknown): SeatId[] => members.filter((m) => !done(m)).map((m) => m.id);
  if (effect) return leads([effect.pressed ? otherSide(effect.winner) : effect.winner]);
  const stage = stageOf(conflict);
  if (stage === "intention") return lacking((member) => member.ready);
  if (stage === "execution") return leads(SIDES.filter((side) => !dice[side]));
  return lacking(members.every(hasBid) ? (member) => member.bid : hasBid);
}
