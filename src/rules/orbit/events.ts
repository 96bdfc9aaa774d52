import * as v from "valibot";
import { Cite, withParty } from "../cast/party.ts";
import { byId, withItem, withoutId } from "../core/lists.ts";
import { changing, type Evolvers } from "../core/shapes.ts";
import type { Table } from "../core/state.ts";
import { Count, Face, Flag, Id, Pool, SeatId, Side, Signed, Text } from "../core/values.ts";
import { withPoints } from "../seats/circle.ts";
import { stageOf } from "./conflict.ts";
import { ConflictWound, Ending, Share, UNSEALED, type Conflict, type Member } from "./state.ts";

export const orbitEvents = {
  conflictOpened: { sealed: Flag, soakLimit: Flag },
  joined: { seat: SeatId, side: Side, narrates: Flag },
  withdrew: { seat: SeatId },
  leadTaken: { seat: SeatId },
  intended: { seat: SeatId, text: Text },
  cited: { seat: SeatId, cite: Cite },
  uncited: { seat: SeatId, cite: Id },
  bidSealed: { seat: SeatId, seal: Id, actors: v.optional(Count) },
  bidPlaced: { seat: SeatId, force: Signed, paid: Pool },
  bidReopened: { seat: SeatId, returned: Pool },
  biddingReopened: {},
  rolled: { side: Side, face: Face },
  tied: {},
  roundWon: { winner: Side, damage: Count },
  woundTaken: { wound: ConflictWound },
  pressed: { left: Count },
  offered: { seat: SeatId, share: Share },
  offerDropped: { seat: SeatId, by: SeatId },
  soaked: { seat: SeatId, paid: Pool },
  roundStarted: { round: Count },
  endingProposed: { ending: Ending, side: Side },
  proposalDropped: { seat: SeatId },
  proposalLapsed: {},
  refunded: { seat: SeatId, returned: Pool },
  /** An undo leaves a plan standing, perhaps in an earlier conflict, so these two name theirs. */
  planMade: { conflict: Id, seat: SeatId, bids: Flag },
  planDropped: { conflict: Id, seat: SeatId },
  planFollowed: { seat: SeatId },
  conflictEnded: { ending: v.picklist([...Ending.options, "conceded"]) },
};

const FRESH_MEMBER = { ready: false, ...UNSEALED, bid: null, offer: null };
const FRESH_ROUND = { dice: [null, null], ties: [], effect: null, proposal: null, out: [] } satisfies Partial<Conflict>;

const change = changing("conflict");

function changeMember(table: Table, seat: SeatId, to: (old: Member) => Partial<Member>): Partial<Table> {
  return change(table, ({ members }) => ({ members: withParty(members, seat, to) }));
}

function spend(table: Table, id: SeatId, pool: Pool, sign: 1 | -1): Table {
  const tally = change(table, ({ spent }) => {
    const { story, bonus } = byId(spent, id) ?? { story: 0, bonus: 0 };
    const plus = (old: number, more: number): number => Math.max(0, old + sign * more);
    return { spent: withItem(spent, { id, story: plus(story, pool.story), bonus: plus(bonus, pool.bonus) }) };
  });
  return { ...table, ...tally, seats: withPoints(table, id, pool, sign === 1 ? -1 : 1) };
}

/**
 * Changes a member's bid. All bids share one step, so that none makes another stale. A new step starts only when the
 * change moves the conflict to another stage.
 */
function changeBid(table: Table, seat: SeatId, to: Partial<Member>, step: string): Partial<Table> {
  const changed = change(table, (old) => {
    const members = withParty(old.members, seat, () => to);
    return stageOf({ ...old, members }) === stageOf(old) ? { members } : { members, step };
  });
  return { ...table, ...changed };
}

export const orbitEvolvers: Evolvers<typeof orbitEvents> = {
  conflictOpened: (_, { sealed, soakLimit }, step) => ({
    conflict: { id: step, step, round: 1, sealed, soakLimit, members: [], wounds: [], spent: [], ...FRESH_ROUND },
  }),
  joined: (table, { seat: id, side, narrates }) =>
    change(table, ({ members }) => ({
      members: [
        ...withoutId(members, id),
        { intention: "", cites: [], ...byId(members, id), ...FRESH_MEMBER, id, side, narrates },
      ],
      proposal: null,
    })),
  withdrew: (table, { seat }) =>
    change(table, ({ members, out }) => ({
      members: withoutId(members, seat),
      out: [...withoutId(out, seat), ...members.filter(({ id }) => id === seat)],
      proposal: null,
    })),
  leadTaken: (table, { seat }) =>
    change(table, ({ members }) => ({
      members: [...members.filter(({ id }) => id === seat), ...withoutId(members, seat)],
    })),
  intended: (table, { seat, text }) => changeMember(table, seat, () => ({ intention: text, ready: true })),
  cited: (table, { seat, cite }) => changeMember(table, seat, ({ cites }) => ({ cites: withItem(cites, cite) })),
  uncited: (table, { seat, cite }) => changeMember(table, seat, ({ cites }) => ({ cites: withoutId(cites, cite) })),
  bidSealed: (table, { seat, seal, actors = null }) => changeMember(table, seat, () => ({ seal, sealedAmong: actors })),
  bidPlaced: (table, { seat, force, paid }, step) =>
    changeBid(spend(table, seat, paid, 1), seat, { bid: { force, paid } }, step),
  bidReopened: (table, { seat, returned }, step) =>
    changeBid(spend(table, seat, returned, -1), seat, { bid: null, ...UNSEALED }, step),
  biddingReopened: (table, _, step) => change(table, () => ({ step })),
  rolled: (table, { side, face }) => change(table, ({ dice }) => ({ dice: side ? [dice[0], face] : [face, dice[1]] })),
  tied: (table, _, step) =>
    change(table, ({ dice: [a, b], ties }) => ({ dice: [null, null], ties: a && b ? [...ties, [a, b]] : ties, step })),
  roundWon: (table, { winner, damage }, step) =>
    change(table, () => ({ effect: { winner, damage, left: damage, pressed: false }, proposal: null, step })),
  woundTaken: (table, { wound }) => ({
    ...change(table, ({ wounds }) => ({ wounds: [...wounds, wound] })),
    wounds: withItem(table.wounds, { id: wound.id, name: wound.name, rating: wound.rating, bearer: wound.bearer }),
  }),
  pressed: (table, { left }, step) =>
    change(table, ({ effect }) => ({ effect: effect && { ...effect, left, pressed: true }, step })),
  offered: (table, { seat, share }) => changeMember(table, seat, () => ({ offer: share })),
  offerDropped: (table, { seat }) => changeMember(table, seat, () => ({ offer: null })),
  soaked: (table, { seat, paid }) => spend(table, seat, paid, 1),
  roundStarted: (table, { round }, step) =>
    change(table, ({ members }) => ({
      ...FRESH_ROUND,
      round,
      step,
      members: members.map((member) => ({
        ...member,
        ...FRESH_MEMBER,
        cites: member.cites.map((cite) => (cite.marked ? { ...cite, marked: false } : cite)),
      })),
    })),
  endingProposed: (table, { ending, side }) => change(table, () => ({ proposal: { ending, side } })),
  proposalDropped: (table) => change(table, () => ({ proposal: null })),
  proposalLapsed: (table) => change(table, () => ({ proposal: null })),
  refunded: (table, { seat, returned }) => ({ seats: withPoints(table, seat, returned) }),
  planMade: (table, { conflict, seat, bids }) =>
    table.conflict?.id === conflict
      ? changeMember(table, seat, ({ planned }) => ({ planned: { followed: false, ...planned, bids } }))
      : {},
  planDropped: (table, { conflict, seat }) =>
    table.conflict?.id === conflict ? changeMember(table, seat, () => ({ planned: undefined })) : {},
  planFollowed: (table, { seat }) =>
    changeMember(table, seat, ({ planned }) => ({ planned: planned && { ...planned, followed: true } })),
  conflictEnded: ({ conflict, preparation, wounds }, { ending }) => ({
    conflict: null,
    ...(preparation.some(({ plan }) => plan) && { preparation: preparation.filter(({ plan }) => !plan) }),
    wounds: ending === "cancelled" ? wounds.filter(({ id }) => !byId(conflict?.wounds ?? [], id)) : wounds,
  }),
};
