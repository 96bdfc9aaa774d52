import type { CardFields, Chat } from "../client/ports.ts";
import { allow, changing, type StoredMessage } from "./data.ts";
import type { Socket } from "./socket.ts";

const cardOf = ({ card, record }: StoredMessage): CardFields => ({ ...card, record });

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export function chatOn(socket: Socket): Chat {
  const mayEdit = ({ author }: StoredMessage): boolean => author === socket.user.id || socket.user.gamemaster;
  return {
    messages: () =>
      socket.data.messages.map((message) => {
        const { author, whisper, card, strikes = "", ...text } = message;
        const mayRead = !whisper.length || [author, ...whisper].includes(socket.user.id);
        return {
          ...text,
          author,
          entry: card.entry,
          undoes: card.undoes,
          strikes,
          isWhisper: whisper.length > 0,
          mayRead,
          mayEdit: mayEdit(message),
        };
      }),

    findCard: (test, among = Infinity) => socket.data.messages.slice(-among).findLast((each) => test(cardOf(each)))?.id,

    post({ card: { record, ...card }, lines, speaker, whisper, strikes }) {
      const message: StoredMessage = {
        id: socket.server.chance.documentId(),
        author: socket.user.id,
        whisper,
        strikes,
        card,
        record,
        content: lines.map((line) => `<p>${escaped(line)}</p>`).join("\n"),
        flavor: "",
        alias: speaker?.alias ?? "",
      };
      return socket.write(({ messages }) => ({ messages: [...messages, message] }));
    },

    rewrite: (id, text) =>
      socket.write(({ messages }) => ({
        messages: changing(messages, id, (message) => {
          allow(mayEdit(message), "change another user's message");
          return text;
        }),
      })),

    // Nothing draws this chat.
    redraw: () => undefined,

    onCard(listener) {
      socket.watch("messages", (before, after) => {
        const notIn = (others: readonly StoredMessage[]): ((message: StoredMessage) => boolean) => {
          const ids = new Set(others.map(({ id }) => id));
          return ({ id }) => !ids.has(id);
        };
        for (const message of [...after.filter(notIn(before)), ...before.filter(notIn(after))])
          listener(cardOf(message));
      });
    },
  };
}
