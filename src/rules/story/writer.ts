import type { CommandContext } from "../core/context.ts";

/** Seats a player who writes without a seat. A Gamemaster may write without sitting down. */
export function requireWriter(context: CommandContext): void {
  if (!context.sender.gamemaster) context.seat();
}

/** During a session the shared world is the narrator's to change. Between sessions it is everyone's. */
export function requireCaretaker(context: CommandContext): void {
  if (context.table.session.phase === "closed") requireWriter(context);
  else context.requireNarrator();
}
