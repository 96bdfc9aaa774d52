// What a player has ready in private. It belongs to a user and not to a seat, so a stand-in never gets at it.
import * as v from "valibot";
import { idOfSheet, recordOf } from "../cast/records.ts";
import { ELEMENT_KINDS } from "../cast/state.ts";
import type { CommandContext } from "../core/context.ts";
import { checkUnedited, isSame } from "../core/edits.ts";
import { byId } from "../core/lists.ts";
import { mapMarked } from "../core/marks.ts";
import { repeated } from "../core/names.ts";
import { check } from "../core/refusal.ts";
import type { Deciders, Evolvers } from "../core/shapes.ts";
import type { Table } from "../core/state.ts";
import { LIMITS, list, NameOrBlank, SeatId, seen, SubjectId, Text, UserId } from "../core/values.ts";
import { asName, userOf } from "../seats/users.ts";
import { isAbout, isFaceDown, mayReadItem, withReaders, type Subject } from "./access.ts";
import { Prepared, PreparedList } from "./state.ts";

const Change = v.partial(v.pick(Prepared, ["name", "text", "traits", "picture", "group", "castIds", "ending"]));

/**
 * An item's words as its owner saw them. Sharing is refused if the stored words differ, as they do after an edit that
 * was refused.
 */
export const Shown = seen(v.partial(v.object({ name: Text, text: Text, secret: Text })));

const commands = {
  prepare: {
    kind: v.picklist(["note", "scene", ...ELEMENT_KINDS]),
    name: v.optional(NameOrBlank, ""),
    text: v.optional(Text, ""),
    traits: v.optional(Prepared.entries.traits, []),
  },
  /** `was` holds what the writer started from. */
  revisePrepared: { item: SubjectId, change: Change, was: seen(Change) },
  /** Stores the sender's secret about an element, a character or a prepared item. An empty text removes the secret. */
  keepSecret: { about: SubjectId, text: Text, was: seen(Text) },
  discard: { item: SubjectId },
  handOver: { item: SubjectId, seat: SeatId, shown: Shown },
  /** The items trade places among themselves, so that they stand in this order. */
  orderPrepared: { items: list(SubjectId, 2 * LIMITS.preparation) },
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
  /** Whatever is prepared about a subject, or has it in its cast, now means another. */
  secretsMoved: { from: SubjectId, to: SubjectId },
  preparedOrdered: { items: v.array(SubjectId) },
};

/** A plan for a conflict is kept with the preparation, but only its card's commands may touch it. */
type Material = Prepared & { kind: Exclude<Prepared["kind"], "plan"> };
const isMaterial = (item: Prepared): item is Material => item.kind !== "plan";

/** Returns an item that the sender may read. Another user's item is refused as if it did not exist. */
export function knownItem({ table, sender }: CommandContext, id: string): Material {
  const item = byId(table.preparation, id);
  check(item && isMaterial(item) && (isFaceDown(item) || item.owner === sender.user), "gone");
  check(mayReadItem(table, item, sender.user), "unread");
  return item;
}

/**
 * Returns an item that the sender may change. One that lies face down is the narrator's to change, and also stays that of
 * whoever laid it there or plays the character whom it is about.
 */
export function changeableItem(context: CommandContext, id: string): Prepared {
  const item = knownItem(context, id);
  if (isFaceDown(item) && item.from !== context.sender.user && !isOwnSecret(context, item)) context.requireNarrator();
  return item;
}

/** Returns the character whom the sender plays, who may have no record yet. */
export function ownCharacter(context: CommandContext): Subject | undefined {
  const { own, table } = context;
  const sheet = context.sheetAt(own);
  const id = sheet && idOfSheet(table, sheet.id);
  return sheet && id ? { id, name: asName(sheet.name), aliases: recordOf(table, id)?.aliases } : undefined;
}

export function isOwnSecret(context: CommandContext, item: Prepared): boolean {
  const character = ownCharacter(context);
  return item.kind === "secret" && character !== undefined && isAbout(item, character);
}

function ownSecret({ table, sender }: CommandContext, about: string): Prepared | undefined {
  return table.preparation.find((each) => each.kind === "secret" && each.about === about && each.owner === sender.user);
}

export function requireAsShown(context: CommandContext, id: string, shown: v.InferOutput<typeof Shown> = {}): void {
  const { name, text } = knownItem(context, id);
  const stored = { name, text, secret: ownSecret(context, id)?.text ?? "" };
  check(isSame({ ...stored, ...shown }, stored), "notAsShown");
}

/** Without an `owner`, this checks the room for face-down items. */
export function requireRoom({ table }: CommandContext, owner: string | undefined, more: number): void {
  const held = table.preparation.filter((item) => item.owner === owner);
  check(held.length + more <= LIMITS.preparation, "tooMany", { max: LIMITS.preparation });
}

export function store(context: CommandContext, item: Prepared): void {
  const field = item.kind === "note" || item.kind === "secret" ? "text" : "name";
  check(item.plan ?? item[field], "blank", { field });
  const old = byId(context.table.preparation, item.id);
  if (!old) requireRoom(context, item.owner, 1);
  if (!isSame(old, item)) context.emit({ type: "prepared", items: [item] });
}

/** Lists an item, and the secrets and clocks that are kept with it. */
export function withBelongings({ preparation }: Table, { id, owner }: Prepared): Prepared[] {
  return preparation.filter((each) => each.owner === owner && (each.id === id || each.about === id));
}

const idsOf = (items: readonly Prepared[]): string[] => items.map(({ id }) => id);

/** Refuses a cast with someone whom the sender cannot know of. Whoever is in the cast already may stay. */
function requireKnownCast(context: CommandContext, { castIds: old = [] }: Prepared, cast: readonly string[]): void {
  for (const id of cast) if (!old.includes(id) && !recordOf(context.table, id)) knownItem(context, id);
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
      const old = changeableItem(context, item);
      for (const field of v.keyof(Change).options) {
        if (change[field] !== undefined) checkUnedited(old[field] ?? was?.[field], was?.[field], change[field]);
      }
      const { name = old.name, traits = old.traits, picture, group, castIds, ending } = change;
      if (castIds) requireKnownCast(context, old, castIds);
      if (change.traits) requireDistinct(traits, old.traits);
      const text = context.reworded(old.text, change.text ?? old.text) ?? old.text;
      store(context, {
        ...old,
        name,
        text,
        traits,
        ...(picture !== undefined && { picture }),
        ...(group !== undefined && { group }),
        ...(ending !== undefined && { ending }),
        // The names that a playset gave its cast are out of date from here on.
        ...(castIds && { castIds: [...new Set(castIds)], ...(old.cast && { cast: [] }) }),
      });
    },
  },

  keepSecret: {
    kind: "quiet",
    step: null,
    decide(context, { about: subject, text: typed, was }) {
      const owner = context.sender.user;
      const played = ownCharacter(context);
      const record = recordOf(context.table, subject) ?? byId(played ? [played] : [], subject);
      const about = record?.id ?? subject;
      const old = ownSecret(context, about);
      const text = context.reworded(old?.text ?? "", typed, was);
      if (text === undefined) return;
      if (text) {
        const { name } = record ?? old ?? knownItem(context, about);
        store(context, { id: context.newId(), owner, kind: "secret", traits: [], about, ...old, name, text });
      } else if (old) context.emit({ type: "unprepared", items: [old.id] });
    },
  },

  discard: {
    kind: "quiet",
    step: null,
    decide(context, { item }) {
      const { table, sender } = context;
      // Someone else may have laid a secret face down about it, which is not the sender's to throw away unread.
      const known = withBelongings(table, changeableItem(context, item)).filter((each) =>
        mayReadItem(table, each, sender.user),
      );
      context.emit({ type: "unprepared", items: idsOf(known) });
    },
  },

  handOver: {
    kind: "quiet",
    step: null,
    decide(context, { item, seat, shown }) {
      requireAsShown(context, item, shown);
      const handed = knownItem(context, item);
      // What belongs to the table can be shared, but not given away.
      check(!isFaceDown(handed), "gone");
      const items = idsOf(withBelongings(context.table, handed));
      const [from, to] = [context.sender.user, userOf(context.seatOf(seat))];
      if (to === from) return;
      requireRoom(context, to, items.length);
      context.emit({ type: "handedOver", items, from, to });
    },
  },

  orderPrepared: {
    kind: "quiet",
    step: null,
    decide(context, { items: wanted }) {
      const { table, sender } = context;
      const all = new Map(table.preparation.map((item) => [item.id, item]));
      const items = [...new Set(wanted)];
      for (const item of items.map((id) => all.get(id))) {
        check(item && (isFaceDown(item) || item.owner === sender.user), "gone");
        if (isFaceDown(item)) context.requireNarrator();
      }
      const moved = new Set(items);
      const present = [...all.keys()].filter((id) => moved.has(id));
      if (!isSame(present, items)) context.emit({ type: "preparedOrdered", items });
    },
  },
};

const evolvers: Evolvers<typeof events> = {
  prepared(table, { items }) {
    const all = new Map(table.preparation.map((item) => [item.id, item]));
    for (const given of items) {
      // An undo may have added a reader since this event was first applied.
      const item = withReaders(given, all.get(given.id)?.readers);
      // An item keeps the subject that it has. A rewording is replayed after a reveal is undone, and would otherwise
      // attach the secret to the element of that undone reveal.
      const { about } = all.get(item.id) ?? item;
      // A secret outlasts the undo of its subject's reveal, but that subject's name is another's again.
      const isWithdrawn =
        item.kind === "secret" && (all.get(about ?? "") ?? item).owner !== item.owner && !recordOf(table, about);
      all.set(item.id, about ? { ...item, about, ...(isWithdrawn && { name: "" }) } : item);
    }
    return { preparation: [...all.values()] };
  },
  unprepared: ({ preparation }, { items }) => ({ preparation: preparation.filter(({ id }) => !items.includes(id)) }),
  revealed: ({ preparation }, { ids }) => ({ preparation: preparation.filter(({ id }) => !ids.includes(id)) }),
  preparationInherited: ({ preparation }, { from, to }) => ({
    preparation: mapMarked(PreparedList, preparation, { user: (user) => (user === from ? to : user) }),
  }),
  handedOver: ({ preparation }, { items, from, to }) => ({
    preparation: preparation.map((item) => (items.includes(item.id) ? { ...item, owner: to, from } : item)),
  }),
  secretsMoved: ({ preparation }, { from, to }) => ({
    preparation: preparation.map((item) => {
      if (item.about === from) return { ...item, about: to };
      if (!item.castIds?.includes(from)) return item;
      return { ...item, castIds: [...new Set(item.castIds.map((id) => (id === from ? to : id)))] };
    }),
  }),
  preparedOrdered({ preparation }, { items }) {
    const all = new Map(preparation.map((item) => [item.id, item]));
    const moved = items.flatMap((id) => all.get(id) ?? []);
    const places = new Set(moved);
    let next = 0;
    return { preparation: preparation.map((item) => (places.has(item) ? (moved[next++] ?? item) : item)) };
  },
};

export const preparationFeature = { commands, deciders, events, evolvers };
