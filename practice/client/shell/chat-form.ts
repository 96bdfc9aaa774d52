import { escapeHTML, messageOf } from "../../shared/objects.ts";
import { ask } from "../apps/prompt.ts";
import { HTMLProseMirrorElement } from "../apps/prose-mirror.ts";
import { MODE_LABELS, MODE_OPTION } from "../core/config.ts";
import { h, iconButton, select } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { notifications } from "../core/notifications.ts";
import { isV14 } from "../core/page.ts";
import { settings } from "../core/settings.ts";
import { world } from "../documents/world.ts";
import { processMessage } from "./chat-commands.ts";
import { chatNotifications, isShowing } from "./chat-log.ts";
import { panels } from "./sidebar.ts";

async function clearLog(): Promise<void> {
  const warning = h("p", {}, "Every message is deleted, for everyone.");
  if (await ask("Clear the chat log?", "Clear", [warning])) await world.ChatMessage.flush();
}

const HINT = "Say something, or /r 2d6";

function plainInput(): [HTMLElement, { value: string }] {
  const input = h("textarea", { rows: "2", "aria-label": "Chat message", placeholder: HINT });
  return [input, input];
}

/** V14's input is a rich-text editor that is always open, and so ignores a new `value` (foundryvtt#14197). */
function richInput(): [HTMLElement, { value: string }] {
  const input = HTMLProseMirrorElement.create({});
  input.style.setProperty("--pt-hint", JSON.stringify(HINT));
  const content = (): HTMLElement => input.querySelector(".ProseMirror") ?? input;
  const text = {
    get value(): string {
      return content().innerText.replace(/\n$/, "");
    },
    set value(typed: string) {
      content().innerText = typed;
    },
  };
  input.dataset.label = "Chat message";
  return [input, text];
}

export function drawChatForm(): void {
  const [input, text] = isV14 ? richInput() : plainInput();
  const send = async (event: KeyboardEvent): Promise<void> => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const typed = text.value;
    if (!typed.trim()) return;
    text.value = "";
    try {
      // In V14 "/r d4" arrives as "<p>/r d4</p>" (AutarchLLC/foundryvtt-acks-core#191).
      await processMessage(isV14 ? h("p", {}, typed).outerHTML.replaceAll("\n", "<br>") : typed);
    } catch (error) {
      text.value ||= typed;
      notifications.error(escapeHTML(messageOf(error)));
    }
  };
  input.id = "chat-message";
  input.addEventListener("keydown", (event) => void send(event), { capture: true });
  const mode = select("Visibility", MODE_LABELS, String(settings.get("core", MODE_OPTION)), (value) =>
    settings.set("core", MODE_OPTION, value),
  );
  const controls = h(
    "div",
    { id: "chat-controls" },
    mode,
    world.user.isGM && iconButton("trash", "Clear chat log", { onclick: clearLog }),
  );
  const form = h("div", { class: "chat-form" }, controls, input);
  // While the log is out of sight, the input floats below the notifications (V14 types: `_toggleNotifications`).
  const place = (): void => {
    const home = isShowing() ? panels.chat : chatNotifications;
    if (form.parentElement !== home) home.append(form);
  };
  for (const hook of ["changeSidebarTab", "collapseSidebar"]) Hooks.on(hook, place);
  place();
}
