import * as v from "valibot";
import type { CommandContext } from "../core/context.ts";
import { sum } from "../core/lists.ts";
import { check } from "../core/refusal.ts";
import type { Deciders } from "../core/shapes.ts";
import { Count, Id, LIMITS, list, otherSide, type Rating, type SeatId } from "../core/values.ts";
import { bringIn } from "../table/elements.ts";
import { isContested, leadOf, offeredTo, sideOf, worthOf } from "./conflict.ts";
import { costToForce } from "./costs.ts";
import { actingLead, charge, memberOf, openConflict } from "./members.ts";
import { Ending, NewWound, Share, type Conflict, type Member } from "./state.ts";

export const effectCommands = {
  /** The winner's choice: the wounds to force, which may be none. */
  press: { wounds: v.optional(list(v.object({ ...NewWound.entries, seat: Id }), LIMITS.traits), []) },
  offer: Share.entries,
  /** The lead's own share. `offered` is what they saw their allies put in. */
  soak: { ...Share.entries, offered: v.optional(Count) },
  giveIn: {},
  proposeEnding: { ending: Ending },
};

/** Under the soak limit, each player has one wound of each rating for the whole conflict. */
export function maySoakWith(conflict: Conflict, seat: SeatId, planned: readonly NewWound[], rating: Rating): boolean {
  const used = [...conflict.wounds.filter((wound) => wound.soaked && wound.seat === seat), ...planned];
  return !conflict.soakLimit || !used.some((wound) => wound.rating === rating);
}

/** The damage that this member must now answer for, as the winner or else as a loser. */
function damageLeft(context: CommandContext, member: Member, as: "winner" | "loser"): number {
  const { effect } = openConflict(context);
  check(effect?.pressed === (as === "loser"), "wrongStage");
  check((member.side === effect.winner) === (as === "winner"), "notYourTurn");
  return effect.left;
}

function wound(
  context: CommandContext,
  member: Member,
  { name, rating, bearer: wanted }: NewWound,
  soaked: boolean,
): void {
  check(!member.narrates || wanted, "badBearer");
  const bearer = member.narrates && wanted ? bringIn(context, wanted) : context.bearerOf(member.id);
  context.emit({ type: "woundTaken", wound: { id: context.newId(), name, rating, bearer, seat: member.id, soaked } });
}

function checkShare(context: CommandContext, { id, narrates }: Member, { points, wounds }: Share): void {
  charge(context, id, points);
  wounds.forEach(({ rating, bearer }, i) => {
    check(!narrates || bearer, "badBearer");
    check(maySoakWith(openConflict(context), id, wounds.slice(0, i), rating), "soakLimit");
  });
}

function end(context: CommandContext, ending: "agreed" | "cancelled" | "conceded"): void {
  for (const { id, story, bonus } of openConflict(context).spent) {
    const returned = ending === "cancelled" ? { story, bonus } : { story: Math.floor(story / 2), bonus: 0 };
    if (returned.story || returned.bonus) context.emit({ type: "refunded", seat: id, returned });
  }
  context.emit({ type: "conflictEnded", ending });
}

export const effectDeciders: Deciders<typeof effectCommands> = {
  press(context, { wounds }) {
    const lead = actingLead(context);
    const damage = damageLeft(context, lead, "winner");
    const cost = sum(wounds, ({ rating }) => costToForce(rating));
    check(cost <= damage, "tooMuchWound", { cost, damage });
    for (const forced of wounds) {
      const victim = memberOf(context, forced.seat);
      check(victim.side !== lead.side, "badBearer");
      wound(context, victim, forced, false);
    }
    context.emit({ type: "pressed", left: damage - cost });
  },

  offer(context, { points, wounds }) {
    const member = memberOf(context);
    const share = { points, wounds };
    damageLeft(context, member, "loser");
    checkShare(context, member, share);
    if (JSON.stringify(share) !== JSON.stringify(member.offer))
      context.emit({ type: "offered", seat: member.id, share });
  },

  soak(context, { offered, ...own }) {
    const conflict = openConflict(context);
    const lead = actingLead(context);
    const damage = damageLeft(context, lead, "loser");
    const fromAllies = offeredTo(conflict, lead);
    check(offered === undefined || offered === fromAllies, "changed");
    let spare = worthOf(own) + fromAllies - damage;
    check(spare >= 0, "soakShort", { short: -spare, damage });

    // Points beyond the damage are not charged, the allies' first; only a wound's excess is lost.
    for (const member of sideOf(conflict, lead.side).reverse()) {
      const share = member.id === lead.id ? own : member.offer;
      if (!share) continue;
      const kept = Math.min(spare, share.points);
      const points = share.points - kept;
      spare -= kept;
      checkShare(context, member, { ...share, points });
      if (points) context.emit({ type: "soaked", seat: member.id, paid: charge(context, member.id, points) });
      for (const taken of share.wounds) wound(context, member, taken, true);
    }
    context.emit({ type: "roundStarted", round: conflict.round + 1 });
  },

  giveIn(context) {
    damageLeft(context, actingLead(context), "loser");
    end(context, "conceded");
  },

  proposeEnding(context, { ending }) {
    const conflict = openConflict(context);
    const { gamemaster, user } = context.sender;
    // A Gamemaster who acts for one side speaks for that side only.
    if (gamemaster && context.acting === user) {
      end(context, ending);
      return;
    }
    const contested = isContested(conflict);
    const { side } = contested ? actingLead(context) : memberOf(context);
    const { proposal } = conflict;
    const seconded = proposal?.ending === ending && proposal.side !== side;
    if (!contested || seconded || !leadOf(conflict, otherSide(side))) end(context, ending);
    else if (proposal?.ending !== ending) context.emit({ type: "endingProposed", ending, side });
  },
};
