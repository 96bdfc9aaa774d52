import type { TableEvent } from "./evolve.ts";
import { flowCommands, flowDeciders } from "./flow/commands.ts";
import { fortuneCommands, fortuneDeciders } from "./fortune/commands.ts";
import { byId } from "./lists.ts";
import { biddingCommands, biddingDeciders } from "./orbit/bidding.ts";
import { effectCommands, effectDeciders } from "./orbit/effect.ts";
import { intentionCommands, intentionDeciders } from "./orbit/intention.ts";
import { check, parseOrRefuse, Refused, type Refusal } from "./refusal.ts";
import { oneOf, type Bodies, type Deciders, type Drafts, type Tagged } from "./shapes.ts";
import type { Table } from "./state.ts";
import { seatCommands, seatDeciders } from "./table/seats.ts";
import { sessionCommands, sessionDeciders } from "./table/sessions.ts";
import { storyCommands, storyDeciders } from "./table/story.ts";
import { NeedsDice, Turn, type Sender, type Throw } from "./turn.ts";
import type { SeatId } from "./values.ts";

const conflictCommands = { ...intentionCommands, ...biddingCommands, ...effectCommands };
const shapes = {
  ...seatCommands,
  ...sessionCommands,
  ...storyCommands,
  ...conflictCommands,
  ...fortuneCommands,
  ...flowCommands,
};
const deciders: Deciders<typeof shapes> = {
  ...seatDeciders,
  ...sessionDeciders,
  ...storyDeciders,
  ...intentionDeciders,
  ...biddingDeciders,
  ...effectDeciders,
  ...fortuneDeciders,
  ...flowDeciders,
};
const CommandSchema = oneOf(shapes);

export type Command = Tagged<Drafts<typeof shapes>>;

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
  if (type in conflictCommands) return table.conflict?.step;
  if (type in fortuneCommands) return table.question?.step;
  if (type in flowCommands) return table.flow?.step;
  if (["nextScene", "nameScene", "redraw"].includes(type)) return table.scene.step;
  return type in sessionCommands ? table.session.step : undefined;
}

function dispatch<K extends keyof typeof shapes>(turn: Turn, command: Tagged<Bodies<typeof shapes>, K>): void {
  deciders[command.type](turn, command);
}

export function decide(table: Table, move: Move, sender: Sender): Decision {
  const turn = new Turn(table, sender, move.id, move.as ?? sender.user, move.dice ?? []);
  try {
    const command = parseOrRefuse(CommandSchema, move.command);
    check(move.at === undefined || move.at === stepFor(table, command.type), "stale");
    if (turn.acting !== sender.user) {
      const seat = turn.seatOf(turn.acting);
      check(seat.away || sender.gamemaster, "notAway", { name: seat.name });
    }
    // A reveal is sent by the browser, so it is no sign that its player is back.
    if (byId(table.seats, sender.user)?.away && command.type !== "reveal") {
      turn.emit({ type: "awaySet", seat: sender.user, away: false });
    }
    dispatch(turn, command);
    check(turn.events.length, "alreadyDone");
    return { events: turn.events, table: turn.table };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    if (error instanceof NeedsDice) return { needs: error.wanted };
    throw error;
  }
}
