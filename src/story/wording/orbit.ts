import type { Change } from "../../log/changes.ts";
import type { Cite } from "../../rules/cast/party.ts";
import type { TableEvent } from "../../rules/core/evolve.ts";
import { byId, sum } from "../../rules/core/lists.ts";
import type { Table } from "../../rules/core/state.ts";
import { otherSide, SIDES, type Pool, type SeatId, type Side } from "../../rules/core/values.ts";
import { forceOf, leadOf, mayOffer, sideOf } from "../../rules/orbit/conflict.ts";
import type { orbitEvents } from "../../rules/orbit/events.ts";
import { isUnsealing } from "../../rules/orbit/seal.ts";
import type { CiteStatus } from "../cards/record.ts";
import type { Line } from "./lines.ts";
import { bySeat, citedName, partOf, signed, woundFields } from "./phrases.ts";
import { UNTOLD, type Ending, type Gist, type NameOf, type Played, type RulesetWording } from "./types.ts";

const lines = {
  conflictOpened: ["event.conflictOpened"],
  joined: ["event.joined", "name"],
  withdrew: ["event.withdrew", "name"],
  leadTaken: ["event.leadTaken", "name"],
  intended: ["event.intended", "name", "text"],
  intended_ready: ["event.intended_ready", "name"],
  cited: ["event.cited", "name", "trait"],
  cited_hindering: ["event.cited_hindering", "trait", "name"],
  uncited: ["event.uncited", "name", "trait"],
  bidSealed: ["event.bidSealed", "name"],
  bidPlaced: ["event.bidPlaced", "name", "force", "count"],
  bidReopened: ["event.bidReopened", "name"],
  biddingReopened: ["event.biddingReopened"],
  rolled: ["event.rolled", "name", "face"],
  tied: ["event.tied", "a", "b"],
  roundWon: ["event.roundWon", "name", "high", "low"],
  roundWon_allies: ["event.roundWon_allies", "name", "allies", "high", "low"],
  woundTaken: ["event.woundTaken", "name", "wound", "rating"],
  pressed: ["event.pressed", "left"],
  offered: ["event.offered", "name"],
  offerDropped_declined: ["event.offerDropped_declined", "name", "other"],
  offerDropped_withdrawn: ["event.offerDropped_withdrawn", "name"],
  soaked: ["event.soaked", "name", "count"],
  roundStarted: ["event.roundStarted", "round"],
  endingProposed_agreed: ["event.endingProposed_agreed", "name"],
  endingProposed_cancelled: ["event.endingProposed_cancelled", "name"],
  proposalDropped_declined: ["event.proposalDropped_declined", "name"],
  proposalDropped_withdrawn: ["event.proposalDropped_withdrawn", "name"],
  proposalLapsed: ["event.proposalLapsed"],
  planFollowed: ["event.planFollowed", "name"],
  refunded: ["event.refunded", "name", "count"],
  conflictEnded_conceded: ["event.conflictEnded_conceded", "name"],
  conflictEnded_allies: ["event.conflictEnded_allies", "name", "allies"],
  conflictEnded_agreed: ["event.conflictEnded_agreed"],
  conflictEnded_cancelled: ["event.conflictEnded_cancelled"],
  conflict_mayOffer: ["conflict.mayOffer", "name"],
  conflict_mustAnswer: ["lesson.proposal"],
  gist_prevails: ["gist.prevails", "name", "other"],
  gist_prevailsIn: ["gist.prevailsIn", "name", "other", "text"],
  gist_prevailsWith: ["gist.prevailsWith", "name", "allies", "other"],
  gist_prevailsWithIn: ["gist.prevailsWithIn", "name", "allies", "other", "text"],
  gist_agreed: ["gist.agreed", "name", "other"],
  gist_score: ["gist.score", "a", "b"],
  help_orbit: ["help.orbit"],
} as const;

/** This limit keeps a card small however long the conflict ran. The story still tells every round. */
const MOST_LINES = 10;

export function conflictCiteStatus({ wound, hinders }: Cite): CiteStatus | undefined {
  if (wound) return "wound";
  return hinders ? "hinders" : undefined;
}

function lead({ conflict }: Table, side: Side | undefined): SeatId | undefined {
  return conflict && side !== undefined ? leadOf(conflict, side) : undefined;
}

/** Returns the name of a side's lead, and the names of everyone else on that side. */
export function namesOn({ conflict }: Table, side: Side | undefined, nameOf: NameOf): { name: string; allies: string } {
  const [first, ...rest] = conflict && side !== undefined ? sideOf(conflict, side) : [];
  return { name: nameOf(first?.id), allies: rest.map(({ id }) => nameOf(id)).join(", ") };
}

function score({ conflict }: Table, side: Side): number {
  return conflict ? (conflict.dice[side] ?? 0) + forceOf(conflict, side) : 0;
}

const total = ({ story, bonus }: Pool): number => story + bonus;
const cancels = (event: TableEvent): boolean => event.type === "conflictEnded" && event.ending === "cancelled";

function ending({ table, changes, tell, tellInRole, nameOf }: Played): Ending {
  const { conflict } = table;
  const events = changes.map(({ event }) => event);
  const [verdict, refunds] = [tellInRole("conflictEnded"), tell("refunded")];
  if (!conflict || events.some(cancels)) return { lines: [...verdict, ...refunds] };
  const { effect, dice, round } = conflict;
  const conceded = events.some((event) => event.type === "conflictEnded" && event.ending === "conceded");
  return {
    round,
    lines: [
      ...verdict,
      ...tellInRole("tied", "roundWon", "woundTaken").slice(-MOST_LINES),
      ...refunds,
      ...tell("planFollowed"),
    ],
    boxes: SIDES.map((side) => ({
      parts: sideOf(conflict, side).map((member) => ({
        ...partOf(member, nameOf, conflictCiteStatus),
        says: member.intention,
      })),
      won: conceded && effect?.winner === side,
      roll: side,
    })),
    rolls: (effect ? SIDES : []).map((side) => ({
      name: nameOf(lead(table, side)),
      pools: [[dice[side] ?? 0]],
      force: forceOf(conflict, side),
    })),
  };
}

function gist({ event, before: table }: Change, nameOf: NameOf): Gist {
  const { conflict } = table;
  const winner = conflict?.effect?.winner;
  if (cancels(event)) return { sentence: { type: "conflictEnded_cancelled" } };
  if (!conflict || winner === undefined || event.type !== "conflictEnded" || event.ending !== "conceded") {
    const [name, other] = SIDES.map((side) => lead(table, side));
    const named: Line = { type: "gist_agreed", name: nameOf(name), other: nameOf(other) };
    return { sentence: name && other ? named : { type: "conflictEnded_agreed" } };
  }
  const { name, allies } = namesOn(table, winner, nameOf);
  const other = sideOf(conflict, otherSide(winner))
    .map(({ id }) => nameOf(id))
    .join(", ");
  const text = sideOf(conflict, winner)[0]?.intention;
  const alone: Line = text ? { type: "gist_prevailsIn", name, other, text } : { type: "gist_prevails", name, other };
  const helped: Line = text
    ? { type: "gist_prevailsWithIn", name, allies, other, text }
    : { type: "gist_prevailsWith", name, allies, other };
  return {
    sentence: allies ? helped : alone,
    score: { type: "gist_score", a: score(table, winner), b: score(table, otherSide(winner)) },
  };
}

export const orbitWording: RulesetWording<keyof typeof orbitEvents, typeof lines> = {
  lines,
  events: {
    biddingReopened: { told: "none", notice: true, tell: () => ({ type: "biddingReopened" }) },
    conflictOpened: { told: "none", tell: () => ({ type: "conflictOpened" }) },
    joined: { told: "none", incidental: true, entrance: true, tell: bySeat("joined") },
    withdrew: { told: "none", tell: bySeat("withdrew") },
    leadTaken: { told: "none", tell: bySeat("leadTaken") },
    intended: {
      told: "none",
      tell: ({ seat, text }, _, nameOf) =>
        text ? { type: "intended", name: nameOf(seat), text } : { type: "intended_ready", name: nameOf(seat) },
    },
    cited: {
      told: "none",
      entrance: true,
      tell: ({ seat, cite }, _, nameOf) => ({
        type: cite.hinders ? "cited_hindering" : "cited",
        name: nameOf(seat),
        trait: cite.name,
      }),
    },
    uncited: {
      told: "none",
      tell: ({ seat, cite }, { conflict }, nameOf) => ({
        type: "uncited",
        name: nameOf(seat),
        trait: citedName(conflict?.members, seat, cite),
      }),
    },
    bidSealed: { told: "none", tell: bySeat("bidSealed") },
    bidPlaced: {
      told: "none",
      tell({ seat, ...placed }, { conflict }, nameOf) {
        const told = (id: SeatId, { force, paid }: typeof placed): Line => ({
          type: "bidPlaced",
          name: nameOf(id),
          force,
          count: total(paid),
        });
        if (!conflict?.sealed || byId(conflict.members, seat)?.bid) return told(seat, placed);
        // Sealed bids are told together, as the last of them opens.
        const all = conflict.members.flatMap(({ id, bid }) =>
          id === seat ? told(id, placed) : bid ? told(id, bid) : [],
        );
        return all.length === conflict.members.length ? all : [];
      },
    },
    bidReopened: { told: "none", tell: bySeat("bidReopened") },
    rolled: {
      told: "none",
      dice: "thrown",
      tell: ({ side, face }, table, nameOf) => ({ type: "rolled", name: nameOf(lead(table, side)), face }),
    },
    tied: {
      told: "none",
      tell: (_, { conflict }) => ({ type: "tied", a: conflict?.dice[0] ?? 0, b: conflict?.dice[1] ?? 0 }),
    },
    roundWon: {
      told: "card",
      tell({ winner }, table, nameOf) {
        const { name, allies } = namesOn(table, winner, nameOf);
        const won = { name, high: score(table, winner), low: score(table, otherSide(winner)) };
        return allies ? { type: "roundWon_allies", ...won, allies } : { type: "roundWon", ...won };
      },
    },
    woundTaken: { told: "play", tell: ({ wound }) => ({ type: "woundTaken", ...woundFields(wound) }) },
    pressed: { told: "none", incidental: true, tell: ({ left }) => ({ type: "pressed", left }) },
    offered: { told: "none", tell: bySeat("offered") },
    offerDropped: {
      told: "none",
      tell: ({ seat, by }, _, nameOf) =>
        seat === by
          ? { type: "offerDropped_withdrawn", name: nameOf(by) }
          : { type: "offerDropped_declined", name: nameOf(by), other: nameOf(seat) },
    },
    soaked: {
      told: "none",
      tell: ({ seat, paid }, _, nameOf) => ({ type: "soaked", name: nameOf(seat), count: total(paid) }),
    },
    roundStarted: { told: "none", tell: ({ round }) => ({ type: "roundStarted", round }) },
    endingProposed: {
      told: "none",
      tell: ({ ending: how, side }, table, nameOf) => ({
        type: `endingProposed_${how}`,
        name: nameOf(lead(table, side)),
      }),
    },
    proposalDropped: {
      told: "none",
      tell: ({ seat }, table, nameOf) => ({
        type: `proposalDropped_${seat === lead(table, table.conflict?.proposal?.side) ? "withdrawn" : "declined"}`,
        name: nameOf(seat),
      }),
    },
    proposalLapsed: { told: "none", tell: () => ({ type: "proposalLapsed" }) },
    planMade: UNTOLD,
    planDropped: UNTOLD,
    planFollowed: {
      told: "card",
      tell: ({ seat }, { conflict }, nameOf) =>
        byId(conflict?.members ?? [], seat)?.planned?.followed ? [] : { type: "planFollowed", name: nameOf(seat) },
    },
    refunded: {
      told: "none",
      incidental: true,
      tell: ({ seat, returned }, _, nameOf) => ({ type: "refunded", name: nameOf(seat), count: total(returned) }),
    },
    conflictEnded: {
      told: "card",
      tell({ ending: how }, table, nameOf) {
        if (how !== "conceded") return { type: `conflictEnded_${how}` };
        const { name, allies } = namesOn(table, table.conflict?.effect?.winner, nameOf);
        return allies ? { type: "conflictEnded_allies", name, allies } : { type: "conflictEnded_conceded", name };
      },
    },
  },
  settledBy({ type }, { conflict }, nameOf) {
    if (!conflict || !(type === "roundWon" || (type === "conflictEnded" && !conflict.effect))) return [];
    return conflict.members.flatMap(({ id, intention: text }) =>
      text ? { type: "intended", name: nameOf(id), text } : [],
    );
  },
  gist,
  ending,
  cancels,
  rewound: { type: "biddingReopened" },
  lesson({ conflict }) {
    if (conflict?.proposal) return "proposal";
    return conflict && isUnsealing(conflict) ? "unsealing" : undefined;
  },
  alert({ conflict: was }, after, seat, nameOf) {
    const is = after.conflict;
    if (!was || !is) return undefined;
    // The card may have been waiting for this lead already, but for something else.
    if (is.proposal && is.proposal !== was.proposal && seat === lead(after, otherSide(is.proposal.side)))
      return { type: "conflict_mustAnswer" };
    if (!is.effect || !mayOffer(is, seat) || mayOffer(was, seat)) return undefined;
    return { type: "conflict_mayOffer", name: nameOf(lead(after, otherSide(is.effect.winner))) };
  },
  describeRoll: ([faces = []], result) => ({
    pools: [faces.map((face) => ({ face }))],
    force: signed(result - sum(faces, Number)),
    total: result,
  }),
};
