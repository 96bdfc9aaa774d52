import { fromRulesets, RULESETS } from "../rulesets.ts";
import { mayActFor } from "../table/circle.ts";
import { giveSeatCommands, giveSeatDeciders } from "../table/give-seat.ts";
import { seatCommands, seatDeciders } from "../table/seats.ts";
import { sessionCommands, sessionDeciders } from "../table/sessions.ts";
import { storyCommands, storyDeciders } from "../table/story.ts";
import { CommandContext, NeedsDice, type Sender, type Throw } from "./context.ts";
import type { TableEvent } from "./evolve.ts";
import { byId } from "./lists.ts";
import { check, parseOrRefuse, Refused, type Refusal } from "./refusal.ts";
import { byType, type Bodies, type Deciders, type Drafts, type Tagged } from "./shapes.ts";
import type { Table } from "./state.ts";
import { isAutomatic } from "./undo.ts";
import type { SeatId } from "./values.ts";

export const COMMANDS = {
  ...seatCommands,
  ...giveSeatCommands,
  ...sessionCommands,
  ...storyCommands,
  ...fromRulesets("commands"),
};
const deciders: Deciders<typeof COMMANDS> = {
  ...seatDeciders,
  ...giveSeatDeciders,
  ...sessionDeciders,
  ...storyDeciders,
  ...fromRulesets("deciders"),
};
const Command = byType(COMMANDS);

export type Command = Tagged<Drafts<typeof COMMANDS>>;

/** A command with what makes it act once: its id, the step it answers and the dice rolled for it. */
export interface Move<C = Command> {
  id: string;
  command: C;
  /** The seat to act for, when it is not the sender's own. */
  as?: SeatId | undefined;
  at?: string | undefined;
  dice?: number[][];
}

export type Decision = { events: TableEvent[]; table: Table } | { refusal: Refusal } | { needs: Throw };

/** The step that a command of this type would answer now. A move that names an earlier one is stale. */
export function stepFor(table: Table, type: string): string | undefined {
  const ruleset = Object.values(RULESETS).find(({ commands }) => type in commands);
  if (ruleset) return table[ruleset.kind]?.step;
  if (["nextScene", "nameScene", "redraw"].includes(type)) return table.scene.step;
  return type in sessionCommands ? table.session.step : undefined;
}

function dispatch<K extends keyof typeof COMMANDS>(
  context: CommandContext,
  command: Tagged<Bodies<typeof COMMANDS>, K>,
): void {
  deciders[command.type](context, command);
}

export function decide(table: Table, move: Move, sender: Sender): Decision {
  const context = new CommandContext(table, sender, move.id, move.as ?? sender.user, move.dice ?? []);
  try {
    const command = parseOrRefuse(Command, move.command);
    check(move.at === undefined || move.at === stepFor(table, command.type), "stale");
    if (context.acting !== sender.user) {
      const seat = context.seatOf(context.acting);
      check(mayActFor(seat, sender), "notAway", { name: seat.name });
    }
    // What a browser sends by itself is no sign that its player is back.
    if (byId(table.seats, sender.user)?.away && !isAutomatic(command.type)) {
      context.emit({ type: "awaySet", seat: sender.user, away: false });
    }
    dispatch(context, command);
    check(context.events.length, "alreadyDone");
    return { events: context.events, table: context.table };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    if (error instanceof NeedsDice) return { needs: error.wanted };
    throw error;
  }
}
