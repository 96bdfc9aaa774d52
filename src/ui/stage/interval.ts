import type { Table } from "../../rules/core/state.ts";
import { seated } from "../../rules/seats/circle.ts";
import type { Live } from "../live.svelte.ts";

/** Before play has begun, and between sessions, the stage shows no scene. */
export function isInterval({ session, narrator }: Table): boolean {
  return session.phase === "closed" || (session.phase === "informal" && !narrator);
}

/** Last week's narrator may never have ended the session, and may not be here now. */
export function mayStartSession(live: Live): boolean {
  const { table, players } = live.view;
  const here = seated(table).flatMap(({ id }) => (id !== table.narrator || players.get(id)?.online ? id : []));
  return live.offers({ type: "startSession", here });
}

/** Returns true while the narrator has yet to set the scene. */
export function isBlank({ scene, narrator }: Table): boolean {
  return !scene.description && !scene.moments.some(({ seat }) => seat === narrator);
}
