// Struck words stay stored on a sheet until an owner is there to take them out. The client reads every Actor through
// this module, so nothing else needs to know of them.
import { redactText, type Strikes } from "../../rules/safety/struck.ts";
import { lifeOnTop } from "../../sheets/characters.ts";
import type { Sheet } from "../../sheets/edit.ts";
import { dueOn } from "../../sheets/scrubs.ts";
import { addressOn, placeOf, redactSheet } from "../../sheets/written.ts";
import type { ActorData, Actors } from "../ports.ts";

export function shownActor(actor: ActorData, struck: Strikes): ActorData {
  if (!struck.length) return actor;
  const sheet = (): Sheet => {
    const stored = actor.sheet;
    return redactSheet(stored, dueOn(stored, struck), actor.uuid);
  };
  const name = (): string => {
    // Reading the sheet is costly, and few names have been struck.
    if (redactText(actor.name, struck, placeOf(actor.uuid)) === actor.name) return actor.name;
    const stored = actor.sheet;
    const address = addressOn(actor.uuid, { holder: lifeOnTop(stored), path: "name" });
    return redactText(actor.name, dueOn(stored, struck), placeOf(actor.uuid), address);
  };
  // A copy would work out every part, though a world may list thousands of Actors.
  return new Proxy(actor, {
    get: (_, part: keyof ActorData) => (part === "sheet" ? sheet() : part === "name" ? name() : actor[part]),
  });
}

export function shownActors(stored: Actors, struck: () => Strikes): Actors {
  const shown = (actor: ActorData | undefined): ActorData | undefined => actor && shownActor(actor, struck());
  return {
    ...stored,
    list: () => stored.list().map((actor) => shownActor(actor, struck())),
    get: (uuid) => shown(stored.get(uuid)),
    load: async (uuid) => shown(await stored.load(uuid)),
  };
}
