import * as v from "valibot";
import type { Link } from "../log/chapter.ts";
import type { Order } from "../log/orders.ts";
import type { Outcome } from "../log/table-log.ts";
import { check, parseOrRefuse, Refused } from "../rules/core/refusal.ts";
import type { Table } from "../rules/core/state.ts";
import type { SeatId, Side } from "../rules/core/values.ts";
import type { Conflict } from "../rules/orbit/state.ts";
import { RULESET_IDS } from "../rules/rulesets.ts";
import { plays } from "../rules/table/circle.ts";
import { isItem } from "./characters.ts";
import { rollAlone } from "./dice/throws.ts";
import { explain } from "./notify.ts";
import { use } from "./table/citing.ts";
import { onLink } from "./table/connection.ts";
import { submit } from "./table/submit.ts";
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

const Word = v.optional(v.pipe(v.string(), v.minLength(1)));
const SubmitOptions = v.strictObject({ as: Word, id: Word });

/** A copy as plain data, whose fields are checked later. */
function plain(field: string, value: unknown): object {
  let copy: unknown;
  try {
    copy = JSON.parse(JSON.stringify(value));
  } catch {
    // Undefined, circular, or holding a BigInt.
  }
  check(copy && typeof copy === "object" && !Array.isArray(copy), "badCommand", { field });
  return copy;
}

/** Bad input is refused like any move, and the user is told why. */
async function answer(attempt: () => Promise<Outcome>): Promise<Outcome> {
  let outcome: Outcome;
  try {
    outcome = await attempt();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    outcome = { status: "refused", refusal: error.refusal };
  }
  if (outcome.status === "refused") explain(outcome.refusal);
  return outcome;
}

/** `game.system.api`, as docs/api.md describes it. */
export const api = {
  table: (): Table => structuredClone(currentView().table),
  submit: (command: unknown, options: unknown = {}): Promise<Outcome> =>
    // The rules check the command field by field.
    answer(() => submit(plain("command", command) as Order, parseOrRefuse(SubmitOptions, plain("options", options)))),
  undo: (): Promise<Outcome> => api.submit({ type: "undo" }),
  openTable,
  roll: (name: unknown, options: unknown = {}): Promise<Outcome> =>
    answer(async () => {
      const ruleset = RULESET_IDS.find((each) => each === name);
      check(ruleset, "badCommand", { field: "ruleset" });
      check(plays(currentView().table, ruleset), "notInPlay");
      await rollAlone(ruleset, plain("options", options));
      return { status: "done" };
    }),
  async use(uuid: unknown): Promise<boolean> {
    const item = typeof uuid === "string" && (await fromUuid(uuid).catch(() => undefined));
    if (isItem(item) && item.testUserPermission(game.user, "OBSERVER")) return use(item);
    explain(item === false ? { code: "badCommand", details: { field: "uuid" } } : { code: "gone" });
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
