import type { Socket } from "socket.io";
import type { Write } from "../shared/protocol.ts";

/** `before-write`: the next write never arrives. `after-write`: it is applied, but the reply is lost. */
export type CutMoment = "now" | "before-write" | "after-write";

/** Runs jobs in order, each no sooner than its delay. */
class Lane {
  #last: Promise<void> = Promise.resolve();
  #waiting = 0;

  push(delay: number, job: () => void): void {
    if (delay === 0 && !this.busy) {
      job();
      return;
    }
    this.after(new Promise((resolve) => setTimeout(resolve, delay)), job);
  }

  get busy(): boolean {
    return this.#waiting > 0;
  }

  after(due: Promise<unknown>, job?: () => void): void {
    this.#waiting++;
    this.#last = Promise.all([this.#last, due]).then(() => {
      this.#waiting--;
      job?.();
    });
  }
}

/** One user's network, shared by all their tabs. */
export class Link {
  readonly sockets = new Set<Socket>();
  roundTrip = 0;
  down = false;
  trap: { moment: CutMoment; matches: (write: Write) => boolean; sprung: () => void } | undefined;
  readonly #up = new Lane();
  readonly #down = new Lane();

  /** Whatever is under way when the connection breaks is lost (foundryvtt#10562). */
  receive(socket: Socket, job: () => void): void {
    this.#up.push(this.roundTrip / 2, () => {
      if (this.sockets.has(socket) && !this.down) job();
    });
  }

  send(socket: Socket, job: () => void): void {
    this.#down.push(this.roundTrip / 2, () => {
      if (this.sockets.has(socket) && !this.down) job();
    });
  }

  /** Whether what is sent now will leave later. */
  get delays(): boolean {
    return this.roundTrip > 0 || this.#down.busy;
  }

  hold(until: Promise<unknown>): void {
    this.#down.after(until);
  }

  cut(): void {
    this.down = true;
    // Closing the transport, unlike disconnect(), leaves the client trying to come back.
    for (const socket of this.sockets) socket.conn.close();
  }

  /** Cuts the link if it was set to break at this moment of this write. */
  breaks(moment: CutMoment, write: Write): boolean {
    const trap = this.trap;
    if (trap?.moment !== moment || !trap.matches(write)) return false;
    this.trap = undefined;
    this.cut();
    trap.sprung();
    return true;
  }
}
