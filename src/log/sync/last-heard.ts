import * as v from "valibot";
import { byId } from "../../rules/core/lists.ts";
import type { Strikes } from "../../rules/safety/struck.ts";
import type { Saved } from "../storage/browser-store.ts";
import { parseEntry } from "../storage/format.ts";
import { redactStored } from "../storage/redact.ts";
import type { Page } from "../storage/store.ts";

export const HeardEntries = v.array(v.object({ page: v.string(), key: v.string(), text: v.string() }));
export type HeardEntries = v.InferOutput<typeof HeardEntries>;

/** After this many milliseconds, a later write is assumed to have stored again any entry that the server dropped. */
const LONG_AGO = 60_000;
/** The entries share the browser's storage with the outbox, so they get only this many characters. */
const ROOM = 200_000;

/**
 * Carries the latest entries across a reload. A server can drop one of two simultaneous writes, and then stop before
 * the next write stores it again. Every page then reloads, and without this nobody would have the entry any more.
 */
export class LastHeard {
  #saved: Saved<HeardEntries> | undefined;
  #entries: Map<string, HeardEntries[number] & { at: number }>;
  #seen: Set<string>;
  #isSaved: boolean;

  constructor(saved: Saved<HeardEntries> | undefined, loaded: Page | undefined) {
    this.#saved = saved;
    this.#entries = new Map(saved?.read()?.map((each) => [each.key, { ...each, at: Date.now() }]));
    this.#seen = new Set(Object.keys(loaded?.entries ?? {}));
    this.#isSaved = this.#entries.size > 0;
  }

  /** Notes the entries that have arrived on this page since the last call. */
  note({ id: page, entries }: Page): void {
    for (const key of Object.keys(entries)) {
      if (this.#seen.has(key)) continue;
      this.#seen.add(key);
      const text = entries[key];
      if (typeof text === "string") this.#entries.set(key, { page, key, text, at: Date.now() });
    }
  }

  /** Call this when the page may be about to reload. */
  save(struck: Strikes = []): void {
    let room = ROOM;
    const longAgo = Date.now() - LONG_AGO;
    const recent = [...this.#entries.values()].filter(({ at }) => at > longAgo).reverse();
    const fitting = recent.filter(({ text }) => text.length <= ROOM && (room -= text.length) >= 0).reverse();
    this.#isSaved = fitting.length > 0;
    if (this.#isSaved)
      this.#saved?.write(fitting.map(({ page, key, text }) => ({ page, key, text: redactStored(text, struck) })));
  }

  /** Call this while the log is whole, so that no copy of the story lingers in the browser's storage. */
  tidy(): void {
    if (this.#isSaved) this.#saved?.write(undefined);
    this.#isSaved = false;
    const longAgo = Date.now() - LONG_AGO;
    // The entries are in the order in which they were heard.
    for (const { key, at } of this.#entries.values()) {
      if (at > longAgo) return;
      this.#entries.delete(key);
    }
  }

  /** Lists the entries that were heard on this page and are no longer stored there. */
  missingFrom({ id, entries }: Page): HeardEntries {
    return [...this.#entries.values()].filter(({ page, key }) => page === id && !(key in entries));
  }

  /**
   * Returns whether an entry that is no longer stored gave way to a rival. If the log simply ends before it, at `head`,
   * an older world has been put back.
   */
  hadRival(key: string, pages: readonly Page[], head: string): boolean {
    const heard = this.#entries.get(key);
    const [page, entry] = [byId(pages, heard?.page), parseEntry(heard?.text)];
    if (!page || typeof entry === "string") return false;
    const { after } = entry;
    if (after && !(after in page.entries)) return this.hadRival(after, pages, head);
    return after !== head || after !== (Object.keys(page.entries).at(-1) ?? "");
  }
}
