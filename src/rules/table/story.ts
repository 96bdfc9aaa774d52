import * as v from "valibot";
import { byId } from "../lists.ts";
import { check } from "../refusal.ts";
import type { Deciders } from "../shapes.ts";
import type { Turn } from "../turn.ts";
import { Flag, Id, LIMITS, list, Name, Named, NamedTrait, Rating, Text, type Bearer, type Trait } from "../values.ts";
import { seated } from "./circle.ts";
import { ElementKind, type StoryElement } from "./state.ts";
import { ElementChange } from "./story-events.ts";

export const storyCommands = {
  establish: {
    ...Named.entries,
    kind: v.optional(ElementKind),
    note: v.optional(Text),
    traits: v.optional(list(NamedTrait, LIMITS.traits), []),
    /** The request that this grants. */
    request: v.optional(Id),
  },
  revise: { element: Id, change: ElementChange },
  forget: { element: Id },
  stage: { element: Id, present: Flag },
  request: { text: Name },
  decline: { request: Id },
  inflict: { name: Name, rating: Rating, bearer: Named },
  heal: { wound: Id },
};

function match<T extends Bearer>(known: readonly T[], { id, name }: Named): T | undefined {
  if (id) return byId(known, id);
  const wanted = name.toLowerCase();
  return known.findLast((item) => item.name.toLowerCase() === wanted);
}

function elementOf(turn: Turn, id: string): Bearer {
  const element = byId(turn.table.elements, id);
  check(element, "gone");
  return { id, name: element.name };
}

export function playerOf(turn: Turn, bearer: string | undefined): string | undefined {
  return seated(turn.table).find((seat) => turn.bearerOf(seat.id).id === bearer)?.id;
}

/** Finds or establishes an element, and brings it into the scene. */
export function bringIn(turn: Turn, wanted: Named & Partial<Pick<StoryElement, "kind" | "note">>): Bearer {
  const { elements, session, scene, seats } = turn.table;
  check(!playerOf(turn, wanted.id), "offStage");
  const staged = elements.filter(({ id }) => scene.elements.includes(id));
  let element = match(staged, wanted) ?? match(elements, wanted);
  if (!element) {
    check(elements.length < LIMITS.elements, "tooMany", { max: LIMITS.elements });
    const { name, kind = "thing", note = "" } = wanted;
    const id = wanted.id || turn.newId();
    const by = byId(seats, turn.acting)?.name ?? turn.sender.name;
    element = { id, name, kind, note, traits: [], by, session: session.number, scene: scene.number };
    turn.emit({ type: "established", element });
  }
  if (!scene.elements.includes(element.id)) turn.emit({ type: "staged", element: element.id, present: true });
  return { id: element.id, name: element.name };
}

/** Finds or establishes a trait of an element. The same name typed twice is one trait. */
export function giveTrait(turn: Turn, element: Bearer, wanted: NamedTrait): Trait {
  const traits = byId(turn.table.elements, element.id)?.traits ?? [];
  const old = match(traits, wanted);
  if (old?.rating === wanted.rating && old.name.toLowerCase() === wanted.name.toLowerCase()) return old;
  check(old ?? traits.length < LIMITS.traits, "tooMany", { max: LIMITS.traits });
  const trait = { id: old?.id ?? (wanted.id || turn.newId()), name: wanted.name, rating: wanted.rating };
  turn.emit({ type: "traitEstablished", element, trait });
  return trait;
}

function answer(turn: Turn, id: string, accepted: boolean): void {
  const request = byId(turn.table.requests, id);
  check(request, "gone");
  // An actor may withdraw their own request.
  if (accepted || request.seat !== turn.acting) turn.requireNarrator();
  turn.emit({ type: "answered", request, accepted });
}

export const storyDeciders: Deciders<typeof storyCommands> = {
  establish(turn, { request, traits, ...wanted }) {
    turn.requireNarrator();
    if (request) answer(turn, request, true);
    const element = bringIn(turn, wanted);
    for (const trait of traits) giveTrait(turn, element, trait);
  },

  revise(turn, { element, change }) {
    turn.requireNarrator();
    const old = byId(turn.table.elements, element);
    if (old && JSON.stringify({ ...old, ...change }) === JSON.stringify(old)) return;
    turn.emit({ type: "revised", element: elementOf(turn, element), change });
  },

  forget(turn, { element }) {
    turn.requireNarrator();
    check(!turn.table.conflict && !turn.table.question, "busy");
    turn.emit({ type: "forgotten", element: elementOf(turn, element) });
  },

  stage(turn, { element, present }) {
    turn.requireNarrator();
    const { id } = elementOf(turn, element);
    if (turn.table.scene.elements.includes(id) !== present) turn.emit({ type: "staged", element, present });
  },

  request(turn, { text }) {
    const { id: seat } = turn.seat();
    const own = turn.table.requests.filter((request) => request.seat === seat);
    check(own.length < LIMITS.traits, "tooMany", { max: LIMITS.traits });
    if (!own.some((request) => request.text === text))
      turn.emit({ type: "requested", request: { id: turn.id, seat, text } });
  },

  decline(turn, { request }) {
    answer(turn, request, false);
  },

  inflict(turn, { name, rating, bearer: wanted }) {
    turn.requireNarrator();
    const player = playerOf(turn, wanted.id);
    const bearer = player ? turn.bearerOf(player) : bringIn(turn, wanted);
    turn.emit({ type: "wounded", wound: { id: turn.newId(), name, rating, bearer } });
  },

  heal(turn, { wound: id }) {
    turn.requireNarrator();
    const wound = byId(turn.table.wounds, id);
    check(wound, "gone");
    check(!byId(turn.table.conflict?.wounds ?? [], id), "woundApplies");
    turn.emit({ type: "healed", wound });
  },
};
