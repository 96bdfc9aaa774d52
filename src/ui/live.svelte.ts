import type { Subject } from "../art/pictures.ts";
import { faceOf } from "../client/faces.ts";
import type { LogRefusal } from "../log/commands.ts";
import type { Command } from "../rules/core/decide.ts";
import type { Table } from "../rules/core/state.ts";
import type { SeatId } from "../rules/core/values.ts";
import { isMendable, refusalOf } from "./controls.ts";
import type { Host, View } from "../client/host.ts";

type Speaker = Parameters<typeof faceOf>[1];

/** Returns an object whose fields follow those of the latest view, each as a signal of its own. */
function fieldByField(latest: () => View): View {
  const fields = {};
  for (const name in latest()) {
    // A `for … in` forgets the keys' type.
    const value = $derived(latest()[name as keyof View]);
    Object.defineProperty(fields, name, { enumerable: true, get: () => value });
  }
  // It has just been given every field.
  return fields as View;
}

/** Works out each answer once for arguments that are the same as JSON. */
function remembering<Args extends unknown[], Answer>(ask: (...args: Args) => Answer): (...args: Args) => Answer {
  const known: Record<string, { answer: Answer }> = {};
  return (...args) => (known[JSON.stringify(args)] ??= { answer: ask(...args) }).answer;
}

/** Follows the host's view, so that a component is drawn again when a part that it reads has changed. */
export class Live {
  /** This is always the same object. */
  readonly view: View;
  /** This is replaced at every change, even one that shows in none of its fields, such as a line that has been stored. */
  latest: View;
  /** Many controls ask the same question, and a card in chat asks all that its copy on the stage does. */
  readonly #refusals = $derived.by(() => {
    const { table, sender, me, status } = this.view;
    return remembering((command: Command, as?: SeatId) => refusalOf({ table, sender, me, status }, command, as));
  });
  /** Most lines of the story are by the same few speakers. */
  readonly #faces = $derived.by(() => {
    const { latest } = this;
    return remembering((who: Speaker) => faceOf(latest, who));
  });

  constructor(host: Host) {
    this.latest = $state.raw(host.view());
    this.view = fieldByField(() => this.latest);
    host.subscribe(() => (this.latest = host.view()));
  }

  get table(): Table {
    return this.view.table;
  }

  get me(): SeatId {
    return this.view.me;
  }

  get narrates(): boolean {
    return this.me === this.table.narrator;
  }

  faceOf(who: Speaker): Subject {
    return this.#faces(who);
  }

  whyNot(command: Command, as?: SeatId): LogRefusal | undefined {
    return this.#refusals(command, as);
  }

  /** Says whether commands like this one are open to this player, even if this one would change nothing or needs mending. */
  offers(command: Command, as?: SeatId): boolean {
    const refusal = this.whyNot(command, as);
    return !refusal || refusal.code === "alreadyDone" || isMendable(refusal);
  }

  /** Says why a command would be refused, for a control that stays on screen whatever the rules say. */
  reasonAgainst(command: Command): string | undefined {
    const refusal = this.whyNot(command);
    return refusal && refusal.code !== "alreadyDone" ? this.view.translator.refusalText(refusal) : undefined;
  }
}
