import * as v from "valibot";
import type { Chapter, Link } from "../log/chapter.ts";
import type { Saved } from "../log/storage/browser-store.ts";
import { byId } from "../rules/core/lists.ts";
import type { SeatId } from "../rules/core/values.ts";
import type { Client } from "./client.ts";

/** A reload or a look at another tab is too short to count as an absence. */
const LONG_ENOUGH = 60_000;

/** The length of the log when this browser last showed it, and when that was. */
const Seen = v.object({ count: v.number(), at: v.number() });

/** A player who moves has read up to the present. One who only says that they are back has not. */
function showsReading({ entry }: Link, seat: SeatId): boolean {
  return entry.by === seat && !entry.auto && !entry.events?.every((event) => event.type === "awaySet" && !event.away);
}

/**
 * Returns how many entries a user is known to have seen. That is what this browser has shown, or the log up to their
 * own last move if that is later.
 */
function lastSeen({ opening, links, table }: Chapter, seat: SeatId, seen: number | undefined): number | undefined {
  const own = links.findLast((link) => showsReading(link, seat));
  if (own) return Math.max(seen ?? 0, own.count);
  // A player who is away, and has made no move in this chapter, has missed at least the whole chapter.
  return seen ?? (byId(table.seats, seat)?.away ? opening.count : undefined);
}

function hasMovedOn({ opening, inEffect }: Chapter, from: number): boolean {
  // The entry that turns the page adds one to the count, but is not a move.
  return from < opening.count - 1 || inEffect.some(({ count, entry }) => count > from && !entry.quiet && !entry.auto);
}

/** Knows where this player left off, if play went on while their tab was closed or out of sight. */
export class Absence {
  /** This is how many entries the player had seen. It lasts until they move, or say that they have caught up. */
  leftOff: number | undefined;
  #client: Client;
  #seen: Saved<v.InferOutput<typeof Seen>>;

  constructor(client: Client) {
    this.#client = client;
    this.#seen = client.local.item("seen", Seen);
  }

  catchUp(): void {
    this.leftOff = undefined;
    this.#note();
    this.#client.viewChanged();
  }

  watch(): void {
    const { screen } = this.#client.ports;
    this.#arrive();
    screen.onVisibilityChange(() => (screen.isHidden() ? this.#note() : this.#arrive()));
    this.#client.connection.onLink((link) => {
      if (this.leftOff !== undefined && showsReading(link, this.#client.view.own)) this.catchUp();
      else if (!screen.isHidden()) this.#note();
    });
  }

  /** Notes how much of the log the player has seen. What they have missed is not noted, so it is still marked after a reload. */
  #note(): void {
    const count = this.#client.connection.log?.chapter?.count;
    if (count !== undefined && this.leftOff === undefined) this.#seen.write({ count, at: Date.now() });
  }

  #arrive(): void {
    const { connection, ports, table, view } = this.#client;
    const chapter = connection.log?.chapter;
    const seen = this.#seen.read();
    const from = chapter && byId(table.seats, view.own) && lastSeen(chapter, view.own, seen?.count);
    const wasAway = !seen || Date.now() - seen.at > LONG_ENOUGH;
    if (chapter && from !== undefined && wasAway && hasMovedOn(chapter, from)) this.leftOff = from;
    this.#note();
    if (this.leftOff === undefined) return;
    this.#client.viewChanged();
    void ports.screen.openTable();
  }
}
