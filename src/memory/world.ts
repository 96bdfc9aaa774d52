import { createTable } from "../client/journal/setup.ts";
import type { NewActor, UserData } from "../client/ports.ts";
import { byId, withoutId } from "../rules/core/lists.ts";
import { emptyTable } from "../rules/core/state.ts";
import { sleep } from "../waiting.ts";
import { newActor } from "./actors.ts";
import { Browser } from "./browser.ts";
import { MemoryClient } from "./client.ts";
import { changing, type WorldData } from "./data.ts";
import { MemoryServer, type Seeds } from "./server.ts";
import { Socket } from "./socket.ts";
import { Tab, type Surroundings } from "./tab.ts";

export interface TabOptions extends Partial<Surroundings> {
  /** The time that a message takes to or from the server, in milliseconds. */
  delay?: number;
}

export interface WorldOptions extends TabOptions {
  strings: Surroundings["strings"];
  seeds?: Seeds;
}

type UserChange = Partial<Omit<UserData, "id" | "online">>;

const noFiles = (path: string): Promise<string> => Promise.reject(new Error(`This world was given no file "${path}".`));

/**
 * A whole world in memory, which any number of clients can join. It starts with no users and no table: as on Foundry,
 * the first Gamemaster to join sets the table up and gives out characters.
 */
export class World {
  readonly server: MemoryServer;
  #defaults: Surroundings & { delay: number };

  constructor({ seeds, ...options }: WorldOptions) {
    this.server = new MemoryServer(seeds);
    this.#defaults = { title: "Orbit Table", fetch: noFiles, screen: {}, delay: 0, ...options };
  }

  /** Everything that the server holds. */
  get data(): WorldData {
    return this.server.data;
  }

  /** Returns the new user's id. */
  addUser(name: string, more: UserChange & { id?: string } = {}): string {
    const id = more.id ?? this.server.chance.documentId();
    const user = { name, online: false, gamemaster: false, disabled: false, character: undefined, ...more, id };
    this.server.change(({ users }) => ({ users: [...users, user] }));
    return id;
  }

  updateUser(id: string, change: UserChange): void {
    this.server.change(({ users }) => ({ users: changing<UserData>(users, id, () => change) }));
  }

  removeUser(id: string): void {
    this.server.change(({ users }) => ({ users: withoutId(users, id) }));
  }

  /** Returns the new Actor's UUID. */
  addActor(actor: NewActor): string {
    const stored = newActor(this.server, actor);
    this.server.change(({ actors }) => ({ actors: [...actors, stored] }));
    return stored.id;
  }

  /** Makes the next throws show these faces, whoever makes them. */
  loadDice(...throws: number[][]): void {
    this.server.nextThrows.push(...throws);
  }

  /** Starts a client for a user, in a browser of its own. */
  join(userId: string, options: TabOptions = {}): MemoryClient {
    return new MemoryClient(this.#tabFor(userId, options));
  }

  /** Sets an empty table up, for a world that will have no Gamemaster. */
  async setUp(): Promise<void> {
    const gamemaster = this.addUser("Gamemaster", { gamemaster: true });
    const tab = this.#tabFor(gamemaster, {});
    await createTable(tab.ports(), emptyTable());
    tab.socket.disconnect();
    this.removeUser(gamemaster);
  }

  #tabFor(userId: string, options: TabOptions): Tab {
    const user = byId(this.data.users, userId);
    if (!user) throw new Error(`This world has no user "${userId}".`);
    const { delay, ...surroundings } = { ...this.#defaults, ...options };
    return new Tab(new Socket(this.server, user, delay), new Browser(), surroundings);
  }

  /** Resolves once no message is under way. It does not wait for chores that are on a timer, such as archiving. */
  async settled(): Promise<void> {
    do await sleep(0);
    while (this.server.underWay);
  }
}
