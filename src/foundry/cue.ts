import { flowStage } from "../rules/flow/round.ts";
import { questionStage } from "../rules/fortune/question.ts";
import { stageOf } from "../rules/orbit/conflict.ts";
import { openProcedures } from "../rules/procedure.ts";
import type { Table } from "../rules/state.ts";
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

/** Tells screen readers what happened, and chimes when someone else's move makes it this player's. */
export function watchTurns(): void {
  announce("");
  onLink((link) => {
    const { before, after, entry } = link;
    const stage = stageNow(after);
    const newStage = stage && stage !== stageNow(before) ? `${t(`stage.${stage}`)}.` : "";
    const myMove = isMyMove(after) && (!isMyMove(before) || newStage);
    announce([...summaryOf(link).map(say), newStage, myMove ? t("card.yourMove") : ""].join(" ").trim());
    if (myMove && entry.by !== game.user.id && game.settings.get(SYSTEM, "chime")) {
      void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.notification, volume: 0.3 });
    }
  });
}
