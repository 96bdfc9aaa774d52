import type { LogRefusal } from "../log/commands.ts";
import { whyNot } from "../rules/core/can.ts";
import type { Command } from "../rules/core/decide.ts";
import type { View } from "../client/host.ts";

/** A player can do something about these refusals. A control that meets any other is not theirs, or not for now. */
const MENDABLE: readonly LogRefusal["code"][] = [
  "badNumber",
  "blank",
  "tooLong",
  "tooMany",
  "forceRange",
  "cannotAfford",
  "soakShort",
  "soakLimit",
  "tooMuchWound",
  "noDebt",
  "needsTwoSeats",
  "needsPlayers",
  "noNarrator",
  "chooseSide",
  "lastMember",
  "readOnly",
];

export function isMendable({ code }: LogRefusal): boolean {
  return MENDABLE.includes(code);
}

/** Says why this tab could not make this move now. While it is offline it still can, since its moves are kept. */
export function refusalOf(
  { table, sender, me, status }: Pick<View, "table" | "sender" | "me" | "status">,
  command: Command,
  as = me,
): LogRefusal | undefined {
  const refusal = whyNot(table, command, sender, as);
  const writable = status === "ready" || status === "offline" || status === "behind";
  return refusal ?? (writable ? undefined : { code: "readOnly" });
}

/** Stands in for words that have yet to be typed, when asking whether a field is any use. No keyboard has it. */
export const ANY_TEXT = "\uffff";
