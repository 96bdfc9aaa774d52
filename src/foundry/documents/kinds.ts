// Tells Actors and Items from other documents, and says how an Actor appears.
import { pictureOf } from "../../client/system.ts";

/** A bare `instanceof` would narrow to a document of any subtype at all. */
export const isItem = (found: unknown): found is Item.Implementation => found instanceof Item;
export const isActor = (found: unknown): found is Actor.Implementation => found instanceof Actor;

/** An unlinked token goes by its own name. */
export const nameOf = (actor: Actor.Implementation): string => actor.token?.name ?? actor.name;

/** Returns the portrait of an Actor, or of its entry in a pack's index. A token may be in disguise, so it shows its own. */
export function portraitOf(actor: unknown): string | undefined {
  const own = actor && typeof actor === "object" && "img" in actor ? actor.img : undefined;
  const img = isActor(actor) && actor.token ? actor.token.texture.src : own;
  return typeof img === "string" ? chosenPicture(img) : undefined;
}

/** Returns undefined for a default picture, which nobody chose. */
export function chosenPicture(img: string): string | undefined {
  return img === Actor.DEFAULT_ICON ? undefined : pictureOf(img);
}
