import type { Client } from "../../client/client.ts";
import { lazy } from "../../client/lazy.ts";
import type { ShownSheet } from "../../ui/sheets/index.svelte.ts";
import { characterOf } from "../documents/characters.ts";

/** Keeps the sheet of this user's character in the holder, through every change to it and through a change of Actor. */
export async function showOwnSheet(client: Client, holder: HTMLElement): Promise<void> {
  const { mountSheet } = await lazy(import("../sheets/mount.ts"));
  let shown: { actor: Actor.Implementation; sheet: ShownSheet } | undefined;
  const draw = (): void => {
    const actor = characterOf(game.user);
    if (shown && shown.actor === actor) {
      shown.sheet.update();
      return;
    }
    shown?.sheet.close();
    shown = undefined;
    if (!actor) return;
    const source = {
      document: actor,
      get isEditable(): boolean {
        return actor.isOwner;
      },
    };
    shown = { actor, sheet: mountSheet(client, holder, source) };
  };
  for (const hook of ["updateUser", "updateActor", "deleteActor", "createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, draw);
  draw();
}
