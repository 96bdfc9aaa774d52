import type { Link } from "../../../src/log/chapter.ts";
import type { AnyCommand } from "../../../src/log/commands.ts";
import type { Store } from "../../../src/log/store.ts";
import { TableLog, type LogHost, type Outcome } from "../../../src/log/table-log.ts";
import type { Table } from "../../../src/rules/core/state.ts";
import { senderOf } from "./cast.ts";
import { copyOf, pageIn, type Change, type Pages, type Server } from "./server.ts";

/** One direction of one connection: late, but in order, until it is cut. */
class Wire {
  open = true;
  #due = 0;

  send(delay: number, arrive: () => void): void {
    this.#due = Math.max(this.#due, Date.now() + delay);
    setTimeout(() => this.open && arrive(), this.#due - Date.now());
  }
}

/** A browser tab on the model server. It runs on timers, so tests fake them. */
export class Tab {
  readonly user: string;
  readonly won: Link[] = [];
  readonly refusedLate: string[] = [];
  log!: TableLog;
  client!: LogHost;
  /** What survives a reload. */
  kept = "[]";
  rolls = 0;
  delay = (): number => 10;
  /** How many broadcasts to lose with no sign of a disconnect. */
  deafFor = 0;
  #server: Server;
  #copy!: Pages;
  #up = new Wire();
  #down = new Wire();
  #buffered: (() => void)[] = [];

  constructor(server: Server, user: string) {
    this.#server = server;
    this.user = user;
    server.listeners.add((change) => this.#down.open && this.#down.send(this.delay(), () => this.#hear(change)));
    this.reload();
  }

  get table(): Table {
    return this.log.chapter!.table;
  }

  get connected(): boolean {
    return this.#down.open;
  }

  submit(command: AnyCommand, extras: { id?: string; as?: string | undefined; at?: string } = {}): Promise<Outcome> {
    return this.log.submit({ command, ...extras });
  }

  /** Loses all that is on its way here, and what is on its way there unless it `lands`. The client has yet to notice. */
  cut(lands = false): void {
    this.#down.open = false;
    this.#up.open &&= lands;
  }

  disconnect(lands = false): void {
    this.cut(lands);
    this.log.connectionChanged(false);
  }

  /** Sends what was buffered meanwhile. Nothing that was missed is replayed. */
  reconnect(): void {
    this.log.connectionChanged(false);
    [this.#up, this.#down] = [new Wire(), new Wire()];
    this.log.connectionChanged(true);
    for (const send of this.#buffered.splice(0)) send();
  }

  reload(lands = false): void {
    // Stops the old page's retries, as closing it would.
    if (this.log) this.disconnect(lands);
    [this.#up, this.#down, this.#buffered] = [new Wire(), new Wire(), []];
    const server = this.#server;
    const copy = (this.#copy = copyOf(server.pages));
    const alive = (): boolean => this.#copy === copy;
    this.client = {
      sender: () => senderOf(this.user),
      newId: () => server.newId(),
      roll: async (wanted) => (this.rolls++, server.random.roll(wanted)),
      save: (pending) => alive() && (this.kept = JSON.stringify(pending)),
      changed: () => undefined,
      won: (link) => alive() && this.won.push(link),
      refusedLate: ({ code }) => alive() && this.refusedLate.push(code),
      longChapter: server.longChapter,
    };
    this.log = new TableLog(this.#store(copy), this.client);
    this.log.resume(JSON.parse(this.kept));
  }

  #hear(change: Change): void {
    if (this.deafFor) return void this.deafFor--;
    try {
      change(this.#copy);
    } catch {
      // A change to a page whose creation this tab missed.
    }
    this.log.refresh();
  }

  #store(copy: Pages): Store {
    const request = (kind: string, change: Change): Promise<void> =>
      new Promise((resolve, reject) => {
        const send = (): void => {
          const down = this.#down;
          this.#up.send(this.delay(), () => {
            try {
              if (this.#server.refuses.has(kind)) throw new Error(`${kind} is not allowed`);
              this.#server.apply(change);
              down.send(0, resolve);
            } catch (error) {
              down.send(this.delay(), () => reject(error));
            }
          });
        };
        if (this.#copy !== copy) return;
        if (this.connected) send();
        else this.#buffered.push(send);
      });
    return {
      pages: () => [...copy.values()],
      write: (page, key, text) => request("write", (pages) => (pageIn(pages, page).entries[key] = text)),
      addPage: async (chapter) => {
        const id = this.#server.newId();
        await request("addPage", (pages) => pages.set(id, { ...chapter, id, entries: { ...chapter.entries } }));
        return id;
      },
      removePage: (page) => request("removePage", (pages) => pages.delete(page)),
      amend: (changes) =>
        request("amend", (pages) => {
          const found = Object.keys(changes).map((id) => pageIn(pages, id));
          for (const page of found) Object.assign(page, changes[page.id]);
        }),
    };
  }
}
