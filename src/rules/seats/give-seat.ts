// Changes which user has a seat. The seat keeps its id, so nothing that was played has to be rewritten.
import * as v from "valibot";
import { byId } from "../core/lists.ts";
import { renamed } from "../core/names.ts";
import { rulesetProcedures } from "../core/procedures.ts";
import { check } from "../core/refusal.ts";
import type { Deciders, Evolvers } from "../core/shapes.ts";
import { Flag, LIMITS, PlayerName, SeatId, SheetAddress, UserId } from "../core/values.ts";
import { putPlanAside } from "../orbit/members.ts";
import { seated, withSeat } from "./circle.ts";
import { boundTo, isDeleted, seatIdOf, userOf } from "./users.ts";

const commands = {
  /** Hands a seat, with all that it holds, to another user. With `sheet`, that character goes with it. */
  giveSeat: { seat: SeatId, user: UserId, name: PlayerName, sheet: v.optional(SheetAddress) },
  /** A Gamemaster's browser sends this once it has given the users the Actors that their seats name. */
  finishHandover: {},
};

const events = {
  /** `given` is set if a Gamemaster gave the seat, and absent if its own player came back to it. */
  seatBound: {
    seat: SeatId,
    user: UserId,
    name: PlayerName,
    was: PlayerName,
    given: v.optional(Flag),
    sheet: v.optional(SheetAddress),
  },
  /** The seat's user has another seat now. `user` is an id that nobody has. */
  seatVacated: { seat: SeatId, user: UserId },
  seatRenamed: { seat: SeatId, name: PlayerName },
  /** These users have their seats' Actors. An undo may since have given a seat back to someone else. */
  handoverFinished: { users: v.array(UserId) },
};

const deciders: Deciders<typeof commands> = {
  giveSeat: {
    kind: "move",
    step: null,
    decide(context, { seat, user, name, sheet }) {
      const { table, sender } = context;
      check(sender.gamemaster, "notGamemaster");
      const given = byId(table.seats, seat);
      check(given, "noSeat");
      check(user, "badCommand", { field: "user" });
      const former = byId(table.seats, seatIdOf(table, user));
      if (former === given) return;
      const narrates = former?.id === table.narrator;
      if (former && !former.left) {
        const votes = table.vote?.ballots.some(({ id, nominee }) => id === former.id || nominee === former.id);
        check(!votes && !rulesetProcedures(table).some(({ seats }) => narrates || seats.includes(former.id)), "busy");
        context.emit({ type: "left", seat: former.id });
      }
      check(!given.left || seated(context.table).length < LIMITS.seats, "tooMany", { max: LIMITS.seats });
      putPlanAside(context, seat);
      if (former) context.emit({ type: "seatVacated", seat: former.id, user: context.newId() });
      context.emit({ type: "seatBound", seat, user, name, was: given.name, given: true, ...(sheet && { sheet }) });
      // A user who is still in the world keeps their preparation, which nobody else was ever meant to read.
      if (isDeleted(given, sender)) context.emit({ type: "preparationInherited", from: userOf(given), to: user });
      if (given.left) context.emit({ type: "sat", seat, name });
      if (narrates) context.emit({ type: "chairMoved", seat });
    },
  },

  finishHandover: {
    kind: "quiet",
    step: null,
    decide(context) {
      check(context.sender.gamemaster, "notGamemaster");
      const users = context.table.seats.filter(({ handover }) => handover).map(userOf);
      if (users.length) context.emit({ type: "handoverFinished", users });
    },
  },
};

const evolvers: Evolvers<typeof events> = {
  seatBound: ({ seats, setting }, { seat: id, user, name, was, given, sheet }) => ({
    ...(given &&
      setting.answers.some((each) => each.seat === id) && {
        setting: {
          ...setting,
          answers: setting.answers.map((each) => (each.seat === id ? { by: was, ...each } : each)),
        },
      }),
    seats: seats.map((seat) =>
      seat.id === id
        ? { ...boundTo(seat, user, name), away: false, ...(sheet && { sheet, handover: true, given: true }) }
        : seat,
    ),
  }),
  seatVacated: (table, { seat, user }) => ({ seats: withSeat(table, seat, () => ({ user })) }),
  seatRenamed: (table, { seat, name }) => ({ seats: withSeat(table, seat, (old) => renamed(old, name)) }),
  handoverFinished: ({ seats }, { users }) => ({
    seats: seats.map(({ handover, ...seat }) =>
      handover && !users.includes(userOf(seat)) ? { ...seat, handover } : seat,
    ),
  }),
};

export const giveSeatFeature = { commands, deciders, events, evolvers };
