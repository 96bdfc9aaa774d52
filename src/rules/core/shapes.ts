import * as v from "valibot";
import type { CommandContext } from "./context.ts";
import type { ProcedureKind } from "./procedures.ts";
import type { Table } from "./state.ts";

/** The fields of each kind of command or event, by its `type`. */
export type Shapes = Record<string, v.ObjectEntries>;

export type Bodies<S extends Shapes> = { [K in keyof S]: v.InferOutput<v.ObjectSchema<S[K], undefined>> };
export type Drafts<S extends Shapes> = { [K in keyof S]: v.InferInput<v.ObjectSchema<S[K], undefined>> };
export type Tagged<B, K extends keyof B = keyof B> = { [P in K]: { type: P } & B[P] }[K];

/** What the engine must know about one type of command. */
export interface Decider<Command> {
  /**
   * - A `move` is made by a player, and can be undone.
   * - An `automatic` command is sent by a browser, and is undone along with the move before it.
   * - A `quiet` command is no move in the game. It is never announced, and an undo passes over it and leaves it standing.
   * - An `unsigned` command is quiet, and no record says who sent it.
   */
  kind: "move" | "automatic" | "quiet" | "unsigned";
  /** Says whether this one move is quiet after all, as it is when it touches only what is private. */
  isQuiet?(table: Table, command: Command): boolean;
  /** The command is refused as stale if this step has changed since it was made. With null it is never stale. */
  step: "card" | "scene" | "session" | null;
  /** Refuses the command, asks for dice, or emits its events. */
  decide: (context: CommandContext, command: Command) => void;
}

export type Deciders<S extends Shapes> = { [K in keyof S]: Decider<Bodies<S>[K]> };

/** `step` is the id of the command behind the event; it names any step that the event opens. */
export type Evolvers<S extends Shapes> = {
  [K in keyof S]: (table: Table, event: Bodies<S>[K], step: string) => Partial<Table>;
};

/** One part of the game, as `features.ts` lists it. */
export interface Feature<Commands extends Shapes, Events extends Shapes> {
  commands: Commands;
  deciders: Deciders<Commands>;
  events: Events;
  evolvers: Evolvers<Events>;
}

type Change<State> = (table: Table, to: (old: State) => Partial<State>) => Partial<Table>;

/** Returns a helper that changes the open procedure of this kind, and does nothing when none is open. */
export function changing<Kind extends ProcedureKind>(kind: Kind): Change<NonNullable<Table[Kind]>> {
  return (table, to) => {
    const old = table[kind];
    return old ? { [kind]: { ...old, ...to(old) } } : {};
  };
}

const Typed = v.object({ type: v.string() });

/** Returns one schema for all the shapes, which tells them apart by `type`. */
export function byType<S extends Shapes>(shapes: S): v.GenericSchema<unknown, Tagged<Bodies<S>>> {
  const options = new Map(
    Object.entries(shapes).map(([type, fields]) => [type, v.object({ type: v.literal(type), ...fields })]),
  );
  const any = v.variant("type", [...options.values()]);
  // The option is looked up directly, because a variant tries each in turn. That is too slow for a schema that parses
  // every stored event and every control's dry run.
  const chosen = v.lazy((input) => (v.is(Typed, input) && options.get(input.type)) || any);
  // Object.entries forgets which fields belong to which type.
  return { ...chosen, variants: options } as v.GenericSchema as v.GenericSchema<unknown, Tagged<Bodies<S>>>;
}
