import { readChapter, type Chapter } from "../../../src/log/chapter.ts";
import { snapshotOf } from "../../../src/log/format.ts";
import type { Page } from "../../../src/log/store.ts";
import { emptyTable } from "../../../src/rules/core/state.ts";
import { Random } from "./random.ts";

export type Pages = Map<string, Page & { entries: Record<string, unknown> }>;

/** Applied to the server's pages, then to each client's copy. On the server it may throw. */
export type Change = (pages: Pages) => void;

export function copyOf(pages: Pages): Pages {
  return new Map([...pages].map(([id, page]) => [id, { ...page, entries: { ...page.entries } }]));
}

export function pageIn(pages: Pages, id: string): Page & { entries: Record<string, unknown> } {
  const page = pages.get(id);
  if (!page) throw new Error(`There is no page ${id}`);
  return page;
}

/** What the log assumes of Foundry's server: it takes changes in one order, and tells connected clients in that order. */
export class Server {
  readonly pages: Pages = new Map();
  readonly archive: Pages = new Map();
  readonly listeners = new Set<(change: Change) => void>();
  readonly random: Random;
  /** The kinds of request that fail. */
  readonly refuses = new Set<string>();
  longChapter = 400;
  #ids = 0;

  constructor(table = emptyTable(), seed = 1) {
    this.random = new Random(seed);
    const snapshot = snapshotOf(table);
    this.pages.set("first", { id: "first", number: 1, session: 1, opened: true, root: true, snapshot, entries: {} });
  }

  newId(): string {
    return `k${(this.#ids++).toString(36)}`;
  }

  apply(change: Change): void {
    change(this.pages);
    for (const listener of this.listeners) listener(change);
  }

  /** Stores a value as another program might. */
  put(key: string, value: unknown, page = "first"): void {
    this.apply((pages) => (pageIn(pages, page).entries[key] = value));
  }

  /** As a Gamemaster's client does with every chapter before the last opened one. */
  archiveClosed(): void {
    const opened = [...this.pages.values()].filter((page) => page.opened).sort((a, b) => a.number - b.number);
    for (const page of opened.slice(0, -1)) {
      this.archive.set(page.id, page);
      this.apply((pages) => pages.delete(page.id));
    }
  }

  /** Every chapter from the first, each read from what the one before it left. */
  chain(): { page: Page; chapter: Chapter }[] {
    const chain: { page: Page; chapter: Chapter }[] = [];
    for (let id: string | undefined = "first"; id; id = chain.at(-1)?.chapter.next) {
      const page = this.archive.get(id) ?? pageIn(this.pages, id);
      const chapter = readChapter(page, chain.at(-1)?.chapter.table);
      if (typeof chapter === "string") throw new Error(`Chapter ${page.number} is ${chapter}`);
      chain.push({ page, chapter });
    }
    return chain;
  }
}
