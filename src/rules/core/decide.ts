import { fromRulesets, RULESETS } from "../rulesets.ts";
import { mayActFor } from "../table/circle.ts";
import { fictionCommands, fictionDeciders } from "../table/fiction.ts";
import { giveSeatCommands, giveSeatDeciders } from "../table/give-seat.ts";
import { lookCommands, lookDeciders } from "../table/look.ts";
import { seatCommands, seatDeciders } from "../table/seats.ts";
import { sessionCommands, sessionDeciders } from "../table/sessions.ts";
import { storyCommands, storyDeciders } from "../table/story.ts";
import { upkeepCommands, upkeepDeciders } from "../table/upkeep.ts";
import { CommandContext, NeedsDice, type Sender, type Throw } from "./context.ts";
import type { TableEvent } from "./evolve.ts";
import { byId } from "./lists.ts";
import type { RulesetKind } from "./procedures.ts";
import { check, parseOrRefuse, Refused, type Refusal } from "./refusal.ts";
import { byType, type Bodies, type Deciders, type Drafts, type Tagged } from "./shapes.ts";
import type { Table } from "./state.ts";
import { isAutomatic } from "./undo.ts";
import type { SeatId } from "./values.ts";

export const COMMANDS = {
  ...seatCommands,
  ...giveSeatCommands,
  ...sessionCommands,
  ...lookCommands,
  ...fictionCommands,
  ...storyCommands,
  ...upkeepCommands,
  ...fromRulesets("commands"),
};
const deciders: Deciders<typeof COMMANDS> = {
  ...seatDeciders,
  ...giveSeatDeciders,
  ...sessionDeciders,
  ...lookDeciders,
  ...fictionDeciders,
  ...storyDeciders,
  ...upkeepDeciders,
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

/** These are about the scene as it stood, and mean something else in a later one. */
const ABOUT_THE_SCENE: readonly string[] = [
  "nextScene",
  "nameScene",
  "describeScene",
  "pictureScene",
  "frameScene",
  "addMoment",
  "redraw",
  "moveChair",
  "setActor",
  "stage",
  "markAway",
  "leave",
] satisfies Command["type"][];

function cardFor(type: string): RulesetKind | undefined {
  return Object.values(RULESETS).find(({ commands }) => type in commands)?.kind;
}

/** The step that a command of this type would answer now. A move that names an earlier one is stale. */
export function stepFor(table: Table, type: string): string | undefined {
  const card = cardFor(type);
  if (card) return (table[card] ?? table.scene).step;
  if (ABOUT_THE_SCENE.includes(type)) return table.scene.step;
  return type in sessionCommands ? table.session.step : undefined;
}

function isCurrent(table: Table, type: string, at: string | undefined): boolean {
  // A move that would open a card holds for the scene, even if someone else has opened that card first.
  return at === undefined || at === stepFor(table, type) || (Boolean(cardFor(type)) && at === table.scene.step);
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
    check(isCurrent(table, command.type, move.at), "stale");
    if (context.acting !== sender.user) {
      const seat = context.seatOf(context.acting);
      check(mayActFor(seat, sender), seat.away ? "gamemasterHere" : "notAway", { name: seat.name });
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
