import * as v from "valibot";
import type { CommandContext } from "../core/context.ts";
import { checkUnedited } from "../core/edits.ts";
import { byId, withoutId } from "../core/lists.ts";
import { check } from "../core/refusal.ts";
import type { Deciders } from "../core/shapes.ts";
import type { Table } from "../core/state.ts";
import {
  Flag,
  Id,
  LIMITS,
  list,
  Name,
  Named,
  NamedTrait,
  Picture,
  Rating,
  seen,
  SubjectId,
  Text,
} from "../core/values.ts";
import { layUnread } from "../preparation/face-down.ts";
import { seated } from "../seats/circle.ts";
import { requireCaretaker } from "../story/writer.ts";
import { ElementChange, elementEvents, elementEvolvers } from "./element-events.ts";
import { bringIn, giveTrait, isSameThing, playerOf, reviseElement, namesake } from "./elements.ts";
import { elementWith, recordOf } from "./records.ts";
import { ElementKind, type StoryElement } from "./state.ts";

const commands = {
  establish: {
    ...Named.entries,
    kind: v.optional(ElementKind),
    note: v.optional(Text),
    picture: v.optional(Picture),
    traits: v.optional(list(NamedTrait, LIMITS.traits), []),
    /** A new element brings this face down. It comes with a ready opponent, so the sender has not typed or read it. */
    secret: seen(Text),
    /** The id of the player's request that this command grants. */
    request: v.optional(Id),
  },
  /** `was` holds what the writer started from, for the fields that change. */
  revise: { element: SubjectId, change: ElementChange, was: seen(ElementChange) },
  addTraits: { element: SubjectId, traits: list(NamedTrait, LIMITS.traits) },
  removeTrait: { element: SubjectId, trait: Id },
  forget: { element: SubjectId },
  stage: { element: SubjectId, present: Flag },
  request: { text: Name },
  decline: { request: Id },
  inflict: { name: Name, rating: Rating, bearer: Named },
  heal: { wound: Id },
};

function elementOf(context: CommandContext, id: string): StoryElement {
  const element = elementWith(context.table, id);
  check(element, "gone");
  return element;
}

/**
 * Refuses a change that would make two records namesakes. Those that are namesakes already, such as two tokens of one
 * guard, may stay so.
 */
function requireFreeName(table: Table, old: StoryElement, { name = old.name, kind }: ElementChange): void {
  const wanted = { name, kind: kind ?? old.kind, anyKind: !kind && old.anyKind };
  const isRival = (other: StoryElement): boolean =>
    other.id !== old.id && isSameThing(other, wanted) && !isSameThing(other, old);
  const rival = table.elements.find(isRival) ?? table.characters.find(isRival);
  check(!rival, "nameTaken", { name: rival?.name ?? name });
}

/** Refuses a new element with the name of a character in play, unless the element is known not to be a person. */
function requireNoTwin(context: CommandContext, wanted: Parameters<typeof isSameThing>[0]): void {
  const played = seated(context.table).flatMap(({ id }) => (context.sheetAt(id) ? context.bearerOf(id) : []));
  const twin = played.find(({ name }) => isSameThing({ name, kind: "person" }, wanted));
  check(!twin, "nameTaken", { name: wanted.name });
}

function requestOf(context: CommandContext, id: string): Table["requests"][number] {
  const request = byId(context.table.requests, id);
  check(request, "gone");
  return request;
}

const deciders: Deciders<typeof commands> = {
  establish: {
    kind: "move",
    step: null,
    decide(context, { request, traits, secret, ...wanted }) {
      if (request) context.requireNarrator();
      else requireCaretaker(context);
      const granted = request && requestOf(context, request);
      if (!wanted.id && !namesake(context.table, wanted)) requireNoTwin(context, wanted);
      const before = context.table;
      const element = bringIn(context, wanted);
      if (secret && !recordOf(before, element.id)) layUnread(context, element, secret);
      for (const trait of traits) giveTrait(context, element, trait);
      if (granted) context.emit({ type: "answered", request: granted, accepted: true, as: element });
    },
  },

  revise: {
    kind: "move",
    step: null,
    decide(context, { element, change, was }) {
      // Only the note of a player's character is kept in the story. Everything else is edited on the sheet.
      const character = Object.keys(change).join() === "note" ? byId(context.table.characters, element) : undefined;
      if (character?.seat !== context.acting || character.remains) {
        if (character) context.requireNarrator();
        else requireCaretaker(context);
      }
      const old = character ?? elementOf(context, element);
      for (const field of v.keyof(ElementChange).options) {
        if (change[field] !== undefined)
          checkUnedited(old[field] ?? (field === "status" ? "active" : ""), was?.[field], change[field]);
      }
      requireFreeName(context.table, old, change);
      reviseElement(context, old, change);
    },
  },

  addTraits: {
    kind: "move",
    step: null,
    decide(context, { element, traits }) {
      requireCaretaker(context);
      for (const trait of traits) giveTrait(context, elementOf(context, element), trait);
    },
  },

  removeTrait: {
    kind: "move",
    step: null,
    decide(context, { element, trait }) {
      requireCaretaker(context);
      const old = elementOf(context, element);
      reviseElement(context, old, { traits: withoutId(old.traits, trait) });
    },
  },

  forget: {
    kind: "move",
    step: null,
    decide(context, { element }) {
      requireCaretaker(context);
      check(!context.open.some(({ parties }) => parties.length), "busy");
      context.emit({ type: "forgotten", element: elementOf(context, element) });
    },
  },

  stage: {
    kind: "move",
    step: "scene",
    decide(context, { element, present }) {
      context.requireNarrator();
      const { id } = elementOf(context, element);
      if (context.table.scene.elements.includes(id) !== present) context.emit({ type: "staged", element: id, present });
    },
  },

  request: {
    kind: "move",
    step: null,
    decide(context, { text }) {
      const { id: seat } = context.seat();
      const own = context.table.requests.filter((request) => request.seat === seat);
      check(own.length < LIMITS.traits, "tooMany", { max: LIMITS.traits });
      if (!own.some((request) => request.text === text))
        context.emit({ type: "requested", request: { id: context.id, seat, text } });
    },
  },

  decline: {
    kind: "move",
    step: null,
    decide(context, { request: id }) {
      const request = requestOf(context, id);
      const withdrawn = request.seat === context.acting;
      if (!withdrawn) context.requireNarrator();
      context.emit({ type: "answered", request, accepted: false, ...(withdrawn && { withdrawn }) });
    },
  },

  inflict: {
    kind: "move",
    step: null,
    decide(context, { name, rating, bearer: wanted }) {
      context.requireNarrator();
      const player = playerOf(context, wanted);
      const bearer = player
        ? context.bearerOf(player)
        : (recordOf(context.table, wanted.id) ?? bringIn(context, wanted));
      context.emit({ type: "wounded", wound: { id: context.newId(), name, rating, bearer } });
    },
  },

  heal: {
    kind: "move",
    step: null,
    decide(context, { wound: id }) {
      context.requireNarrator();
      const wound = byId(context.table.wounds, id);
      check(wound, "gone");
      check(!context.open.some(({ wounds }) => byId(wounds, id)), "woundApplies");
      context.emit({ type: "healed", wound });
    },
  },
};

export const elementFeature = { commands, deciders, events: elementEvents, evolvers: elementEvolvers };
