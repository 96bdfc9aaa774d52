import { seededBy, type Random } from "../art/random.ts";
import type { Chance, Messenger, WebRequest } from "../client/ports.ts";
import type { WorldData } from "./data.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export interface Seeds {
  /** Worlds with the same seed throw the same dice. */
  dice?: number | string;
  /** Worlds with the same seed make the same ids, which repeats a run exactly. Without one, each world's are its own. */
  ids?: number | string;
}

const randomFor = (seed: Seeds["dice"]): Random => seededBy(String(seed ?? Math.random()));

/** Stands where Foundry's server does. It takes changes in one order, and tells every connected tab in that order. */
export class MemoryServer {
  data: WorldData = { users: [], actors: [], journals: [], noted: { campaign: "", generation: 0 }, messages: [] };
  /** Each connected tab's user, by the function that hears of changes for it. */
  readonly connected = new Map<(data: WorldData) => void, string>();
  /** Each tab's way to hear that a user is writing, which the server passes on and does not store. */
  readonly typingListeners = new Set<(user: string, isWriting: boolean) => void>();
  /** The faces that the next throws will show, before any that the seed gives. */
  readonly nextThrows: number[][] = [];
  readonly chance: Chance;
  /** The number of messages that are on their way to or from a tab. */
  underWay = 0;
  /** The requests that any tab has made of Discord or ntfy. */
  readonly posted: WebRequest[] = [];
  /** Stands for Discord and ntfy. Nothing leaves a world in memory, so a notice fails unless this is replaced. */
  answer: Messenger["post"] = () => Promise.reject(new Error("A world in memory has no network."));
  #time = 0;

  constructor(seeds: Seeds = {}) {
    const [dice, ids] = [randomFor(seeds.dice), randomFor(seeds.ids)];
    const id = (length: number): string =>
      Array.from({ length }, () => LETTERS.charAt(ids(0, LETTERS.length))).join("");
    this.chance = {
      newId: () => `e${id(9)}`,
      documentId: () => id(16),
      random: () => dice(0, 2 ** 32) / 2 ** 32,
      roll: ({ kind, count }) => {
        const face = (): number => (kind === "lots" ? dice(0, 2 ** 32) : dice(1, 7));
        return Promise.resolve(this.nextThrows.shift() ?? Array.from({ length: count }, face));
      },
    };
  }

  /** Returns the time for a new document. No two get the same. */
  now(): number {
    return (this.#time = Math.max(Date.now(), this.#time + 1));
  }

  change(change: (data: WorldData) => Partial<WorldData>): void {
    this.data = { ...this.data, ...change(this.data) };
    for (const hear of this.connected.keys()) hear(this.data);
  }

  connect(hear: (data: WorldData) => void, user: string): void {
    this.connected.set(hear, user);
    this.#notePresence();
  }

  disconnect(hear: (data: WorldData) => void): void {
    this.connected.delete(hear);
    this.#notePresence();
  }

  #notePresence(): void {
    const online = new Set(this.connected.values());
    this.change(({ users }) => ({ users: users.map((user) => ({ ...user, online: online.has(user.id) })) }));
  }
}
