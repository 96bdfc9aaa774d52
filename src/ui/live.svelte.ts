import { host, type Order, type View } from "./host.ts";
import { seatName } from "./words.ts";

let current = $state.raw(host.view());
host.subscribe(() => (current = host.view()));

/** The view, as something that components can depend on. */
export const live = {
  get view(): View {
    return current;
  },
  get table(): View["table"] {
    return current.table;
  },
  get me(): string {
    return current.me;
  },
  get narrates(): boolean {
    return current.me === current.table.narrator;
  },
  /** May do what a narrator may. */
  get presides(): boolean {
    return this.narrates || current.gamemaster;
  },
};

export function nameOf(seat: string | null | undefined): string {
  return seatName(live.table, seat);
}

export function send(order: Order, options?: { as?: string; id?: string }): Promise<boolean> {
  return host.send(order, options);
}
