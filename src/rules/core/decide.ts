import { directoryAt } from "../cast/mentions.ts";
import { fromFeatures } from "../features.ts";
import { noteFormerHolder } from "../preparation/face-down.ts";
import { RULESETS } from "../rulesets.ts";
import { mayActFor } from "../seats/circle.ts";
import { seatIdOf } from "../seats/users.ts";
import { CommandContext, NeedsDice, type Sender, type Throw } from "./context.ts";
import type { TableEvent } from "./evolve.ts";
import { asTyped, hasMarks, withoutMarks } from "./links.ts";
import { byId } from "./lists.ts";
import { mapMarked } from "./marks.ts";
import type { RulesetKind } from "./procedures.ts";
import { check, parseOrRefuse, Refused, type Refusal } from "./refusal.ts";
import { byType, type Bodies, type Decider, type Deciders, type Drafts, type Tagged } from "./shapes.ts";
import type { Table } from "./state.ts";
import type { SeatId } from "./values.ts";

export const COMMANDS = fromFeatures("commands");
const deciders: Deciders<typeof COMMANDS> = fromFeatures("deciders");
export const Command = byType(COMMANDS);

export type Command = Tagged<Drafts<typeof COMMANDS>>;

/** A command, with the id, step and dice that let it be retried without taking effect twice. */
export interface Move<C = Command> {
  id: string;
  command: C;
  /** The seat to act for, when it is not the sender's own. */
  as?: SeatId | undefined;
  at?: string | undefined;
  dice?: number[][];
}

export type Decision = { events: TableEvent[]; table: Table } | { refusal: Refusal } | { needs: Throw };

const PROPERTIES = new Map<string, Pick<Decider<object>, "kind" | "step" | "isQuiet">>(Object.entries(deciders));

export function isAutomatic(type: string): boolean {
  return PROPERTIES.get(type)?.kind === "automatic";
}

export function isUnsigned(type: string): boolean {
  return PROPERTIES.get(type)?.kind === "unsigned";
}

export function isQuiet(command: { type: string }, table: Table): boolean {
  const properties = PROPERTIES.get(command.type);
  return isUnsigned(command.type) || properties?.kind === "quiet" || Boolean(properties?.isQuiet?.(table, command));
}

function cardFor(type: string): RulesetKind | undefined {
  return Object.values(RULESETS).find(({ commands }) => type in commands)?.kind;
}

/** Returns the step that a command of this type would answer now. A move that names an earlier step is stale. */
export function stepFor(table: Table, type: string): string | undefined {
  const step = PROPERTIES.get(type)?.step;
  if (step !== "card") return step ? table[step].step : undefined;
  return (table[cardFor(type) ?? "scene"] ?? table.scene).step;
}

function isCurrent(table: Table, type: string, at: string | undefined): boolean {
  // A move made before its card opened stays valid for the scene, even if someone else opened that card first.
  return at === undefined || at === stepFor(table, type) || (Boolean(cardFor(type)) && at === table.scene.step);
}

function dispatch<K extends keyof typeof COMMANDS>(
  context: CommandContext,
  command: Tagged<Bodies<typeof COMMANDS>, K>,
): void {
  deciders[command.type].decide(context, command);
}

/** Lists the words that a player typed into a command. A name that comes with an id was picked, and not typed. */
export function typedIn(command: { type: string }): string[] {
  const typed: string[] = [];
  const note = (text: string): string => {
    if (text.trim()) typed.push(asTyped(text).trim());
    return text;
  };
  const name = (text: string, holder: object): string => ("id" in holder ? text : note(text));
  mapMarked(Command, command, { name, words: note, prose: note, boundary: note, seen: (part) => part });
  return typed;
}

/**
 * Removes forged links from a command. A command can quote stored prose, as a suggestion does, but nobody may make up a
 * link or hide words in one.
 */
function withTrueLinks<C>(command: C, table: Table, sender: Sender): C {
  const prose = (text: string): string => (hasMarks(text) ? directoryAt(table, sender).checked(text) : text);
  const [name, words, boundary, player] = [withoutMarks, withoutMarks, withoutMarks, withoutMarks];
  return mapMarked(Command, command, { prose, name, words, boundary, player, seen: (part) => part });
}

export function decide(table: Table, move: Move, sender: Sender): Decision {
  try {
    const command = withTrueLinks(parseOrRefuse(Command, move.command), table, sender);
    const quiet = isQuiet(command, table);
    const own = seatIdOf(table, sender.user);
    const acting = quiet ? own : (move.as ?? own);
    const context = new CommandContext(table, sender, move.id, acting, move.dice ?? []);
    check(isCurrent(table, command.type, move.at), "stale");
    if (acting !== own) {
      const seat = context.seatOf(acting);
      check(mayActFor(seat, sender), seat.away ? "gamemasterHere" : "notAway", { name: seat.name });
    }
    // A move shows that its player is back. An automatic command does not, and a quiet one must not give away who sent
    // it.
    if (byId(table.seats, own)?.away && !isAutomatic(command.type) && !quiet) {
      context.emit({ type: "awaySet", seat: own, away: false });
    }
    dispatch(context, command);
    check(context.events.length, "alreadyDone");
    if (!quiet && (cardFor(command.type) ?? command.type === "rollForMe"))
      for (const { rollDue } of Object.values(RULESETS)) rollDue?.(context);
    noteFormerHolder(context, table);
    return { events: context.events, table: context.table };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    if (error instanceof NeedsDice) return { needs: error.wanted };
    throw error;
  }
}
