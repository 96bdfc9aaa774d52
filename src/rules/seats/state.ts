import * as v from "valibot";
import { Count, Flag, Id, PlayerName, Pool, SeatId, SheetAddress, SubjectId, Text, UserId } from "../core/values.ts";

export const STARTING_POINTS = 20;

export const VOTE_REWARD = 5;

/**
 * A seat that has `left` keeps its points, so that a player cannot get a fresh pool by leaving and sitting down again.
 */
export const Seat = v.object({
  id: SeatId,
  /** The user who has the seat now, if that is not the one who first sat in it. */
  user: v.optional(UserId),
  name: PlayerName,
  /** The earlier names of the seat's players. A blank sheet may still have one of them. */
  aliases: v.optional(v.array(PlayerName)),
  ...Pool.entries,
  away: Flag,
  left: Flag,
  /**
   * When this player has nothing to choose before a roll, their dice are thrown by whoever's move makes the roll due.
   */
  rollForMe: v.optional(Flag),
  /** The number of the last session after which the player said whether a want or a bond had changed. */
  reflected: v.optional(Count),
  /** The character that the seat plays, or null while its sheet is blank. It is absent until a scene has started. */
  character: v.optional(v.nullable(SubjectId)),
  /** The seat's first character. Whatever the seat did before the log noted any character is credited to them. */
  first: v.optional(SubjectId),
  /** Which of the characters in their Actor the player has chosen. The Actor follows this, also after an undo. */
  sheet: v.optional(SheetAddress),
  /** A Gamemaster has yet to give the seat's Actor to its user. Until then, the user's present character is ignored. */
  handover: v.optional(Flag),
  /** A Gamemaster gave the seat and its Actor to its present user, so an undo of that has an Actor to give back. */
  given: v.optional(Flag),
});

/** Play before anyone starts a session is `informal`, and becomes session 1. */
export const Session = v.object({ number: Count, phase: v.picklist(["informal", "open", "closed"]), step: Id });

/** `id` is the voter's seat. */
export const Ballot = v.object({ id: SeatId, nominee: v.nullable(SeatId), reason: Text });

export const Vote = v.object({ id: Id, ballots: v.array(Ballot) });

export type Seat = v.InferOutput<typeof Seat>;
export type Vote = v.InferOutput<typeof Vote>;
