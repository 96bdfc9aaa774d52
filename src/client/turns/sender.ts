import * as v from "valibot";
import type { Chapter, Link } from "../../log/chapter.ts";
import type { Saved } from "../../log/storage/browser-store.ts";
import { reporting } from "../../report.ts";
import { byId } from "../../rules/core/lists.ts";
import type { SeatId } from "../../rules/core/values.ts";
import { plannedMoves } from "../../rules/orbit/plans.ts";
import { userAt, userOf } from "../../rules/seats/users.ts";
import { reasonToCall, type Reason } from "../../story/feed/alerts.ts";
import { inTime } from "../../waiting.ts";
import type { Client } from "../client.ts";
import type { Messenger, SentNotice, UserData } from "../ports.ts";
import { flagsOf, noticesTo } from "./flags.ts";
import { deliver, destinationAt } from "./services.ts";
import { quoteOf, titleFor } from "./wording.ts";

/** A connected player's tab has this long to say that they are looking at the table. */
export const TIME_TO_ANSWER = 4000;

/** A write that a drop has cut off is never answered. */
const LONGEST_WRITE = 10_000;

/** This many moves are remembered, in case one is announced again by a retry or in another tab. */
const LATEST = 50;

/** Sends the notices that this tab's moves call for. Nothing waits for it. */
export class NoticeSender {
  #client: Client;
  #messenger: Messenger;
  #handled: Saved<string[]>;
  /** The users for whom a notice is not yet noted on the server. */
  #unnoted = new Set<string>();
  #waits = new Set<() => void>();
  /** The latest entry that this tab wrote. */
  #latest: Link | undefined;
  /** Other players' entries of the last few seconds, whose notices may not be noted yet. */
  #fresh = new Set<Link>();

  constructor(client: Client, messenger: Messenger) {
    this.#client = client;
    this.#messenger = messenger;
    this.#handled = client.local.item("noticed", v.array(v.string()));
    const { screen } = client.ports;
    // A tab that is hidden may be closing or going to sleep, so this is its last chance to send.
    screen.onVisibilityChange(() => {
      if (!screen.isHidden()) return;
      this.#callPlanner();
      for (const stop of this.#waits) stop();
    });
    client.connection.onLink((link) => {
      if (link.entry.by === client.view.own) return;
      this.#fresh.add(link);
      setTimeout(() => this.#fresh.delete(link), TIME_TO_ANSWER);
    });
  }

  async sendFor(link: Link, chapter: Chapter): Promise<void> {
    const { entry, after, count } = link;
    this.#latest = link;
    const handled = this.#handled.read() ?? [];
    if (handled.includes(entry.id) || chapter.undone.has(entry.id)) return;
    this.#handled.write([...handled, entry.id].slice(-LATEST));
    // A tab that was closed in mid-move hears of its move only when it is next opened.
    const movedSince = chapter.links.flatMap((each) => (each.count > count && !each.entry.auto ? each.entry.by : []));
    const mayQuote = after.house.quoteInNotices && chapter.table.house.quoteInNotices;
    const calls = after.seats.map(async (seat) => {
      const user = byId(this.#client.ports.users.list(), userOf(seat));
      const reason = reasonToCall(link, seat.id, this.#client.namesAt);
      if (!user || !reason || movedSince.includes(seat.id)) return;
      if (this.#mayBeCalled(user, seat.id, count)) await this.#wait();
      await this.#call(user, entry.id, reason, mayQuote ? quoteOf(link) : "");
    });
    await Promise.all(calls);
  }

  /** Of two players who move at once, the later leaves the notice to the earlier, whose note of it may be on its way. */
  #mayBeCalled(user: UserData, seat: SeatId, count: number): boolean {
    const { ports, namesAt } = this.#client;
    const noted = noticesTo(ports, user.id).map(({ entry }) => entry);
    const calls = (link: Link): boolean =>
      link.count < count && !noted.includes(link.entry.id) && reasonToCall(link, seat, namesAt) !== undefined;
    return [...this.#fresh].some(calls);
  }

  /** A plan that this tab leaves unfollowed moves only at someone's next visit, and nobody else would be told to come. */
  #callPlanner(): void {
    const { ports, table, view } = this.#client;
    const [due] = plannedMoves(table);
    const user = due && due.seat !== view.own && byId(ports.users.list(), userAt(table, due.seat));
    if (user && this.#latest)
      this.#call(user, this.#latest.entry.id, "card", "").catch(reporting("A player could not be told of their move"));
  }

  async #call(user: UserData, entry: string, reason: Reason, quote: string): Promise<void> {
    const { ports, notices, translator } = this.#client;
    const { setup } = flagsOf(ports, user.id);
    const destination = destinationAt(setup.address);
    // Discord restricts whoever goes on using a webhook that is gone.
    const isHeld = noticesTo(ports, user.id).some(({ failure, isSeen }) => (failure ? failure === "gone" : !isSeen));
    if (!destination || user.disabled || isHeld || this.#unnoted.has(user.id)) return;

    const notice = { entry, setup: setup.id, failure: "" };
    this.#unnoted.add(user.id);
    void this.#note(user, notice).then(() => this.#unnoted.delete(user.id));
    if (user.online && (await this.#isLooking(user))) return;
    const words = setup.words[reason] ?? translator.t(`turns.reason.${reason}`);
    const failure = await deliver(this.#messenger, destination, { title: titleFor(ports, user), reason: words, quote });
    if (!failure) return;
    notices.notify("info", "turns.notTold", { name: user.name });
    await this.#note(user, { ...notice, failure });
  }

  async #note(user: UserData, notice: SentNotice): Promise<void> {
    const written = this.#client.ports.turns.write({ sent: { [user.id]: notice } });
    await inTime(written, LONGEST_WRITE).catch(reporting("A notice could not be noted"));
  }

  /** A tab that is looked at marks each notice as seen once it is noted, which a crashed or sleeping one cannot do. */
  async #isLooking(user: UserData): Promise<boolean> {
    const { ports } = this.#client;
    const seen = (): string | undefined => flagsOf(ports, user.id).seen[ports.users.me().id];
    const before = seen();
    await this.#wait();
    return seen() !== before;
  }

  /** Gives another browser time to write a flag. */
  #wait(): Promise<void> {
    return new Promise((resolve) => {
      const stop = (): void => {
        this.#waits.delete(stop);
        resolve();
      };
      this.#waits.add(stop);
      setTimeout(stop, TIME_TO_ANSWER);
    });
  }
}
