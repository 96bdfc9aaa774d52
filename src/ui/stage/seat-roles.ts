import type { Table } from "../../rules/core/state.ts";
import type { SeatId } from "../../rules/core/values.ts";
import { nextNarrator } from "../../rules/seats/rotation.ts";
import type { Seat } from "../../rules/seats/state.ts";
import type { View } from "../../client/host.ts";

export function isOnStage({ session, scene }: Table, seat: SeatId): boolean {
  return session.phase !== "closed" && scene.actors.includes(seat);
}

export function roleOf({ table, players, translator: { t } }: View, { id, away }: Seat): string {
  if (away) return t("table.away");
  if (id === table.narrator) return t("table.narrator");
  if (isOnStage(table, id)) return t(id === table.scene.spotlight ? "table.spotlight" : "table.inScene");
  return players.get(id)?.online ? "" : t("table.offline");
}

/** When the chair moves every scene, each session opens with a roll, so nobody is next until that has been rolled. */
export function whoIsNext(table: Table): SeatId | undefined {
  const { house, narrator, session } = table;
  const next =
    house.rotation === "scene" && (!narrator || session.phase === "closed") ? undefined : nextNarrator(table);
  // Whoever narrates another's scene may have their own turn next.
  return next !== narrator || (house.rotation === "scene" && table.scene.turn) ? next : undefined;
}
