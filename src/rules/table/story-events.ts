import * as v from "valibot";
import { toggled, withItem, withoutId } from "../lists.ts";
import type { Evolvers } from "../shapes.ts";
import type { Table } from "../state.ts";
import { Bearer, Flag, Id, LIMITS, list, Name, Text, Trait, Wound } from "../values.ts";
import { ElementKind, Request, StoryElement } from "./state.ts";

export const ElementChange = v.partial(
  v.object({ name: Name, kind: ElementKind, note: Text, traits: list(Trait, LIMITS.traits) }),
);

export const storyEvents = {
  established: { element: StoryElement },
  revised: { element: Bearer, change: ElementChange },
  traitEstablished: { element: Bearer, trait: Trait },
  forgotten: { element: Bearer },
  staged: { element: Id, present: Flag },
  requested: { request: Request },
  answered: { request: Request, accepted: Flag },
  wounded: { wound: Wound },
  healed: { wound: Wound },
};

function withElement(table: Table, id: string, change: (old: StoryElement) => StoryElement): Partial<Table> {
  return { elements: table.elements.map((old) => (old.id === id ? change(old) : old)) };
}

export const storyEvolvers: Evolvers<typeof storyEvents> = {
  established: ({ elements }, { element }) => ({ elements: withItem(elements, element) }),
  revised: (table, { element, change }) =>
    withElement(table, element.id, (old) => ({
      ...old,
      name: change.name ?? old.name,
      kind: change.kind ?? old.kind,
      note: change.note ?? old.note,
      traits: change.traits ?? old.traits,
    })),
  traitEstablished: (table, { element, trait }) =>
    withElement(table, element.id, (old) => ({ ...old, traits: withItem(old.traits, trait) })),
  forgotten: ({ elements, wounds, scene }, { element }) => ({
    elements: withoutId(elements, element.id),
    wounds: wounds.filter((wound) => wound.bearer.id !== element.id),
    scene: { ...scene, elements: toggled(scene.elements, element.id, false) },
  }),
  staged: ({ scene }, { element, present }) => ({
    scene: { ...scene, elements: toggled(scene.elements, element, present) },
  }),
  requested: ({ requests }, { request }) => ({ requests: withItem(requests, request) }),
  answered: ({ requests }, { request }) => ({ requests: withoutId(requests, request.id) }),
  wounded: ({ wounds }, { wound }) => ({ wounds: withItem(wounds, wound) }),
  healed: ({ wounds }, { wound }) => ({ wounds: withoutId(wounds, wound.id) }),
};
