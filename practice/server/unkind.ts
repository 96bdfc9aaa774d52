import * as v from "valibot";
import { type Data, asData, asList, deepClone } from "../shared/objects.ts";
import { isGM } from "../shared/permissions.ts";
import type { Change, Write } from "../shared/protocol.ts";
import { WriteRequest } from "./requests.ts";
import type { Store } from "./store.ts";

/** Each makes false one thing that Foundry is thought to do and does not promise. */
export const UNKIND = ["sorted-keys", "early-replies", "lossy-writes", "missed-updates", "no-pages", "jitter"] as const;
export type UnkindMode = (typeof UNKIND)[number];

const isPageUpdate = ({ kind, action }: Write): boolean => kind === "JournalEntryPage" && action === "update";
const entriesOf = (page: Data | undefined): Data => asData(asData(page?.system).entries);

/** The server's departures from its usual kindness. With no mode it makes none. */
export class Unkindness {
  /** By connection, the page updates that it has been due. */
  readonly #due = new WeakMap<object, number>();

  constructor(
    private readonly mode: UnkindMode | undefined,
    private readonly store: Store,
  ) {}

  /** How long a broadcast is kept back, which lets a later reply overtake it. */
  get broadcastLag(): number {
    return this.mode === "early-replies" ? 150 : 0;
  }

  /** Every fifth page update is lost on its way to a client that stays connected. */
  loses(connection: object, change: Change): boolean {
    if (this.mode !== "missed-updates" || !isPageUpdate(change)) return false;
    const due = (this.#due.get(connection) ?? 0) + 1;
    this.#due.set(connection, due);
    return due % 5 === 0;
  }

  loaded(journals: Data[]): Data[] {
    if (this.mode !== "sorted-keys") return journals;
    const copy = deepClone(journals);
    for (const page of copy.flatMap(({ pages }) => asList(pages))) {
      const sorted = Object.entries(entriesOf(page)).sort(([a], [b]) => (a < b ? -1 : 1));
      if (sorted.length) asData(page.system).entries = Object.fromEntries(sorted);
    }
    return copy;
  }

  /** Calls `commit` when the write is to be applied, which is usually at once. */
  schedule(request: unknown, commit: (accepted: (change: Change) => void) => void): void {
    const write = this.mode === "lossy-writes" && v.is(WriteRequest, request) && v.parse(WriteRequest, request);
    if (write && isPageUpdate(write)) setTimeout(commit, 40, this.#overwriter(write));
    else if (this.mode === "jitter") setTimeout(commit, Math.random() * 120, () => undefined);
    else commit(() => undefined);
  }

  forbids(user: Data, { kind, action }: Write): boolean {
    return this.mode === "no-pages" && kind === "JournalEntryPage" && action === "create" && !isGM(user);
  }

  /** The page is stored as it was read on the write's arrival, so entries written in between are gone. */
  #overwriter(write: Write): (change: Change) => void {
    const [{ _id } = {}] = write.data;
    const journals = this.store.world.stored.documents.JournalEntry;
    const page = journals.flatMap(({ pages }) => asList(pages)).find((each) => each._id === _id);
    const read = entriesOf(deepClone(page));
    return (change) => {
      const lost = Object.keys(entriesOf(page)).filter((key) => !(key in read || key in entriesOf(change.data[0])));
      const entries = Object.fromEntries(lost.map((key) => [`-=${key}`, null]));
      if (lost.length) this.store.commit({ change: { ...change, data: [{ _id, system: { entries } }] } });
    };
  }
}
