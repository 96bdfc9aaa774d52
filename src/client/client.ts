import type { BrowserStore } from "../log/storage/browser-store.ts";
import type { AnyCommand } from "../log/commands.ts";
import type { Outcome } from "../log/sync/table-log.ts";
import { stepFor } from "../rules/core/decide.ts";
import type { Table } from "../rules/core/state.ts";
import type { SeatId } from "../rules/core/values.ts";
import type { CharacterNames } from "../story/wording/roles.ts";
import type { Names } from "../story/wording/types.ts";
import { Absence } from "./absence.ts";
import { watchTurns } from "./alerts.ts";
import { apiOf, type Api } from "./api.ts";
import { RecoveryCopies } from "./backup/recovery-copy.ts";
import { ChatPoster } from "./chat/poster.ts";
import { Speech } from "./chat/speech.ts";
import { watchArrival } from "./greeting.ts";
import type { Host, SendOptions, View } from "./host.ts";
import { Connection } from "./journal/connection.ts";
import { lazy } from "./lazy.ts";
import { hostFor } from "./make-host.ts";
import { watchMusic } from "./music.ts";
import { characterNames, playerNames } from "./names.ts";
import { noticesOn, type Notices } from "./notices.ts";
import { Outbox } from "./outbox.ts";
import { Pictures } from "./pictures/pictures.ts";
import type { Actors, Ports } from "./ports.ts";
import { shownActors } from "./safety/actors.ts";
import { watchSafety } from "./safety/watch.ts";
import { Withdrawn } from "./safety/withdrawn.ts";
import { followPlans } from "./plans.ts";
import { SealedBids } from "./sealed-bids.ts";
import type { EditQueue } from "./sheets/queue.ts";
import { translatorFor, type Translator } from "./translator.ts";
import { watchWorld } from "./upkeep.ts";
import { ViewBuilder } from "./view/builder.ts";
import { WriterList } from "./writers.ts";

/**
 * One browser tab's part in a table. It reaches the world only through its ports, and reads nothing from them but
 * storage until `follow` or `start` is called, so it can be built before the world has loaded.
 */
export class Client {
  /** The Actors that these ports return have struck words blacked out. */
  readonly ports: Ports;
  /** Only the code that takes struck words out of storage reads these. */
  readonly storedActors: Actors;
  /** Tells this tab from the same user's other tabs. */
  readonly tabId: string;
  readonly translator: Translator;
  readonly notices: Notices;
  /** This storage lasts as long as the tab. */
  readonly session: BrowserStore;
  /** This storage outlasts the tab, and is shared by the user's tabs in this browser. */
  readonly local: BrowserStore;
  readonly outbox: Outbox;
  readonly connection: Connection;
  readonly recoveryCopy: RecoveryCopies;
  readonly sealedBids: SealedBids;
  readonly absence: Absence;
  readonly chat: ChatPoster;
  readonly speech: Speech;
  readonly writers: WriterList;
  readonly pictures = new Pictures(this);
  readonly withdrawn = new Withdrawn(this);
  /** What the screens are given. */
  readonly host: Host;
  /** What macros and modules are given. */
  readonly api: Api;
  readonly namesAt: Names = (table) => playerNames(this.view)(table);
  readonly characterName: CharacterNames = (seat) => characterNames(this.view)(seat);
  #listeners = new Set<() => void>();
  #views: ViewBuilder;
  #isFollowing = false;

  constructor(ports: Ports) {
    this.storedActors = ports.actors;
    this.ports = {
      ...ports,
      actors: shownActors(ports.actors, () => this.connection.log?.chapter?.table.struck ?? []),
    };
    this.tabId = ports.chance.newId();
    this.translator = translatorFor(
      ports.strings,
      () => this.table.house.rulesets,
      (uuid) => ports.screen.documentName(uuid),
    );
    this.notices = noticesOn(ports.notices, this.translator);
    this.session = ports.storage.session;
    this.local = ports.storage.local;
    this.outbox = new Outbox(ports, this.translator);
    this.connection = new Connection(this);
    this.recoveryCopy = new RecoveryCopies(this);
    this.sealedBids = new SealedBids(this);
    this.absence = new Absence(this);
    this.chat = new ChatPoster(this);
    this.speech = new Speech(this);
    this.writers = new WriterList(this);
    this.host = hostFor(this);
    this.api = apiOf(this);
    this.#views = new ViewBuilder(this);
  }

  /** Keeps the view up to date, which is all that a page for an audience does. */
  follow(): void {
    if (this.#isFollowing) return;
    this.#isFollowing = true;
    this.withdrawn.watch();
    this.connection.watchJournal();
    this.#views.watchPlayers();
    this.pictures.watch();
    watchMusic(this);
  }

  /** Takes part in the table. For a Gamemaster, it resolves once the table is set up and the players have characters. */
  async start(): Promise<void> {
    this.follow();
    this.chat.resume();
    this.connection.resumeMoves();
    // The queue takes up the edits that are left in the outbox when it loads.
    if (this.outbox.edits.all().size) void this.edits();
    this.chat.watch();
    this.writers.watch();
    watchTurns(this);
    watchArrival(this);
    this.absence.watch();
    watchSafety(this);
    watchWorld(this);
    this.sealedBids.watch();
    followPlans(this);
    if (this.ports.users.me().gamemaster) await (await lazy(import("./gamemaster.ts"))).doGamemasterChores(this);
  }

  get view(): View {
    return this.#views.view;
  }

  /** The view with this player's own moves in it, before they are stored. Only screens should use it. */
  get shown(): View {
    return this.#views.shown;
  }

  get table(): Table {
    return this.view.table;
  }

  /** Resolves to the queue of sheet edits, whose code is loaded on first use. */
  async edits(): Promise<EditQueue> {
    return (await lazy(import("./sheets/queue.ts"))).editsOf(this);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  viewChanged(): void {
    this.#views.forget();
    for (const listener of this.#listeners) listener();
  }

  actFor(seat: SeatId | undefined): void {
    this.#views.actFor(seat);
  }

  async submit(command: AnyCommand, { as, id, at }: SendOptions & { at?: string | undefined } = {}): Promise<Outcome> {
    const outcome = this.connection.log?.submit({ command: this.sealedBids.salted(command), as, id, at });
    this.#views.forget();
    // The move is shown a moment later, so that the write leaves first and repeated clicks all mean the same thing.
    const show = (): void => this.#views.showPending();
    requestAnimationFrame(show);
    // This page draws no frames while it is hidden behind a detached window.
    setTimeout(show);
    return (await outcome) ?? { status: "refused", refusal: { code: "readOnly" } };
  }

  /** Submits for the seat that this tab plays, and tells the player if the move did not simply go through. */
  async send(command: AnyCommand, { as = this.view.me, id }: SendOptions = {}): Promise<boolean> {
    const at = stepFor(this.shown.table, command.type);
    const outcome = await this.submit(command, { as, id, at });
    if (outcome.status === "unknown") this.notices.notify("info", "status.unknown");
    if (outcome.status !== "refused") return true;
    this.notices.explain(outcome.refusal);
    return outcome.refusal.code === "alreadyDone";
  }
}
