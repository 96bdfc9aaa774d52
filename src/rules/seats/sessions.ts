import * as v from "valibot";
import { noteCharacter } from "../cast/characters.ts";
import type { CommandContext } from "../core/context.ts";
import { isSame } from "../core/edits.ts";
import { byId } from "../core/lists.ts";
import { isBusy } from "../core/procedures.ts";
import { check } from "../core/refusal.ts";
import type { Deciders } from "../core/shapes.ts";
import type { Table } from "../core/state.ts";
import { Flag, SeatId, SeatIds, seen, Text } from "../core/values.ts";
import { chairIsIdle, present, seated, votersLeft } from "./circle.ts";
import { uses } from "./house.ts";
import { assignments, drawNames, nextInCircle, sessionOrder } from "./rotation.ts";
import { moveChair, requireKey, setAway } from "./seats.ts";
import { sessionEvents, sessionEvolvers } from "./session-events.ts";
import { STARTING_POINTS, VOTE_REWARD } from "./state.ts";

const commands = {
  /**
   * Without `here`, everyone who is not marked away is present. `topUp` changes that house rule as the session starts.
   */
  startSession: { here: v.optional(SeatIds), topUp: v.optional(Flag) },
  nextScene: { title: v.optional(Text, "") },
  /** `was` is the title that the writer started from. */
  nameScene: { title: Text, was: seen(Text) },
  redraw: {},
  endSession: {},
  vote: { nominee: v.nullable(SeatId), reason: v.optional(Text, "") },
  /**
   * `nominees` lists the nominee of each vote that the sender saw. The command is refused if the votes have changed.
   */
  closeVote: { nominees: v.optional(SeatIds) },
};

export function comingSession({ session }: Table): number {
  return session.number + (session.phase === "informal" ? 0 : 1);
}

export function requireIdleTable(context: CommandContext): void {
  if (!chairIsIdle(context.table)) context.requireNarrator();
  check(!isBusy(context.table), "busy");
}

function requireTwoSeats(table: Table): void {
  check(present(table).length >= 2, "needsTwoSeats");
}

function drawOrder(context: CommandContext): void {
  context.emit({ type: "orderDrawn", order: context.drawLots(seated(context.table).map((seat) => seat.id)) });
}

function firstNarrator(context: CommandContext): SeatId | null {
  const { house, narrator, draw, order } = context.table;
  if (house.rotation === "fixed") return narrator;
  requireTwoSeats(context.table);
  if (house.rotation === "scene") {
    if (!draw.length) drawNames(context);
    const { winner, rolls } = context.rollOff(present(context.table));
    context.emit({ type: "openingRolled", rolls, seat: winner });
    return winner;
  }
  if (!order.length) drawOrder(context);
  const [first, ...rest] = sessionOrder(context.table);
  check(first, "needsTwoSeats");
  context.emit({ type: "orderAdvanced", order: [...rest, first] });
  return first;
}

function startScene(context: CommandContext, narrator: SeatId | null, number: number, title: string): void {
  moveChair(context, narrator);
  for (const seat of present(context.table)) noteCharacter(context, seat, { atSceneStart: true });
  const { table } = context;
  const spotlight = (table.house.rotation === "scene" && assignments(table).get(narrator ?? "")) || null;
  const actors = spotlight ? [spotlight] : present(table).filter((seat) => seat !== narrator);
  context.emit({ type: "sceneStarted", number, title, spotlight, actors });
}

function topUpPools(context: CommandContext): void {
  const { house, narrator } = context.table;
  for (const { id, story } of uses(context.table, "points") ? seated(context.table) : []) {
    const due = house.topUp || (house.rotation === "fixed" && id === narrator);
    if (due && story < STARTING_POINTS) context.emit({ type: "toppedUp", seat: id, story: STARTING_POINTS - story });
  }
}

const deciders: Deciders<typeof commands> = {
  startSession: {
    kind: "move",
    step: "session",
    decide(context, { here, topUp }) {
      check(!isBusy(context.table), "busy");
      if (!context.sender.gamemaster) context.seat();
      const { session, scene, house, narrator } = context.table;
      // Only the narrator or a Gamemaster may cut short a session that is under way, unless the narrator is absent.
      if (session.phase === "open" && here?.includes(narrator ?? "") !== false) requireIdleTable(context);
      context.emit({ type: "sessionStarted", number: comingSession(context.table) });
      for (const seat of here ? seated(context.table) : []) {
        setAway(context, seat, !here?.includes(seat.id) && seat.id !== context.own);
      }
      if (topUp !== undefined && topUp !== house.topUp) {
        requireKey(context);
        context.emit({ type: "houseSet", house: { ...house, topUp } });
      }
      topUpPools(context);
      // Scenes that were played before anyone started a session keep their numbers in session 1.
      const playedInformally =
        session.phase === "informal" &&
        (scene.number > 1 || scene.actors.length + scene.moments.length > 0 || scene.title + scene.description !== "");
      startScene(context, firstNarrator(context), playedInformally ? scene.number + 1 : 1, "");
    },
  },

  nextScene: {
    kind: "move",
    step: "scene",
    decide(context, { title }) {
      requireIdleTable(context);
      const { house, draw, scene } = context.table;
      let { narrator } = context.table;
      if (house.rotation === "scene") {
        requireTwoSeats(context.table);
        if (!draw.length) drawNames(context);
      }
      if (house.rotation === "scene" || (house.rotation === "session" && chairIsIdle(context.table))) {
        narrator = nextInCircle(context.table) ?? null;
      }
      startScene(context, narrator, scene.number + 1, title);
    },
  },

  nameScene: {
    kind: "move",
    step: "scene",
    decide(context, { title: text, was }) {
      context.requireNarrator();
      const title = context.reworded(context.table.scene.title, text, was);
      if (title !== undefined) context.emit({ type: "sceneNamed", title });
    },
  },

  redraw: {
    kind: "move",
    step: "scene",
    decide(context) {
      requireIdleTable(context);
      const { rotation } = context.table.house;
      check(rotation !== "fixed", "chairLocked");
      requireTwoSeats(context.table);
      (rotation === "scene" ? drawNames : drawOrder)(context);
    },
  },

  endSession: {
    kind: "move",
    step: "session",
    decide(context) {
      requireIdleTable(context);
      check(context.table.session.phase !== "closed", "sessionOver");
      const rewards = uses(context.table, "points") && seated(context.table).length > 1;
      context.emit({ type: rewards ? "voteOpened" : "sessionEnded" });
    },
  },

  vote: {
    kind: "move",
    step: "session",
    decide(context, { nominee, reason }) {
      const { vote } = context.table;
      check(vote, "sessionOver");
      const { id } = context.seat();
      check(nominee === null || context.seatOf(nominee).id !== id, "selfVote");
      const old = byId(vote.ballots, id);
      if (old?.nominee !== nominee || !isSame(old.reason, reason))
        context.emit({ type: "voted", ballot: { id, nominee, reason } });
    },
  },

  closeVote: {
    kind: "move",
    step: "session",
    decide(context, { nominees }) {
      const { vote, seats } = context.table;
      check(vote, "sessionOver");
      const cast = vote.ballots.flatMap(({ nominee }) => nominee ?? []);
      check(!nominees || nominees.toSorted().join() === cast.toSorted().join(), "changed");
      check(!votersLeft(context.table).length || context.narrates || context.sender.gamemaster, "votesMissing");
      for (const { id } of seats) {
        const votes = vote.ballots.filter((ballot) => ballot.nominee === id).length;
        if (votes) context.emit({ type: "rewarded", seat: id, bonus: votes * VOTE_REWARD });
      }
      context.emit({ type: "sessionEnded" });
    },
  },
};

export const sessionFeature = { commands, deciders, events: sessionEvents, evolvers: sessionEvolvers };
