import { byId } from "../lists.ts";
import { check } from "../refusal.ts";
import { payment, pointsOf } from "../table/circle.ts";
import type { Turn } from "../turn.ts";
import type { Pool, SeatId } from "../values.ts";
import { leadOf, stageOf, type Stage } from "./conflict.ts";
import type { Conflict, Member } from "./state.ts";

export function openConflict(turn: Turn, stage?: Stage): Conflict {
  const { conflict } = turn.table;
  check(conflict, "gone");
  check(!stage || stageOf(conflict) === stage, "wrongStage");
  return conflict;
}

export function memberOf(turn: Turn, seat: SeatId = turn.acting): Member {
  const member = byId(openConflict(turn).members, seat);
  check(member, "notInvolved");
  return member;
}

export function actingLead(turn: Turn): Member {
  const member = memberOf(turn);
  check(leadOf(openConflict(turn), member.side) === member.id, "notLead");
  return member;
}

export function charge(turn: Turn, seat: SeatId, cost: number): Pool {
  const points = pointsOf(turn.table, seat);
  check(cost <= points, "cannotAfford", { cost, points });
  return payment(turn.seatOf(seat), cost);
}

export function reopenBid(turn: Turn, { id, bid, seal }: Member): void {
  if (bid ?? seal) turn.emit({ type: "bidReopened", seat: id, returned: bid?.paid ?? { story: 0, bonus: 0 } });
}
