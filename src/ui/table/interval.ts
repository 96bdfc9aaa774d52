import type { Table } from "../../rules/core/state.ts";

/** Before play has begun, and between sessions, the stage shows no scene. */
export function isInterval({ session, narrator }: Table): boolean {
  return session.phase === "closed" || (session.phase === "informal" && !narrator);
}
