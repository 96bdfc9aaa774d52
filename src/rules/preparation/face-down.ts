// Handles what belongs to the table and lies face down. Nobody can unlearn a secret, so reading one is no move, and no
// undo takes it back.
import { elementWith, recordOf } from "../cast/records.ts";
import type { CommandContext } from "../core/context.ts";
import { byId } from "../core/lists.ts";
import { isSameName } from "../core/names.ts";
import { check } from "../core/refusal.ts";
import type { Deciders } from "../core/shapes.ts";
import type { Table } from "../core/state.ts";
import { SeatId, SubjectId } from "../core/values.ts";
import { userOf } from "../seats/users.ts";
import { fixedHolder, holderInPlay, isAbout, isFaceDown, mayReadItem, withReaders, type Subject } from "./access.ts";
import { knownItem, ownCharacter, requireAsShown, requireRoom, Shown, store, withBelongings } from "./preparation.ts";
import type { Prepared } from "./state.ts";

/** `about` is the id of a face-down item, or of the element, character, thread or scene that has some. */
const commands = {
  readSecret: { about: SubjectId },
  shareSecret: { about: SubjectId, seat: SeatId },
  layFaceDown: { item: SubjectId, shown: Shown },
};

function subjectOf(context: CommandContext, id: string): Subject {
  const played = ownCharacter(context);
  const record = recordOf(context.table, id);
  return played && played.id === (record?.id ?? id) ? played : (record ?? { id, name: "" });
}

/** Lists the face-down items that are turned over together. A scene cannot be played without knowing its cast. */
function lyingWith({ preparation }: Table, subject: Subject): Prepared[] {
  const { castIds = [] } = byId(preparation, subject.id) ?? {};
  return preparation.filter(
    (item) => isFaceDown(item) && (item.id === subject.id || isAbout(item, subject) || castIds.includes(item.id)),
  );
}

function tell(context: CommandContext, items: readonly Prepared[], user: string): void {
  const unknown = items.filter(({ readers }) => !readers?.includes(user));
  const told = unknown.map((item) => withReaders(item, [user]));
  if (told.length) context.emit({ type: "prepared", items: told });
}

/**
 * A character's own secret is for their player alone. The narrator may read it only while they use as an element a
 * ready-made character whom nobody has played.
 */
function mayTurnOver(context: CommandContext, item: Prepared, subject: Subject): boolean {
  const narrates = context.narrates || context.sender.gamemaster;
  if (item.of !== "character") return narrates;
  const played = ownCharacter(context);
  return Boolean(played && isAbout(item, played)) || (narrates && Boolean(byId(context.table.elements, subject.id)));
}

/** Gives a player the secret of the ready-made character whom they have just taken, so that it outlasts a renaming. */
export function dealSecrets(context: CommandContext, name: string): void {
  const played = ownCharacter(context);
  if (!played || !isSameName(played.name, name)) return;
  const secrets = context.table.preparation.filter((item) => isFaceDown(item) && item.of === "character");
  // The sheet may have been another ready-made character a moment ago.
  const items = secrets.flatMap(({ bearer, ...item }) => {
    if (!isSameName(item.name, name)) return bearer === played.id ? item : [];
    return withReaders({ ...item, bearer: played.id }, [context.sender.user]);
  });
  if (items.length) context.emit({ type: "prepared", items });
}

/** Lays a new element's secret face down, unless it still lies there from before the element was undone or deleted. */
export function layUnread(context: CommandContext, { id: about, name }: Subject, text: string): void {
  if (context.table.preparation.some((item) => isFaceDown(item) && item.kind === "secret" && item.about === about))
    return;
  store(context, { id: context.newId(), kind: "secret", name, text, traits: [], about });
}

/** A fixed narrator who has narrated knows every secret, so the table says so once they no longer hold them. */
export function noteFormerHolder(context: CommandContext, before: Table): void {
  const holder = holderInPlay(before);
  if (!holder || holder === fixedHolder(context.table)) return;
  const held = context.table.preparation.filter((item) => isFaceDown(item) && mayReadItem(before, item, holder));
  tell(context, held, holder);
}

const deciders: Deciders<typeof commands> = {
  readSecret: {
    kind: "quiet",
    step: null,
    decide(context, { about }) {
      const subject = subjectOf(context, about);
      const lying = lyingWith(context.table, subject);
      check(lying.length, "gone");
      const items = lying.filter((item) => mayTurnOver(context, item, subject));
      check(items.length, lying.every(({ of }) => of === "character") ? "notYourSecret" : "notNarrator");
      const isPlayed = subject.id === ownCharacter(context)?.id;
      const bound = (item: Prepared): Prepared =>
        isPlayed && item.of === "character" ? { ...item, bearer: subject.id } : item;
      tell(context, items.map(bound), context.sender.user);
    },
  },

  shareSecret: {
    kind: "quiet",
    step: null,
    decide(context, { about, seat }) {
      const { table, sender } = context;
      const lying = lyingWith(table, subjectOf(context, about));
      check(lying.length, "gone");
      const known = lying.filter((item) => mayReadItem(table, item, sender.user));
      check(known.length, "unread");
      tell(context, known, userOf(context.seatOf(seat)));
    },
  },

  layFaceDown: {
    kind: "quiet",
    step: null,
    decide(context, { item: id, shown }) {
      requireAsShown(context, id, shown);
      const { table, sender } = context;
      const item = knownItem(context, id);
      if (isFaceDown(item)) return;
      const cast = table.preparation.filter(
        (each) => each.owner === sender.user && item.castIds?.includes(each.id) && !elementWith(table, each.id),
      );
      const laid = [...withBelongings(table, item), ...cast];
      requireRoom(context, undefined, laid.length);
      const items = laid.map(({ owner: _, ...each }) => ({ ...each, from: sender.user, readers: [sender.user] }));
      context.emit({ type: "prepared", items });
    },
  },
};

export const faceDownFeature = { commands, deciders, events: {}, evolvers: {} };
