import { authorNow, keepAsMoment } from "../../client/chat/speaker.ts";
import { markOf } from "../../rules/safety/struck.ts";
import { reporting } from "../../report.ts";
import { t } from "../strings.ts";
import type { Client } from "../../client/client.ts";
import { notify } from "../notify.ts";
import { proseOf } from "../../client/chat/prose.ts";
import { isFiction, type Said } from "../../client/chat/speech.ts";
import { SYSTEM } from "../../client/system.ts";
import { bearerOf } from "../documents/characters.ts";

type Message = ChatMessage.Implementation;

/** A message whose reply was lost is looked for among this many of the latest. */
const RECENT = 100;

function saidIn(message: Message): Said {
  const { speaker, style, content } = message;
  const { IC, EMOTE } = CONST.CHAT_MESSAGE_STYLES;
  const { line = "", ...author } = message.flags[SYSTEM] ?? {};
  const token = game.scenes.get(speaker.scene ?? "")?.tokens.get(speaker.token ?? "");
  return {
    line,
    style: style === IC ? "speech" : style === EMOTE ? "emote" : "other",
    isPrivate: message.whisper.length > 0 || message.blind,
    isRoll: message.isRoll,
    content,
    alias: speaker.alias ?? "",
    sheets: [token?.actor, game.actors.get(speaker.actor ?? "")].flatMap((actor) => (actor ? bearerOf(actor).id : [])),
    author,
  };
}

/**
 * Notes on each message who wrote it, and as whom, for the day that someone keeps it as a moment. It also notes
 * how many strikes came before it, and whether it is to join the story. The hook runs only in the tab that writes.
 */
export function markAuthors(client: Client): void {
  Hooks.on("preCreateChatMessage", (message) => {
    if (message.type === "card") return;
    const strikes = markOf(client.table.struck);
    const line = message.isAuthor && isFiction(saidIn(message)) ? client.speech.expect(message.content) : "";
    const flags = { ...authorNow(client.view), ...(strikes && { strikes }), line };
    message.updateSource({ flags: { [SYSTEM]: flags } });
  });
}

export function watchSpeech(client: Client): void {
  const join = async (message: Message): Promise<void> => {
    // Without its mark, a refused message gets the button that keeps it by hand.
    if (!(await client.speech.hear(saidIn(message)))) await message.update({ flags: { [SYSTEM]: { line: "" } } });
  };
  const hear = (message: Message): void => {
    if (client.speech.awaits(message.flags[SYSTEM]?.line ?? ""))
      join(message).catch(reporting("A chat message could not join the story"));
  };
  Hooks.on("createChatMessage", hear);
  // A message whose reply was lost turns up after a reload, or when a drop is caught up with.
  let count: number | undefined;
  const look = (): void => {
    if (client.view.status !== "ready" || game.messages.size === count) return;
    const isFirst = count === undefined;
    count = game.messages.size;
    game.messages.contents.slice(-RECENT).forEach(hear);
    if (isFirst) client.speech.giveBackLost();
  };
  client.subscribe(look);
  look();
}

/** Gives a message that everyone can read, and that has not joined the story, a button that keeps its words in the scene. */
export function offerAsMoment(client: Client, message: Message, element: HTMLElement, content: string): void {
  const text = proseOf(content);
  if (message.whisper.length || message.isRoll || message.flags[SYSTEM]?.line || !text) return;
  const label = t("moment.keep");
  const button = element.ownerDocument.createElement("button");
  Object.assign(button, { type: "button", className: "ot-keep", title: label, ariaLabel: label });
  button.onclick = async () => {
    const author = { ...message.flags[SYSTEM], alias: message.speaker.alias ?? "" };
    if (await keepAsMoment(client, text, message.author?.id ?? "", author)) notify("info", "moment.kept");
  };
  element.querySelector(".message-metadata")?.append(button);
}
