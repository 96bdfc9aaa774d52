import * as v from "valibot";
import type { Link } from "../../log/chapter.ts";
import type { Saved } from "../../log/storage/browser-store.ts";
import { isWaitedFor } from "../../rules/core/procedures.ts";
import { reasonToCall } from "../../story/feed/alerts.ts";
import type { Client } from "../client.ts";
import type { Messenger } from "../ports.ts";
import { flagsOf } from "./flags.ts";
import { titleFor } from "./wording.ts";

/** A browser's tabs share whether one of them is in view, or else has shown a notification since. */
const Shared = v.picklist(["inView", "notified"]);

const TEST_LASTS = 5000;

/** Tells a player whose tab is in the background, by its title and a notification. */
export class TabNotice {
  #client: Client;
  #messenger: Messenger;
  #shared: Saved<v.InferOutput<typeof Shared>>;
  /** The entries that have called the player since they last looked. */
  #calls: Link[] = [];
  #takeDown: (() => void) | undefined;

  constructor(client: Client, messenger: Messenger) {
    this.#client = client;
    this.#messenger = messenger;
    this.#shared = client.local.item("tabs", Shared);
  }

  watch(): void {
    const { connection, ports } = this.#client;
    const lastLook = this.#client.local.item("lastLook", v.number());
    const look = (): void => {
      lastLook.write(connection.log?.chapter?.count);
      this.#shared.write(ports.screen.isHidden() ? undefined : "inView");
      this.#clear();
    };
    ports.screen.onVisibilityChange(look);
    ports.storage.onChange((key) => {
      if (key.endsWith(".tabs") && this.#shared.read() === "inView") this.#clear();
    });
    connection.onLink((link) => this.#hear(link));
    if (!ports.screen.isHidden()) look();
    // Foundry reloads a page whose connection has dropped, even in the background.
    const seen = lastLook.read() ?? Infinity;
    for (const link of connection.log?.chapter?.links ?? []) if (link.count > seen) this.#hear(link);
  }

  test(): void {
    this.#markTitle();
    const takeDown = this.#notify("turns.testWords");
    setTimeout(() => {
      takeDown();
      if (!this.#calls.length) this.#messenger.markTitle(undefined);
    }, TEST_LASTS);
  }

  #hear(link: Link): void {
    const { ports, view, namesAt } = this.#client;
    const isOwnMove = link.entry.by === view.own && !link.entry.auto;
    const undone = [link.undid, ...(link.alsoUndid ?? [])].map((each) => each?.entry.id);
    // An undo or a stand-in can take the move away again.
    const stands = ({ entry, after }: Link): boolean =>
      !undone.includes(entry.id) && (!isWaitedFor(after, view.own) || isWaitedFor(link.after, view.own));
    const standing = isOwnMove ? [] : this.#calls.filter(stands);
    if (this.#calls.length && !standing.length) this.#clear();
    this.#calls = standing;

    const reason = reasonToCall(link, view.own, namesAt);
    const isAway = ports.screen.isHidden() && this.#shared.read() !== "inView";
    if (!reason || !isAway || !flagsOf(ports, view.sender.user).setup.inTab) return;
    this.#calls.push(link);
    this.#markTitle();
    if (this.#shared.read()) return;
    this.#shared.write("notified");
    this.#takeDown = this.#notify(`turns.reason.${reason}`);
  }

  #markTitle(): void {
    this.#messenger.markTitle(this.#client.translator.t("turns.mark"));
  }

  #notify(key: string): () => void {
    const { ports, translator } = this.#client;
    return this.#messenger.notify(titleFor(ports, ports.users.me()), translator.t(key));
  }

  #clear(): void {
    // A notification that has been taken down may never have been read, so another may follow it.
    if (this.#takeDown && this.#shared.read() === "notified") this.#shared.write(undefined);
    this.#takeDown?.();
    this.#takeDown = undefined;
    this.#calls = [];
    this.#messenger.markTitle(undefined);
  }
}
