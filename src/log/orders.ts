import type { Sender, Throw } from "../rules/core/context.ts";
import { decide, type Command, type Move } from "../rules/core/decide.ts";
import type { Refusal, RefusalCode } from "../rules/core/refusal.ts";
import { isAutomatic } from "../rules/core/undo.ts";
import type { Chapter, Link } from "./chapter.ts";
import type { Entry } from "./format.ts";

/** A command of the game, or one about the log itself. An undo's step is the key of its target. */
export type Order = Command | { type: "undo" } | { type: "setAside" };

export type LogRefusal = Refusal<RefusalCode | "readOnly" | "writeFailed" | "diceClosed" | "tooOld" | "restored">;

export type Verdict =
  { body: Pick<Entry, "events" | "undo" | "aside" | "auto"> } | { refusal: LogRefusal } | { needs: Throw };

export function mayUndo(
  link: Link,
  narrator: string | null,
  { user, gamemaster }: Pick<Sender, "user" | "gamemaster">,
): boolean {
  return gamemaster || user === narrator || user === link.entry.by;
}

/** What a move would write on this chapter, if anything. */
export function judge(chapter: Chapter, move: Move<Order>, sender: Sender): Verdict {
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
    return mayUndo(latest, table.narrator, sender) ? { body: { undo: latest.key } } : no("notYourUndo");
  }
  const decision = decide(chapter.table, { ...move, command }, sender);
  if (!("events" in decision)) return decision;
  return { body: { events: decision.events, ...(isAutomatic(command.type) && { auto: true }) } };
}
