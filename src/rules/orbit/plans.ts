// A player who will not be there says ahead what they would do in a conflict. A plan makes only the moves that its
// player could make, through the same deciders, so it changes no rule.
import * as v from "valibot";
import type { CommandContext } from "../core/context.ts";
import { byId } from "../core/lists.ts";
import { isSameName } from "../core/names.ts";
import { check } from "../core/refusal.ts";
import type { Deciders } from "../core/shapes.ts";
import type { Table } from "../core/state.ts";
import { NameOrBlank, otherSide, RATINGS, Text, type SeatId } from "../core/values.ts";
import { store } from "../preparation/preparation.ts";
import type { Prepared } from "../preparation/state.ts";
import { pointsOf } from "../seats/circle.ts";
import { userAt } from "../seats/users.ts";
import { biddingDeciders } from "./bidding.ts";
import { conflictWaitsFor, leadOf, marketFor, offeredTo, sideOf, stageOf } from "./conflict.ts";
import { costToForce } from "./costs.ts";
import { effectDeciders } from "./effect.ts";
import { intentionDeciders } from "./intention.ts";
import { memberOf, openConflict } from "./members.ts";
import { Plan, type Conflict, type Member } from "./state.ts";

export const planCommands = {
  /** `intention` and `traits` are for the next time that the card asks for them. `wound` is forced on a win. */
  plan: {
    ...v.omit(Plan, ["conflict", "round"]).entries,
    intention: v.optional(Text, ""),
    wound: v.optional(NameOrBlank, ""),
  },
  dropPlan: {},
  followPlan: {},
};

/** A plan is kept with its player's preparation, which makes it as private. Its `text` is the intention and its `name` the wound. */
export type KeptPlan = Prepared & { plan: Plan };

/** Returns a seat's plan for the open conflict, if this table shows it. */
export function planOf(table: Table, seat: SeatId): KeptPlan | undefined {
  const { conflict, preparation } = table;
  if (!conflict || !byId(conflict.members, seat)?.planned) return undefined;
  const user = userAt(table, seat);
  return preparation.find((item): item is KeptPlan => item.owner === user && item.plan?.conflict === conflict.id);
}

/** Returns the next round in which the card will ask this member for an intention. */
export const roundToPlan = ({ round }: Conflict, { ready }: Member): number => round + Number(ready);

type Step = (context: CommandContext) => void;

function intending(conflict: Conflict, member: Member, { text, plan }: KeptPlan): Step {
  const isDue = conflict.round === plan.round;
  return (context) => {
    if (isDue && plan.traits.length) intentionDeciders.cite.decide(context, { traits: plan.traits });
    intentionDeciders.intend.decide(context, { text: (isDue && text) || member.intention });
  };
}

/** Prices change with wounds and rulings, so the plan buys as much of its force as its points still pay for. */
function bidding(table: Table, conflict: Conflict, member: Member, { bid }: Plan): Step | undefined {
  if (!bid) return undefined;
  const { min, affordable, cost } = marketFor(table, conflict, member);
  let force = Math.max(min, Math.min(bid.force, affordable));
  while (force > min && cost(force) > bid.points) force--;
  return (context) => biddingDeciders.bid.decide(context, { force });
}

/** The planned wound is forced once. What a later win should do is the player's to say. */
function pressing(conflict: Conflict, member: Member, left: number, { name, plan }: KeptPlan): Step | undefined {
  const seat = leadOf(conflict, otherSide(member.side));
  const rating = RATINGS.find((each) => costToForce(each) <= left);
  const isSpent = conflict.wounds.some((wound) => !wound.soaked && isSameName(wound.name, name));
  if (!plan.presses || !seat || isSpent) return undefined;
  const wounds = name && rating ? [{ name, rating, seat, bearer: plan.bearer }] : [];
  return (context) => effectDeciders.press.decide(context, { wounds });
}

/** A plan never gives in for a side with allies on it, since they may yet offer what it lacks. */
function soaking(table: Table, conflict: Conflict, member: Member, left: number, plan: Plan): Step | undefined {
  const points = Math.max(0, left - offeredTo(conflict, member));
  if (points <= Math.min(plan.soak, pointsOf(table, member.id)))
    return (context) => effectDeciders.soak.decide(context, { points, wounds: [] });
  const isAlone = sideOf(conflict, member.side).length === 1;
  return plan.givesIn && isAlone ? (context) => effectDeciders.giveIn.decide(context, {}) : undefined;
}

function stepOf(table: Table, conflict: Conflict, member: Member, kept: KeptPlan): Step | undefined {
  const { effect } = conflict;
  if (effect?.pressed) return soaking(table, conflict, member, effect.left, kept.plan);
  if (effect) return pressing(conflict, member, effect.left, kept);
  const stage = stageOf(conflict);
  if (stage === "intention") return intending(conflict, member, kept);
  if (stage === "initiation") return bidding(table, conflict, member, kept.plan);
  return (context) => biddingDeciders.roll.decide(context, {});
}

/** Lists the planned moves that are due. A proposal to end is always answered in person. */
export function plannedMoves(table: Table): { seat: SeatId; step: Step }[] {
  const { conflict } = table;
  if (!conflict || conflict.proposal) return [];
  return conflictWaitsFor(conflict).flatMap((seat) => {
    const [member, kept] = [byId(conflict.members, seat), planOf(table, seat)];
    const step = member && kept && stepOf(table, conflict, member, kept);
    return step ? { seat, step } : [];
  });
}

const plansOf = ({ table, sender }: CommandContext): string[] =>
  table.preparation.flatMap(({ id, owner, plan }) => (plan && owner === sender.user ? id : []));

export const planDeciders: Deciders<typeof planCommands> = {
  plan: {
    kind: "quiet",
    step: null,
    decide(context, { intention: text, wound: name, traits, bid, soak, givesIn, presses, bearer }) {
      const open = openConflict(context);
      const { id: conflict, sealed } = open;
      const member = memberOf(context);
      // Only its own browser can keep a bid secret from the console, and that is closed when the plan is needed.
      check(!bid || !sealed, "bidsSealed");
      const [victim] = sideOf(open, otherSide(member.side));
      check(!name || !victim?.narrates || bearer, "badBearer");
      const plan = { conflict, round: roundToPlan(open, member), traits, bid, soak, givesIn, presses, bearer };
      const [id = context.newId()] = plansOf(context);
      store(context, { id, owner: context.sender.user, kind: "plan", name, text, traits: [], plan });
      if (member.planned?.bids !== Boolean(bid))
        context.emit({ type: "planMade", conflict, seat: member.id, bids: Boolean(bid) });
    },
  },

  dropPlan: {
    kind: "quiet",
    step: null,
    decide(context) {
      const { id: seat, planned } = memberOf(context);
      if (!planned) return;
      context.emit({ type: "unprepared", items: plansOf(context) });
      context.emit({ type: "planDropped", conflict: openConflict(context).id, seat });
    },
  },

  followPlan: {
    kind: "automatic",
    step: null,
    decide(context) {
      const [due] = plannedMoves(context.table);
      if (!due) return;
      context.acting = due.seat;
      context.emit({ type: "planFollowed", seat: due.seat });
      due.step(context);
    },
  },
};
