import * as v from "valibot";
import { byId } from "../lists.ts";
import { anyBid } from "../orbit/conflict.ts";
import { check } from "../refusal.ts";
import type { Deciders } from "../shapes.ts";
import type { Table } from "../state.ts";
import type { Turn } from "../turn.ts";
import { Flag, Id, LIMITS, Name, Signed, type SeatId } from "../values.ts";
import { houseIsOpen, isBusy } from "./circle.ts";
import { nextInCircle } from "./rotation.ts";
import { HouseRules, RULESETS } from "./state.ts";

export const seatCommands = {
  sit: {},
  leave: {},
  markAway: { seat: Id },
  /** The two trade places. */
  moveSeat: { seat: Id, onto: Id },
  /** With no seat, the acting player takes the chair. */
  moveChair: { seat: v.optional(Id) },
  setActor: { seat: Id, present: Flag },
  setHouse: { house: v.partial(HouseRules) },
  correct: { seat: Id, story: v.optional(Signed, 0), bonus: v.optional(Signed, 0), reason: Name },
};

function isInvolved({ conflict, question, flow, narrator }: Table, seat: SeatId): boolean {
  const parties = [...(conflict?.members ?? []), ...(question?.parties ?? [])];
  if (byId(parties, seat)) return true;
  return Boolean(flow?.circle.includes(seat)) || (seat === narrator && Boolean(conflict ?? question ?? flow));
}

/** Acting for a fixed narrator who is away is no way to free the chair. */
export function requireKey({ table: { house, narrator }, sender }: Turn): void {
  check(house.rotation !== "fixed" || !narrator || sender.gamemaster || sender.user === narrator, "chairLocked");
}

export function enterScene(turn: Turn, seat: SeatId): void {
  const { narrator, scene } = turn.table;
  if (seat !== narrator && !scene.actors.includes(seat)) turn.emit({ type: "actorSet", seat, present: true });
}

export function moveChair(turn: Turn, seat: SeatId | null): void {
  if (seat !== turn.table.narrator) turn.emit({ type: "chairMoved", seat });
}

export const seatDeciders: Deciders<typeof seatCommands> = {
  sit(turn) {
    turn.seat();
  },

  leave(turn) {
    const { id } = turn.seatOf(turn.acting);
    check(!isInvolved(turn.table, id), "busy");
    if (turn.narrates) requireKey(turn);
    turn.emit({ type: "left", seat: id });
    if (turn.narrates)
      moveChair(turn, turn.table.house.rotation === "fixed" ? null : (nextInCircle(turn.table) ?? null));
  },

  markAway(turn, { seat }) {
    if (!turn.seatOf(seat).away) turn.emit({ type: "awaySet", seat, away: true });
  },

  moveSeat(turn, { seat, onto }) {
    const { seats } = turn.table;
    const from = seats.indexOf(turn.seatOf(seat));
    const to = seats.indexOf(turn.seatOf(onto));
    if (from === to) return;
    turn.emit({ type: "seatMoved", seat, to });
    turn.emit({ type: "seatMoved", seat: onto, to: from });
  },

  moveChair(turn, command) {
    const { house, narrator, conflict, question, flow } = turn.table;
    const seat = command.seat && command.seat !== turn.acting ? turn.seatOf(command.seat).id : turn.seat().id;
    if (seat === narrator) return;
    if (narrator) {
      check(house.rotation !== "fixed" || turn.sender.gamemaster, "chairLocked");
      check(!conflict && !question && !flow, "busy");
      if (seat !== turn.acting) turn.requireNarrator();
    }
    check(!isInvolved(turn.table, seat), "busy");
    moveChair(turn, seat);
  },

  setActor(turn, { seat, present }) {
    const { conflict, scene, narrator } = turn.table;
    if (seat !== turn.acting) turn.requireNarrator();
    check(turn.seatOf(seat).id !== narrator, "offStage");
    if (scene.actors.includes(seat) === present) return;
    // The narrator's price depends on the number of actors.
    check(!conflict || !anyBid(conflict), "betweenRounds");
    check(present || !isInvolved(turn.table, seat), "busy");
    turn.emit({ type: "actorSet", seat, present });
  },

  setHouse(turn, { house: wanted }) {
    const { house: old, welcomed } = turn.table;
    const house: HouseRules = {
      rulesets: RULESETS.filter((ruleset) => (wanted.rulesets ?? old.rulesets).includes(ruleset)),
      rotation: wanted.rotation ?? old.rotation,
      topUp: wanted.topUp ?? old.topUp,
      sealed: wanted.sealed ?? old.sealed,
      soakLimit: wanted.soakLimit ?? old.soakLimit,
    };
    if (!houseIsOpen(turn.table)) turn.requireNarrator();
    if (welcomed && JSON.stringify(house) === JSON.stringify(old)) return;
    const locks = house.rotation === "fixed";
    requireKey(turn);
    turn.emit({ type: "houseSet", house });
    // Choosing one fixed narrator seats whoever chose it in the chair.
    if (locks && old.rotation !== "fixed" && !turn.narrates) {
      check(!isBusy(turn.table), "busy");
      moveChair(turn, turn.seat().id);
    }
  },

  correct(turn, { seat, story, bonus, reason }) {
    turn.requireNarrator();
    const pool = turn.seatOf(seat);
    for (const points of [pool.story + story, pool.bonus + bonus]) {
      check(points >= 0, "noDebt");
      check(points <= LIMITS.points, "tooMany", { max: LIMITS.points });
    }
    check(story || bonus, "blank", { field: "points" });
    turn.emit({ type: "corrected", seat, story, bonus, reason });
  },
};
