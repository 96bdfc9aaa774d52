import type { Order } from "../../log/orders.ts";
import type { Outcome } from "../../log/table-log.ts";
import { decide, type Command } from "../../rules/core/decide.ts";
import { byId } from "../../rules/core/lists.ts";
import type { Refusal } from "../../rules/core/refusal.ts";
import type { Table } from "../../rules/core/state.ts";
import { hasBid } from "../../rules/orbit/conflict.ts";
import { sealOf } from "../../rules/orbit/seal.ts";
import { explain, notify } from "../notify.ts";
import { kept } from "../system.ts";
import { log, sender } from "./connection.ts";
import { currentView } from "./view.ts";

export interface Options {
  as?: string | undefined;
  id?: string | undefined;
}

/** Sealed bids. They never leave this browser until all are in. */
const secrets = kept<{ id: string; force: number; salt: string }[]>(localStorage, "bids");

/** The rules check the bid as if it were open; only its seal goes into the log. */
function seal(table: Table, command: Command & { type: "bid" }, as: string | undefined): Command | Refusal {
  const open = { ...table, conflict: table.conflict && { ...table.conflict, sealed: false } };
  const trial = decide(open, { id: "", as, command: { ...command, roll: false } }, sender());
  if ("refusal" in trial) return trial.refusal;
  const salt = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const id = sealOf(command.force, salt);
  secrets.write([...(secrets.read() ?? []).slice(-99), { id, force: command.force, salt }]);
  return { type: "seal", seal: id };
}

export async function submit(order: Order, { as, id }: Options = {}): Promise<Outcome> {
  const { table } = currentView();
  const sealed = order.type === "bid" && table.conflict?.sealed ? seal(table, order, as) : undefined;
  if (sealed && "code" in sealed) return { status: "refused", refusal: sealed };
  const command = sealed ?? order;
  return (await log?.submit({ command, as, id })) ?? { status: "refused", refusal: { code: "readOnly" } };
}

/** Submits for the seat that this tab plays, and tells the player if it did not simply go through. */
export async function send(order: Order, options: Options = {}): Promise<boolean> {
  const outcome = await submit(order, { as: currentView().me, ...options });
  if (outcome.status === "unknown") notify("info", "status.unknown");
  if (outcome.status !== "refused") return true;
  explain(outcome.refusal);
  return outcome.refusal.code === "alreadyDone";
}

export function revealWhenAllAreIn(): void {
  const members = currentView().table.conflict?.members ?? [];
  if (!members.every(hasBid)) return;
  for (const { id: seat, seal: sealed, bid } of members) {
    const secret = bid ? undefined : byId(secrets.read() ?? [], sealed);
    if (secret) void submit({ type: "reveal", seat, force: secret.force, salt: secret.salt });
  }
}
