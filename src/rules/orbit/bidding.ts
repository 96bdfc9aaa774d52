import * as v from "valibot";
import { byId } from "../lists.ts";
import { check } from "../refusal.ts";
import type { Deciders } from "../shapes.ts";
import type { Turn } from "../turn.ts";
import { Flag, Id, Points, Signed } from "../values.ts";
import { anyBid, anyDie, forceOf, hasBid, leadInForce, leadOf, marketFor, stageOf } from "./conflict.ts";
import { costToForce } from "./costs.ts";
import { actingLead, charge, memberOf, openConflict, reopenBid } from "./members.ts";
import { sealOf } from "./seal.ts";
import type { Member } from "./state.ts";

export const biddingCommands = {
  bid: {
    force: Signed,
    /** Also roll, if this is the last bid and the bidder leads. */
    roll: v.optional(Flag),
    /** What the bidder saw. If the price or the lead in force has moved since, the bid is refused. */
    cost: v.optional(Points),
    lead: v.optional(Signed),
  },
  seal: { seal: Id },
  reveal: { seat: Id, force: Signed, salt: Id },
  reopenBidding: {},
  roll: {},
};

function bidder(turn: Turn): Member {
  const member = memberOf(turn);
  check(!hasBid(member), "bidFinal");
  openConflict(turn, "initiation");
  return member;
}

function place(turn: Turn, member: Member, force: number, seen?: number): void {
  const { min, max, affordable, cost } = marketFor(turn.table, openConflict(turn), member);
  check(force >= min && force <= max, "forceRange", { min, max: affordable });
  check(seen === undefined || seen === cost(force), "changed");
  turn.emit({ type: "bidPlaced", seat: member.id, force, paid: charge(turn, member.id, cost(force)) });
}

function roll(turn: Turn): void {
  const { side } = actingLead(turn);
  const before = openConflict(turn, "execution");
  if (before.dice[side]) return;
  const [face = 0] = turn.roll({ kind: "orbit", count: 1, force: forceOf(before, side) });
  turn.emit({ type: "rolled", side, face });

  const [first, second] = openConflict(turn).dice;
  if (!first || !second) return;
  const margin = first - second + leadInForce(before, 0);
  const damage = Math.abs(margin);
  turn.emit(margin ? { type: "roundWon", winner: margin > 0 ? 0 : 1, damage } : { type: "tied" });
  // With too little damage for any wound, the winner has nothing to choose.
  if (margin && damage < costToForce(1)) turn.emit({ type: "pressed", left: damage });
}

export const biddingDeciders: Deciders<typeof biddingCommands> = {
  bid(turn, { force, cost, lead, roll: rolls }) {
    const member = bidder(turn);
    const before = openConflict(turn);
    check(!before.sealed, "bidsSealed");
    check(lead === undefined || lead === leadInForce(before, member.side), "changed");
    place(turn, member, force, cost);
    const conflict = openConflict(turn);
    if (rolls && stageOf(conflict) === "execution" && leadOf(conflict, member.side) === member.id) roll(turn);
  },

  seal(turn, { seal }) {
    const { id } = bidder(turn);
    check(openConflict(turn).sealed, "wrongStage");
    turn.emit({ type: "bidSealed", seat: id, seal });
  },

  // Knowing the salt is the proof that the sender placed the bid, whomever they acted for.
  reveal(turn, { seat, force, salt }) {
    const member = memberOf(turn, seat);
    if (member.bid) return;
    const conflict = openConflict(turn, "initiation");
    check(conflict.members.every(hasBid), "wrongStage");
    check(member.seal === sealOf(force, salt), "badSeal");
    // A correction may have shrunk the pool since the seal; the bid then buys what it can.
    const { min, affordable } = marketFor(turn.table, conflict, member);
    place(turn, member, Math.max(min, Math.min(force, affordable)));
  },

  reopenBidding(turn) {
    const conflict = openConflict(turn, "initiation");
    if (!byId(conflict.members, turn.acting)) turn.requireNarrator();
    check(conflict.sealed && anyBid(conflict) && !anyDie(conflict), "wrongStage");
    for (const member of conflict.members) reopenBid(turn, member);
    turn.emit({ type: "biddingReopened" });
  },

  roll,
};
