import type { Link } from "../log/chapter.ts";
import type { Order } from "../log/orders.ts";
import type { Outcome } from "../log/table-log.ts";
import type { Conflict } from "../rules/orbit/state.ts";
import type { Table } from "../rules/state.ts";
import { RULESETS, type Ruleset } from "../rules/table/state.ts";
import type { SeatId, Side } from "../rules/values.ts";
import { rollAlone, type RollOptions } from "./dice/throws.ts";
import { explain } from "./notify.ts";
import { use } from "./table/citing.ts";
import { onLink } from "./table/connection.ts";
import { submit, type Options } from "./table/submit.ts";
import { currentView } from "./table/view.ts";
import { openTable } from "./table/window.ts";

export interface FinishedConflict {
  id: string;
  ending: "conceded" | "agreed" | "cancelled";
  /** Only when the losers gave in. */
  winner: Side | null;
  rounds: number;
  members: { seat: SeatId; side: Side; intention: string }[];
  wounds: Conflict["wounds"];
}

async function submitAndTell(command: unknown, options?: Options): Promise<Outcome> {
  // A copy as plain data, which the rules then check field by field.
  const outcome = await submit(JSON.parse(JSON.stringify(command ?? {})) as Order, options);
  if (outcome.status === "refused") explain(outcome.refusal);
  return outcome;
}

/** `game.system.api`, as docs/api.md describes it. */
export const api = {
  table: (): Table => structuredClone(currentView().table),
  submit: submitAndTell,
  undo: (): Promise<Outcome> => submitAndTell({ type: "undo" }),
  openTable,
  async roll(ruleset: Ruleset, options?: RollOptions): Promise<boolean> {
    if (RULESETS.includes(ruleset)) return rollAlone(ruleset, options);
    explain({ code: "badCommand", details: { field: "ruleset" } });
    return false;
  },
  async use(uuid: string): Promise<boolean> {
    const item = await fromUuid(uuid);
    if (item instanceof Item) return use(item);
    explain({ code: "gone" });
    return false;
  },
};

function callHooks({ entry, before, after }: Link): void {
  const { conflict, narrator } = before;
  const ended = entry.events?.find((event) => event.type === "conflictEnded");
  if (conflict && ended) {
    Hooks.callAll("orbit-table.conflictEnded", {
      id: conflict.id,
      ending: ended.ending,
      winner: ended.ending === "conceded" ? (conflict.effect?.winner ?? null) : null,
      rounds: conflict.round,
      members: conflict.members.map(({ id, side, intention }) => ({ seat: id, side, intention })),
      wounds: ended.ending === "cancelled" ? [] : structuredClone(conflict.wounds),
    });
  }
  if (narrator !== after.narrator) Hooks.callAll("orbit-table.narratorChanged", after.narrator, narrator);
  if (before !== after) Hooks.callAll("orbit-table.changed");
}

export function registerApi(): void {
  Object.assign(game.system, { api });
  onLink(callHooks);
}
