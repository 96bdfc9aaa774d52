import { escapeHTML, messageOf } from "../../shared/objects.ts";
import { ask } from "../apps/prompt.ts";
import { MODE_LABELS, MODE_OPTION } from "../core/config.ts";
import { h, iconButton, select } from "../core/dom.ts";
import { notifications } from "../core/notifications.ts";
import { isV14 } from "../core/page.ts";
import { settings } from "../core/settings.ts";
import { world } from "../documents/world.ts";
import { processMessage } from "./chat-commands.ts";

async function clearLog(): Promise<void> {
  const warning = h("p", {}, "Every message is deleted, for everyone.");
  if (await ask("Clear the chat log?", "Clear", [warning])) await world.ChatMessage.flush();
}

export function chatForm(): HTMLElement {
  const onkeydown = async (event: KeyboardEvent): Promise<void> => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const typed = input.value;
    if (!typed.trim()) return;
    input.value = "";
    try {
      // V14's input is a rich-text editor, so "/r d4" arrives as "<p>/r d4</p>" (AutarchLLC/foundryvtt-acks-core#191).
      await processMessage(isV14 ? h("p", {}, typed).outerHTML.replaceAll("\n", "<br>") : typed);
    } catch (error) {
      input.value ||= typed;
      notifications.error(escapeHTML(messageOf(error)));
    }
  };
  const input = h("textarea", {
    id: "chat-message",
    rows: "2",
    "aria-label": "Chat message",
    placeholder: "Say something, or /r 2d6",
    onkeydown,
  });
  const mode = select("Visibility", MODE_LABELS, String(settings.get("core", MODE_OPTION)), (value) =>
    settings.set("core", MODE_OPTION, value),
  );
  const controls = h(
    "div",
    { id: "chat-controls" },
    mode,
    world.user.isGM && iconButton("trash", "Clear chat log", { onclick: clearLog }),
  );
  return h("div", { class: "chat-form" }, controls, input);
}
