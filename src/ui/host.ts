import type { Character } from "../rules/core/context.ts";
import type { Command } from "../rules/core/decide.ts";
import type { Table } from "../rules/core/state.ts";
import type { SeatId } from "../rules/core/values.ts";
import type { Offered } from "../rules/table/citing.ts";
import type { Line } from "./words.ts";

export interface Player {
  name: string;
  online: boolean;
  img: string;
  character: (Character & { traits: Offered[] }) | undefined;
}

/** Everything that the screens show, as plain data. */
export interface View {
  status: "ready" | "offline" | "behind" | "damaged" | "lost" | "newer" | "unset";
  table: Table;
  user: SeatId;
  /** The seat that this tab plays: its user's own, or one that it acts for. */
  me: SeatId;
  gamemaster: boolean;
  players: ReadonlyMap<SeatId, Player>;
  /** A move from this tab has yet to settle. */
  pending: boolean;
  latest: { lines: Line[]; mayUndo: boolean } | undefined;
  /** Open procedures whose card is no longer in the chat. */
  unposted: string[];
}

export type Order = Command | { type: "undo" | "setAside" };

/** The way out of the interface. `src/foundry` provides it. */
export interface Host {
  view(): View;
  subscribe(listener: () => void): () => void;
  language(): string;
  translate(key: string, data?: Line["data"]): string;
  /** False when it was refused, in which case the player has been told why. */
  send(order: Order, options?: { as?: SeatId; id?: string }): Promise<boolean>;
  warn(text: string): void;
  actFor(seat: SeatId | undefined): void;
  newId(): string;
  /** Names this world and user, for what is kept in the browser. */
  storageKey(name: string): string;
  /** The traits of the Actor behind a story element, if this user may see them. */
  preparedTraits(element: string): Offered[];
  dropped(event: DragEvent): void;
  /** Nothing where there is no canvas. */
  bringInTokens(): (() => void) | undefined;
  openSheet(uuid: string): void;
  postCard(procedure: string): void;
}

export let host: Host;

export function setHost(provided: Host): void {
  host = provided;
}
