import * as v from "valibot";
import { realPages } from "../../log/storage/archive.ts";
import type { Saved } from "../../log/storage/browser-store.ts";
import { parseSnapshot, snapshotOf } from "../../log/storage/format.ts";
import { ChapterData } from "../../log/storage/store.ts";
import type { LogReader } from "../../log/sync/reader.ts";
import { report, reporting } from "../../report.ts";
import { isSame } from "../../rules/core/edits.ts";
import { publicTable } from "../../rules/core/public-ids.ts";
import type { Table } from "../../rules/core/state.ts";
import type { Client } from "../client.ts";
import { campaignOf, tableJournals } from "../journal/tables.ts";
import { sourcesOf, storedIn } from "../pictures/stored.ts";
import type { Journal } from "../ports.ts";

const StoredCopy = v.object({
  campaign: v.string(),
  at: v.number(),
  snapshot: v.string(),
  chapters: v.array(ChapterData),
});

const Bulk = v.object({
  ...v.pick(StoredCopy, ["campaign", "chapters"]).entries,
  pictures: v.optional(v.record(v.string(), v.string())),
});
type Bulk = v.InferOutput<typeof Bulk>;

/** The table as this browser last saw it whole. */
export type RecoveryCopy = v.InferOutput<typeof StoredCopy> & { table: Table };

/**
 * The table and its open chapter go to local storage, which is written at once, even as the page reloads. It holds only
 * a few megabytes, so closed chapters and pictures go to IndexedDB.
 */
export class RecoveryCopies {
  #client: Client;
  #saved: Saved<v.InferOutput<typeof StoredCopy>>;
  #copied = new WeakSet<LogReader>();
  /** The closed chapters are kept here until the page is closed, whether or not they could be stored. */
  #closed: Bulk | undefined;

  constructor(client: Client) {
    this.#client = client;
    this.#saved = client.local.item("held", StoredCopy);
  }

  read(): RecoveryCopy | undefined {
    const copy = this.#saved.read();
    const snapshot = copy && parseSnapshot(copy.snapshot);
    return copy && typeof snapshot === "object" ? { ...copy, table: snapshot.table } : undefined;
  }

  async #bulkOf(campaign: string): Promise<Bulk | undefined> {
    const { large } = this.#client.ports.storage;
    const bulk: unknown = this.#closed ?? (await large.read().catch(reporting("The recovery copy cannot be read")));
    return v.is(Bulk, bulk) && bulk.campaign === campaign ? bulk : undefined;
  }

  /** Resolves to the source of each picture that the journal held, by its id. */
  async picturesOf({ campaign }: RecoveryCopy): Promise<Record<string, string>> {
    return (await this.#bulkOf(campaign))?.pictures ?? {};
  }

  /** Resolves to every chapter of the copy that had not been archived. */
  async chaptersOf({ campaign, chapters }: RecoveryCopy): Promise<ChapterData[]> {
    const held = (await this.#bulkOf(campaign))?.chapters ?? [];
    // A reload can cut the write short, but comes only while the journal is still there.
    const journal = tableJournals(this.#client.ports.journals).find((each) => campaignOf(each) === campaign);
    const first = chapters[0]?.number ?? Infinity;
    const earlier = [...realPages(journal?.pages() ?? []), ...held].filter(({ number }) => number < first);
    return [...new Map(earlier.map((chapter) => [chapter.number, chapter])).values(), ...chapters];
  }

  drop(): void {
    this.#closed = undefined;
    this.#client.ports.storage.large.write(this.#closed).catch(reporting("The recovery copy could not be deleted"));
    this.#saved.write(undefined);
  }

  /** A copy has done its work once the table has been restored from it, in whichever browser. */
  dropIfRestored(restored: Table | undefined): void {
    const copy = this.read();
    // A restore binds the table to the world's Actors, and the public form leaves those bindings out.
    const story = (table: Table): object => ({ ...publicTable(table, ""), characters: [], claims: [] });
    if (copy && restored && isSame(story(copy.table), story(restored))) this.drop();
  }

  /** Makes a copy when the journal is deleted or altered under a client that had read it whole. */
  make(journal: Journal, log: LogReader): void {
    const { page, chapter } = log;
    // A chapter that points to a next one is not the latest state, and its snapshot may be a slim one.
    if (!page || !chapter || chapter.next || this.#copied.has(log)) return;
    this.#copied.add(log);
    const campaign = campaignOf(journal);
    const open = { ...page, opened: true, entries: chapter.entries };
    this.#saved.write({ campaign, at: Date.now(), snapshot: snapshotOf(chapter.table), chapters: [open] });
    this.#closed = {
      campaign,
      chapters: realPages(journal.pages()).filter(({ number }) => number < page.number),
      pictures: Object.fromEntries(sourcesOf(storedIn(journal))),
    };
    this.#client.ports.storage.large.write(this.#closed).catch((error: unknown) => {
      report("The recovery copy could not be stored", error);
      if (this.#closed?.chapters.length) this.#client.notices.notify("warn", "backup.notHeld");
    });
  }
}
