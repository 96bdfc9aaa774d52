import type { Sender, Throw } from "../rules/core/context.ts";
import { decide, isAutomatic, isQuiet, isUnsigned, type Command, type Move } from "../rules/core/decide.ts";
import { byId } from "../rules/core/lists.ts";
import type { Table } from "../rules/core/state.ts";
import type { Refusal, RefusalCode } from "../rules/core/refusal.ts";
import { mayUndo, seatActedFor, seatMarkedAway } from "../rules/core/stand-in.ts";
import { isRewound } from "../rules/core/undo.ts";
import type { SeatId } from "../rules/core/values.ts";
import { asName, seatIdOf } from "../rules/seats/users.ts";
import type { Chapter, Link } from "./chapter.ts";
import type { Entry } from "./storage/format.ts";
import type { StoredEntry } from "./sync/entry-tree.ts";

/** These commands act on the log rather than the game. An undo's step is the id of its target. */
export type LogCommand = { type: "undo" } | { type: "setAside" };
export type AnyCommand = Command | LogCommand;

export type LogRefusal = Refusal<
  RefusalCode | "readOnly" | "writeFailed" | "diceFailed" | "tooOld" | "restored" | "vanished" | "notSaved"
>;

export type Body = Omit<Entry, "v" | "id" | "after" | "by"> & { by?: SeatId };

/** `then` lists the entries to copy onto the chain after the new one. */
export type Verdict = { body: Body; then?: StoredEntry[] } | { refusal: LogRefusal } | { needs: Throw };

/** Returns the latest action, which is the only one that can be undone, and whether this sender may undo it. */
export function undoable(chapter: Chapter, sender: Sender, as?: SeatId): { link: Link; allowed: boolean } | undefined {
  const { table, inEffect } = chapter;
  const other = seatActedFor(table, sender, as);
  const link = inEffect.findLast(
    ({ entry }) =>
      !entry.auto &&
      !entry.quiet &&
      !isRewound(table, entry.events) &&
      !(other && seatMarkedAway(entry.events) === other),
  );
  return link && { link, allowed: mayUndo(table, link.entry.by, sender, other) };
}

function signature(table: Table, sender: Sender): Pick<Body, "player"> {
  const player = asName(sender.name);
  return player && !byId(table.seats, seatIdOf(table, sender.user)) ? { player } : {};
}

/** Decides a move on this chapter. Returns the entry to write, a refusal, or the dice that must be rolled first. */
export function judge(chapter: Chapter, move: Move<AnyCommand>, sender: Sender): Verdict {
  const { command, at } = move;
  const no = (code: LogRefusal["code"]): Verdict => ({ refusal: { code } });
  if (command.type === "setAside") {
    const { skipped, stranded } = chapter.chain.planSetAside(chapter.problems);
    return skipped.length ? { body: { aside: skipped }, then: stranded } : no("alreadyDone");
  }
  if (chapter.problems.size) return no("readOnly");
  const as = seatActedFor(chapter.table, sender, move.as);
  if (command.type === "undo") {
    const target = undoable(chapter, sender, as);
    if (target?.link.entry.id !== at) return no("stale");
    if (!target) return no("nothingToUndo");
    return target.allowed
      ? { body: { as, ...signature(chapter.table, sender), undo: target.link.key } }
      : no("notYourUndo");
  }
  const decision = decide(chapter.table, { ...move, command }, sender);
  if (!("events" in decision)) return decision;
  const { events } = decision;
  // The seat is taken from the table after the move, which may have given the sender one.
  const by = isUnsigned(command.type) ? "" : seatIdOf(decision.table, sender.user);
  if (isQuiet(command, chapter.table)) return { body: { by, events, quiet: true } };
  return {
    body: {
      by,
      as,
      ...(as && by && signature(chapter.table, sender)),
      events,
      ...(isAutomatic(command.type) && { auto: true }),
    },
  };
}
