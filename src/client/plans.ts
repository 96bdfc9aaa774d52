import { can } from "../rules/core/can.ts";
import { plannedMoves } from "../rules/orbit/plans.ts";
import type { Client } from "./client.ts";

const FOLLOW = { type: "followPlan" } as const;

/**
 * Makes the moves that absent players have planned. The browser whose move made one due sends it, and if that browser
 * was closed too soon, the next one to join does.
 */
export function followPlans(client: Client): void {
  const follow = async (): Promise<void> => {
    if (!plannedMoves(client.table).length || !can(client.table, FOLLOW, client.view.sender)) return;
    if ((await client.submit(FOLLOW)).status === "done") await follow();
  };
  client.connection.onLink(({ entry }) => {
    const isPlanned = entry.events?.some(({ type }) => type === "planFollowed");
    if (entry.by === client.view.own && !isPlanned) void follow();
  });
  void follow();
}
