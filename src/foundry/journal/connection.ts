import * as v from "valibot";
import type { Saved } from "../../log/browser-store.ts";
import type { Chapter, Link } from "../../log/chapter.ts";
import { Pending, TableLog } from "../../log/table-log.ts";
import type { Client } from "../client.ts";
import { throwDice } from "../dice/throws.ts";
import { explain } from "../notify.ts";
import { isReady, newId } from "../system.ts";
import { storeIn } from "./pages.ts";
import { tableJournal } from "./tables.ts";

const Unsettled = v.object({ journal: v.nullable(v.string()), moves: v.array(Pending) });

/** Follows the table journal and the socket, and tells the rest of the client what arrives. */
export class Connection {
  /** This client's reading of the table journal. */
  log: TableLog | undefined;
  #client: Client;
  #unsettled: Saved<v.InferOutput<typeof Unsettled>>;
  #listeners: ((link: Link) => void)[] = [];
  #journal: JournalEntry.Implementation | undefined;
  #heard: { chapter: Chapter | undefined; links: number } = { chapter: undefined, links: 0 };
  #hasDropped = false;

  constructor(client: Client) {
    this.#client = client;
    this.#unsettled = client.session.item("pending", Unsettled);
  }

  /** Called on every client, once for each entry that joins the chain while it is connected. */
  onLink(listener: (link: Link) => void): void {
    this.#listeners.push(listener);
  }

  /** Follows the newest table journal, which changes at set-up and with each restore. */
  connect(): void {
    const journal = tableJournal();
    if (journal && journal !== this.#journal) this.#open(journal);
    if (this.log) this.log.refresh();
    else this.#client.viewChanged();
  }

  /** Takes up what this tab had not settled when it was last unloaded. */
  resumeMoves(): void {
    const { journal: madeOn, moves = [] } = this.#unsettled.read() ?? {};
    if (madeOn === this.#journal?.id) this.log?.resume(moves);
    else if (this.#journal) {
      if (moves.some((move) => !move.confirmed)) explain({ code: "restored" }, true);
      this.#unsettled.write(undefined);
    }
  }

  /** From `init`, so that a drop while the world is still loading is seen too. */
  watchSocket(): void {
    game.socket.on("disconnect", () => {
      this.#hasDropped = true;
      this.log?.connectionChanged(false);
      if (isReady()) this.#changed();
    });
    game.socket.on("connect", () => {
      if (!this.#hasDropped) return;
      this.log?.connectionChanged(true);
      this.log?.refresh();
      this.#client.reloader.reload("the connection dropped");
    });
  }

  watchJournal(): void {
    Hooks.on("createJournalEntry", () => this.connect());
    Hooks.on("deleteJournalEntry", () => this.connect());
    const refresh = ({ parent }: { parent: unknown }): void => {
      if (parent === this.#journal) this.log?.refresh();
    };
    Hooks.on("updateJournalEntryPage", refresh);
    Hooks.on("deleteJournalEntryPage", refresh);
    Hooks.on("updateJournalEntry", (updated) => refresh({ parent: updated }));
    Hooks.on("preDeleteJournalEntryPage", (page) => page.parent !== this.#journal || page.id !== this.log?.page?.id);
    this.connect();
  }

  #open(journal: JournalEntry.Implementation): void {
    const client = this.#client;
    this.#journal = journal;
    this.log = new TableLog(storeIn(journal), {
      sender: () => client.view.sender,
      newId,
      changed: () => this.#changed(),
      roll: throwDice,
      save: (moves) => this.#unsettled.write({ journal: journal.id, moves }),
      won: (link, chapter) => client.chat.postFor(link, chapter),
      refusedLate: (refusal) => explain(refusal, true),
    });
    const { chapter } = this.log;
    this.#heard = { chapter, links: chapter?.links.length ?? 0 };
    client.recoveryCopy.dropIfRestored(chapter?.opening.table);
    if (this.#hasDropped) this.log.connectionChanged(false);
  }

  #changed(): void {
    const { log } = this;
    const chapter = log?.chapter;
    const fresh = this.#heard.chapter?.links.slice(this.#heard.links) ?? [];
    if (chapter && chapter !== this.#heard.chapter) fresh.push(...chapter.links);
    this.#heard = { chapter, links: chapter?.links.length ?? 0 };

    if (this.#journal && log && (log.status === "lost" || chapter?.altered))
      this.#client.recoveryCopy.make(this.#journal, log);
    this.#client.viewChanged();
    for (const link of fresh) for (const listener of this.#listeners) listener(link);
    if (log?.status === "behind") this.#client.reloader.reload(log.cause);
  }
}
