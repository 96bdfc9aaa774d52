import { evolve } from "../rules/core/evolve.ts";
import type { Table } from "../rules/core/state.ts";
import { rewind } from "../rules/core/undo.ts";
import { parseEntry, parseSnapshot, type Entry, type Snapshot } from "./format.ts";
import type { ChapterData } from "./store.ts";
import { FORMAT, type Unreadable } from "./stored.ts";

/** An entry on the chain, with the table on either side of it. */
export interface Link {
  key: string;
  entry: Entry;
  before: Table;
  after: Table;
  /** For an undo: the link that it took back. */
  undid?: Link;
}

/** The chain of one chapter: from the snapshot, each next entry is the first in stored order that follows the head. */
export class Chapter {
  readonly opening: Snapshot;
  readonly links: Link[] = [];
  /** The links that have not been undone. */
  readonly inEffect: Link[] = [];
  /** Keys that cannot be read, or that follow nothing on the chain, until they are set aside. */
  readonly problems = new Map<string, Unreadable | "orphan">();
  /** Pages named by an entry that lost its race. */
  readonly falseStarts = new Set<string>();
  readonly ids: Set<string>;
  table: Table;
  head = "";
  next: string | undefined;
  /** The snapshot or an entry on the chain has since been changed or removed. */
  altered = false;
  #chain = new Map<string, unknown>();
  #seen = new Set<string>();
  #losers = new Set<string>();
  #undoneTables: Table[] = [];

  constructor(opening: Snapshot) {
    this.opening = opening;
    this.table = opening.table;
    this.ids = new Set(opening.recent);
  }

  get count(): number {
    return this.opening.count + this.links.length;
  }

  /** Part of it was written by a later release. */
  get isNewer(): boolean {
    return [...this.problems.values()].includes("newer");
  }

  /** The latest action, which is all that undo can take back. */
  get latest(): Link | undefined {
    return this.inEffect.findLast((link) => !link.entry.auto);
  }

  /** The chain as it was first read, whatever has become of the stored entries. */
  get entries(): Record<string, unknown> {
    return Object.fromEntries(this.#chain);
  }

  /** Takes in the entries that it has not seen yet. */
  read(entries: ChapterData["entries"]): void {
    for (const [key, text] of this.#chain) if (entries[key] !== text) this.altered = true;
    for (const key in entries) {
      if (this.#seen.has(key)) continue;
      this.#seen.add(key);
      if (entries[key] !== "") this.#consider(key, entries[key]);
    }
  }

  #consider(key: string, text: unknown): void {
    const entry = parseEntry(text);
    if (typeof entry === "string") {
      this.problems.set(key, entry);
    } else if (entry.after !== this.head || this.next) {
      // A client that missed the winner may have built on its own loser. It sends both again once it has caught up.
      const lostRace = entry.after === "" || this.#chain.has(entry.after) || this.#losers.has(entry.after);
      if (lostRace) this.#losers.add(key);
      else this.problems.set(key, "orphan");
      if (lostRace && entry.next) this.falseStarts.add(entry.next);
    } else if (entry.undo && entry.undo !== this.latest?.key) {
      this.problems.set(key, "unreadable");
    } else if (!this.ids.has(entry.id)) {
      this.#chain.set(key, text);
      this.#follow(key, entry);
    }
  }

  #follow(key: string, entry: Entry): void {
    const link: Link = { key, entry, before: this.table, after: this.table };
    const { latest } = this;
    if (entry.events) {
      link.after = entry.events.reduce((table, event) => evolve(table, event, entry.id), this.table);
      this.inEffect.push(link);
    } else if (entry.undo && latest) {
      this.#undoneTables.push(this.table);
      link.after = rewind(latest.before, this.#undoneTables);
      link.undid = latest;
      this.inEffect.length = this.inEffect.lastIndexOf(latest);
    }
    for (const problem of entry.aside ?? []) this.problems.delete(problem);
    this.links.push(link);
    this.ids.add(entry.id);
    this.table = link.after;
    this.head = key;
    this.next = entry.next;
  }
}

/** `table` stands in for the opening state where the stored snapshot is a slim or unreadable one. */
export function readChapter(data: ChapterData, table?: Table): Chapter | Unreadable {
  let snapshot = parseSnapshot(data.snapshot);
  if (table && snapshot === "unreadable") snapshot = { v: FORMAT, table, recent: [], count: 0 };
  if (typeof snapshot === "string") return snapshot;
  const chapter = new Chapter(table ? { ...snapshot, table } : snapshot);
  chapter.read(data.entries);
  return chapter;
}
