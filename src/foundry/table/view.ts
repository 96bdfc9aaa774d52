import { mayUndo } from "../../log/orders.ts";
import { byId } from "../../rules/core/lists.ts";
import { emptyTable } from "../../rules/core/state.ts";
import { seated } from "../../rules/table/circle.ts";
import type { Player, View } from "../../ui/host.ts";
import { allPlayers } from "../characters.ts";
import { unpostedCards } from "../chat/post.ts";
import { summaryOf } from "../chat/telling.ts";
import { SYSTEM } from "../system.ts";
import { log } from "./connection.ts";

const listeners = new Set<() => void>();
const NO_TABLE = emptyTable();
let view: View | undefined;
let players: Map<string, Player> | undefined;
let actingFor: string | undefined;

/** A table was set up here once, or is here but failed Foundry's validation. */
function tableExisted(): boolean {
  const isTable = (id: string): boolean => Boolean(game.journal.getInvalid(id, {}).flags[SYSTEM]);
  return game.settings.get(SYSTEM, "generation") > 0 || [...game.journal.invalidDocumentIds].some(isTable);
}

function build(): View {
  const table = log?.chapter?.table ?? NO_TABLE;
  const latest = log?.chapter?.latest;
  const { id: user, isGM: gamemaster } = game.user;
  const seat = byId(seated(table), actingFor);
  if (!seat || !(seat.away || gamemaster)) actingFor = undefined;
  return {
    status: log?.status ?? (tableExisted() ? "lost" : "unset"),
    table,
    user,
    me: actingFor ?? user,
    gamemaster,
    players: (players ??= allPlayers()),
    pending: Boolean(log?.pending.length),
    get latest() {
      return latest && { lines: summaryOf(latest), mayUndo: mayUndo(latest, table.narrator, { user, gamemaster }) };
    },
    get unposted() {
      return unpostedCards(table);
    },
  };
}

export function currentView(): View {
  return (view ??= build());
}

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function viewChanged(): void {
  view = undefined;
  for (const listener of listeners) listener();
}

export function actFor(seat: string | undefined): void {
  actingFor = seat;
  viewChanged();
}

export function watchPlayers(): void {
  const playersChanged = (): void => {
    players = undefined;
    viewChanged();
  };
  for (const action of ["create", "update", "delete"] as const) {
    for (const name of ["User", "Actor", "Item"] as const) Hooks.on(`${action}${name}`, playersChanged);
  }
  Hooks.on("userConnected", playersChanged);
  Hooks.on("canvasReady", viewChanged);
  playersChanged();
}
