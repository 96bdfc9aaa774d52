import * as v from "valibot";
import { withItem } from "../core/lists.ts";
import type { Evolvers } from "../core/shapes.ts";
import { Count, RollOff, SeatId, SeatIds, Text } from "../core/values.ts";
import { withPoints } from "./circle.ts";
import { Ballot } from "./state.ts";

export const sessionEvents = {
  toppedUp: { seat: SeatId, story: Count },
  namesDrawn: { draw: v.array(v.tuple([SeatId, SeatId])) },
  orderDrawn: { order: SeatIds },
  orderAdvanced: { order: SeatIds },
  openingRolled: { rolls: RollOff, seat: SeatId },
  sessionStarted: { number: Count },
  sceneStarted: { number: Count, title: Text, spotlight: v.nullable(SeatId), actors: SeatIds },
  sceneNamed: { title: Text },
  voteOpened: {},
  voted: { ballot: Ballot },
  rewarded: { seat: SeatId, bonus: Count },
  sessionEnded: {},
};

export const sessionEvolvers: Evolvers<typeof sessionEvents> = {
  toppedUp: (table, { seat, story }) => ({ seats: withPoints(table, seat, { story, bonus: 0 }) }),
  namesDrawn: ({ scene }, { draw }, step) => ({ draw, scene: { ...scene, step } }),
  orderDrawn: ({ scene }, { order }, step) => ({ order, scene: { ...scene, step } }),
  orderAdvanced: (_, { order }) => ({ order }),
  openingRolled: () => ({}),
  sessionStarted: (_, { number }, step) => ({ session: { number, phase: "open", step }, ending: null }),
  sceneStarted: (_, { number, title, spotlight, actors }, step) => ({
    scene: { number, title, description: "", picture: "", spotlight, actors, elements: [], moments: [], step },
  }),
  sceneNamed: ({ scene }, { title }) => ({ scene: { ...scene, title } }),
  voteOpened: ({ session }, _, step) => ({ vote: { id: step, ballots: [] }, session: { ...session, step } }),
  voted: ({ vote }, { ballot }) => ({ vote: vote && { ...vote, ballots: withItem(vote.ballots, ballot) } }),
  rewarded: (table, { seat, bonus }) => ({ seats: withPoints(table, seat, { story: 0, bonus }) }),
  sessionEnded: ({ session }, _, step) => ({ vote: null, session: { ...session, phase: "closed", step } }),
};
