import type { SeatId } from "../../rules/core/values.ts";
import { chairIsIdle } from "../../rules/seats/circle.ts";
import type { seatEvents } from "../../rules/seats/seat-events.ts";
import type { sessionEvents } from "../../rules/seats/session-events.ts";
import type { Vote } from "../../rules/seats/state.ts";
import type { Line } from "./lines.ts";
import { bySeat, rollOffText, signed } from "./phrases.ts";
import { aside, type CardWording, type NameOf, type Wording } from "./types.ts";

const lines = {
  sat: aside("event.sat", "name"),
  left: aside("event.left", "name"),
  awaySet: aside("event.awaySet", "name"),
  awaySet_back: aside("event.awaySet_back", "name"),
  rollForMeSet: ["event.rollForMeSet", "name"],
  rollForMeSet_off: ["event.rollForMeSet_off", "name"],
  seatMoved: ["event.seatMoved", "name"],
  chairMoved: aside("event.chairMoved", "name"),
  chairMoved_empty: aside("event.chairMoved_empty"),
  chairMoved_actor: aside("event.actorSet", "name"),
  houseSet: ["event.houseSet"],
  corrected: ["event.corrected", "name", "story", "bonus", "reason"],
  toppedUp: ["event.toppedUp", "name", "count"],
  namesDrawn: ["event.namesDrawn", "name", "other"],
  orderDrawn: ["event.orderDrawn", "order"],
  openingRolled: ["event.openingRolled", "name"],
  openingRolled_rolled: ["event.openingRolled_rolled", "name", "rolls"],
  sessionStarted: ["event.sessionStarted", "number"],
  sceneStarted: ["event.sceneStarted", "number", "name"],
  sceneStarted_empty: ["event.sceneStarted_empty", "number"],
  sceneStarted_spotlight: ["event.sceneStarted_spotlight", "name"],
  sceneStarted_titled: ["event.sceneStarted_titled", "title"],
  sceneNamed: ["event.sceneNamed", "title"],
  actorSet: ["event.actorSet", "name"],
  actorSet_out: ["event.actorSet_out", "name"],
  voteOpened: ["event.voteOpened"],
  voted: aside("event.voted", "name", "other"),
  voted_why: aside("event.voted_why", "name", "other", "reason"),
  voted_withheld: aside("event.voted_withheld", "name"),
  rewarded: aside("event.rewarded", "name", "count"),
  sessionEnded: aside("event.sessionEnded", "number"),
  log_actedFor: aside("log.actedFor", "name", "other"),
  log_undo: aside("log.undo", "name"),
  log_undoRoll: ["log.undoRoll", "name"],
  log_undoDraw: ["log.undoDraw", "name"],
  log_undone: aside("log.undone"),
  log_setAside: aside("log.setAside", "name", "count"),
  log_namesDrawn: aside("log.namesDrawn"),
  log_restored: aside("log.restored", "name"),
  help_title: ["help.title"],
  help_table: ["help.table"],
  table_narrator: ["table.narrator"],
  gist_voted: aside("gist.voted"),
} as const;

function ballotLine({ id, nominee, reason }: Vote["ballots"][number], nameOf: NameOf): Line {
  const name = nameOf(id);
  if (!nominee) return { type: "voted_withheld", name };
  const other = nameOf(nominee);
  return reason ? { type: "voted_why", name, other, reason } : { type: "voted", name, other };
}

export const tableWording: Wording<keyof typeof seatEvents | keyof typeof sessionEvents, typeof lines> = {
  lines,
  events: {
    sessionStarted: { told: "none", notice: true, tell: ({ number }) => ({ type: "sessionStarted", number }) },
    sessionEnded: {
      told: "story",
      ofPlayers: true,
      notice: true,
      tell: (_, { session }) => ({ type: "sessionEnded", number: session.number }),
    },
    sceneStarted: {
      told: "none",
      notice: true,
      tell({ number, title, spotlight }, table, nameOf) {
        const said: Line[] = [
          !chairIsIdle(table)
            ? { type: "sceneStarted", number, name: nameOf(table.narrator) }
            : { type: "sceneStarted_empty", number },
        ];
        if (spotlight) said.push({ type: "sceneStarted_spotlight", name: nameOf(spotlight) });
        if (title) said.push({ type: "sceneStarted_titled", title });
        return said;
      },
    },
    namesDrawn: {
      told: "none",
      notice: true,
      dice: "drawn",
      tell: ({ draw }, _, nameOf) => draw.map(([a, b]) => ({ type: "namesDrawn", name: nameOf(a), other: nameOf(b) })),
    },
    orderDrawn: {
      told: "none",
      notice: true,
      dice: "drawn",
      tell: ({ order }, _, nameOf) => ({ type: "orderDrawn", order: order.map(nameOf).join(" → ") }),
    },
    openingRolled: {
      told: "none",
      notice: true,
      dice: "thrown",
      tell: ({ seat, rolls }, _, nameOf) =>
        rolls.length
          ? { type: "openingRolled_rolled", name: nameOf(seat), rolls: rollOffText(rolls, nameOf) }
          : { type: "openingRolled", name: nameOf(seat) },
    },
    toppedUp: {
      told: "none",
      notice: true,
      tell: ({ seat, story }, _, nameOf) => ({ type: "toppedUp", name: nameOf(seat), count: story }),
    },
    corrected: {
      told: "none",
      notice: true,
      tell: ({ seat, story, bonus, reason }, _, nameOf) => ({
        type: "corrected",
        name: nameOf(seat),
        story: signed(story),
        bonus: signed(bonus),
        reason,
      }),
    },
    houseSet: { told: "none", notice: true, tell: () => ({ type: "houseSet" }) },
    left: { told: "story", ofPlayers: true, notice: true, tell: bySeat("left") },
    // The table before this event has no such seat to ask for a name.
    sat: { told: "story", ofPlayers: true, tell: ({ name }) => ({ type: "sat", name }) },
    awaySet: {
      told: "story",
      ofPlayers: true,
      incidental: true,
      tell: ({ seat, away }, _, nameOf) => ({ type: away ? "awaySet" : "awaySet_back", name: nameOf(seat) }),
    },
    rollForMeSet: {
      told: "none",
      tell: ({ seat, on }, _, nameOf) => ({ type: on ? "rollForMeSet" : "rollForMeSet_off", name: nameOf(seat) }),
    },
    seatMoved: { told: "none", tell: bySeat("seatMoved") },
    chairMoved: {
      told: "story",
      ofPlayers: true,
      tell({ seat, actor }, _, nameOf) {
        const moved: Line = seat ? { type: "chairMoved", name: nameOf(seat) } : { type: "chairMoved_empty" };
        return actor ? [moved, { type: "chairMoved_actor", name: nameOf(actor) }] : moved;
      },
    },
    orderAdvanced: { told: "none", tell: () => [] },
    sceneNamed: { told: "none", tell: ({ title }) => ({ type: "sceneNamed", title }) },
    actorSet: {
      told: "none",
      incidental: true,
      tell: ({ seat, present }, _, nameOf) => ({ type: present ? "actorSet" : "actorSet_out", name: nameOf(seat) }),
    },
    voteOpened: { told: "none", tell: () => ({ type: "voteOpened" }) },
    voted: { told: "none", tell: ({ ballot }, _, nameOf) => ballotLine(ballot, nameOf) },
    rewarded: {
      told: "card",
      ofPlayers: true,
      tell: ({ seat, bonus }, _, nameOf) => ({ type: "rewarded", name: nameOf(seat), count: bonus }),
    },
  },
  settledBy: ({ type }, { vote }, nameOf) =>
    type === "sessionEnded" && vote ? vote.ballots.map((ballot) => ballotLine(ballot, nameOf)) : [],
};

export const voteWording: CardWording = {
  gist: () => ({ sentence: { type: "gist_voted" } }),
  ending({ table, tell, nameOf }) {
    const votesFor = (seat: SeatId | null): Line[] =>
      (table.vote?.ballots ?? []).filter(({ nominee }) => nominee === seat).map((ballot) => ballotLine(ballot, nameOf));
    // Rewards are paid in the order of the seats.
    const votes = table.seats.map(({ id }) => votesFor(id)).filter((said) => said.length);
    return {
      lines: [...tell("sessionEnded"), ...votesFor(null)],
      boxes: tell("rewarded").map((line, i) => ({ lines: [line, ...(votes[i] ?? [])] })),
    };
  },
};
