import type { CommandContext } from "../core/context.ts";
import type { Table } from "../core/state.ts";
import type { SeatId } from "../core/values.ts";
import { present } from "./circle.ts";

export function enterScene(context: CommandContext, seat: SeatId): void {
  const { narrator, scene } = context.table;
  if (seat !== narrator && !scene.actors.includes(seat)) context.emit({ type: "actorSet", seat, present: true });
}

/** Whom a narrator is up against when they name nobody: the spotlight, or the only actor. */
export function likelyOpponent(table: Table): SeatId | undefined {
  const { spotlight, actors } = table.scene;
  const here = actors.filter((seat) => present(table).includes(seat));
  return here.length === 1 ? here[0] : here.find((seat) => seat === spotlight);
}
