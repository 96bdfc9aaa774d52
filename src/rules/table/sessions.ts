import * as v from "valibot";
import { byId } from "../lists.ts";
import { check } from "../refusal.ts";
import type { Deciders } from "../shapes.ts";
import type { Table } from "../state.ts";
import type { Turn } from "../turn.ts";
import { Flag, Id, Ids, Text, type SeatId } from "../values.ts";
import { chairIsIdle, isBusy, plays, present, seated, votersLeft } from "./circle.ts";
import { assignments, drawNames, nextInCircle, sessionOrder } from "./rotation.ts";
import { moveChair, requireKey } from "./seats.ts";
import { STARTING_POINTS, VOTE_REWARD } from "./state.ts";

export const sessionCommands = {
  /** With no list, whoever is not marked away is here. Whoever starts it also settles the top-up rule. */
  startSession: { here: v.optional(Ids), topUp: v.optional(Flag) },
  nextScene: { title: v.optional(Text, "") },
  nameScene: { title: Text },
  redraw: {},
  endSession: {},
  vote: { nominee: v.nullable(Id), reason: v.optional(Text, "") },
  closeVote: {},
};

export function comingSession({ session }: Table): number {
  return session.number + (session.phase === "informal" ? 0 : 1);
}

function requireIdleTable(turn: Turn): void {
  if (!chairIsIdle(turn.table)) turn.requireNarrator();
  check(!isBusy(turn.table), "busy");
}

function requireTwoSeats(table: Table): void {
  check(present(table).length >= 2, "needsTwoSeats");
}

function drawOrder(turn: Turn): void {
  turn.emit({ type: "orderDrawn", order: turn.drawLots(seated(turn.table).map((seat) => seat.id)) });
}

function firstNarrator(turn: Turn): SeatId | null {
  const { house, narrator, draw, order } = turn.table;
  if (house.rotation === "fixed") return narrator;
  requireTwoSeats(turn.table);
  if (house.rotation === "scene") {
    if (!draw.length) drawNames(turn);
    const { winner, rolls } = turn.rollOff(present(turn.table));
    turn.emit({ type: "openingRolled", rolls, seat: winner });
    return winner;
  }
  if (!order.length) drawOrder(turn);
  const [first, ...rest] = sessionOrder(turn.table);
  check(first, "needsTwoSeats");
  turn.emit({ type: "orderAdvanced", order: [...rest, first] });
  return first;
}

function startScene(turn: Turn, narrator: SeatId | null, number: number, title: string): void {
  moveChair(turn, narrator);
  const { table } = turn;
  const spotlight = (table.house.rotation === "scene" && assignments(table).get(narrator ?? "")) || null;
  const actors = spotlight ? [spotlight] : present(table).filter((seat) => seat !== narrator);
  turn.emit({ type: "sceneStarted", number, title, spotlight, actors });
}

function topUpPools(turn: Turn): void {
  const { house, narrator } = turn.table;
  for (const { id, story } of plays(turn.table, "orbit") ? seated(turn.table) : []) {
    const due = house.topUp || (house.rotation === "fixed" && id === narrator);
    if (due && story < STARTING_POINTS) turn.emit({ type: "toppedUp", seat: id, story: STARTING_POINTS - story });
  }
}

export const sessionDeciders: Deciders<typeof sessionCommands> = {
  startSession(turn, { here, topUp }) {
    check(!isBusy(turn.table), "busy");
    if (!turn.sender.gamemaster) turn.seat();
    const { session, scene, house, narrator } = turn.table;
    // A session that is under way is its narrator's to cut short, unless they are not here.
    if (session.phase === "open" && here?.includes(narrator ?? "") !== false) requireIdleTable(turn);
    turn.emit({ type: "sessionStarted", number: comingSession(turn.table) });
    for (const { id, away } of here ? seated(turn.table) : []) {
      const absent = !here?.includes(id) && id !== turn.sender.user;
      if (absent !== away) turn.emit({ type: "awaySet", seat: id, away: absent });
    }
    if (topUp !== undefined && topUp !== house.topUp) {
      requireKey(turn);
      turn.emit({ type: "houseSet", house: { ...house, topUp } });
    }
    topUpPools(turn);
    // Scenes played before the ceremony keep their numbers in session 1.
    const playedInformally = session.phase === "informal" && (scene.number > 1 || scene.actors.length > 0);
    startScene(turn, firstNarrator(turn), playedInformally ? scene.number + 1 : 1, "");
  },

  nextScene(turn, { title }) {
    requireIdleTable(turn);
    const { house, draw, scene } = turn.table;
    let { narrator } = turn.table;
    if (house.rotation === "scene") {
      requireTwoSeats(turn.table);
      if (!draw.length) drawNames(turn);
    }
    if (house.rotation === "scene" || (house.rotation === "session" && chairIsIdle(turn.table))) {
      narrator = nextInCircle(turn.table) ?? null;
    }
    startScene(turn, narrator, scene.number + 1, title);
  },

  nameScene(turn, { title }) {
    turn.requireNarrator();
    if (title !== turn.table.scene.title) turn.emit({ type: "sceneNamed", title });
  },

  redraw(turn) {
    requireIdleTable(turn);
    const { rotation } = turn.table.house;
    check(rotation !== "fixed", "chairLocked");
    requireTwoSeats(turn.table);
    (rotation === "scene" ? drawNames : drawOrder)(turn);
  },

  endSession(turn) {
    requireIdleTable(turn);
    check(turn.table.session.phase !== "closed", "sessionOver");
    const rewards = plays(turn.table, "orbit") && seated(turn.table).length > 1;
    turn.emit({ type: rewards ? "voteOpened" : "sessionEnded" });
  },

  vote(turn, { nominee, reason }) {
    const { vote } = turn.table;
    check(vote, "sessionOver");
    const { id } = turn.seat();
    check(nominee === null || turn.seatOf(nominee).id !== id, "selfVote");
    const old = byId(vote.ballots, id);
    if (old?.nominee !== nominee || old.reason !== reason)
      turn.emit({ type: "voted", ballot: { id, nominee, reason } });
  },

  closeVote(turn) {
    const { vote, seats } = turn.table;
    check(vote, "sessionOver");
    check(!votersLeft(turn.table).length || turn.narrates || turn.sender.gamemaster, "votesMissing");
    for (const { id } of seats) {
      const votes = vote.ballots.filter((ballot) => ballot.nominee === id).length;
      if (votes) turn.emit({ type: "rewarded", seat: id, bonus: votes * VOTE_REWARD });
    }
    turn.emit({ type: "sessionEnded" });
  },
};
