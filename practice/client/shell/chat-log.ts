import { sounds } from "../core/audio.ts";
import { h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { strict } from "../core/strict.ts";
import { watchers } from "../documents/changes.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { world } from "../documents/world.ts";
import { processMessage } from "./chat-commands.ts";
import { LOG_CLASSES, onCardClick } from "./message-card.ts";
import { panels, sidebar } from "./sidebar.ts";

// Types: client/applications/sidebar/tabs/chat.
const BATCH = 100;
const NOTIFY_MS = 5000;

const log = h("ol", { class: LOG_CLASSES, onclick: onCardClick });
const toasts = h("ol", { class: LOG_CLASSES, onclick: onCardClick });
export const chatScroll = h(
  "div",
  { class: "chat-scroll", tabindex: "0", role: "group", "aria-label": "Chat log" },
  log,
);
export const chatNotifications = h("div", { id: "chat-notifications" }, toasts);

let atBottom = true;
let lastTop = 0;
let queue: Promise<void> = Promise.resolve();

/** Drawing is asynchronous, so it is queued to keep the order. */
const enqueue = (job: () => Promise<void> | void): Promise<void> => (queue = queue.then(job).catch(reportError));
const cardIn = (list: Element, id: string): Element | null => list.querySelector(`:scope > [data-message-id="${id}"]`);
const messageOf = (card: Element | null): ChatMessage | undefined =>
  world.ChatMessage.get(card?.getAttribute("data-message-id"));
export const isShowing = (): boolean => sidebar.expanded && chatLog.active;

function scrollBottom(): Promise<void> {
  chatScroll.scrollTop = chatScroll.scrollHeight;
  lastTop = chatScroll.scrollTop;
  atBottom = true;
  return Promise.resolve();
}

async function drawOlder(): Promise<void> {
  const visible = world.ChatMessage.filter((message) => message.visible).sort((a, b) => a.timestamp - b.timestamp);
  const first = messageOf(log.firstElementChild);
  const older = visible.slice(0, first && visible.indexOf(first)).slice(-BATCH);
  const cards: HTMLElement[] = [];
  for (const message of older) cards.push(await message.renderHTML());
  const fromBottom = chatScroll.scrollHeight - chatScroll.scrollTop;
  log.prepend(...cards);
  chatScroll.scrollTop = chatScroll.scrollHeight - fromBottom;
}

async function post(message: ChatMessage): Promise<void> {
  if (!message.visible || cardIn(log, message.id)) return;
  if (typeof message._source.sound === "string") sounds.push(message._source.sound);
  await insert(message);
  if (isShowing()) return;
  toasts.append(await message.renderHTML({ canDelete: false }));
  setTimeout(() => cardIn(toasts, message.id)?.remove(), NOTIFY_MS);
}

async function insert(message: ChatMessage): Promise<void> {
  const card = await message.renderHTML();
  let previous = log.lastElementChild;
  while (previous && (messageOf(previous)?.timestamp ?? 0) > message.timestamp)
    previous = previous.previousElementSibling;
  if (previous) previous.after(card);
  else log.prepend(card);
  // The log follows a new message, never a card that grows.
  if (atBottom || message.isAuthor) await scrollBottom();
}

/** An update replaces the element, and nothing tells the old one (dnd5e, module/applications/chat-log.mjs). */
async function redraw(message: ChatMessage): Promise<void> {
  for (const list of [log, toasts]) {
    const card = cardIn(list, message.id);
    if (message.visible) card?.replaceWith(await message.renderHTML({ canDelete: list === log }));
    else card?.remove();
  }
}

export const chatLog = strict("ui.chat", {
  element: panels.chat,
  rendered: true,
  get active(): boolean {
    return !panels.chat.hidden;
  },
  get isAtBottom(): boolean {
    return atBottom;
  },
  activate(): void {
    sidebar.changeTab("chat");
  },
  scrollBottom,
  processMessage,
  postOne: (message: ChatMessage): Promise<void> => enqueue(() => post(message)),
  // A message that has no card is posted, whether or not this user may see it (foundryvtt#14429).
  updateMessage: (message: ChatMessage): Promise<void> =>
    enqueue(() => (cardIn(log, message.id) ? redraw : insert)(message)),
});

export function startChatLog(): void {
  chatScroll.addEventListener("scroll", () => {
    const { scrollTop, scrollHeight, clientHeight } = chatScroll;
    if (scrollTop === lastTop || !isShowing()) return;
    lastTop = scrollTop;
    atBottom = scrollHeight - scrollTop - clientHeight < 8;
    if (scrollTop < 40) void enqueue(drawOlder);
  });
  for (const hook of ["changeSidebarTab", "collapseSidebar"]) Hooks.on(hook, () => atBottom && scrollBottom());
  watchers.add(({ kind, action, data }, documents) => {
    if (kind !== "ChatMessage") return;
    if (action === "delete") {
      void enqueue(() => {
        for (const { _id } of data) for (const list of [log, toasts]) cardIn(list, String(_id))?.remove();
      });
    } else
      for (const message of documents as ChatMessage[])
        void enqueue(() => (action === "create" ? post : redraw)(message));
  });
  void enqueue(drawOlder).then(scrollBottom);
}
