import type { Sender, Throw } from "../rules/core/context.ts";
import { decide, type Command, type Move } from "../rules/core/decide.ts";
import type { Refusal, RefusalCode } from "../rules/core/refusal.ts";
import { isAutomatic } from "../rules/core/undo.ts";
import type { Chapter } from "./chapter.ts";
import type { Entry } from "./format.ts";

/** About the log itself. An undo's step is the key of its target. */
export type LogCommand = { type: "undo" } | { type: "setAside" };
export type AnyCommand = Command | LogCommand;

export type LogRefusal = Refusal<RefusalCode | "readOnly" | "writeFailed" | "diceFailed" | "tooOld" | "restored">;

export type Verdict =
  { body: Pick<Entry, "events" | "undo" | "aside" | "auto"> } | { refusal: LogRefusal } | { needs: Throw };

/** What a move would write on this chapter, if anything. */
export function judge(chapter: Chapter, move: Move<AnyCommand>, sender: Sender): Verdict {
  const { command } = move;
  const no = (code: LogRefusal["code"]): Verdict => ({ refusal: { code } });
  if (command.type === "setAside") {
    return chapter.problems.size ? { body: { aside: [...chapter.problems.keys()] } } : no("alreadyDone");
  }
  if (chapter.problems.size) return no("readOnly");
  if (command.type === "undo") {
    const { latest, table } = chapter;
    if (latest?.key !== move.at) return no("stale");
    if (!latest) return no("nothingToUndo");
    const allowed = sender.gamemaster || sender.user === table.narrator || sender.user === latest.entry.by;
    return allowed ? { body: { undo: latest.key } } : no("notYourUndo");
  }
  const decision = decide(chapter.table, { ...move, command }, sender);
  if (!("events" in decision)) return decision;
  return { body: { events: decision.events, ...(isAutomatic(command.type) && { auto: true }) } };
}

export function mayUndo(chapter: Chapter, sender: Sender): boolean {
  return "body" in judge(chapter, { id: "dry-run", command: { type: "undo" }, at: chapter.latest?.key }, sender);
}
