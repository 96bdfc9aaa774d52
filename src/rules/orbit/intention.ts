import * as v from "valibot";
import { byId } from "../lists.ts";
import { check } from "../refusal.ts";
import type { Deciders } from "../shapes.ts";
import { plays } from "../table/circle.ts";
import { likelyOpponent, Offered, OfferedList, toCite } from "../table/citing.ts";
import { newsOf, type Cite } from "../table/party.ts";
import { enterScene } from "../table/seats.ts";
import { playerOf } from "../table/story.ts";
import type { Turn } from "../turn.ts";
import { Flag, Id, otherSide, Side, SIDES, Text, type SeatId } from "../values.ts";
import { anyBid, anyDie, hasBid, leadOf } from "./conflict.ts";
import { memberOf, openConflict, reopenBid } from "./members.ts";

export const intentionCommands = {
  openConflict: { against: v.optional(Id), intention: v.optional(Text, "") },
  join: { side: Side },
  withdraw: {},
  handLead: { seat: Id },
  intend: { text: Text },
  /** Opens a conflict, or joins the open one, where it must. */
  cite: { traits: OfferedList },
  setHinders: { cite: Id, hinders: Flag },
  uncite: { cite: Id },
  markHindering: { seat: Id, cite: Id },
};

export function startConflict(turn: Turn): void {
  const { conflict, question, vote, house } = turn.table;
  check(plays(turn.table, "orbit"), "notInPlay");
  check(!conflict && !question && !vote, "busy");
  turn.emit({ type: "conflictOpened", sealed: house.sealed, soakLimit: house.soakLimit });
}

export function joinSide(turn: Turn, seat: SeatId, side: Side): void {
  check(!anyBid(openConflict(turn)), "betweenRounds");
  enterScene(turn, seat);
  turn.emit({ type: "joined", seat, side, narrates: seat === turn.table.narrator });
}

/** The actors are side 0 and the narrator side 1, whoever opens it. */
function open(turn: Turn, against?: SeatId): void {
  const { id } = turn.seat();
  startConflict(turn);
  const side = turn.narrates ? 1 : 0;
  joinSide(turn, id, side);
  const opponent = against ?? (turn.narrates ? likelyOpponent(turn.table) : turn.table.narrator);
  check(opponent !== id, "chooseSide");
  if (opponent) joinSide(turn, turn.seatOf(opponent).id, otherSide(side));
}

/** Whoever cites from outside fills an empty side, or else opposes the narrator. */
function joinByCiting(turn: Turn): void {
  const conflict = openConflict(turn);
  const narrator = conflict.members.find((member) => member.narrates);
  const side = SIDES.find((each) => !leadOf(conflict, each)) ?? (narrator && otherSide(narrator.side));
  check(side !== undefined, "chooseSide");
  joinSide(turn, turn.seat().id, side);
}

function changeableCite(turn: Turn, id: string): Cite | undefined {
  const member = memberOf(turn);
  const cite = byId(member.cites, id);
  check(!hasBid(member), "bidFinal");
  check(!cite?.marked, "marked");
  return cite;
}

function markHindering(turn: Turn, seat: SeatId, cite: Cite): void {
  const member = memberOf(turn, seat);
  const old = byId(member.cites, cite.id);
  check(!anyDie(openConflict(turn)), "wrongStage");
  check(!member.narrates, "notYourTrait");
  if (old?.hinders) return;
  reopenBid(turn, member);
  turn.emit({ type: "cited", seat, cite: { ...cite, hinders: true, marked: true } });
}

function citeOne(turn: Turn, offered: Offered): void {
  check(!byId(openConflict(turn).wounds, offered.id), "woundApplies");
  // A narrator who picks an actor's trait is marking it as hindering.
  const actor = turn.narrates ? playerOf(turn, offered.owner.id) : undefined;
  if (actor) {
    check(actor !== turn.acting, "offStage");
    markHindering(turn, actor, toCite(turn, memberOf(turn, actor), offered));
    return;
  }
  if (!byId(openConflict(turn).members, turn.acting)) joinByCiting(turn);
  const member = memberOf(turn);
  check(!hasBid(member), "bidFinal");
  const cite = toCite(turn, member, offered);
  const fresh = cite.wound || cite.weakness ? { ...cite, hinders: true } : cite;
  const news = newsOf(member, fresh);
  if (news) turn.emit({ type: "cited", seat: member.id, cite: news });
}

export const intentionDeciders: Deciders<typeof intentionCommands> = {
  openConflict(turn, { against, intention }) {
    open(turn, against);
    if (intention) turn.emit({ type: "intended", seat: turn.acting, text: intention });
  },

  join(turn, { side }) {
    const { id } = turn.seat();
    if (byId(openConflict(turn).members, id)?.side !== side) joinSide(turn, id, side);
  },

  withdraw(turn) {
    const conflict = openConflict(turn);
    const { id } = memberOf(turn);
    check(!anyBid(conflict), "betweenRounds");
    check(conflict.members.length > 1, "lastMember");
    turn.emit({ type: "withdrew", seat: id });
  },

  handLead(turn, { seat }) {
    const lead = leadOf(openConflict(turn), memberOf(turn, seat).side);
    if (lead === seat) return;
    check(lead === turn.acting, "notLead");
    turn.emit({ type: "leadTaken", seat });
  },

  intend(turn, { text }) {
    const member = memberOf(turn);
    if (member.ready && member.intention === text) return;
    openConflict(turn, "intention");
    turn.emit({ type: "intended", seat: member.id, text });
  },

  cite(turn, { traits }) {
    check(traits.length, "blank");
    if (!turn.table.conflict) open(turn);
    for (const trait of traits) citeOne(turn, trait);
  },

  setHinders(turn, { cite: id, hinders }) {
    const cite = changeableCite(turn, id);
    check(cite, "gone");
    check(!cite.wound, "woundApplies");
    if (Boolean(cite.hinders) !== hinders) turn.emit({ type: "cited", seat: turn.acting, cite: { ...cite, hinders } });
  },

  uncite(turn, { cite }) {
    if (changeableCite(turn, cite)) turn.emit({ type: "uncited", seat: turn.acting, cite });
  },

  markHindering(turn, { seat, cite: id }) {
    turn.requireNarrator();
    const cite = byId(memberOf(turn, seat).cites, id);
    check(cite, "gone");
    markHindering(turn, seat, cite);
  },
};
