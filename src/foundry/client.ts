import { undoable, type AnyCommand } from "../log/commands.ts";
import type { Outcome } from "../log/table-log.ts";
import type { Sender } from "../rules/core/context.ts";
import { byId } from "../rules/core/lists.ts";
import { emptyTable, type Table } from "../rules/core/state.ts";
import type { SeatId } from "../rules/core/values.ts";
import { mayActFor, seated } from "../rules/table/circle.ts";
import { summaryOf } from "../story/summaries.ts";
import type { Player, SendOptions, View } from "../ui/host.ts";
import { namesAt } from "../ui/words.ts";
import { allPlayers } from "./characters.ts";
import { LiveCards } from "./chat/live-cards.ts";
import { ChatPoster } from "./chat/post.ts";
import { Connection } from "./journal/connection.ts";
import { tableExisted } from "./journal/tables.ts";
import { RecoveryCopies } from "./journal/recovery-copy.ts";
import { explain, notify } from "./notify.ts";
import { Outbox } from "./outbox.ts";
import { preparedTraits } from "./prepared.ts";
import { SealedBids } from "./sealed-bids.ts";
import { browserStore } from "./storage.ts";
import { Reloader } from "./windows/reload.ts";
import { TableWindow } from "./windows/table-window.ts";

/** This browser tab's part in the table. `main.ts` builds one, and hands it to whatever needs it. */
export class Client {
  /** What lasts as long as this tab, and what lasts in this browser. */
  readonly session = browserStore("sessionStorage");
  readonly local = browserStore("localStorage");
  readonly outbox = new Outbox(this.local);
  readonly connection = new Connection(this);
  readonly recoveryCopy = new RecoveryCopies(this.local);
  readonly sealedBids = new SealedBids(this);
  readonly chat = new ChatPoster(this);
  readonly liveCards = new LiveCards(this);
  readonly tableWindow = new TableWindow(this);
  readonly reloader = new Reloader(this);
  #listeners = new Set<() => void>();
  #preparedTraits = preparedTraits(() => this.viewChanged());
  #noTable = emptyTable();
  #view: View | undefined;
  #players: Map<SeatId, Player> | undefined;
  #actingFor: SeatId | undefined;

  get view(): View {
    return (this.#view ??= this.#buildView());
  }

  get table(): Table {
    return this.view.table;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  viewChanged(): void {
    this.#view = undefined;
    for (const listener of this.#listeners) listener();
  }

  actFor(seat: SeatId | undefined): void {
    this.#actingFor = seat;
    this.viewChanged();
  }

  async submit(command: AnyCommand, { as, id }: SendOptions = {}): Promise<Outcome> {
    const outcome = this.connection.log?.submit({ command: this.sealedBids.salted(command), as, id });
    return (await outcome) ?? { status: "refused", refusal: { code: "readOnly" } };
  }

  /** Submits for the seat that this tab plays, and tells the player if it did not simply go through. */
  async send(command: AnyCommand, { as = this.view.me, id }: SendOptions = {}): Promise<boolean> {
    const outcome = await this.submit(command, { as, id });
    if (outcome.status === "unknown") notify("info", "status.unknown");
    if (outcome.status !== "refused") return true;
    explain(outcome.refusal);
    return outcome.refusal.code === "alreadyDone";
  }

  watchPlayers(): void {
    const playersChanged = (): void => {
      this.#players = undefined;
      this.viewChanged();
    };
    for (const action of ["create", "update", "delete"] as const) {
      for (const name of ["User", "Actor", "Item"] as const) Hooks.on(`${action}${name}`, playersChanged);
    }
    Hooks.on("userConnected", playersChanged);
    Hooks.on("canvasReady", () => this.viewChanged());
    playersChanged();
  }

  #buildView(): View {
    const { chat } = this;
    const { log } = this.connection;
    const chapter = log?.chapter;
    const table = chapter?.table ?? this.#noTable;
    const players = (this.#players ??= allPlayers());
    const { id: user, name, isGM: gamemaster } = game.user;
    const sender: Sender = { user, name, gamemaster, characterOf: (seat) => players.get(seat)?.character };
    const other = byId(seated(table), this.#actingFor);
    if (!other || !mayActFor(other, sender)) this.#actingFor = undefined;
    return {
      status: log?.status ?? (tableExisted() ? "lost" : "unset"),
      table,
      sender,
      user,
      me: this.#actingFor ?? user,
      gamemaster,
      players,
      pending: Boolean(log?.pending.length),
      preparedTraits: this.#preparedTraits,
      get latest() {
        const target = chapter && undoable(chapter, sender, this.me);
        return target && { lines: summaryOf(target.link, namesAt), mayUndo: target.allowed };
      },
      get unposted() {
        return chat.unposted(table);
      },
    };
  }
}
