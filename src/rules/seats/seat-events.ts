import * as v from "valibot";
import { byId, toggled, withItem } from "../core/lists.ts";
import type { Evolvers } from "../core/shapes.ts";
import { Count, Flag, PlayerName, SeatId, Signed, Text } from "../core/values.ts";
import { withPoints, withSeat } from "./circle.ts";
import { HouseRules } from "./house.ts";
import { STARTING_POINTS } from "./state.ts";

export const seatEvents = {
  sat: { seat: SeatId, name: PlayerName },
  left: { seat: SeatId },
  awaySet: { seat: SeatId, away: Flag },
  rollForMeSet: { seat: SeatId, on: Flag },
  seatMoved: { seat: SeatId, to: Count },
  /**
   * `turn` is the seat that keeps the turn in the rotation. `actor` takes the new narrator's place in the scene, and
   * their spotlight if they had it.
   */
  chairMoved: { seat: v.nullable(SeatId), turn: v.optional(SeatId), actor: v.optional(SeatId) },
  houseSet: { house: HouseRules },
  corrected: { seat: SeatId, story: Signed, bonus: Signed, reason: Text },
  actorSet: { seat: SeatId, present: Flag },
};

export const seatEvolvers: Evolvers<typeof seatEvents> = {
  sat: ({ seats, order }, { seat: id, name }) => ({
    seats: withItem(seats, {
      story: STARTING_POINTS,
      bonus: 0,
      ...byId(seats, id),
      id,
      name,
      away: false,
      left: false,
    }),
    order: order.length ? toggled(order, id, true) : order,
  }),
  left: (table, { seat }) => ({
    seats: withSeat(table, seat, () => ({ left: true, away: false })),
    order: toggled(table.order, seat, false),
    scene: {
      ...table.scene,
      actors: toggled(table.scene.actors, seat, false),
      spotlight: table.scene.spotlight === seat ? null : table.scene.spotlight,
    },
  }),
  awaySet: (table, { seat, away }) => ({ seats: withSeat(table, seat, () => ({ away })) }),
  rollForMeSet: (table, { seat, on }) => ({ seats: withSeat(table, seat, () => ({ rollForMe: on })) }),
  seatMoved: ({ seats }, { seat, to }) => ({
    seats: seats.filter(({ id }) => id !== seat).toSpliced(to, 0, ...seats.filter(({ id }) => id === seat)),
  }),
  chairMoved: ({ scene: { turn: _, ...scene } }, { seat, turn, actor }) => ({
    narrator: seat,
    scene: {
      ...scene,
      ...(turn && { turn }),
      actors: [...scene.actors.filter((each) => each !== seat), ...(actor ? [actor] : [])],
      spotlight: scene.spotlight === seat ? (actor ?? null) : scene.spotlight,
    },
  }),
  houseSet: (_, { house }) => ({ house, welcomed: true }),
  corrected: (table, event) => ({ seats: withPoints(table, event.seat, event) }),
  actorSet: ({ scene }, { seat, present }) => ({ scene: { ...scene, actors: toggled(scene.actors, seat, present) } }),
};
