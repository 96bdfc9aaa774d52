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
    const problems = [...(this.chapter?.problems.values() ?? [])];
    if (problems.includes("newer")) return "newer";
    return problems.length ? "damaged" : "ready";
  }

  /** Foundry replays nothing that was missed while disconnected, so there is no way back to `ready`. */
  connectionChanged(connected: boolean): void {
    if (!connected) this.#trouble = "offline";
    else if (this.#trouble === "offline") this.#trouble = "behind";
  }

  refresh(): void {
    const { chapter, page: held } = this;
    if (this.#trouble || !chapter || !held) return;
    const pages = this.#store.pages();
    const page = byId(pages, held.id);
    const later = pages.find(({ opened, number }) => opened && number > held.number);
    if (!page) {
      this.#trouble = later ? "behind" : "lost";
      return;
    }
    const known = new Set(chapter.problems.keys());
    chapter.read(page.entries);
    chapter.altered ||= !later && page.snapshot !== held.snapshot;
    const missedOne = [...chapter.problems].some(([key, problem]) => problem === "orphan" && !known.has(key));
    if (missedOne || chapter.altered || page.number !== held.number) this.#trouble = "behind";
    else if (chapter.next || !later) this.#followOn("behind");
    else if (chapter.falseStarts.has(later.id)) this.#turnBack(held, later);
    else this.#trouble = "behind";
  }

  /** A client that missed an entry has opened a page without it. Renumbering the page tells it that it is behind. */
  #turnBack({ id, snapshot }: Page, mistaken: Page): void {
    this.#store.amend({ [id]: { snapshot }, [mistaken.id]: { opened: false, number: 0 } }).catch(() => undefined);
  }

  #open(page: Page | undefined): void {
    const chapter = page && readChapter(page);
    if (typeof chapter === "object") {
      this.page = page && { ...page };
      this.chapter = chapter;
    } else {
      this.#trouble = chapter === "newer" ? "newer" : "lost";
    }
  }

  #followOn(ifAbsent: Status): void {
    while (this.chapter?.next && !this.#trouble) {
      const page = byId(this.#store.pages(), this.chapter.next);
      if (page && page.number > (this.page?.number ?? 0)) this.#open(page);
      else this.#trouble = ifAbsent;
    }
  }
}
