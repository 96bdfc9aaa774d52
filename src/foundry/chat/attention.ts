import type { Attention } from "../../client/ports.ts";
import { SYSTEM } from "../../client/system.ts";

/** Returns the live cards that this player can use, so none in a passing toast, a minimised window or a closed sidebar. */
function cardsInView(): HTMLElement[] {
  // A window may be detached, in a page of its own.
  const windows = [...foundry.applications.instances.values()].filter((app) => app.rendered && app.hasFrame);
  const away = `.minimized, #chat-notifications${ui.sidebar.expanded ? "" : ", #sidebar"}`;
  return [document, ...windows.map((app) => app.element)]
    .flatMap((root) => [...root.querySelectorAll<HTMLElement>("[data-card]")])
    .filter((copy) => copy.checkVisibility() && !copy.closest(away));
}

/** Opens the chat, unless a card is in view already or the player is searching another tab. */
export function showChat(): void {
  // The table window draws its copy first.
  setTimeout(() => {
    if (cardsInView().length || document.querySelector("#sidebar input:focus")) return;
    ui.chat.activate();
    ui.sidebar.expand();
  });
}

/** Returns whether the keyboard focus was left where a card in chat has ended. */
const isParked = (): boolean => Boolean(document.activeElement?.matches(".ot-live"));

/** Moves the keyboard to the card's first question for this player, once it is drawn, unless they are typing. */
function focusCard(id: string, tries = 60): void {
  const { activeElement: active, body } = document;
  if (active?.matches("input, textarea, select, [contenteditable]")) return;
  const copies = cardsInView().filter((copy) => copy.dataset.card === id);
  const card =
    copies.find((copy) => copy.contains(active)) ?? copies.find((copy) => copy.closest(".ot-table")) ?? copies.at(-1);
  if (card)
    (
      card.querySelector<HTMLElement>(".ot-lead-in textarea") ?? (active === body || isParked() ? card : undefined)
    )?.focus();
  else if (tries) setTimeout(focusCard, 50, id, tries - 1);
}

/** Leads the player to the card that a move concerns, and chimes when someone else's move makes it theirs. */
export function drawAttention({ isCalled, isWaitedFor, isOwnMove, entered, opened }: Attention): void {
  if (isCalled || (entered && (ui.sidebar.expanded || isWaitedFor))) showChat();
  const next = entered ?? (isParked() ? opened : undefined);
  if (next) setTimeout(focusCard, 0, next);
  if (isCalled && !isOwnMove && game.settings.get(SYSTEM, "chime"))
    void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.notification, volume: 0.3 });
}
