import type { Chapter, Link } from "../../log/chapter.ts";
import { HeardEntries } from "../../log/sync/last-heard.ts";
import { TableLog } from "../../log/sync/table-log.ts";
import { report } from "../../report.ts";
import { inTime } from "../../waiting.ts";
import type { Client } from "../client.ts";
import type { Store } from "../../log/storage/store.ts";
import type { Journal, Server } from "../ports.ts";
import { storeIn, tableJournal } from "./tables.ts";

/** A page that only watches never writes, and so leaves races to the players' browsers. */
function readOnly(store: Store): Store {
  return { ...store, write: () => new Promise(() => undefined) };
}

/** A reload is quicker than waiting any longer for the world to be read afresh. */
const LONGEST_CATCH_UP = 10_000;

/** Resolves to the name of whatever was missed and could not be taken in. */
function catchUpInTime(server: Server, journal: Journal, page: string): Promise<string | undefined> {
  return inTime(server.catchUp(journal, page), LONGEST_CATCH_UP).catch((error: unknown) => {
    report("The world could not be read afresh", error);
    return "anything";
  });
}

/** Follows the table journal and the connection to the server, and tells the rest of the client what arrives. */
export class Connection {
  /** This client's reading of the table journal. */
  log: TableLog | undefined;
  #client: Client;
  #listeners: ((link: Link) => void)[] = [];
  #wonListeners: ((link: Link, chapter: Chapter) => void)[] = [];
  #journal: Journal | undefined;
  /** The chapter that was read last, and the ids of the entries that the listeners have had. */
  #chapter: Chapter | undefined;
  #heard = new WeakMap<Chapter, Set<string>>();
  #watching = false;
  #drops = 0;
  #caughtUp = new Set<() => void>();
  /** After a drop nothing is written until this client has caught up. */
  hasDropped = false;

  constructor(client: Client) {
    this.#client = client;
  }

  /** The listener is called once for each entry that joins the chain while this client is connected. */
  onLink(listener: (link: Link) => void): void {
    this.#listeners.push(listener);
  }

  /** The listener is called when an entry that this browser wrote is on the chain. After a race, it may hear of one twice. */
  onWon(listener: (link: Link, chapter: Chapter) => void): void {
    this.#wonListeners.push(listener);
  }

  onCaughtUp(listener: () => void): void {
    this.#caughtUp.add(listener);
  }

  /** Follows the newest table journal, which changes at set-up and with each restore. */
  connect(): void {
    const journal = tableJournal(this.#client.ports.journals);
    if (journal && journal !== this.#journal) this.#open(journal);
    if (this.log) this.log.refresh();
    else this.#client.viewChanged();
  }

  /** Takes up the moves that this or another tab had not settled. */
  resumeMoves(): void {
    const { outbox, session } = this.#client;
    outbox.takeOver(session);
    if (this.#journal) outbox.refuseMovesNotFor(this.#journal.id);
    this.log?.resume();
  }

  /** Call this before the world has loaded, so that a drop while it is loading is seen too. */
  watchServer(): void {
    const { server } = this.#client.ports;
    server.onDrop(() => {
      this.hasDropped = true;
      this.#drops++;
      this.log?.connectionChanged(false);
      if (server.isLoaded()) this.#changed();
    });
    server.onReturn(() => {
      if (this.hasDropped) void this.#catchUp();
    });
  }

  /** Returns whether the table could not be read without this page of this journal. */
  needsPage(journal: Journal, page: string): boolean {
    const needed = [this.log?.page?.id, ...(this.log?.chapter?.opening.layers?.flat() ?? [])];
    return journal === this.#journal && needed.includes(page);
  }

  async #catchUp(): Promise<void> {
    const [drops, journal, { log }] = [this.#drops, this.#journal, this];
    const { server, screen } = this.#client.ports;
    const page = log?.status === "offline" && !screen.isStream() && log.page;
    const missed = journal && page ? await catchUpInTime(server, journal, page.id) : "anything";
    if (drops !== this.#drops || !server.isConnected()) return;
    if (missed || log !== this.log) {
      server.reload(`a change to ${missed ?? "the table"} was missed`);
      return;
    }
    this.hasDropped = false;
    log?.connectionChanged(true);
    log?.refresh();
    for (const listener of this.#caughtUp) listener();
  }

  watchJournal(): void {
    if (this.#watching) return;
    this.#watching = true;
    const { journals } = this.#client.ports;
    journals.onListChange(() => this.connect());
    journals.onChange((journal) => {
      if (journal === this.#journal) this.log?.refresh();
      // A large restore comes into play by a change of its journal's flags.
      else if (journal === tableJournal(journals)) this.connect();
    });
    this.connect();
  }

  #open(journal: Journal): void {
    const client = this.#client;
    const { chance, screen } = client.ports;
    this.#journal = journal;
    this.log?.replace();
    this.log = new TableLog(screen.isStream() ? readOnly(storeIn(journal)) : storeIn(journal), {
      sender: () => client.view.sender,
      newId: () => chance.newId(),
      changed: () => this.#changed(),
      roll: (wanted) => chance.roll(wanted),
      outbox: client.outbox.moves(journal.id),
      lastHeard: client.local.item("heard", HeardEntries),
      won: (link, chapter) => {
        client.chat.postFor(link, chapter);
        for (const listener of this.#wonListeners) listener(link, chapter);
      },
      refusedLate: (refusal, move) => client.outbox.moveRefused(refusal, move),
      countedLate: () => client.notices.notify("warn", "status.didCount"),
    });
    const { chapter } = this.log;
    this.#chapter = chapter;
    if (chapter) this.#unheard(chapter);
    client.recoveryCopy.dropIfRestored(chapter?.opening.table);
    if (this.hasDropped) this.log.connectionChanged(false);
  }

  /** Returns the links that the listeners have not had. It goes by id, since a chain that changes plays its links again. */
  #unheard(chapter: Chapter): Link[] {
    const heard = this.#heard.get(chapter) ?? new Set();
    const fresh = chapter.links.filter(({ entry }) => !heard.has(entry.id));
    for (const { entry } of fresh) heard.add(entry.id);
    this.#heard.set(chapter, heard);
    return fresh;
  }

  #changed(): void {
    const { log } = this;
    const chapter = log?.chapter;
    const fresh = [...new Set([this.#chapter, chapter])].flatMap((each) => (each ? this.#unheard(each) : []));
    this.#chapter = chapter;

    if (this.#journal && log && (log.status === "lost" || chapter?.altered))
      this.#client.recoveryCopy.make(this.#journal, log);
    this.#client.viewChanged();
    for (const link of fresh) for (const listener of this.#listeners) listener(link);
    if (log?.status === "behind") this.#client.ports.server.reload(log.cause);
  }
}
