import * as v from "valibot";
import type { CommandContext } from "../core/context.ts";
import { isSame } from "../core/edits.ts";
import { byId } from "../core/lists.ts";
import { isBusy, rulesetProcedures } from "../core/procedures.ts";
import { check } from "../core/refusal.ts";
import type { Deciders } from "../core/shapes.ts";
import type { Table } from "../core/state.ts";
import { Figure, Flag, LIMITS, Name, SeatId, Signed, type Pool } from "../core/values.ts";
import { RULESET_IDS } from "../rulesets.ts";
import { houseIsOpen, HouseRules } from "./house.ts";
import { nextInCircle, understudy } from "./rotation.ts";
import { seatEvents, seatEvolvers } from "./seat-events.ts";
import type { Seat } from "./state.ts";
import { outranks } from "./users.ts";

const commands = {
  sit: {},
  leave: {},
  markAway: { seat: SeatId },
  /** The two seats trade places. */
  moveSeat: { seat: SeatId, onto: SeatId },
  /** If no seat is given, the acting player takes the chair. */
  moveChair: { seat: v.optional(SeatId) },
  setActor: { seat: SeatId, present: Flag },
  rollForMe: { on: Flag },
  setHouse: { house: v.partial(HouseRules) },
  correct: { seat: SeatId, story: v.optional(Figure, 0), bonus: v.optional(Figure, 0), reason: Name },
};

export function isInvolved(table: Table, seat: SeatId): boolean {
  return rulesetProcedures(table).some(({ seats }) => seat === table.narrator || seats.includes(seat));
}

/**
 * Under a fixed narrator, this refuses everyone but that narrator and a Gamemaster. It checks the sender's own seat, so
 * that a stand-in cannot free the chair.
 */
export function requireKey({ table: { house, narrator }, sender, own }: CommandContext): void {
  check(house.rotation !== "fixed" || !narrator || sender.gamemaster || own === narrator, "chairLocked");
}

export function moveChair(context: CommandContext, seat: SeatId | null): void {
  if (seat !== context.table.narrator) context.emit({ type: "chairMoved", seat });
}

export function setAway(context: CommandContext, seat: Seat, away: boolean): void {
  if (seat.away === away) return;
  check(!away || !outranks(seat, context.sender), "gamemasterHere", { name: seat.name });
  context.emit({ type: "awaySet", seat: seat.id, away });
}

/** Moves the chair within a scene. The turn stays where it was when the scene began, so that nobody loses theirs. */
function handOverChair(context: CommandContext, seat: SeatId | null): void {
  const { table, sender } = context;
  const turn = table.house.rotation === "scene" && (table.scene.turn ?? table.narrator);
  const actor = seat && understudy(table, sender, seat, seat);
  context.emit({ type: "chairMoved", seat, ...(turn && turn !== seat && { turn }), ...(actor && { actor }) });
}

function requireWholeChange({ seats }: Table, seat: SeatId, field: keyof Pool, change: number): void {
  const points = byId(seats, seat)?.[field] ?? 0;
  check(v.is(Signed, change), "badNumber", { field, min: 0 - points, max: LIMITS.points - points });
}

const deciders: Deciders<typeof commands> = {
  sit: {
    kind: "move",
    step: null,
    decide(context) {
      context.sit();
    },
  },

  leave: {
    kind: "move",
    step: "scene",
    decide(context) {
      const { id } = context.seatOf(context.acting);
      check(!isInvolved(context.table, id), "busy");
      if (context.narrates) requireKey(context);
      const actor = understudy(context.table, context.sender, id, context.table.narrator);
      context.emit({ type: "left", seat: id });
      if (actor) context.emit({ type: "actorSet", seat: actor, present: true });
      if (context.narrates)
        handOverChair(context, context.table.house.rotation === "fixed" ? null : (nextInCircle(context.table) ?? null));
    },
  },

  markAway: {
    kind: "move",
    step: "scene",
    decide(context, { seat }) {
      setAway(context, context.seatOf(seat), true);
    },
  },

  moveSeat: {
    kind: "move",
    step: null,
    decide(context, { seat, onto }) {
      const { seats } = context.table;
      const from = seats.indexOf(context.seatOf(seat));
      const to = seats.indexOf(context.seatOf(onto));
      if (from === to) return;
      context.emit({ type: "seatMoved", seat, to });
      context.emit({ type: "seatMoved", seat: onto, to: from });
    },
  },

  moveChair: {
    kind: "move",
    step: "scene",
    decide(context, command) {
      const seat = command.seat && command.seat !== context.acting ? context.seatOf(command.seat).id : context.sit().id;
      const { house, narrator } = context.table;
      if (seat === narrator) return;
      if (narrator) {
        check(house.rotation !== "fixed" || context.sender.gamemaster, "chairLocked");
        check(!rulesetProcedures(context.table).length, "busy");
        if (seat !== context.acting) context.requireNarrator();
      }
      check(!isInvolved(context.table, seat), "busy");
      handOverChair(context, seat);
    },
  },

  setActor: {
    kind: "move",
    step: "scene",
    decide(context, { seat, present }) {
      const { scene, narrator } = context.table;
      if (seat !== context.acting) context.requireNarrator();
      check(context.seatOf(seat).id !== narrator, "offStage");
      if (scene.actors.includes(seat) === present) return;
      check(!context.open.some(({ fixesActors }) => fixesActors), "betweenRounds");
      check(present || !isInvolved(context.table, seat), "busy");
      context.emit({ type: "actorSet", seat, present });
    },
  },

  rollForMe: {
    kind: "move",
    step: null,
    decide(context, { on }) {
      check(!context.standsIn, "notAsStandIn");
      const { id, rollForMe = false } = context.seat();
      if (on !== rollForMe) context.emit({ type: "rollForMeSet", seat: id, on });
    },
  },

  setHouse: {
    kind: "move",
    step: null,
    decide(context, { house: wanted }) {
      const { house: old, welcomed } = context.table;
      const house: HouseRules = {
        rulesets: RULESET_IDS.filter((ruleset) => (wanted.rulesets ?? old.rulesets).includes(ruleset)),
        rotation: wanted.rotation ?? old.rotation,
        topUp: wanted.topUp ?? old.topUp,
        sealed: wanted.sealed ?? old.sealed,
        soakLimit: wanted.soakLimit ?? old.soakLimit,
        quoteInNotices: wanted.quoteInNotices ?? old.quoteInNotices,
      };
      if (!houseIsOpen(context.table)) context.requireNarrator();
      if (welcomed && isSame(house, old)) return;
      const locks = house.rotation === "fixed";
      requireKey(context);
      context.emit({ type: "houseSet", house });
      // Choosing one fixed narrator seats whoever chose it in the chair.
      if (locks && old.rotation !== "fixed" && !context.narrates) {
        check(!isBusy(context.table), "busy");
        moveChair(context, context.sit().id);
      }
    },
  },

  correct: {
    kind: "move",
    step: null,
    decide(context, { seat, story, bonus, reason }) {
      requireWholeChange(context.table, seat, "story", story);
      requireWholeChange(context.table, seat, "bonus", bonus);
      context.requireNarrator();
      check(!context.standsIn || context.sender.gamemaster, "notAsStandIn");
      const pool = context.seatOf(seat);
      for (const points of [pool.story + story, pool.bonus + bonus]) {
        check(points >= 0, "noDebt");
        check(points <= LIMITS.points, "tooMany", { max: LIMITS.points });
      }
      check(story || bonus, "blank", { field: "points" });
      context.emit({ type: "corrected", seat, story, bonus, reason });
    },
  },
};

export const seatFeature = { commands, deciders, events: seatEvents, evolvers: seatEvolvers };
