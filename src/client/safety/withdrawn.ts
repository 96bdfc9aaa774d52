// Says which entries' cards are private again, because a reveal was undone. Every card that is drawn asks, so the log
// and the chat are read once for each change.
import type { Link } from "../../log/chapter.ts";
import { parseRecord } from "../../story/cards/record.ts";
import type { Client } from "../client.ts";

export class Withdrawn {
  #client: Client;
  #inLog: { last?: Link | undefined; ids: Set<string> } = { ids: new Set() };
  /** An undo's own card goes on naming the entries once its chapter has closed. */
  #inChat: Set<string> | undefined;

  constructor(client: Client) {
    this.#client = client;
  }

  /** Call this before anything else listens for cards, so that those listeners get an answer that is up to date. */
  watch(): void {
    const forget = (): void => (this.#inChat = undefined);
    forget();
    this.#client.ports.chat.onCard(({ undoes }) => undoes && forget());
    // Messages that were missed in a drop arrive with no word to the listeners.
    this.#client.connection.onCaughtUp(forget);
  }

  has(entry: string): boolean {
    return entry !== "" && (this.#ofLog().has(entry) || this.#ofChat().has(entry));
  }

  #ofLog(): Set<string> {
    const links = this.#client.connection.log?.chapter?.links ?? [];
    // A replay makes new links, so the last one stands for the whole chain.
    if (this.#inLog.last !== links.at(-1)) {
      const ids = links.flatMap(({ withdraws = [] }) => withdraws.map(({ entry }) => entry.id));
      this.#inLog = { last: links.at(-1), ids: new Set(ids) };
    }
    return this.#inLog.ids;
  }

  #ofChat(): Set<string> {
    if (this.#inChat) return this.#inChat;
    const ids = new Set<string>();
    this.#client.ports.chat.findCard(({ undoes, record }) => {
      const read = undoes && record.includes('"withdraws"') && parseRecord(record);
      if (typeof read === "object") for (const id of read.withdraws ?? []) ids.add(id);
      return false;
    });
    return (this.#inChat = ids);
  }
}
