import type { Link } from "../log/chapter.ts";
import type { TableEvent } from "../rules/core/evolve.ts";
import { byId } from "../rules/core/lists.ts";
import { openProcedures } from "../rules/core/procedures.ts";
import type { Table } from "../rules/core/state.ts";
import type { SeatId } from "../rules/core/values.ts";
import { flowStage } from "../rules/flow/round.ts";
import { questionStage } from "../rules/fortune/question.ts";
import { stageOf } from "../rules/orbit/conflict.ts";
import { say, t } from "../ui/words.ts";
import { summaryOf } from "./chat/telling.ts";
import { announce } from "./notify.ts";
import { SYSTEM } from "./system.ts";
import { onLink } from "./table/connection.ts";

export function isMyMove(table: Table): boolean {
  return openProcedures(table).some(({ waitsFor }) => waitsFor.includes(game.user.id));
}

function stageNow({ conflict, question, flow }: Table): string | null {
  if (conflict) return stageOf(conflict);
  return question ? questionStage(question) : flow && flowStage(flow);
}

/** A question waits for the narrator, but whoever is drawn into one has only until then to call for Fortune. */
function mayNowCall({ before, after }: Link): boolean {
  const [was, is] = [before, after].map(({ question }) => byId(question?.parties ?? [], game.user.id));
  return !was && is !== undefined && !is.narrates;
}

/** The live cards that this player can use: not a passing toast, nor one in a closed sidebar. */
function cardsInView(): HTMLElement[] {
  // A window may be detached, in a page of its own.
  const windows = [...foundry.applications.instances.values()].filter((app) => app.rendered && app.hasFrame);
  const away = `#chat-notifications${ui.sidebar.expanded ? "" : ", #sidebar"}`;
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

/** Moves the keyboard to the card's first question for this player, once it is drawn, unless they are typing. */
function beckon(id: string, tries = 60): void {
  const { activeElement: active, body } = document;
  if (active?.matches("input, textarea, select, [contenteditable]")) return;
  const copies = cardsInView().filter((copy) => copy.dataset.card === id);
  const card = copies.find((copy) => copy.contains(active)) ?? copies.at(-1);
  if (card) (card.querySelector<HTMLElement>(".ot-lead-in textarea") ?? (active === body ? card : undefined))?.focus();
  else if (tries) setTimeout(beckon, 50, id, tries - 1);
}

function beckons(event: TableEvent, me: SeatId): boolean {
  if (event.type === "flowRoundStarted") return true;
  return ["cited", "related", "joined", "sideTaken"].includes(event.type) && "seat" in event && event.seat === me;
}

/** Tells screen readers what happened, and chimes when someone else's move makes it this player's. */
export function watchTurns(): void {
  announce("");
  onLink((link) => {
    const { before, after, entry } = link;
    const stage = stageNow(after);
    const newStage = stage && stage !== stageNow(before) ? `${t(`stage.${stage}`)}.` : "";
    const myMove = isMyMove(after) && (!isMyMove(before) || newStage);
    const mayCall = mayNowCall(link) ? t("question.mayCall", { names: game.user.name }) : "";
    announce([...summaryOf(link).map(say), newStage, myMove ? t("card.yourMove") : mayCall].join(" ").trim());
    if (myMove || mayCall) showChat();
    if (entry.by === game.user.id) {
      const [open] = openProcedures(after);
      if (open && entry.events?.some((event) => beckons(event, entry.as ?? entry.by))) {
        if (ui.sidebar.expanded || isMyMove(after)) showChat();
        setTimeout(beckon, 0, open.id);
      }
    } else if ((myMove || mayCall) && game.settings.get(SYSTEM, "chime")) {
      void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.notification, volume: 0.3 });
    }
  });
}
