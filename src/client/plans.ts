import { plannedMoves } from "../rules/orbit/plans.ts";
import type { Client } from "./client.ts";

/**
 * Makes the moves that absent players have planned. The browser whose move made one due sends it, and if that browser
 * was closed too soon, the next one to join does.
 */
export function followPlans(client: Client): void {
  const follow = (): void => {
    if (!plannedMoves(client.table).length) return;
    // Without an id of its own, this would pass for a repeated click on the planned move before it.
    void client.submit({ type: "followPlan" }, { id: client.ports.chance.newId() });
  };
  // Each planned move leads to the next in this way too, however late its answer comes.
  client.connection.onWon(follow);
  client.connection.onCaughtUp(follow);
  follow();
}
