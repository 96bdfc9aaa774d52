import { report, reporting } from "../report.ts";
import { byId } from "../rules/core/lists.ts";
import { readChapter, type Chapter } from "./chapter.ts";
import type { Page, Store } from "./store.ts";

/**
 * - `offline`, then `behind`: this client may have missed writes, and only a fresh load can tell.
 * - `damaged`: some entries are unreadable, which a player can set aside.
 * - `lost`: there is no chapter to read.
 * - `newer`: written by a later release.
 */
export type Status = "ready" | "offline" | "behind" | "damaged" | "lost" | "newer";

/** Follows the log through its chapters and knows whether what it holds can be trusted. */
export class LogReader {
  page: Page | undefined;
  chapter: Chapter | undefined;
  /** What ended its trust in what it holds, for the console. */
  cause: string | undefined;
  #store: Store;
  #trouble: Status | undefined;

  constructor(store: Store) {
    this.#store = store;
    const opened = store.pages().filter((page) => page.opened);
    this.#open(opened.sort((a, b) => b.number - a.number)[0]);
    this.#followOn("lost");
  }

  get status(): Status {
    if (this.#trouble) return this.#trouble;
    if (this.chapter?.isNewer) return "newer";
    return this.chapter?.problems.size ? "damaged" : "ready";
  }

  /** Foundry replays nothing that was missed while disconnected, so there is no way back to `ready`. */
  connectionChanged(connected: boolean): void {
    if (!connected) this.#trouble = "offline";
    else if (this.#trouble === "offline") this.#stop("behind", "the connection dropped");
  }

  refresh(): void {
    const { chapter, page: current } = this;
    if (this.#trouble || !chapter || !current) return;
    const pages = this.#store.pages();
    const page = byId(pages, current.id);
    const later = pages.find(({ opened, number }) => opened && number > current.number);
    if (!page) {
      this.#stop(later ? "behind" : "lost", "the open page is gone");
      return;
    }
    const known = new Set(chapter.problems.keys());
    chapter.read(page.entries);
    chapter.altered ||= !later && page.snapshot !== current.snapshot;
    const missedOne = [...chapter.problems].some(([key, problem]) => problem === "orphan" && !known.has(key));
    // Whatever follows an entry from a later release would pass for a gap.
    if (chapter.isNewer) return;
    if (missedOne) this.#stop("behind", "an entry follows one that never arrived");
    else if (chapter.altered) this.#stop("behind", "a stored entry or snapshot has changed");
    else if (page.number !== current.number) this.#stop("behind", "the open page was renumbered");
    else if (chapter.next || !later) this.#followOn("behind");
    else if (chapter.falseStarts.has(later.id)) this.#turnBack(current, later);
    else this.#stop("behind", "a later page is open, and no entry here leads to it");
  }

  #stop(status: Status, cause: string): void {
    this.#trouble = status;
    this.cause = `${cause}, in chapter ${this.page?.number ?? 0} after ${this.chapter?.links.length ?? 0} entries`;
    report(`The log is ${status}`, this.cause);
  }

  /** A client that missed an entry has opened a page without it. Renumbering the page tells it that it is behind. */
  #turnBack({ id, snapshot }: Page, mistaken: Page): void {
    this.#store
      .amend({ [id]: { snapshot }, [mistaken.id]: { opened: false, number: 0 } })
      .catch(reporting("A page that was opened by mistake could not be turned back"));
  }

  #open(page: Page | undefined): void {
    const chapter = page && readChapter(page);
    if (typeof chapter === "object") {
      this.page = page && { ...page };
      this.chapter = chapter;
    } else {
      this.#stop(chapter === "newer" ? "newer" : "lost", page ? "a snapshot cannot be used" : "no page is open");
    }
  }

  #followOn(ifAbsent: Status): void {
    while (this.chapter?.next && !this.#trouble) {
      const page = byId(this.#store.pages(), this.chapter.next);
      if (page && page.number > (this.page?.number ?? 0)) this.#open(page);
      else this.#stop(ifAbsent, "the next page is missing");
    }
  }
}
