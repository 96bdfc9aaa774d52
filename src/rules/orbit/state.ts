import * as v from "valibot";
import { Offered } from "../cast/citing.ts";
import { Party } from "../cast/party.ts";
import {
  Count,
  Face,
  Flag,
  Id,
  LIMITS,
  list,
  Name,
  Named,
  Points,
  Pool,
  Rating,
  SeatId,
  Side,
  Signed,
  Text,
  Wound,
} from "../core/values.ts";

/** A wound that is about to be taken. A narrator's wound must name its `bearer`. */
export const NewWound = v.object({ name: Name, rating: Rating, bearer: v.optional(Named) });
export const Share = v.object({ points: v.optional(Points, 0), wounds: v.optional(list(NewWound, LIMITS.traits), []) });
export const Ending = v.picklist(["agreed", "cancelled"]);

export const Member = v.object({
  ...Party.entries,
  intention: Text,
  ready: Flag,
  /** The hash of a sealed bid. */
  seal: v.nullable(Id),
  /** The number of actors when the bid was sealed, which fixes its price. */
  sealedAmong: v.optional(v.nullable(Count), null),
  bid: v.nullable(v.object({ force: Signed, paid: Pool })),
  /** What an ally will put toward the soak. */
  offer: v.nullable(Share),
  /** This is all that others know of a plan: whether it has a bid, and whether it has made a move yet. */
  planned: v.optional(v.object({ bids: Flag, followed: Flag })),
});

/** What a player has said ahead that they would do. */
export const Plan = v.object({
  conflict: Id,
  /** The round in which the plan states its intention and cites its traits. */
  round: Count,
  /** `wasPublic` tells a trait that has since been removed from one that is still hidden. */
  traits: v.optional(list(v.object({ ...Offered.entries, wasPublic: v.optional(Flag) }), LIMITS.traits), []),
  /** In each round the plan buys up to this force, and pays up to these points. */
  bid: v.optional(v.object({ force: Signed, points: Points })),
  /** The most points that it pays to soak one blow. Beyond that it gives in, or else waits for the player. */
  soak: v.optional(Points, 0),
  givesIn: v.optional(Flag, false),
  /** After a win it goes on without the player. Its wound is meant for `victim`, and on a narrator goes on `bearer`. */
  presses: v.optional(Flag, false),
  victim: v.optional(SeatId),
  bearer: v.optional(Named),
});

export const UNSEALED = { seal: null, sealedAmong: null };

export const ConflictWound = v.object({ ...Wound.entries, seat: SeatId, soaked: Flag });

export const Conflict = v.object({
  id: Id,
  step: Id,
  round: Count,
  /** `sealed` and `soakLimit` are the house rules as they stood when the conflict opened. */
  sealed: Flag,
  soakLimit: Flag,
  /** A side's lead is its first member. */
  members: v.array(Member),
  dice: v.tuple([v.nullable(Face), v.nullable(Face)]),
  ties: v.array(v.tuple([Face, Face])),
  effect: v.nullable(v.object({ winner: Side, damage: Count, left: Count, pressed: Flag })),
  wounds: v.array(ConflictWound),
  /** The points that each seat has spent over all rounds, including seats that have since left the conflict. */
  spent: v.array(v.object({ id: SeatId, ...Pool.entries })),
  proposal: v.nullable(v.object({ ending: Ending, side: Side })),
  /**
   * The members who stepped out this round are kept here, so that the narrator's rulings still apply if they return.
   */
  out: v.optional(v.array(Member), () => []),
});

export type NewWound = v.InferOutput<typeof NewWound>;
export type Share = v.InferOutput<typeof Share>;
export type Plan = v.InferOutput<typeof Plan>;
export type Member = v.InferOutput<typeof Member>;
export type Conflict = v.InferOutput<typeof Conflict>;
