import * as v from "valibot";
import { OfferedList, toCite, type Offered } from "../cast/citing.ts";
import { playerOf } from "../cast/elements.ts";
import { newsOf, type Cite } from "../cast/party.ts";
import type { CommandContext } from "../core/context.ts";
import { isSame } from "../core/edits.ts";
import { byId } from "../core/lists.ts";
import { check } from "../core/refusal.ts";
import type { Deciders } from "../core/shapes.ts";
import { Flag, Id, otherSide, SeatId, Side, SIDES, Text } from "../core/values.ts";
import { enterScene, likelyOpponent } from "../story/scene.ts";
import { anyBid, anyDie, hasBid, leadOf } from "./conflict.ts";
import { lapseProposal, memberOf, openConflict, putPlanAside, reopenBids } from "./members.ts";
import { sealsAreOpen } from "./seal.ts";

export const intentionCommands = {
  openConflict: { against: v.optional(SeatId), intention: v.optional(Text, "") },
  join: { side: Side },
  withdraw: {},
  handLead: { seat: SeatId },
  intend: { text: Text },
  /** Cites traits. It first opens a conflict, or joins the open one, if that is needed. */
  cite: { traits: OfferedList },
  setHinders: { cite: Id, hinders: Flag },
  uncite: { cite: Id },
  markHindering: { seat: SeatId, cite: Id },
};

export function startConflict(context: CommandContext): void {
  const { house } = context.table;
  context.requireRoomFor("orbit");
  context.emit({ type: "conflictOpened", sealed: house.sealed, soakLimit: house.soakLimit });
}

export function joinSide(context: CommandContext, seat: SeatId, side: Side): void {
  const conflict = openConflict(context);
  check(!anyBid(conflict), "betweenRounds");
  enterScene(context, seat);
  // A plan was made for the side that its player is leaving.
  putPlanAside(context, seat);
  context.emit({ type: "joined", seat, side, narrates: seat === context.table.narrator });
  if (byId(conflict.members, seat)) return;
  // A player who steps out and returns gets back the cites that the narrator marked, so they cannot shed them.
  for (const cite of byId(conflict.out, seat)?.cites ?? []) {
    if (cite.marked && (!cite.wound || byId(context.table.wounds, cite.id)))
      context.emit({ type: "cited", seat, cite });
  }
}

/** Opens a conflict. An actor who opens it takes side 0, a narrator takes side 1, and the opponent takes the other. */
function open(context: CommandContext, against?: SeatId): void {
  const { id } = context.seat();
  startConflict(context);
  const side = context.narrates ? 1 : 0;
  joinSide(context, id, side);
  const opponent = against ?? (context.narrates ? likelyOpponent(context.table) : context.table.narrator);
  check(opponent !== id, "chooseSide");
  if (opponent) joinSide(context, context.seatOf(opponent).id, otherSide(side));
}

/** A player who cites a trait without being in the conflict joins an empty side, or else opposes the narrator. */
function joinByCiting(context: CommandContext): void {
  const conflict = openConflict(context);
  const narrator = conflict.members.find((member) => member.narrates);
  const side = SIDES.find((each) => !leadOf(conflict, each)) ?? (narrator && otherSide(narrator.side));
  check(side !== undefined, "chooseSide");
  joinSide(context, context.seat().id, side);
}

function changeableCite(context: CommandContext, id: string): Cite | undefined {
  const member = memberOf(context);
  const cite = byId(member.cites, id);
  check(!hasBid(member), "bidFinal");
  check(!cite?.marked, "marked");
  return cite;
}

function markHindering(context: CommandContext, seat: SeatId, cite: Cite): void {
  const member = memberOf(context, seat);
  const old = byId(member.cites, cite.id);
  const conflict = openConflict(context);
  check(!anyDie(conflict), "wrongStage");
  check(!member.narrates, "notYourTrait");
  if (old?.hinders) return;
  // Once the seals are open, everyone bids again. A member who bid again alone would know the other bids.
  const everyone = sealsAreOpen(conflict);
  reopenBids(context, everyone ? conflict.members : [member]);
  context.emit({ type: "cited", seat, cite: { ...cite, hinders: true, marked: true } });
  if (everyone) context.emit({ type: "biddingReopened" });
}

function citeOne(context: CommandContext, offered: Offered): void {
  check(!byId(openConflict(context).wounds, offered.id), "woundApplies");
  // A narrator who picks an actor's trait is marking it as hindering.
  const actor = context.narrates ? playerOf(context, offered.owner) : undefined;
  if (actor) {
    check(actor !== context.acting, "offStage");
    markHindering(context, actor, toCite(context, memberOf(context, actor), offered));
    return;
  }
  if (!byId(openConflict(context).members, context.acting)) joinByCiting(context);
  const member = memberOf(context);
  check(!hasBid(member), "bidFinal");
  const cite = toCite(context, member, offered);
  const fresh = cite.wound || cite.weakness ? { ...cite, hinders: true } : cite;
  const news = newsOf(member, fresh);
  if (news) context.emit({ type: "cited", seat: member.id, cite: news });
}

export const intentionDeciders: Deciders<typeof intentionCommands> = {
  openConflict: {
    kind: "move",
    step: "card",
    decide(context, { against, intention }) {
      open(context, against);
      if (intention) context.emit({ type: "intended", seat: context.acting, text: intention });
    },
  },

  join: {
    kind: "move",
    step: "card",
    decide(context, { side }) {
      const { id } = context.seat();
      if (byId(openConflict(context).members, id)?.side !== side) joinSide(context, id, side);
    },
  },

  withdraw: {
    kind: "move",
    step: "card",
    decide(context) {
      const conflict = openConflict(context);
      const { id } = memberOf(context);
      check(!anyBid(conflict), "betweenRounds");
      check(conflict.members.length > 1, "lastMember");
      context.emit({ type: "withdrew", seat: id });
    },
  },

  handLead: {
    kind: "move",
    step: "card",
    decide(context, { seat }) {
      const lead = leadOf(openConflict(context), memberOf(context, seat).side);
      if (lead === seat) return;
      check(lead === context.acting, "notLead");
      lapseProposal(context);
      context.emit({ type: "leadTaken", seat });
    },
  },

  intend: {
    kind: "move",
    step: "card",
    decide(context, { text }) {
      const member = memberOf(context);
      if (member.ready && isSame(member.intention, text)) return;
      check(!hasBid(member), "bidFinal");
      context.emit({
        type: "intended",
        seat: member.id,
        text: context.reworded(member.intention, text) ?? member.intention,
      });
    },
  },

  cite: {
    kind: "move",
    step: "card",
    decide(context, { traits }) {
      check(traits.length, "blank");
      if (!context.table.conflict) open(context);
      for (const trait of traits) citeOne(context, trait);
    },
  },

  setHinders: {
    kind: "move",
    step: "card",
    decide(context, { cite: id, hinders }) {
      const cite = changeableCite(context, id);
      check(cite, "gone");
      check(!cite.wound, "woundApplies");
      if (Boolean(cite.hinders) !== hinders)
        context.emit({ type: "cited", seat: context.acting, cite: { ...cite, hinders } });
    },
  },

  uncite: {
    kind: "move",
    step: "card",
    decide(context, { cite }) {
      if (changeableCite(context, cite)) context.emit({ type: "uncited", seat: context.acting, cite });
    },
  },

  markHindering: {
    kind: "move",
    step: "card",
    decide(context, { seat, cite: id }) {
      context.requireNarrator();
      const cite = byId(memberOf(context, seat).cites, id);
      check(cite, "gone");
      markHindering(context, seat, cite);
    },
  },
};
