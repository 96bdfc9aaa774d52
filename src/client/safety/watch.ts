import { reporting } from "../../report.ts";
import type { Client } from "../client.ts";
import { lazy } from "../lazy.ts";

/** Tells the player of a pause, and has struck and withdrawn text taken out of whatever this user may write to. */
export function watchSafety(client: Client): void {
  let [paused, struck] = [false, 0];
  const look = (): void => {
    const { table, status } = client.view;
    if (status !== "ready") return;
    if (table.paused !== paused) {
      paused = table.paused;
      client.notices.notify(paused ? "warn" : "info", paused ? "safety.paused" : "safety.resumed");
      if (paused) void client.ports.screen.openTable();
    }
    if (table.struck.length === struck) return;
    struck = table.struck.length;
    // The last thing that was said to screen readers may have held the words.
    client.ports.notices.announce("");
    lazy(import("./scrub.ts"))
      .then(({ scrub }) => scrub(client))
      .catch(reporting("Struck text could not be removed from storage"));
  };
  // A write that a drop has cut off is never answered.
  client.connection.onCaughtUp(() => {
    struck = 0;
    look();
  });
  client.subscribe(look);
  look();

  const withdraw = (): void => {
    lazy(import("./scrub.ts"))
      .then(({ scrubChat }) => scrubChat(client))
      .catch(reporting("A reveal that was undone could not be removed from the chat"));
  };
  client.connection.onLink(({ withdraws }) => withdraws && withdraw());
  // A card can land after the undo of its move, and its author may have been away.
  client.ports.chat.onCard(({ entry }) => client.withdrawn.has(entry) && withdraw());
  if (client.ports.chat.findCard(({ entry, record }) => record !== "" && client.withdrawn.has(entry))) withdraw();
}
