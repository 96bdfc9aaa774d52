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
