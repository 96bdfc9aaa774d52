import { type Data, escapeHTML } from "../../shared/objects.ts";
import { PlainWindow } from "../apps/prompt.ts";
import { enrichHTML } from "../apps/text-editor.ts";
import { closest, h, iconButton, parseHTML, withHTML } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { world } from "../documents/world.ts";

/** Chat stays light in the dark theme (foundryvtt#12500; foundryvtt-dcc/dcc#590). */
export const LOG_CLASSES = "chat-log themed theme-light";

const clock = new Intl.DateTimeFormat(i18n.lang, { timeStyle: "short" });

async function contentOf(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  // Rolls stand in for content that holds no elements, and for content that this user may not see.
  if (message.isRoll && (isPrivate || parseHTML(message.content).content.childElementCount === 0)) {
    return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  }
  return isPrivate ? "<p>???</p>" : enrichHTML(message.content);
}

/** The frame has the class names that systems rely on (dnd5e, module/documents/chat-message.mjs). */
export async function renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement> {
  const { id, whisper, blind, isContentVisible, author } = message;
  const alias = isContentVisible ? message.alias : (author?.name ?? "");
  const flavor = isContentVisible ? message.flavor : `${escapeHTML(alias)} privately rolled some dice`;
  const recipients = whisper.flatMap((userId) => world.User.get(userId)?.name ?? []).join(", ");
  const metadata = h(
    "span",
    { class: "message-metadata" },
    h("time", { class: "message-timestamp" }, clock.format(message.timestamp)),
    options.canDelete !== false && iconButton("detach", "Pop out message", { "data-action": "popoutMessage" }),
    options.canDelete !== false &&
      message.isOwner &&
      iconButton("trash", "Delete message", { "data-action": "deleteMessage" }),
  );
  const header = h(
    "header",
    { class: "message-header flexrow", role: "none" },
    h("span", { class: "message-sender" }, alias),
    metadata,
    recipients !== "" && h("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor !== "" && withHTML(h("span", { class: "flavor-text" }), flavor),
  );
  const classes = ["chat-message message flexcol", whisper.length > 0 ? "whisper" : "", blind ? "blind" : ""];
  const content = withHTML(h("div", { class: "message-content" }), await contentOf(message));
  const element = h("li", { class: classes.join(" ").trim(), "data-message-id": id }, header, content);
  // It fires before the element is in the page (foundryvtt#12409).
  Hooks.callAll("renderChatMessageHTML", message, element, { ...options, message: message.toObject(), author, alias });
  return element;
}

/** Each place that shows a message renders its own copy (foundryvtt#13588). */
export class ChatPopout extends PlainWindow {
  readonly message: ChatMessage;

  constructor({ message }: { message: ChatMessage }) {
    super({
      id: `chat-popout-${message.id}`,
      classes: ["chat-popout"],
      window: { title: message.alias },
      position: { width: 300 },
    });
    this.message = message;
  }

  async _renderHTML(): Promise<HTMLElement> {
    this.message.apps[this.id] = this;
    return h("ol", { class: LOG_CLASSES, onclick: onCardClick }, await this.message.renderHTML({ canDelete: false }));
  }

  override _onClose(): void {
    Reflect.deleteProperty(this.message.apps, this.id);
  }
}

export function onCardClick(event: Event): void {
  const message = world.ChatMessage.get(closest(event, "[data-message-id]")?.dataset.messageId);
  const target = closest(event, "[data-action]");
  const action = target?.dataset.action;
  // A roll expands through its action, not its class (types: client/applications/sidebar/tabs/chat).
  if (action === "expandRoll") target?.classList.toggle("expanded");
  else if (action === "deleteMessage") void message?.delete();
  else if (action === "popoutMessage" && message)
    void (message.apps[`chat-popout-${message.id}`] ?? new ChatPopout({ message })).render(true);
}
