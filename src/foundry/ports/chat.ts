import type { Chat, Message } from "../../client/ports.ts";
import { asHtml } from "../../client/html.ts";
import { SYSTEM } from "../../client/system.ts";
import { reporting } from "../../report.ts";
import { chatLog } from "../chat/log.ts";
import { landedRoll } from "../dice/rolls.ts";
import { CardData } from "../documents/models.ts";

export function messageData(message: ChatMessage.Implementation): Message {
  const { id, content, flavor, speaker, system } = message;
  return {
    id: id ?? "",
    author: message.author?.id ?? "",
    entry: system instanceof CardData ? system.entry : "",
    undoes: system instanceof CardData ? system.undoes : "",
    strikes: message.flags[SYSTEM]?.strikes ?? "",
    line: message.flags[SYSTEM]?.line,
    isWhisper: message.whisper.length > 0,
    content,
    flavor,
    alias: speaker.alias ?? "",
    record: system instanceof CardData ? system.record : "",
    mayRead: message.visible && message.isContentVisible,
    mayEdit: message.isAuthor || game.user.isGM,
  };
}

export const CHAT: Chat = {
  messages: () => game.messages.map(messageData),

  findCard: (test, among = Infinity) =>
    game.messages.contents.slice(-among).findLast(({ system }) => system instanceof CardData && test(system))?.id,

  async post({ card, lines, result, speaker, whisper, strikes }) {
    const actor = speaker?.actor?.slice("Actor.".length);
    await ChatMessage.create({
      type: "card",
      content: asHtml(lines),
      ...(speaker && { speaker: { alias: speaker.alias, ...(actor && { actor }) } }),
      // The card's dice were heard when they were thrown.
      sound: null,
      system: { ...card },
      rolls: result?.rolls.map((roll) => landedRoll(result.record.ruleset, roll)) ?? [],
      whisper,
      ...(strikes && { flags: { [SYSTEM]: { strikes } } }),
    });
  },

  async rewrite(id, { content, flavor, alias, record }) {
    const message = game.messages.get(id);
    const isCard = message?.system instanceof CardData;
    await message?.update({ content, flavor, speaker: { alias }, ...(isCard && { system: { record } }) });
  },

  redraw(id) {
    const message = game.messages.get(id);
    // Core would post a message that has no card, even a whisper between others.
    const isDrawn = document.querySelector(`.chat-log [data-message-id="${id}"]`);
    if (message?.visible && isDrawn)
      chatLog().updateMessage(message).catch(reporting("A chat message could not be redrawn"));
  },

  onCard(listener) {
    const cameOrWent = ({ system }: ChatMessage.Implementation): void => {
      if (system instanceof CardData) listener(system);
    };
    Hooks.on("createChatMessage", cameOrWent);
    Hooks.on("deleteChatMessage", cameOrWent);
  },
};
