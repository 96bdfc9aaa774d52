import type { ClaimKind, Journal, JournalFlags, PageChange, StoredPicture } from "../../client/ports.ts";
import { SYSTEM } from "../../client/system.ts";
import { bytesOf, entriesInWrites, LARGEST_WRITE } from "../../log/storage/batches.ts";
import type { Page } from "../../log/storage/store.ts";
import { cancelled } from "../system.ts";
import { pageData, pagesOf, picturesOf } from "./pages.ts";

/** Presents a JournalEntry to the client as a journal of chapters. */
class EntryJournal implements Journal {
  #entry: JournalEntry.Implementation;

  constructor(entry: JournalEntry.Implementation) {
    this.#entry = entry;
  }

  get id(): string {
    return this.#entry.id ?? "";
  }

  get created(): number {
    return this.#entry._stats.createdTime ?? 0;
  }

  get flags(): JournalFlags {
    return this.#entry.flags[SYSTEM] ?? {};
  }

  get isOwner(): boolean {
    return this.#entry.isOwner;
  }

  get isDeleted(): boolean {
    return !this.#entry.pack && !game.journal.has(this.id);
  }

  pages(): Page[] {
    return pagesOf(this.#entry);
  }

  async write(page: string, entries: Record<string, string>): Promise<void> {
    // Entries that are stored again are in this client's copy already, and `diff` would leave them out.
    const diff = Object.keys(entries).length === 1;
    for (const part of entriesInWrites(entries))
      if (!(await this.#entry.pages.get(page)?.update({ system: { entries: part } }, { diff }))) throw cancelled();
  }

  async addPage(page: Omit<Page, "id">): Promise<string> {
    const [added] = await this.#entry.createEmbeddedDocuments("JournalEntryPage", [pageData(page)]);
    if (!added) throw cancelled();
    return added.id;
  }

  async updatePage(page: string, change: PageChange): Promise<void> {
    const { entries = {}, ...rest } = change;
    const parts = [rest, ...entriesInWrites(entries).map((part) => ({ entries: part }))];
    for (const system of bytesOf(change) > LARGEST_WRITE ? parts : [change])
      await this.#entry.pages.get(page)?.update({ system });
  }

  async removePages(pages: string[]): Promise<void> {
    await this.#entry.deleteEmbeddedDocuments("JournalEntryPage", pages);
  }

  claims(kind: ClaimKind): [string, number][] {
    return this.#entry.pages.contents.flatMap((page) => Object.entries(page.getFlag(SYSTEM, kind) ?? {}));
  }

  async claim(page: string, kind: ClaimKind, tab: string, until: number): Promise<void> {
    await this.#entry.pages.get(page)?.setFlag(SYSTEM, kind, { [tab]: until });
  }

  pictures(): StoredPicture[] {
    return picturesOf(this.#entry);
  }

  async addPicture({ id: key, ...picture }: Omit<StoredPicture, "page">): Promise<void> {
    const page = { name: key, type: "picture", system: { key, ...picture } } as const;
    if (!(await this.#entry.createEmbeddedDocuments("JournalEntryPage", [page])).length) throw cancelled();
  }

  async updatePicture(page: string, system: Partial<Omit<StoredPicture, "page" | "id">>): Promise<void> {
    // Without `diff`, a change that another tab has made already is not taken for a cancelled one.
    if (!(await this.#entry.pages.get(page)?.update({ system }, { diff: false }))) throw cancelled();
  }

  async setFlags(flags: JournalFlags): Promise<void> {
    await this.#entry.update({ flags: { [SYSTEM]: flags } });
  }

  async delete(): Promise<void> {
    await this.#entry.delete();
  }
}

const journals = new WeakMap<object, Journal>();

/** Returns the same object each time for one JournalEntry, because the client compares journals by identity. */
export function journalOf(entry: JournalEntry.Implementation): Journal {
  const journal = journals.get(entry) ?? new EntryJournal(entry);
  journals.set(entry, journal);
  return journal;
}
