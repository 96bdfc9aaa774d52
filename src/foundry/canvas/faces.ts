// Foundry can show only files, and most faces are drawn or kept by the system. This says what to show in their place.
import type { Subject } from "../../art/pictures.ts";
import type { Client } from "../../client/client.ts";
import { idOfSheet } from "../../rules/cast/records.ts";
import { byId } from "../../rules/core/lists.ts";
import { bearerOf } from "../documents/characters.ts";
import { portraitOf } from "../documents/kinds.ts";
import { CharacterData } from "../documents/models.ts";

/** Returns the subject that our screens show for an Actor. */
export function faceOfActor({ table }: Client, actor: Actor.Implementation): Subject {
  const { id: sheet, name } = bearerOf(actor);
  const id = idOfSheet(table, sheet);
  const element = byId(table.elements, id);
  const note = actor.system instanceof CharacterData ? actor.system.concept : "";
  return { id, name, kind: element?.kind ?? "person", note, picture: element?.picture ?? portraitOf(actor) };
}

/** Calls the listener soon, and after each run of changes that may have changed a face. Returns a way to tell of another change. */
export function onFaces(client: Client, listener: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const changed = (): void => {
    clearTimeout(timer);
    timer = setTimeout(listener);
  };
  client.subscribe(changed);
  client.pictures.subscribe(changed);
  Hooks.on("updateActor", changed);
  changed();
  return changed;
}
