import pLimit from "p-limit";
import * as v from "valibot";
import { messageOf, report, reporting } from "../report.ts";
import type { Sender, Throw } from "../rules/core/context.ts";
import { stepFor, type Move } from "../rules/core/decide.ts";
import type { Chapter, Link } from "./chapter.ts";
import { judge, type AnyCommand, type LogRefusal } from "./commands.ts";
import { RECENT, type Entry } from "./format.ts";
import { LogReader } from "./reader.ts";
import type { Page, Store } from "./store.ts";
import { FORMAT } from "./stored.ts";
import { chapterAfter, closingSnapshot, LONG_CHAPTER, wantsNewChapter } from "./turn-page.ts";

/** `unknown` is never a failure: the move is kept, and counts once or is refused later. */
export type Outcome = { status: "done" | "unknown" } | { status: "refused"; refusal: LogRefusal };

/** A move that has yet to settle. It is plain data, so it survives a reload. The rules check its command. */
export const Pending = v.object({
  id: v.string(),
  command: v.custom<AnyCommand>((command) => v.is(v.object({ type: v.string() }), command)),
  as: v.optional(v.string()),
  at: v.optional(v.string()),
  dice: v.array(v.array(v.number())),
  /** The keys under which this tab has written it. */
  keys: v.array(v.string()),
  /** How long the log was when it was made. */
  count: v.number(),
  /** It was reported as done, and is kept only to be checked again. */
  confirmed: v.optional(v.boolean()),
});
export type Pending = v.InferOutput<typeof Pending>;

/** What the log needs of the browser that it runs in. */
export interface LogHost {
  sender(): Sender;
  /** Unique, and starting with a letter: an object would sort a key that looks like a number. */
  newId(): string;
  roll(wanted: Throw): Promise<number[]>;
  save(pending: Pending[]): void;
  changed(): void;
  /** An entry written by this tab is on the chain. */
  won(link: Link, chapter: Chapter): void;
  /** A move that was `unknown` turned out to be refused. */
  refusedLate(refusal: LogRefusal): void;
  timeout?: number;
  longChapter?: number;
}

const MoveId = v.pipe(v.string(), v.regex(/^\S{1,100}$/));

const DONE: Outcome = { status: "done" };
const UNKNOWN: Outcome = { status: "unknown" };

function refused(code: LogRefusal["code"], details?: LogRefusal["details"]): Outcome {
  return { status: "refused", refusal: details ? { code, details } : { code } };
}

/** The submit loop: decide, write, and decide again with the same id and dice for as long as the write loses races. */
export class TableLog extends LogReader {
  #store: Store;
  #host: LogHost;
  #pending = new Map<Pending, Promise<Outcome>>();
  #confirmed: Pending[] = [];
  #oneAtATime = pLimit(1);

  constructor(store: Store, host: LogHost) {
    super(store);
    this.#store = store;
    this.#host = host;
  }

  get pending(): Pending[] {
    return [...this.#pending.keys()];
  }

  override refresh(): void {
    super.refresh();
    if (this.status === "behind") this.#save();
    else this.#host.changed();
  }

  /** The step defaults to the one that this client shows, and the id to a fresh one. */
  submit({
    command,
    as,
    id,
    at,
  }: Omit<Move<AnyCommand>, "id" | "dice"> & { id?: string | undefined }): Promise<Outcome> {
    const { chapter } = this;
    if (!chapter) return Promise.resolve(refused("readOnly"));
    if (id !== undefined && !v.is(MoveId, id)) return Promise.resolve(refused("badCommand", { field: "id" }));
    at ??= command.type === "undo" ? chapter.latest?.key : stepFor(chapter.table, command.type);
    const signature = JSON.stringify([command, as, at]);
    for (const [other, outcome] of this.#pending) {
      if (other.id === id || JSON.stringify([other.command, other.as, other.at]) === signature) return outcome;
    }
    return this.#start({ id: id ?? this.#host.newId(), command, as, at, dice: [], keys: [], count: chapter.count });
  }

  /** Takes up the moves that were unsettled when the page was last unloaded. */
  resume(moves: readonly Pending[]): void {
    for (const move of moves) void this.#start(move, true);
  }

  #start(move: Pending, late = false): Promise<Outcome> {
    const outcome = new Promise<Outcome>((answer) => {
      const giveUpWaiting = (): void => {
        late = true;
        answer(UNKNOWN);
      };
      void this.#settle(move, giveUpWaiting).then((settled) => {
        if (settled.status !== "unknown") this.#pending.delete(move);
        // Without its keys, so that a second check does not announce it again.
        const confirmed = { ...move, keys: [], confirmed: true };
        if (settled.status === "done") this.#confirmed = [...this.#confirmed.slice(-9), confirmed];
        if (settled.status === "refused" && late) this.#host.refusedLate(settled.refusal);
        this.#save();
        answer(settled);
      });
    });
    this.#pending.set(move, outcome);
    this.#save();
    return outcome;
  }

  #save(): void {
    // A client that missed an entry may have taken its own for winners. After the reload it checks them again.
    this.#host.save(this.status === "behind" ? [...this.#confirmed, ...this.pending] : this.pending);
    this.#host.changed();
  }

  async #settle(move: Pending, giveUpWaiting: () => void): Promise<Outcome> {
    for (;;) {
      const attempt = this.#oneAtATime(() => this.#attempt(move).catch((error: unknown) => this.#failed(move, error)));
      if (!(await this.#inTime(attempt))) giveUpWaiting();
      const result = await attempt;
      if ("status" in result) return result;
      // Outside the queue: a player who enters real dice must not hold up their other moves.
      try {
        move.dice.push(await this.#host.roll(result));
      } catch (error) {
        report(`The dice for "${move.command.type}" could not be rolled`, error);
        return refused("diceFailed", { cause: messageOf(error) });
      }
    }
  }

  #failed(move: Pending, error: unknown): Outcome {
    report(`The move "${move.command.type}" met an error while the log was ${this.status}`, error);
    if (this.chapter?.ids.has(move.id)) return DONE;
    const unsure = this.status === "offline" || this.status === "behind";
    return unsure ? UNKNOWN : refused("writeFailed", { cause: messageOf(error) });
  }

  async #attempt(move: Pending): Promise<Outcome | Throw> {
    let mayTurnPage = true;
    for (;;) {
      const { chapter, page, status } = this;
      if (status === "offline" || status === "behind") return UNKNOWN;
      if (!chapter || !page || status === "lost" || status === "newer") return refused("readOnly");
      if (chapter.ids.has(move.id)) {
        const link = chapter.links.findLast(({ entry }) => entry.id === move.id);
        if (link && move.keys.includes(link.key)) this.#host.won(link, chapter);
        return DONE;
      }
      if (chapter.count - move.count >= RECENT) return move.confirmed ? DONE : refused("tooOld");

      const verdict = judge(chapter, move, this.#host.sender());
      if ("refusal" in verdict) return { status: "refused", refusal: verdict.refusal };
      if ("needs" in verdict) return verdict.needs;

      if (mayTurnPage && wantsNewChapter(chapter, move.command, this.#host.longChapter ?? LONG_CHAPTER)) {
        mayTurnPage = false;
        // If the page cannot be made, play carries on in this chapter.
        await this.#inTime(this.#turnPage(page, chapter).catch(reporting("A new chapter could not be opened")));
        continue;
      }
      const key = this.#host.newId();
      move.keys.push(key);
      this.#host.save(this.pending);
      // Only the rules check who may act for a seat, so only their entries name one.
      const as = verdict.body.events && move.as && move.as !== this.#host.sender().user ? move.as : undefined;
      const { head } = chapter;
      // Damage does not move the head, so a write that timed out can still win and must not be called refused.
      do await this.#inTime(this.#write(page, chapter, key, { id: move.id, as, ...verdict.body }));
      while (this.status === "damaged" && chapter.head === head);
    }
  }

  async #inTime(work: Promise<unknown>): Promise<boolean> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeUp = new Promise<boolean>((resolve) => (timer = setTimeout(resolve, this.#host.timeout ?? 8000, false)));
    try {
      return await Promise.race([work.then(() => true), timeUp]);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Whether the entry won. */
  async #write(
    page: Page,
    chapter: Chapter,
    key: string,
    body: Omit<Entry, "v" | "after" | "by">,
    after = chapter.head,
  ): Promise<boolean> {
    const entry: Entry = { v: FORMAT, after, by: this.#host.sender().user, ...body };
    await this.#store.write(page.id, key, JSON.stringify(entry)).catch((error: unknown) => {
      // A page that has closed meanwhile may be in the archive already, which is one more lost race.
      if (this.chapter === chapter) throw error;
      report("A write reached a chapter that had closed", error);
    });
    this.refresh();
    const won = chapter.links.some((link) => link.key === key);
    // Only a client that has missed nothing can tell a loser, and blanking one is only tidiness.
    if (!won && this.#trusted())
      this.#store.write(page.id, key, "").catch(reporting("An entry that lost its race could not be blanked"));
    return won;
  }

  async #turnPage(page: Page, chapter: Chapter): Promise<void> {
    const { head } = chapter;
    const next = await this.#store.addPage(chapterAfter(page, chapter));
    if (!this.#trusted()) return;
    const id = this.#host.newId();
    if (await this.#write(page, chapter, id, { id, next }, head)) {
      const closed = { opened: true, snapshot: closingSnapshot(page, chapter) };
      if (this.page?.id === next)
        this.#store
          .amend({ [next]: { opened: true }, [page.id]: closed })
          .catch(reporting("A new chapter could not be marked as open"));
    } else if (this.#trusted()) {
      await this.#store.removePage(next);
    }
  }

  #trusted(): boolean {
    return this.status === "ready";
  }
}
