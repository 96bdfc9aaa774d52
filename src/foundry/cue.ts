import type { Link } from "../log/chapter.ts";
import type { TableEvent } from "../rules/evolve.ts";
import { flowStage } from "../rules/flow/round.ts";
import { questionStage } from "../rules/fortune/question.ts";
import { byId } from "../rules/lists.ts";
import { stageOf } from "../rules/orbit/conflict.ts";
import { openProcedures } from "../rules/procedure.ts";
import type { Table } from "../rules/state.ts";
import type { SeatId } from "../rules/values.ts";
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

/** Moves the keyboard to the card's first question for this player, once it is drawn, unless they are typing. */
function beckon(id: string, tries = 60): void {
  const { activeElement: active, body } = document;
  if (active?.matches("input, textarea, select, [contenteditable]")) return;
  const copies = [...document.querySelectorAll<HTMLElement>(`[data-card="${CSS.escape(id)}"]`)];
  const card = copies.find((copy) => copy.contains(active)) ?? copies.findLast((copy) => copy.checkVisibility());
  if (!card && copies.length) ui.chat.activate();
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
    if (entry.by === game.user.id) {
      const [open] = openProcedures(after);
      if (open && entry.events?.some((event) => beckons(event, entry.as ?? entry.by))) setTimeout(beckon, 0, open.id);
    } else if ((myMove || mayCall) && game.settings.get(SYSTEM, "chime")) {
      void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.notification, volume: 0.3 });
    }
  });
}
