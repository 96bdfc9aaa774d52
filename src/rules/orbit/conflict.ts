import { byId, sum } from "../core/lists.ts";
import type { Table } from "../core/state.ts";
import { otherSide, SIDES, type SeatId, type Side } from "../core/values.ts";
import { pointsOf, present } from "../seats/circle.ts";
import { actorCost, ALLOWANCE, conflictOdds, narratorCost, traitWorth } from "./costs.ts";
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

/** Returns whether anyone has bid in any round. From then on, both leads must agree to end the conflict early. */
export function isContested(conflict: Conflict): boolean {
  return conflict.spent.length > 0 || anyBid(conflict);
}

export function allowanceOf(conflict: Conflict, member: Member): number {
  const cited = sum(member.cites, ({ rating, hinders }) => traitWorth({ rating, hinders }));
  const total = cited - sum(conflict.wounds, (wound) => (wound.seat === member.id ? ALLOWANCE[wound.rating] : 0));
  return member.narrates ? Math.max(0, total) : total;
}

/** Returns a side's own force plus the other side's uncancelled deficits, counting the bids placed so far. */
export function forceOf(conflict: Conflict, side: Side): number {
  return sum(conflict.members, ({ bid, side: own }) => Math.max(0, (bid?.force ?? 0) * (own === side ? 1 : -1)));
}

export function leadInForce(conflict: Conflict, side: Side): number {
  return forceOf(conflict, side) - forceOf(conflict, otherSide(side));
}

export interface Market {
  allowance: number;
  min: number;
  /** The most force that the rules allow. Only the narrator has such a limit. */
  max: number;
  /** The most force that is both allowed and within the member's points. */
  affordable: number;
  cost: (force: number) => number;
}

/** Counts the actors in the scene. By our own ruling, one whose player is away counts only while in the conflict. */
export function actorsIn(table: Table, { members }: Conflict): number {
  return table.scene.actors.filter((seat) => byId(members, seat) ?? present(table).includes(seat)).length;
}

/** Returns the force that a member can buy, and its prices. A sealed bid keeps the prices that it was made at. */
export function marketFor(table: Table, conflict: Conflict, member: Member): Market {
  const allowance = allowanceOf(conflict, member);
  const min = Math.min(0, allowance);
  const max = member.narrates ? allowance : Infinity;
  const actors = member.sealedAmong ?? actorsIn(table, conflict);
  const cost = (force: number): number => (member.narrates ? narratorCost(actors, force) : actorCost(allowance, force));
  const points = pointsOf(table, member.id);
  let affordable = min;
  while (affordable < max && cost(affordable + 1) <= points) affordable++;
  return { allowance, min, max, affordable, cost };
}

/**
 * Returns the conflict with a guess in place of each bid that is not yet shown. The guess is as much of the member's
 * allowance as their points can pay for, except that the seat in `planned` bids the force given there.
 */
export function supposing(table: Table, conflict: Conflict, planned?: { seat: SeatId; force: number }): Conflict {
  const backed = (other: Member): number => {
    const { allowance, affordable } = marketFor(table, conflict, other);
    return Math.min(Math.max(0, allowance), affordable);
  };
  const members = conflict.members.map((each) => ({
    ...each,
    bid: each.bid ?? { force: each.id === planned?.seat ? planned.force : backed(each), paid: { story: 0, bonus: 0 } },
  }));
  return { ...conflict, members };
}

/**
 * Returns whether a side's force can be estimated, which needs a bid or a cite from each of its members. `planning` is
 * a seat whose force is known already.
 */
export function isForeseeable(conflict: Conflict, side: Side, planning?: SeatId): boolean {
  return sideOf(conflict, side).every(({ id, bid, cites }) => bid ?? (cites.length > 0 || id === planning));
}

/**
 * Returns a member's chance to win with this force, and the opposing force that the estimate assumes. Returns undefined
 * until both sides' forces can be estimated.
 */
export function outlookFor(
  table: Table,
  conflict: Conflict,
  member: Member,
  force: number,
): { chance: number; against: number } | undefined {
  if (!SIDES.every((side) => isForeseeable(conflict, side, member.id))) return undefined;
  const supposed = supposing(table, conflict, { seat: member.id, force });
  return {
    chance: conflictOdds(leadInForce(supposed, member.side)),
    against: forceOf(supposed, otherSide(member.side)),
  };
}

export function worthOf({ points, wounds }: Share): number {
  return points + sum(wounds, (wound) => ALLOWANCE[wound.rating]);
}

/** Lists what the lead's allies have offered toward the soak. */
export function offersTo(conflict: Conflict, lead: Member): (Share & { seat: SeatId })[] {
  return sideOf(conflict, lead.side).flatMap(({ id, offer }) =>
    offer && id !== lead.id ? { seat: id, ...offer } : [],
  );
}

export function offeredTo(conflict: Conflict, lead: Member): number {
  return sum(offersTo(conflict, lead), worthOf);
}

/**
 * Returns each member's share of the soak, the lead's first. Points beyond the damage are not charged, and the lead is
 * the first to keep theirs.
 */
export function sharesOf(conflict: Conflict, lead: Member, own: Share): (Share & { seat: SeatId })[] {
  const shares = [{ seat: lead.id, ...own }, ...offersTo(conflict, lead).reverse()];
  let spare = Math.max(0, sum(shares, worthOf) - (conflict.effect?.left ?? 0));
  return shares.map((share) => {
    const kept = Math.min(spare, share.points);
    spare -= kept;
    return { ...share, points: share.points - kept };
  });
}

/** Says whether this seat may now offer its lead a share of the soak. */
export function mayOffer(conflict: Conflict, seat: SeatId): boolean {
  const { effect } = conflict;
  if (!effect?.pressed || !effect.left) return false;
  return Boolean(byId(sideOf(conflict, otherSide(effect.winner)).slice(1), seat));
}

export function conflictWaitsFor(conflict: Conflict): SeatId[] {
  const { members, effect, dice, proposal } = conflict;
  const leads = (sides: readonly Side[]): SeatId[] => sides.flatMap((side) => leadOf(conflict, side) ?? []);
  const lacking = (done: (member: Member) => unknown): SeatId[] => members.filter((m) => !done(m)).map((m) => m.id);
  if (proposal) return leads([otherSide(proposal.side)]);
  if (effect) return leads([effect.pressed ? otherSide(effect.winner) : effect.winner]);
  const stage = stageOf(conflict);
  if (stage === "intention") return lacking((member) => member.ready);
  // A plan bids and rolls last, so that it shows nothing to anyone who has yet to bid, and leaves time for rulings.
  const inPersonFirst = (seats: SeatId[], isPlanned: (member: Member) => unknown): SeatId[] => {
    const inPerson = seats.filter((seat) => !members.some((each) => each.id === seat && isPlanned(each)));
    return inPerson.length ? inPerson : seats;
  };
  if (stage === "execution") return inPersonFirst(leads(SIDES.filter((side) => !dice[side])), (m) => m.planned);
  return inPersonFirst(lacking(members.every(hasBid) ? (member) => member.bid : hasBid), (m) => m.planned?.bids);
}
