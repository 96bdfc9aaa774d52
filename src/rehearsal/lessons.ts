// Says what the player should do next. It goes by the table alone, so it stays right after an undo or a detour.
import type { View } from "../client/host.ts";
import { byId } from "../rules/core/lists.ts";
import { isBusy, isWaitedFor } from "../rules/core/procedures.ts";
import { flowStage } from "../rules/flow/round.ts";
import { stageOf } from "../rules/orbit/conflict.ts";
import { present } from "../rules/seats/circle.ts";
import type { LessonId, StepId } from "./script.ts";

const WITH_NO_CARD: Record<StepId, LessonId> = {
  answer: "answer",
  karma: "ask",
  conflict: "open",
  flow: "wait",
  chair: "chair",
  secret: "secret",
  describe: "describe",
  judge: "wait",
  end: "end",
};

const IN_CONFLICT = { intention: "intend", initiation: "bid", execution: "roll" } as const;

function onCard({ table, own, players }: View): LessonId | undefined {
  const { conflict, question, flow } = table;
  const party = byId(question?.parties ?? [], own);
  const hasTraits = Boolean(players.get(own)?.character?.traits.length);
  if (party && !party.narrates && !question?.parties.some(({ called }) => called))
    return party.cites.length || !hasTraits ? "call" : "relate";
  if (!isWaitedFor(table, own)) return undefined;
  if (conflict) {
    const stage = stageOf(conflict);
    if (conflict.proposal) return "card";
    if (stage === "effect") return conflict.effect?.pressed ? "soak" : "press";
    const isFirstBid = stage === "initiation" && conflict.round === 1 && own !== table.narrator;
    return isFirstBid && hasTraits && !byId(conflict.members, own)?.cites.length ? "relate" : IN_CONFLICT[stage];
  }
  if (question) {
    if (question.teller) return party?.narrates ? "judge" : "tell";
    return question.parties.some(({ called }) => called) ? "rollFortune" : "judge";
  }
  if (!flow || flow.narrator === own) return "card";
  return flowStage(flow) === "roll" ? "rollFlow" : "trigger";
}

interface Progress {
  step: StepId;
  /** The partners have lines left to say, or are about to answer what the player did. */
  isListening: boolean;
  /** The narrator waits to hear what the player's options did. */
  owesAccount: boolean;
}

export function lessonFor(view: View, { step, isListening, owesAccount }: Progress): LessonId {
  const { table, own } = view;
  if (table.paused) return "paused";
  if (step !== "end" && !present(table).includes(own)) return "sit";
  if (isBusy(table)) return onCard(view) ?? (owesAccount ? "account" : "wait");
  return isListening ? "wait" : WITH_NO_CARD[step];
}
