import { reporting } from "../../report.ts";
import type { Client } from "../client.ts";
import type { Messenger } from "../ports.ts";
import { noticesTo, type Received } from "./flags.ts";
import type { Translator } from "../translator.ts";

/** A tab can be left in view for days, so a player who has touched nothing for this long counts as gone. */
export const IDLE = 5 * 60_000;

export function failureText({ t }: Translator, { sender, failure }: Received): string {
  return `${t("turns.failed", { name: sender.name })} ${t(`turns.failure.${failure}`)}`;
}

/**
 * Marks this player's notices as seen while they look at the table, and shows those that failed. That stops a notice
 * which has yet to be sent, and allows the next one.
 */
export function watchLooking(client: Client, messenger: Messenger): void {
  const { ports, connection, translator } = client;
  const marked = new Set<string>();
  let lastInput = Date.now();
  const isIdle = (): boolean => Date.now() - lastInput > IDLE;

  const markSeen = (): void => {
    const fresh = noticesTo(ports, ports.users.me().id).filter(({ isSeen, mark }) => !isSeen && !marked.has(mark));
    if (!fresh.length || !ports.server.isConnected()) return;
    for (const notice of fresh) {
      marked.add(notice.mark);
      if (notice.failure) ports.notices.show("warn", failureText(translator, notice));
    }
    const seen = Object.fromEntries(fresh.map(({ sender, mark }) => [sender.id, mark]));
    ports.turns.write({ seen }).catch(reporting("A notice could not be marked as seen"));
  };
  const look = (): void => {
    if (!ports.screen.isHidden() && !isIdle()) markSeen();
  };

  messenger.onInput(() => {
    const wasIdle = isIdle();
    lastInput = Date.now();
    if (wasIdle) look();
  });
  ports.screen.onVisibilityChange(() => {
    lastInput = Date.now();
    look();
  });
  // A player may move in a detached window while this page is hidden.
  connection.onWon(({ entry }) => {
    if (!entry.auto) markSeen();
  });
  // A write that a drop has cut off is made again.
  connection.onCaughtUp(() => {
    marked.clear();
    look();
  });
  ports.turns.onChange(look);
  look();
}
