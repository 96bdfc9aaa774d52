import type { CommandContext } from "../core/context.ts";
import { byId } from "../core/lists.ts";
import { check } from "../core/refusal.ts";
import { LIMITS, type Bearer, type Named, type NamedTrait, type Trait } from "../core/values.ts";
import { seated } from "./circle.ts";
import type { StoryElement } from "./state.ts";

function match<T extends Bearer>(known: readonly T[], { id, name }: Named): T | undefined {
  if (id) return byId(known, id);
  const wanted = name.toLowerCase();
  return known.findLast((item) => item.name.toLowerCase() === wanted);
}

export function playerOf(context: CommandContext, bearer: string | undefined): string | undefined {
  return seated(context.table).find((seat) => context.bearerOf(seat.id).id === bearer)?.id;
}

/** Finds or establishes an element, and brings it into the scene. */
export function bringIn(context: CommandContext, wanted: Named & Partial<Pick<StoryElement, "kind" | "note">>): Bearer {
  const { elements, session, scene, seats } = context.table;
  check(!playerOf(context, wanted.id), "offStage");
  const staged = elements.filter(({ id }) => scene.elements.includes(id));
  let element = match(staged, wanted) ?? match(elements, wanted);
  if (!element) {
    check(elements.length < LIMITS.elements, "tooMany", { max: LIMITS.elements });
    const { name, kind = "thing", note = "" } = wanted;
    const id = wanted.id || context.newId();
    const by = byId(seats, context.acting)?.name ?? context.sender.name;
    element = { id, name, kind, note, traits: [], by, session: session.number, scene: scene.number };
    context.emit({ type: "established", element });
  }
  if (!scene.elements.includes(element.id)) context.emit({ type: "staged", element: element.id, present: true });
  return { id: element.id, name: element.name };
}

/** Finds or establishes a trait of an element. The same name typed twice is one trait. */
export function giveTrait(context: CommandContext, element: Bearer, wanted: NamedTrait): Trait {
  const traits = byId(context.table.elements, element.id)?.traits ?? [];
  const old = match(traits, wanted);
  if (old?.rating === wanted.rating && old.name.toLowerCase() === wanted.name.toLowerCase()) return old;
  check(old ?? traits.length < LIMITS.traits, "tooMany", { max: LIMITS.traits });
  const trait = { id: old?.id ?? (wanted.id || context.newId()), name: wanted.name, rating: wanted.rating };
  context.emit({ type: "traitEstablished", element, trait });
  return trait;
}
