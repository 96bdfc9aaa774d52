import type { Data } from "../../shared/objects.ts";
import { CONFIG, MODES, MODE_OPTION } from "../core/config.ts";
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
  if (text.startsWith("/")) throw new Error(`${text.split(/\s/)[0] ?? ""} is not a valid chat message command.`);
  return documentClass.create(
    { author: world.user.id, style: 1, content: message.replaceAll("\n", "<br>") },
    isV14 ? { messageMode: mode } : {},
  );
}
