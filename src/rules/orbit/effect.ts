import * as v from "valibot";
import { sum } from "../lists.ts";
import { check } from "../refusal.ts";
import type { Deciders } from "../shapes.ts";
import { bringIn } from "../table/story.ts";
import type { Turn } from "../turn.ts";
import { Count, Id, LIMITS, list, otherSide, type Rating, type SeatId } from "../values.ts";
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
function damageLeft(turn: Turn, member: Member, as: "winner" | "loser"): number {
  const { effect } = openConflict(turn);
  check(effect?.pressed === (as === "loser"), "wrongStage");
  check((member.side === effect.winner) === (as === "winner"), "notYourTurn");
  return effect.left;
}

function wound(turn: Turn, member: Member, { name, rating, bearer: wanted }: NewWound, soaked: boolean): void {
  check(!member.narrates || wanted, "badBearer");
  const bearer = member.narrates && wanted ? bringIn(turn, wanted) : turn.bearerOf(member.id);
  turn.emit({ type: "woundTaken", wound: { id: turn.newId(), name, rating, bearer, seat: member.id, soaked } });
}

function checkShare(turn: Turn, { id, narrates }: Member, { points, wounds }: Share): void {
  charge(turn, id, points);
  wounds.forEach(({ rating, bearer }, i) => {
    check(!narrates || bearer, "badBearer");
    check(maySoakWith(openConflict(turn), id, wounds.slice(0, i), rating), "soakLimit");
  });
}

function end(turn: Turn, ending: "agreed" | "cancelled" | "conceded"): void {
  for (const { id, story, bonus } of openConflict(turn).spent) {
    const returned = ending === "cancelled" ? { story, bonus } : { story: Math.floor(story / 2), bonus: 0 };
    if (returned.story || returned.bonus) turn.emit({ type: "refunded", seat: id, returned });
  }
  turn.emit({ type: "conflictEnded", ending });
}

export const effectDeciders: Deciders<typeof effectCommands> = {
  press(turn, { wounds }) {
    const lead = actingLead(turn);
    const damage = damageLeft(turn, lead, "winner");
    const cost = sum(wounds, ({ rating }) => costToForce(rating));
    check(cost <= damage, "tooMuchWound", { cost, damage });
    for (const forced of wounds) {
      const victim = memberOf(turn, forced.seat);
      check(victim.side !== lead.side, "badBearer");
      wound(turn, victim, forced, false);
    }
    turn.emit({ type: "pressed", left: damage - cost });
  },

  offer(turn, { points, wounds }) {
    const member = memberOf(turn);
    const share = { points, wounds };
    damageLeft(turn, member, "loser");
    checkShare(turn, member, share);
    if (JSON.stringify(share) !== JSON.stringify(member.offer)) turn.emit({ type: "offered", seat: member.id, share });
  },

  soak(turn, { offered, ...own }) {
    const conflict = openConflict(turn);
    const lead = actingLead(turn);
    const damage = damageLeft(turn, lead, "loser");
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
      checkShare(turn, member, { ...share, points });
      if (points) turn.emit({ type: "soaked", seat: member.id, paid: charge(turn, member.id, points) });
      for (const taken of share.wounds) wound(turn, member, taken, true);
    }
    turn.emit({ type: "roundStarted", round: conflict.round + 1 });
  },

  giveIn(turn) {
    damageLeft(turn, actingLead(turn), "loser");
    end(turn, "conceded");
  },

  proposeEnding(turn, { ending }) {
    const conflict = openConflict(turn);
    const { gamemaster, user } = turn.sender;
    // A Gamemaster who acts for one side speaks for that side only.
    if (gamemaster && turn.acting === user) {
      end(turn, ending);
      return;
    }
    const contested = isContested(conflict);
    const { side } = contested ? actingLead(turn) : memberOf(turn);
    const { proposal } = conflict;
    const seconded = proposal?.ending === ending && proposal.side !== side;
    if (!contested || seconded || !leadOf(conflict, otherSide(side))) end(turn, ending);
    else if (proposal?.ending !== ending) turn.emit({ type: "endingProposed", ending, side });
  },
};
