import { chatLog } from "./log.ts";

/** This many messages stay below a card that comes down, so that it does not hide what was just said. */
const KEPT_BELOW = 2;

/** Scrolls the log to follow a card that grows, which core does not do. */
export function keepInView(cards: ResizeObserverEntry[]): void {
  if (chatLog().isAtBottom) chatLog().scrollBottom();
  // Whoever is filling in the controls keeps their button in view, wherever the log is scrolled to.
  for (const { target } of cards) {
    target.querySelector(".ot-controls:focus-within .ot-main")?.scrollIntoView({ block: "nearest" });
  }
}

/**
 * A log may take its first element for the oldest message that it has drawn, and draw all that are older again. So a
 * first message leaves a hidden copy of its element behind. If the log replaces or removes either, the other goes too.
 */
function keepPlace(message: Element, log: Element): void {
  // A shallow copy of an element is an element.
  const mark = log.insertBefore(message.cloneNode() as HTMLElement, message);
  mark.style.display = "none";
  const observer = new MutationObserver(() => {
    if (mark.parentNode && message.parentNode) return;
    observer.disconnect();
    mark.remove();
    message.remove();
  });
  observer.observe(log, { childList: true });
}

/**
 * Brings a card that waits for this player down past later messages, on this screen only: as their move begins, and
 * whenever the chat then pushes it out of sight. It is the others that move, so the card keeps its focus.
 */
export function bringDown(card: HTMLElement, moveBegins: boolean): void {
  const message = card.closest(".chat-log > [data-message-id]");
  const log = message?.parentElement;
  if (!message || !log || log.closest("#chat-notifications")) return;
  const top = (log.closest(".chat-scroll") ?? log).getBoundingClientRect().top;
  // A folded card shows no controls.
  const controls = card.querySelector(".ot-controls");
  const pushedOut =
    chatLog().isAtBottom && (controls?.checkVisibility() ? controls : card).getBoundingClientRect().top < top;
  if (!moveBegins && !pushedOut) return;
  const later = [...log.children].slice([...log.children].indexOf(message) + 1);
  const passed = moveBegins ? later : later.slice(0, -KEPT_BELOW);
  if (passed.length && message === log.firstElementChild) keepPlace(message, log);
  message.before(...passed);
  if (moveBegins || passed.length) chatLog().scrollBottom();
}
