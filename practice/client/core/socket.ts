import { io } from "socket.io-client";
import { escapeHTML } from "../../shared/objects.ts";
import type { Reply } from "../../shared/protocol.ts";
import { notifications } from "./notifications.ts";
import { page, seat } from "./page.ts";

/** Socket.IO, as in Foundry: it sends buffered writes on reconnecting, and replays nothing (foundryvtt#10562). */
export const socket = io({
  path: `${page.prefix}/socket.io`,
  query: { user: seat?.id },
  transports: ["websocket"],
  autoConnect: false,
  reconnectionDelay: 100,
  reconnectionDelayMax: 500,
});

/** Core reloads the page on coming back from a drop of this long (nschoenwald/niks-foundry-tweaks, reconnect-resync.js). */
const LONG_DROP = 5000;

export function reloadAfterLongDrops(): void {
  let droppedAt = Infinity;
  socket.on("disconnect", () => (droppedAt = Date.now()));
  socket.io.on("reconnect", () => {
    if (Date.now() - droppedAt >= LONG_DROP) location.reload();
  });
}

/**
 * Asks the server. A refusal shows an error and rejects; a lost reply never settles.
 * `receive` runs at once, so replies and broadcasts are applied in the order they were sent.
 */
export function request<T, R = T>(event: string, payload: unknown, receive: (result: T) => R): Promise<R> {
  return new Promise((resolve, reject) => {
    socket.emit(event, payload, (reply: Reply<T>) => {
      if ("error" in reply) {
        notifications.error(escapeHTML(reply.error));
        reject(new Error(reply.error));
      } else resolve(receive(reply.result));
    });
  });
}

/** Asks the server, and leaves a refusal to the caller. */
export async function askQuietly(event: string, payload: unknown): Promise<unknown> {
  const reply = (await socket.emitWithAck(event, payload)) as Reply<unknown>;
  if ("error" in reply) throw new Error(reply.error);
  return reply.result;
}
