// A player who will not be there says ahead what they would do in a conflict. A plan makes only the moves that its
// player could make, through the same deciders, so it changes no rule.
import * as v from "valibot";
import { OfferedList, type Offered } from "../cast/citing.ts";
import { elementWith } from "../cast/records.ts";
import type { CommandContext } from "../core/context.ts";
import { byId } from "../core/lists.ts";
import { byName, isSameName } from "../core/names.ts";
import { check, Refused } from "../core/refusal.ts";
import type { Deciders } from "../core/shapes.ts";
import type { Table } from "../core/state.ts";
import { NameOrBlank, otherSide, RATINGS, Text, type SeatId, type Trait } from "../core/values.ts";
import { store } from "../preparation/preparation.ts";
import type { Prepared } from "../preparation/state.ts";
import { pointsOf } from "../seats/circle.ts";
import { userAt } from "../seats/users.ts";
import { biddingDeciders } from "./bidding.ts";
import { conflictWaitsFor, leadOf, marketFor, offeredTo, sideOf, stageOf } from "./conflict.ts";
import { costToForce } from "./costs.ts";
import { effectDeciders } from "./effect.ts";
import { intentionDeciders } from "./intention.ts";
import { memberOf, openConflict, putPlanAside } from "./members.ts";
import { Plan, type Conflict, type Member } from "./state.ts";

export const planCommands = {
  /** `intention` and `traits` are for the next time that the card asks for them. `wound` is forced on a win. */
  plan: {
    ...v.omit(Plan, ["conflict", "round", "traits", "victim"]).entries,
    traits: v.optional(OfferedList, []),
    intention: v.optional(Text, ""),
    wound: v.optional(NameOrBlank, ""),
  },
  dropPlan: {},
  followPlan: {},
};

/** A plan is kept with its player's preparation, which makes it as private. Its `text` is the intention and its `name` the wound. */
export type KeptPlan = Prepared & { plan: Plan };

/** Returns the plan that a seat's player last made for the open conflict, even if it has since been put aside. */
export function lastPlanOf(table: Table, seat: SeatId): KeptPlan | undefined {
  const { conflict, preparation } = table;
  const user = userAt(table, seat);
  const isTheirs = (item: Prepared): item is KeptPlan => item.owner === user && item.plan?.conflict === conflict?.id;
  return conflict ? preparation.find(isTheirs) : undefined;
}

/** Returns the plan that a seat is following, if this table shows it. */
export function planOf(table: Table, seat: SeatId): KeptPlan | undefined {
  return byId(table.conflict?.members ?? [], seat)?.planned && lastPlanOf(table, seat);
}

/** Returns the next round in which the card will ask this member for an intention. */
export const roundToPlan = ({ round }: Conflict, { ready }: Member): number => round + Number(ready);

type Step = (context: CommandContext) => void;

/** Lists the traits of an offer's owner as everyone can read them now, or returns undefined if they cannot. */
function publicTraitsOf(context: CommandContext, member: Member, { owner }: Offered): readonly Trait[] | undefined {
  return member.narrates ? elementWith(context.table, owner.id)?.traits : context.sheetAt(member.id)?.publicTraits;
}

/** A planned trait is cited as it stands now, and not at all if it has been removed or its owner has left the scene. */
function traitsToCite(context: CommandContext, member: Member, { traits }: Plan): Offered[] {
  return traits.flatMap(({ wasPublic, ...trait }) => {
    if (member.narrates && !context.table.scene.elements.includes(trait.owner.id ?? "")) return [];
    const standing = publicTraitsOf(context, member, trait);
    if (!standing) return trait;
    const now = byId(standing, trait.id) ?? byName(standing, trait.name);
    return now ? { ...trait, ...now } : wasPublic ? [] : trait;
  });
}

/** An undo can take back an intention that the player stated before the plan, and they then state it again themselves. */
function intending(conflict: Conflict, member: Member, { text, plan }: KeptPlan): Step | undefined {
  if (conflict.round < plan.round) return undefined;
  const isDue = conflict.round === plan.round;
  return (context) => {
    const traits = isDue ? traitsToCite(context, member, plan) : [];
    if (traits.length) intentionDeciders.cite.decide(context, { traits });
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

export const hasForcedWound = ({ wounds }: Conflict, { name }: Pick<KeptPlan, "name">): boolean =>
  wounds.some((wound) => !wound.soaked && isSameName(wound.name, name));

/** The planned wound is forced once, and only on whom it was meant for. Any other win is the player's to decide. */
function pressing(conflict: Conflict, member: Member, left: number, { name, plan }: KeptPlan): Step | undefined {
  const seat = leadOf(conflict, otherSide(member.side));
  const rating = RATINGS.find((each) => costToForce(each) <= left);
  if (!plan.presses || !seat || hasForcedWound(conflict, { name }) || (name && seat !== plan.victim)) return undefined;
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
      const choices = { bid, soak, givesIn, presses, bearer };
      const open = openConflict(context);
      const { id: conflict, sealed } = open;
      const member = memberOf(context);
      // Only its own browser can keep a bid secret from the console, and that is closed when the plan is needed.
      check(!bid || !sealed, "bidsSealed");
      const [victim] = sideOf(open, otherSide(member.side));
      check(!name || !victim?.narrates || bearer, "badBearer");
      const plan: Plan = {
        conflict,
        round: roundToPlan(open, member),
        traits: traits.map((trait) => ({
          ...trait,
          wasPublic: Boolean(byId(publicTraitsOf(context, member, trait) ?? [], trait.id)),
        })),
        victim: victim?.id,
        ...choices,
      };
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
      const { id: seat } = memberOf(context);
      const items = plansOf(context);
      if (items.length) context.emit({ type: "unprepared", items });
      putPlanAside(context, seat);
    },
  },

  followPlan: {
    kind: "automatic",
    step: null,
    decide(context) {
      const [due] = plannedMoves(context.table);
      if (!due) return;
      const { table } = context;
      context.acting = due.seat;
      try {
        context.emit({ type: "planFollowed", seat: due.seat });
        due.step(context);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        // Nobody is called for a move that a plan is about to make, so a plan that cannot make it must stand aside.
        context.table = table;
        context.events.length = 0;
        putPlanAside(context, due.seat);
      }
    },
  },
};
