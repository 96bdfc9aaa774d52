import { type Data, asData, asText, escapeHTML } from "../../shared/objects.ts";
import { CONFIG, CONST, MODES, MODE_OPTION } from "../core/config.ts";
import { parseHTML } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { isV14 } from "../core/page.ts";
import { settings } from "../core/settings.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { world } from "../documents/world.ts";
import { chatLog } from "./chat-log.ts";

interface Command {
  rgx: RegExp;
  fn(command: string, match: RegExpMatchArray, chatData: Data, createOptions: Data): unknown;
  mode?: string;
}

/** V14's registry, tried in insertion order (types: client/applications/sidebar/tabs/chat). */
export const CHAT_COMMANDS: Record<string, Command> = {};

const ROLL_MODES: Record<string, string> = { pr: MODES.public, gmr: MODES.gm, br: MODES.blind, sr: MODES.self };

const { OOC, IC, EMOTE } = CONST.CHAT_MESSAGE_STYLES;
const SPOKEN: Record<string, number> = { ic: IC, ooc: OOC, emote: EMOTE, em: EMOTE, me: EMOTE };

/** Whether V14 tests a pattern with or without the paragraph around it is unpublished, so it must match both. */
function findCommand(html: string): [string, Command, RegExpMatchArray] | undefined {
  for (const [name, command] of Object.entries(CHAT_COMMANDS)) {
    const match = command.rgx.exec(html.replace(/^<p>|<\/p>$/g, ""));
    if (Boolean(match) !== command.rgx.test(html))
      throw new Error(`The pattern for "${name}" must match with and without <p>.`);
    if (match) return [name, command, match];
  }
  return undefined;
}

export async function processMessage(typed: string): Promise<unknown> {
  const message = typed.trim();
  const chatData: Data = { author: world.user.id, speaker: ChatMessage.getSpeaker() };
  if (!message || !Hooks.call("chatMessage", chatLog, message, chatData)) return undefined;
  const { documentClass } = CONFIG.ChatMessage;
  const text = isV14 ? parseHTML(message).content.textContent.trim() : message;
  const mode = settings.get("core", MODE_OPTION);

  const [, roll, formula = "", flavor] = /^\/(r|roll|pr|gmr|br|sr)\s+([^#]+)(?:#(.*))?$/i.exec(text) ?? [];
  if (roll)
    return Roll.create(formula.trim()).toMessage({ ...chatData, flavor }, { [MODE_OPTION]: ROLL_MODES[roll] ?? mode });

  const found = findCommand(message);
  if (found) {
    const [name, command, match] = found;
    const options = { [MODE_OPTION]: command.mode ?? mode };
    return (await command.fn.call(chatLog, name, match, chatData, options)) === false
      ? undefined
      : documentClass.create(chatData, options);
  }
  const [command = "", word] = /^\/(ic|ooc|emote|em|me)\s+/i.exec(text) ?? [];
  if (!word && text.startsWith("/"))
    throw new Error(`${text.split(/\s/)[0] ?? ""} is not a valid chat message command.`);
  const { alias, actor, token } = asData(chatData.speaker);
  // V13 speaks in character through a token (foundryvtt#10896). V14 leaves that to the mode (foundryvtt#14607).
  const plain = (isV14 ? mode === "ic" && actor : token) ? "ic" : "ooc";
  const style = SPOKEN[word?.toLowerCase() ?? plain];
  if (style !== OOC && !actor && !token) throw new Error("You cannot speak in character without a character.");
  // An emote starts with the speaker's name (types: `CHAT_MESSAGE_STYLES` in common/constants).
  const lead = style === EMOTE ? `${escapeHTML(asText(alias))} ` : "";
  const content = (command ? message.replace(/\/\w+(\s|&nbsp;)*/, () => lead) : message).replaceAll("\n", "<br>");
  return documentClass.create(
    { author: world.user.id, style, content, ...(style !== OOC && { speaker: chatData.speaker }) },
    isV14 ? { messageMode: mode } : {},
  );
}
