import type { Messenger, TurnFlags, TurnStore } from "../client/ports.ts";
import type { Socket } from "./socket.ts";

/** What a tab shows outside its page. */
export interface Outside {
  titleMark: string | undefined;
  notifications: { title: string; body: string; isShown: boolean }[];
  /** Call these to act as a player who touches the keyboard. */
  inputListeners: (() => void)[];
}

function merged(old: TurnFlags | undefined, { setup, sent, seen }: TurnFlags): TurnFlags {
  return { setup: { ...old?.setup, ...setup }, sent: { ...old?.sent, ...sent }, seen: { ...old?.seen, ...seen } };
}

export function turnStoreOn(socket: Socket): TurnStore {
  const { id } = socket.user;
  return {
    read: (user) => socket.data.turns?.[user],
    write: (change) => socket.write(({ turns }) => ({ turns: { ...turns, [id]: merged(turns?.[id], change) } })),
    onChange: (listener) => socket.watch("turns", listener),
  };
}

export function messengerOn({ server }: Socket, outside: Outside): Messenger {
  return {
    post(request) {
      server.posted.push(request);
      return server.answer(request);
    },
    markTitle: (words) => void (outside.titleMark = words),
    notify(title, body) {
      const notification = { title, body, isShown: true };
      outside.notifications.push(notification);
      return () => void (notification.isShown = false);
    },
    notifications: () => "granted",
    askToNotify: () => Promise.resolve(),
    onInput: (listener) => void outside.inputListeners.push(listener),
  };
}
