import { evolve } from "../rules/core/evolve.ts";
import { seatMarkedAway } from "../rules/core/stand-in.ts";
import { Table } from "../rules/core/state.ts";
import { isRewound, rewind } from "../rules/core/undo.ts";
import { redact, type Strikes } from "../rules/safety/struck.ts";
import { Chain } from "./sync/chain.ts";
import type { StoredEntry } from "./sync/entry-tree.ts";
import { parseSnapshot, type Entry, type Snapshot } from "./storage/format.ts";
import { passagesIn, redactData, redactStored, withoutWords } from "./storage/redact.ts";
import type { ChapterData } from "./storage/store.ts";
import { FORMAT, type Unreadable } from "./storage/stored.ts";

/** A link is an entry on the chain, with the table before and after it. */
export interface Link {
  key: string;
  entry: Entry;
  /** The campaign had this many entries once this one was written. */
  count: number;
  before: Table;
  after: Table;
  /** An undo names here the link that it took back. */
  undid?: Link;
  /** An undo also takes back these automatic entries, which browsers had sent after its target. */
  alsoUndid?: Link[];
  /** The undo of a reveal lists that link and those that built on it, whose words are private again. */
  withdraws?: Link[];
}

/** Says whether an entry made public something prepared, or a trait from a sheet, whose id is older than the entry. */
export function reveals({ id, events = [] }: Entry): boolean {
  return events.some(
    (event) => event.type === "revealed" || (event.type === "traitEstablished" && !event.trait.id.startsWith(`${id}-`)),
  );
}

/**
 * Plays a chain from its snapshot. Its links and its table are without the words that have been struck or withdrawn.
 */
export class Chapter {
  readonly opening: Snapshot;
  readonly chain: Chain;
  links: Link[] = [];
  /** These are the links that have not been undone. */
  inEffect: Link[] = [];
  /** Holds the keys of entries that cannot be read or whose predecessor is missing, until they are set aside. */
  problems = new Map<string, Unreadable | "orphan">();
  /** Holds the ids of the moves in this chapter, and the recent ids from earlier chapters that the snapshot lists. */
  ids: Set<string>;
  undone = new Set<string>();
  table: Table;
  /** This is the opening table, without what this chapter has struck. */
  start: Table;
  #struck: Strikes = [];
  #aside = new Set<string>();
  #undoneTables: Table[] = [];

  constructor(opening: Snapshot, end?: string) {
    this.opening = opening;
    this.chain = new Chain(end, (a, b) => this.differOnlyInStruck(a, b));
    this.table = this.start = opening.table;
    this.ids = new Set(opening.recent);
  }

  get head(): string {
    return this.chain.head;
  }

  /** Returns the id of the next chapter's page, if this chapter has ended. */
  get next(): string | undefined {
    return this.chain.entries.at(-1)?.entry.next;
  }

  get count(): number {
    return this.opening.count + this.links.length;
  }

  get altered(): boolean {
    return this.chain.altered;
  }

  /** Says whether a later release wrote any of the chapter's entries. */
  get isNewer(): boolean {
    return [...this.problems.values()].includes("newer");
  }

  /** Returns the chain's entries as this client read them, even if the stored ones have since been damaged. */
  get entries(): Record<string, unknown> {
    return Object.fromEntries(this.chain.entries.map(({ key, text }) => [key, text]));
  }

  /** Taking out struck text is the one change that may be made to what is stored. */
  differOnlyInStruck(a: string, b: string): boolean {
    const { struck } = this.table;
    return redactStored(a, struck) === redactStored(b, struck);
  }

  /** Reads any new entries. If they make another line the chain, the chapter is replayed from its start. */
  read(entries: ChapterData["entries"]): void {
    const followed = this.chain.entries.length;
    const isSameChain = this.chain.read(entries) === followed;
    // A strike changes the entries before it.
    const stillStands =
      isSameChain && !this.chain.entries.slice(followed).some(({ entry }) => passagesIn(entry).length);
    if (!stillStands) this.#reset();
    for (const stored of this.chain.entries.slice(stillStands ? followed : 0)) this.#follow(stored);
    this.problems = this.chain.problems(this.#aside);
  }

  #reset(): void {
    [this.links, this.inEffect, this.#undoneTables] = [[], [], []];
    [this.ids, this.undone, this.#aside] = [new Set(this.opening.recent), new Set(), new Set()];
    const counted = new Map(this.chain.entries.map(({ entry }) => [entry.id, entry]));
    const passages = [...counted.values()].filter(({ id }) => !this.ids.has(id)).flatMap(passagesIn);
    this.#struck = passages.length ? [...this.opening.table.struck, ...passages] : [];
    this.table = this.start = redact(Table, this.opening.table, passages);
  }

  #apply(link: Link, before: Table): Table {
    const { events = [], id } = link.entry;
    link.before = before;
    link.after = events.reduce((table, event) => evolve(table, event, id), before);
    this.inEffect.push(link);
    return link.after;
  }

  #follow({ key, entry: stored }: StoredEntry): void {
    if (stored.mark || this.ids.has(stored.id)) return;
    const entry = redactData(stored, this.#struck);
    const link: Link = { key, entry, count: this.count + 1, before: this.table, after: this.table };
    if (entry.events) {
      this.#apply(link, this.table);
    } else if (entry.undo) {
      const at = this.inEffect.findLastIndex((each) => each.key === entry.undo);
      const [target, ...since] = at < 0 ? [] : this.inEffect.slice(at);
      const marks = since.filter((each) => !each.entry.auto && !isRewound(this.table, each.entry.events));
      // The undo is ignored if its target was set aside, or if a move that it may not pass over came in between.
      if (!target || !marks.every((mark) => mark.entry.quiet ?? seatMarkedAway(mark.entry.events))) return;
      this.#undoneTables.push(this.table);
      link.after = rewind(target.before, this.#undoneTables);
      link.undid = target;
      link.alsoUndid = since.filter((each) => each.entry.auto);
      for (const gone of this.inEffect.splice(at)) if (!marks.includes(gone)) this.undone.add(gone.entry.id);
      // A planned move that follows the target can cite a hidden trait.
      const reveal = [target, ...link.alsoUndid].find((each) => reveals(each.entry));
      if (reveal) {
        link.withdraws = this.links
          .slice(this.links.lastIndexOf(reveal))
          .filter((each) => !each.entry.quiet && !marks.includes(each));
        for (const each of link.withdraws) each.entry = withoutWords(each.entry);
      }
      for (const mark of marks) link.after = this.#apply(mark, link.after);
    }
    for (const problem of entry.aside ?? []) this.#aside.add(problem);
    this.links.push(link);
    this.ids.add(entry.id);
    this.table = link.after;
  }
}

/**
 * Replays a stored chapter. `table` stands in for the opening state where the stored snapshot is a slim or unreadable
 * one. `end` is the key at which the next chapter took over.
 */
export function readChapter(data: ChapterData, table?: Table, end?: string): Chapter | Unreadable {
  let snapshot = parseSnapshot(data.snapshot);
  if (table && snapshot === "unreadable") snapshot = { v: FORMAT, table, recent: [], count: 0 };
  if (typeof snapshot === "string") return snapshot;
  const chapter = new Chapter(table ? { ...snapshot, table } : snapshot, end);
  chapter.read(data.entries);
  return chapter;
}
