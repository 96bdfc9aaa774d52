// What a player has ready in private. It belongs to a user and not to a seat, so a stand-in never gets at it.
import * as v from "valibot";
import type { Offered } from "../cast/citing.ts";
import { recordOf } from "../cast/records.ts";
import type { CommandContext } from "../core/context.ts";
import { checkUnedited, isSame } from "../core/edits.ts";
import { byId } from "../core/lists.ts";
import { repeated } from "../core/names.ts";
import { check } from "../core/refusal.ts";
import type { Deciders, Evolvers } from "../core/shapes.ts";
import type { Table } from "../core/state.ts";
import { LIMITS, NameOrBlank, SeatId, seen, SubjectId, Text, UserId } from "../core/values.ts";
import { userOf } from "../seats/users.ts";
import { Prepared, PreparedList } from "./state.ts";

const Change = v.partial(v.pick(Prepared, ["name", "text", "traits"]));

/**
 * An item's words as its owner saw them. Sharing is refused if the stored words differ, as they do after an edit that
 * was refused.
 */
export const Shown = seen(v.partial(v.object({ name: Text, text: Text, secret: Text })));

const commands = {
  prepare: {
    kind: v.picklist(Prepared.entries.kind.options.filter((kind) => kind !== "secret")),
    name: v.optional(NameOrBlank, ""),
    text: v.optional(Text, ""),
    traits: v.optional(Prepared.entries.traits, []),
  },
  /** `was` holds what the writer started from. */
  revisePrepared: { item: SubjectId, change: Change, was: seen(Change) },
  /** Stores the sender's secret about a story element or a prepared one. An empty text removes the secret. */
  keepSecret: { about: SubjectId, text: Text, was: seen(Text) },
  discard: { item: SubjectId },
  handOver: { item: SubjectId, seat: SeatId, shown: Shown },
};

const events = {
  prepared: { items: PreparedList },
  /** The items were discarded. */
  unprepared: { items: v.array(SubjectId) },
  /** The event keeps the items whole, so that a restore to an earlier time can give them back. */
  revealed: { ids: v.array(SubjectId), items: PreparedList },
  handedOver: { items: v.array(SubjectId), from: UserId, to: UserId },
  /** A user has taken the seat of one who was deleted. */
  preparationInherited: { from: UserId, to: UserId },
  secretsMoved: { from: SubjectId, to: SubjectId },
};

export function preparedBy({ preparation }: Table, user: string): Prepared[] {
  return preparation.filter(({ owner }) => owner === user);
}

/** Lists the traits that a user has kept back from an element that they have revealed. */
export function hiddenTraits({ preparation }: Table, user: string, element: string): Offered[] {
  const { name = "", traits = [] } = preparation.find(({ id, owner }) => id === element && owner === user) ?? {};
  return traits.map((trait, i) => ({
    ...trait,
    id: trait.id ?? `held-${i}-${traits.length}`,
    owner: { id: element, name },
  }));
}

/** Returns the table without what other users have prepared. */
export function seenBy(table: Table, user: string): Table {
  return { ...table, preparation: preparedBy(table, user) };
}

/** Returns one of the sender's prepared items. Another user's item is refused as if it did not exist. */
export function ownItem({ table, sender }: CommandContext, id: string): Prepared {
  const item = byId(table.preparation, id);
  check(item?.owner === sender.user, "gone");
  return item;
}

export function requireAsShown(context: CommandContext, id: string, shown: v.InferOutput<typeof Shown> = {}): void {
  const { name, text, owner } = ownItem(context, id);
  const stored = { name, text, secret: preparedBy(context.table, owner).find(({ about }) => about === id)?.text ?? "" };
  check(isSame({ ...stored, ...shown }, stored), "notAsShown");
}

function requireRoom({ table }: CommandContext, user: string, more: number): void {
  check(preparedBy(table, user).length + more <= LIMITS.preparation, "tooMany", { max: LIMITS.preparation });
}

function store(context: CommandContext, item: Prepared): void {
  const field = item.kind === "note" || item.kind === "secret" ? "text" : "name";
  check(item[field], "blank", { field });
  const old = byId(context.table.preparation, item.id);
  if (!old) requireRoom(context, item.owner, 1);
  if (!isSame(old, item)) context.emit({ type: "prepared", items: [item] });
}

function withSecrets(context: CommandContext, id: string): string[] {
  const { owner } = ownItem(context, id);
  return preparedBy(context.table, owner).flatMap((each) => (each.id === id || each.about === id ? each.id : []));
}

/** Refuses to add a second trait of one name. A list that has one already, from an older table, can still be shortened. */
function requireDistinct(traits: Prepared["traits"], old: Prepared["traits"] = []): void {
  const twice = traits.length < old.length ? undefined : repeated([], traits);
  check(!twice, "traitTwice", { name: twice?.name ?? "" });
}

const deciders: Deciders<typeof commands> = {
  prepare: {
    kind: "quiet",
    step: null,
    decide(context, { kind, name, text, traits }) {
      requireDistinct(traits);
      store(context, { id: context.newId(), owner: context.sender.user, kind, name, text, traits });
    },
  },

  revisePrepared: {
    kind: "quiet",
    step: null,
    decide(context, { item, change, was }) {
      const old = ownItem(context, item);
      for (const field of v.keyof(Change).options) {
        if (change[field] !== undefined) checkUnedited(old[field], was?.[field], change[field]);
      }
      const { name = old.name, traits = old.traits } = change;
      if (change.traits) requireDistinct(traits, old.traits);
      const text = context.reworded(old.text, change.text ?? old.text) ?? old.text;
      store(context, { ...old, name, text, traits });
    },
  },

  keepSecret: {
    kind: "quiet",
    step: null,
    decide(context, { about: subject, text: typed, was }) {
      const owner = context.sender.user;
      const record = recordOf(context.table, subject);
      const about = record?.id ?? subject;
      const old = preparedBy(context.table, owner).find((each) => each.about === about);
      const text = context.reworded(old?.text ?? "", typed, was);
      if (text === undefined) return;
      if (text) {
        const { name } = record ?? old ?? ownItem(context, about);
        store(context, { id: context.newId(), owner, kind: "secret", traits: [], about, ...old, name, text });
      } else if (old) context.emit({ type: "unprepared", items: [old.id] });
    },
  },

  discard: {
    kind: "quiet",
    step: null,
    decide(context, { item }) {
      context.emit({ type: "unprepared", items: withSecrets(context, item) });
    },
  },

  handOver: {
    kind: "quiet",
    step: null,
    decide(context, { item, seat, shown }) {
      requireAsShown(context, item, shown);
      const items = withSecrets(context, item);
      const [from, to] = [context.sender.user, userOf(context.seatOf(seat))];
      if (to === from) return;
      requireRoom(context, to, items.length);
      context.emit({ type: "handedOver", items, from, to });
    },
  },
};

const evolvers: Evolvers<typeof events> = {
  prepared(table, { items }) {
    const all = new Map(table.preparation.map((item) => [item.id, item]));
    for (const item of items) {
      // An item keeps the subject that it has. A rewording is replayed after a reveal is undone, and would otherwise
      // attach the secret to the element of that undone reveal.
      const { about } = all.get(item.id) ?? item;
      // A secret outlasts the undo of its subject's reveal, but that subject's name is another's again.
      const isWithdrawn = (all.get(about ?? "") ?? item).owner !== item.owner && !recordOf(table, about);
      all.set(item.id, about ? { ...item, about, ...(isWithdrawn && { name: "" }) } : item);
    }
    return { preparation: [...all.values()] };
  },
  unprepared: ({ preparation }, { items }) => ({ preparation: preparation.filter(({ id }) => !items.includes(id)) }),
  revealed: ({ preparation }, { ids }) => ({ preparation: preparation.filter(({ id }) => !ids.includes(id)) }),
  preparationInherited: ({ preparation }, { from, to }) => ({
    preparation: preparation.map((item) => (item.owner === from ? { ...item, owner: to } : item)),
  }),
  handedOver: ({ preparation }, { items, from, to }) => ({
    preparation: preparation.map((item) => (items.includes(item.id) ? { ...item, owner: to, from } : item)),
  }),
  secretsMoved: ({ preparation }, { from, to }) => ({
    preparation: preparation.map((item) => (item.about === from ? { ...item, about: to } : item)),
  }),
};

export const preparationFeature = { commands, deciders, events, evolvers };
