import type { SeatId } from "../rules/core/values.ts";
import { seatIdOf } from "../rules/seats/users.ts";
import type { Client } from "./client.ts";

/** A player who goes on typing says so again this often, and is forgotten if they have not for a while longer. */
const REPEAT = 2000;
const EXPIRY = 5000;

/** Says who else is writing. No text is sent, nothing is stored, and the view is not rebuilt. */
export interface Writers {
  /** Call it with true on every keystroke, and with false once the text is sent or emptied. */
  note(isWriting: boolean): void;
  /** The listener is called at once, and then whenever the list changes. This user is never in it. */
  subscribe(listener: (seats: SeatId[]) => void): () => void;
}

export class WriterList implements Writers {
  #client: Client;
  #expiries = new Map<string, ReturnType<typeof setTimeout>>();
  #listeners = new Set<(seats: SeatId[]) => void>();
  #toldAt: number | undefined;

  constructor(client: Client) {
    this.#client = client;
  }

  watch(): void {
    const { typing, users } = this.#client.ports;
    typing.listen((user, isWriting) => {
      if (user !== users.me().id) this.#hear(user, isWriting);
    });
  }

  readonly note = (isWriting: boolean): void => {
    const { typing, server } = this.#client.ports;
    const toldAt = this.#toldAt;
    const isNews = toldAt === undefined ? isWriting : !isWriting || Date.now() - toldAt >= REPEAT;
    // A socket that is down would send these when it is back, long after they were true.
    if (!isNews || !server.isConnected()) return;
    this.#toldAt = isWriting ? Date.now() : undefined;
    typing.tell(isWriting);
  };

  readonly subscribe = (listener: (seats: SeatId[]) => void): (() => void) => {
    this.#listeners.add(listener);
    listener(this.#seats());
    return () => this.#listeners.delete(listener);
  };

  #seats(): SeatId[] {
    return [...this.#expiries.keys()].map((user) => seatIdOf(this.#client.table, user));
  }

  #hear(user: string, isWriting: boolean): void {
    const wasWriting = this.#expiries.has(user);
    clearTimeout(this.#expiries.get(user));
    if (isWriting)
      this.#expiries.set(
        user,
        setTimeout(() => this.#hear(user, false), EXPIRY),
      );
    else this.#expiries.delete(user);
    if (isWriting !== wasWriting) for (const listener of this.#listeners) listener(this.#seats());
  }
}
