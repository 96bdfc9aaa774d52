import pLimit from "p-limit";
import type { Chapter } from "../../log/chapter.ts";
import { chaptersOfSession, recordAmong, replayed, type Replayed } from "../../log/history.ts";
import type { TableLog } from "../../log/sync/table-log.ts";
import { amended } from "../../story/feed/amended.ts";
import { SessionTeller, sessionStory } from "../../story/feed/session.ts";
import type { SessionStory } from "../../story/feed/types.ts";
import { mapInSlices, type Progress } from "../../waiting.ts";
import type { Client } from "../client.ts";
import { shownChapters } from "../journal/chapters.ts";
import { namingOf } from "./naming.ts";
import { memoize } from "../memoize.ts";

/** A session that the open chapter can still add to. */
interface Running {
  teller: SessionTeller;
  /** These are its closed chapters. They are undefined until they have been read. */
  closed: Omit<Replayed, "session">[] | undefined;
}

/** All that has been told of one log. A strike or a restore makes it untrue, so it is then thrown away whole. */
interface Told {
  log: TableLog | undefined;
  strikes: number;
  open: { number: number; chapter: Chapter } | undefined;
  finished: Map<number, SessionStory>;
  running: Map<number, Running>;
}

/** Reading this many sessions at once saves requests, and still shows the first of them soon. */
const BATCH = 12;

/** Tells each session's story, and keeps it. A closed chapter is read once, and a new move is told as it arrives. */
export class Stories {
  #client: Client;
  #told: Told | undefined;
  /** Each letter that is typed starts a search, and they would all read the same batch at once. */
  #inTurn = pLimit(1);

  constructor(client: Client) {
    this.#client = client;
  }

  /**
   * Returns as much of a session as is at hand, without what has been written about it afterwards. Until it `isWhole`,
   * its start is missing and `load` fetches that.
   */
  peek(number: number): { story: SessionStory | undefined; isWhole: boolean } {
    const told = this.#now();
    const finished = told.finished.get(number);
    if (finished || !told.open || number < this.#firstRunning(told))
      return { story: finished, isWhole: Boolean(finished) };
    const { teller, closed } = this.#running(told, number);
    return { story: teller.storyOf(recordAmong([...(closed ?? []), told.open], number)), isWhole: Boolean(closed) };
  }

  /** Reads the closed chapters of these sessions. */
  async load(first: number, last = first): Promise<void> {
    const missing = Array.from({ length: last - first + 1 }, (_, i) => first + i).filter((n) => !this.peek(n).isWhole);
    const told = this.#now();
    const [session, lastSession, { open }] = [missing[0], missing.at(-1), told];
    if (!session || !lastSession || !open) return;
    const stored = await shownChapters(this.#client, { session, lastSession });
    const closed = [...stored.entries()].filter(([, { number }]) => number < open.number);
    const chapters = await mapInSlices(closed, ([i, data]) => replayed(data, stored[i + 1]));
    await mapInSlices(missing, (number) => {
      if (this.#now() !== told || told.open !== open) return;
      const own = chaptersOfSession(chapters, number);
      if (number >= this.#firstRunning(told)) this.#running(told, number).closed = own;
      else told.finished.set(number, sessionStory(recordAmong(own, number), number, namingOf(this.#client)));
    });
    // A strike, a restore or a new chapter has come in between.
    if (this.#now() !== told || told.open !== open) await this.load(first, last);
  }

  /** Resolves to a session's whole story as it now stands. */
  async read(number: number): Promise<SessionStory> {
    await this.load(number);
    const { story = { number, scenes: [], gone: new Map(), deleted: [], damaged: [], newer: false } } =
      this.peek(number);
    return amended(story, this.#client.table.amendments);
  }

  /** Yields every session's story, from the latest back to the `first`. */
  async *latestFirst(progress?: Progress, first = 1): AsyncGenerator<SessionStory> {
    const sessions = this.#client.table.session.number;
    for (let number = sessions; number >= first; number--) {
      if (number < sessions - 1 && !this.peek(number).isWhole) await this.#inTurn(() => this.#loadBatch(first, number));
      yield await this.read(number);
      progress?.(1 - (number - 1) / sessions);
    }
  }

  async #loadBatch(first: number, last: number): Promise<void> {
    if (!this.peek(last).isWhole) await this.load(Math.max(first, last - BATCH + 1), last);
  }

  #firstRunning({ open }: Told): number {
    return open?.chapter.opening.table.session.number ?? 1;
  }

  #running(told: Told, number: number): Running {
    const beganHere = number > this.#firstRunning(told) || told.open?.number === 1;
    const running = told.running.get(number) ?? {
      teller: new SessionTeller(number, namingOf(this.#client)),
      closed: beganHere ? [] : undefined,
    };
    told.running.set(number, running);
    return running;
  }

  #now(): Told {
    const { log } = this.#client.connection;
    const { chapter, page } = log ?? {};
    const strikes = chapter?.table.struck.length ?? 0;
    const open = chapter && page && { number: page.number, chapter };
    const told = this.#told;
    if (told && told.log === log && told.strikes === strikes) {
      if (told.open?.chapter === chapter) return told;
      if (told.open && open && open.chapter.opening.count === told.open.chapter.count)
        return this.#turnPage(told, told.open, open);
    }
    return (this.#told = { log, strikes, open, finished: new Map(), running: new Map() });
  }

  /** The chapter that has just closed is still at hand, so the story goes on without a gap. */
  #turnPage(told: Told, closed: NonNullable<Told["open"]>, open: Told["open"]): Told {
    for (let number = this.#firstRunning(told); number <= closed.chapter.table.session.number; number++)
      this.#running(told, number).closed?.push(closed);
    told.open = open;
    for (const [number, running] of told.running) {
      if (number >= this.#firstRunning(told)) continue;
      if (running.closed) told.finished.set(number, running.teller.storyOf(recordAmong(running.closed, number)));
      told.running.delete(number);
    }
    return told;
  }
}

export const storiesOf = memoize((client: Client) => new Stories(client));
