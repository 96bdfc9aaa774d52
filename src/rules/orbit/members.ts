import type { CommandContext } from "../core/context.ts";
import { byId } from "../core/lists.ts";
import { check } from "../core/refusal.ts";
import type { Pool, SeatId } from "../core/values.ts";
import { payment, pointsOf } from "../seats/circle.ts";
import { hasBid, leadOf, stageOf, type Stage } from "./conflict.ts";
import type { Conflict, Member } from "./state.ts";

export function openConflict(context: CommandContext, stage?: Stage): Conflict {
  const { conflict } = context.table;
  check(conflict, "gone");
  check(!stage || stageOf(conflict) === stage, "wrongStage");
  return conflict;
}

export function memberOf(context: CommandContext, seat: SeatId = context.acting): Member {
  const member = byId(openConflict(context).members, seat);
  check(member, "notInvolved");
  return member;
}

export function actingLead(context: CommandContext): Member {
  const member = memberOf(context);
  check(leadOf(openConflict(context), member.side) === member.id, "notLead");
  return member;
}

export function charge(context: CommandContext, seat: SeatId, cost: number): Pool {
  const points = pointsOf(context.table, seat);
  check(cost <= points, "cannotAfford", { cost, points });
  return payment(context.seatOf(seat), cost);
}

export function reopenBids(context: CommandContext, members: readonly Member[]): void {
  for (const { id, bid } of members.filter(hasBid)) {
    context.emit({ type: "bidReopened", seat: id, returned: bid?.paid ?? { story: 0, bonus: 0 } });
  }
}

/** A proposal to end is about the conflict as it stood, so it lapses when play goes on. */
export function lapseProposal(context: CommandContext): void {
  if (openConflict(context).proposal) context.emit({ type: "proposalLapsed" });
}

/** Stops a seat's plan, if it has one. What the plan says is kept, so that its player can take it up again. */
export function putPlanAside(context: CommandContext, seat: SeatId): void {
  const { conflict } = context.table;
  if (conflict && byId(conflict.members, seat)?.planned)
    context.emit({ type: "planDropped", conflict: conflict.id, seat });
}
