import { undoable } from "../../log/commands.ts";
import { optimisticTable } from "../../log/sync/optimistic.ts";
import { actorOf, sheetBehind, sheetOf } from "../../rules/cast/records.ts";
import type { Sender } from "../../rules/core/context.ts";
import { byId } from "../../rules/core/lists.ts";
import { emptyTable, type Table } from "../../rules/core/state.ts";
import type { SeatId } from "../../rules/core/values.ts";
import { hiddenTraits, seenBy } from "../../rules/preparation/access.ts";
import { seatIdOf } from "../../rules/seats/users.ts";
import { summaryOf } from "../../story/feed/summaries.ts";
import type { Client } from "../client.ts";
import type { View } from "../host.ts";
import { tableExisted } from "../journal/tables.ts";
import { Acting } from "./acting.ts";
import { isEqual } from "./equal.ts";
import { bindingsAt, playersAt, readWorld, type Players, type World } from "./players.ts";
import { Prepared } from "./prepared.ts";

/** An audience sees what nobody in particular may see, whoever is logged in. */
const ONLOOKER = { id: "", name: "", gamemaster: false };

/** Builds what the screens show, and keeps it until something changes. */
export class ViewBuilder {
  #client: Client;
  #acting = new Acting();
  #prepared: Prepared;
  #noTable = emptyTable();
  #view: View | undefined;
  #shown: View | undefined;
  #drawn = this.#noTable;
  #sender: Sender | undefined;
  #showable = new WeakSet<object>();
  #own = new WeakMap<Table, Table>();
  #world: { read: World; from: string } | undefined;
  #players: (Players & { world: World; bindings: string; from: unknown[] }) | undefined;

  constructor(client: Client) {
    this.#client = client;
    this.#prepared = new Prepared(client);
  }

  get view(): View {
    return (this.#view ??= this.#build());
  }

  get shown(): View {
    if (this.#shown) return this.#shown;
    const { view } = this;
    const { chapter, pending = [] } = this.#client.connection.log ?? {};
    const moves = pending.filter((move) => this.#showable.has(move));
    const table = chapter && moves.length ? optimisticTable(chapter, moves, view.sender) : view.table;
    // The view is the prototype, because copying it would run its costly getters.
    return (this.#shown = Object.assign(Object.create(view) as View, {
      table: this.#unlessShown(this.#withOwnPreparation(table, view.sender.user)),
      isAhead: table !== view.table || moves.some(({ command }) => command.type === "undo"),
    }));
  }

  /** No screen is given what others have prepared. The same table gives the same object, so screens need not draw again. */
  #withOwnPreparation(table: Table, user: string): Table {
    const own = this.#own.get(table) ?? seenBy(table, user);
    this.#own.set(table, own);
    return own;
  }

  /** A move that has been stored usually leaves the table that was shown for it, which need not be drawn again. */
  #unlessShown(table: Table): Table {
    if (!isEqual(table, this.#drawn)) this.#drawn = table;
    return this.#drawn;
  }

  /** Lets the screens show the moves that have been submitted so far. */
  showPending(): void {
    const fresh = this.#client.connection.log?.pending.filter((move) => !this.#showable.has(move)) ?? [];
    for (const move of fresh) this.#showable.add(move);
    if (fresh.length) this.#client.viewChanged();
  }

  forget(): void {
    this.#view = this.#shown = undefined;
  }

  actFor(seat: SeatId | undefined): void {
    this.#acting.begin(seat, this.view.table);
    this.#client.viewChanged();
  }

  watchPlayers(): void {
    const playersChanged = (): void => {
      this.#world = undefined;
      this.#client.viewChanged();
    };
    this.#client.ports.users.onChange(playersChanged);
    this.#client.ports.actors.onChange(playersChanged);
    playersChanged();
  }

  /** The world is read again when a user or an Actor changes, after a strike, and when the table names another Actor. */
  #worldAt(table: Table): World {
    const from = [table.struck.length, ...table.characters.map((each) => actorOf(sheetOf(each) ?? "")).sort()].join();
    if (this.#world?.from !== from) this.#world = { read: readWorld(this.#client, table), from };
    return this.#world.read;
  }

  #playersAt(table: Table, world: World): Players {
    const from = [world, table.seats, table.characters, table.elements];
    if (this.#players?.from.every((part, i) => part === from[i])) return this.#players;
    const bindings = bindingsAt(table, world);
    if (this.#players?.world !== world || this.#players.bindings !== bindings)
      this.#players = { ...playersAt(table, world, this.#client.translator), world, bindings, from };
    this.#players.from = from;
    return this.#players;
  }

  #build(): View {
    const { absence, chat, connection, namesAt, ports } = this.#client;
    const { log } = connection;
    const chapter = log?.chapter;
    const table = chapter?.table ?? this.#noTable;
    const world = this.#worldAt(table);
    const { players, characters } = this.#playersAt(table, world);
    const { id: user, name, gamemaster } = ports.screen.isStream() ? ONLOOKER : ports.users.me();
    const now: Sender = { user, name, gamemaster, ...world };
    const sender = (this.#sender = this.#sender && isEqual(this.#sender, now) ? this.#sender : now);
    return {
      status: log?.status ?? (tableExisted(ports.journals) ? "lost" : "unset"),
      table,
      translator: this.#client.translator,
      sender,
      own: seatIdOf(table, user),
      me: this.#acting.seatAt(table, sender),
      gamemaster,
      players,
      characters,
      pending: Boolean(log?.pending.length),
      preparedTraits: (element) => [
        ...this.#prepared.traitsOf(sheetBehind(table, element) ?? ""),
        ...hiddenTraits(table, user, element),
      ],
      portraitOf(element) {
        const sheet = sheetBehind(table, element);
        return sheet && (byId(world.sheets, sheet) ?? { picture: ports.actors.portraitOf(sheet) }).picture;
      },
      opponents: () => this.#prepared.opponents(),
      get latest() {
        const target = chapter && undoable(chapter, sender, this.me);
        return (
          target && {
            lines: summaryOf(target.link, namesAt),
            mayUndo: target.allowed,
          }
        );
      },
      leftOff: absence.leftOff,
      get unposted() {
        return chat.unposted(table);
      },
    };
  }
}
