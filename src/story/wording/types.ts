import type { Change } from "../../log/changes.ts";
import type { EventBodies, TableEvent } from "../../rules/core/evolve.ts";
import type { Table } from "../../rules/core/state.ts";
import type { SeatId } from "../../rules/core/values.ts";
import type { CardRecord } from "../cards/record.ts";
import type { Line } from "./lines.ts";

/**
 * Each type of line, with its key in the language files and then its fields. Chat stores the type and the fields, so
 * changing those takes an upgrade. The key is stored nowhere, and is free to change.
 */
export type Catalogue = Record<string, readonly [key: string, ...fields: string[]] & { aside?: true }>;

/** Declares a line about the table's own business, which the stage shows in small print and the book leaves out. */
export function aside<const Entry extends [key: string, ...fields: string[]]>(
  ...entry: Entry
): Entry & { aside: true } {
  return Object.assign(entry, { aside: true } as const);
}

/** Returns what a seat's player is called. */
export type NameOf = (seat: SeatId | null | undefined) => string;
export type Names = (table: Table) => NameOf;

/** Where one type of event is told. */
export interface Placing {
  /**
   * - `story`: it is a line of the story, even if the card that was open at the time is cancelled.
   * - `play`: it is a line of the story, which goes if that card is cancelled.
   * - `card`: it is told when the finished card is unfolded.
   * - `none`: the story leaves it out.
   */
  told: "story" | "play" | "card" | "none";
  /** The story tells the event in the players' names, and not in their characters'. */
  ofPlayers?: true;
  /** The event is posted to chat as it happens. A message lists its notices in the order in which they are declared. */
  notice?: true;
  /** The event is only a step toward what a player meant to do, so a summary of the move leaves it out. */
  incidental?: true;
  /** The event holds dice that were thrown, or lots that were drawn. */
  dice?: "thrown" | "drawn";
  /** The event brings its seat onto the card, or everyone if it names no seat. */
  entrance?: true;
  /** The event makes private words public, so the message about its undo must not repeat them. */
  reveals?: true;
}

export interface Narration {
  seat: SeatId;
  text: string;
}

export interface Telling<Event> extends Placing {
  tell: (event: Event, before: Table, nameOf: NameOf) => Line | Line[];
  /** Returns what a player narrated on a card. The story tells it as their own line, which they can reword. */
  narration?: (event: Event, before: Table) => Narration;
}

export type Tellings<Events> = { [K in keyof Events]: Telling<Events[K]> };

/** This is the telling of an event that is in no story, card or announcement. */
export const UNTOLD: Telling<unknown> = { told: "none", incidental: true, tell: () => [] };

/** How the events of these types are told. */
export interface Wording<Type extends keyof EventBodies, Lines extends Catalogue> {
  lines: Lines;
  events: Tellings<Pick<EventBodies, Type>>;
  /** Returns lines about things that could still change until this event, such as votes, and so are told only now. */
  settledBy?(event: TableEvent, before: Table, nameOf: NameOf): Line[];
}

/** Dice that have landed. The second pool stood against the first. */
export interface LandedRoll {
  name: string;
  pools: number[][];
  force?: number;
  /** The numbers that the roller chose, if the roll offered a choice. */
  chosen?: number[];
}

export interface Die {
  face: number;
  mark?: "odd" | "cancelled";
}

export type Ending = Omit<CardRecord, "ruleset" | "kind"> & { rolls?: LandedRoll[] };

/** A procedure as it ended. */
export interface Played {
  /** The table just before the procedure's last entry. */
  table: Table;
  changes: readonly Change[];
  nameOf: NameOf;
  /** Returns the lines for the procedure's events of these types. */
  tell: (...types: TableEvent["type"][]) => Line[];
  /** Works like `tell`, but names the characters and opponents instead of the players. */
  tellInRole: Played["tell"];
}

/** One sentence of fiction, and the figures that decided it. */
export interface Gist {
  sentence: Line;
  score?: Line | undefined;
}

export interface CardWording {
  /** Sums up a finished card for the story, or returns undefined if nothing came of it. `last` is what ended it. */
  gist(last: Change, nameOf: NameOf): Gist | undefined;
  /** Returns the finished card, or undefined if the procedure leaves none. */
  ending(played: Played): Ending | undefined;
  /** Returns whether this event cancels the whole card. Whatever was established during the card stays. */
  cancels?(event: TableEvent): boolean;
  /** This line is added when an undo could not leave the card just as it was. */
  rewound?: Line;
  /** These types of line are final only when the card ends, but come first when it is unfolded. */
  toldFirst?: readonly string[];
  /** Returns the lesson to show instead of the stage's own, while the card waits for something else. */
  lesson?(table: Table): string | undefined;
  /** Returns what to tell a player who may act now, though the card does not wait for them. */
  alert?(before: Table, after: Table, seat: SeatId, nameOf: NameOf): Line | undefined;
}

export interface RulesetWording<Type extends keyof EventBodies, Lines extends Catalogue>
  extends Wording<Type, Lines>, CardWording {
  /** Returns the data for the ruleset's roll template, which gets `pools` as HTML and `verdict` in words. */
  describeRoll(
    pools: number[][],
    total: number,
    chosen?: number[],
  ): { pools: Die[][]; verdict?: Line } & Record<string, unknown>;
}
