import type { View } from "../ui/host.ts";
import { isActor, offersOf } from "./characters.ts";

/** Looks up the traits on the Actor behind a story element. */
export function preparedTraits(onLoad: () => void): View["preparedTraits"] {
  // A pack's documents are not there after a reload, and Foundry lets go of them after a while.
  const fromPacks = new Map<string, unknown>();
  const actorBehind = (uuid: string): unknown => {
    // Only an element made from an Actor has a dot in its id.
    if (!uuid.startsWith("Compendium.")) return uuid.includes(".") && fromUuidSync(uuid, { strict: false });
    if (!fromPacks.has(uuid)) {
      fromPacks.set(uuid, undefined);
      void fromUuid(uuid).then((actor) => {
        fromPacks.set(uuid, actor);
        onLoad();
      });
    }
    return fromPacks.get(uuid);
  };
  return (uuid) => {
    const actor = actorBehind(uuid);
    return isActor(actor) && actor.testUserPermission(game.user, "OBSERVER") ? offersOf(actor) : [];
  };
}
