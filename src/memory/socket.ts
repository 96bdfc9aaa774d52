import type { UserData } from "../client/ports.ts";
import { byId } from "../rules/core/lists.ts";
import type { WorldData } from "./data.ts";
import type { MemoryServer } from "./server.ts";

type Hear = (data: WorldData) => void;

/** One tab's connection to the server, and its copy of the world. Whatever is under way when it drops is lost. */
export class Socket {
  readonly server: MemoryServer;
  /** This tab's copy of the world. */
  data: WorldData;
  /** The time that a message takes each way, in milliseconds. Change it only while none is under way. */
  delay: number;
  readonly dropListeners = new Set<() => void>();
  readonly returnListeners = new Set<() => void>();
  #user: UserData;
  #listeners = new Set<(before: WorldData, after: WorldData) => void>();
  /** Each connection has its own function, so a message from an earlier one is told by that. */
  #hear: Hear | undefined;

  constructor(server: MemoryServer, user: UserData, delay: number) {
    this.server = server;
    this.delay = delay;
    this.#user = user;
    this.connect();
    this.data = server.data;
  }

  get user(): UserData {
    return byId(this.data.users, this.#user.id) ?? this.#user;
  }

  get isConnected(): boolean {
    return this.#hear !== undefined;
  }

  /** The listener is called whenever one part of this tab's copy changes. */
  watch<K extends keyof WorldData>(part: K, listener: (before: WorldData[K], after: WorldData[K]) => void): void {
    this.#listeners.add((before, after) => {
      if (before[part] !== after[part]) listener(before[part], after[part]);
    });
  }

  /** Resolves once this tab's copy shows the change, and rejects if the change throws. After a drop it never settles. */
  write(change: (data: WorldData) => Partial<WorldData>): Promise<void> {
    return this.ask(() => this.server.change(change));
  }

  /** Runs a function on the server, and brings back its result. */
  ask<T>(request: (data: WorldData) => T): Promise<T> {
    const hear = this.#hear;
    return new Promise((resolve, reject) => {
      this.#carry(hear, () => {
        try {
          const result = request(this.server.data);
          this.#carry(hear, () => resolve(result));
        } catch (error) {
          this.#carry(hear, () => reject(error instanceof Error ? error : new Error(String(error))));
        }
      });
    });
  }

  /** Runs a function in this tab as a message from the server would, so not at all while it is disconnected. */
  receive(arrive: () => void): void {
    this.#carry(this.#hear, arrive);
  }

  connect(): void {
    if (this.#hear) return;
    const hear: Hear = (data) => this.#carry(hear, () => this.#take(data));
    this.#hear = hear;
    this.server.connect(hear, this.#user.id);
    for (const listener of this.returnListeners) listener();
  }

  disconnect(): void {
    if (!this.#hear) return;
    this.server.disconnect(this.#hear);
    this.#hear = undefined;
    for (const listener of this.dropListeners) listener();
  }

  #take(data: WorldData): void {
    const before = this.data;
    this.data = data;
    for (const listener of this.#listeners) listener(before, data);
  }

  #carry(connection: Hear | undefined, arrive: () => void): void {
    const deliver = (): void => {
      this.server.underWay--;
      if (connection && connection === this.#hear) arrive();
    };
    this.server.underWay++;
    if (this.delay) setTimeout(deliver, this.delay);
    else queueMicrotask(deliver);
  }
}
