// Every export carries what lies face down, and a Gamemaster's also what the others have prepared. That part is packed,
// so that no screen or text editor shows it.
import * as v from "valibot";
import { reporting } from "../../report.ts";
import { PreparedList, type Prepared } from "../../rules/preparation/state.ts";
import { gunzipped, gzipped } from "../storage/gzip.ts";
import { FORMAT, parseStored } from "../storage/stored.ts";
import { hasTooManyValues, LARGEST_FILE, type BadFile } from "./file-faults.ts";
import type { Backup } from "./file.ts";
import { SavedPictures } from "../../rules/core/saved-pictures.ts";

/** An owner is a user who has prepared something. An owner with no seat can only be recognised by name. */
const Owner = v.object({ id: v.string(), name: v.string(), gamemaster: v.boolean() });
export type Owner = v.InferOutput<typeof Owner>;

const Packed = v.object({
  table: v.object({ preparation: PreparedList }),
  owners: v.array(Owner),
  /** The ids of these items and of the export's readable ones, in the order that they stood in. */
  order: v.optional(v.array(v.string()), []),
  pictures: v.optional(SavedPictures),
});

export function packPreparation(
  preparation: readonly Prepared[],
  owners: readonly Owner[],
  pictures?: SavedPictures,
  order?: readonly string[],
): Promise<string> {
  return gzipped(JSON.stringify({ v: FORMAT, table: { seats: [], preparation }, owners, pictures, order }));
}

/** Puts the packed preparation back into a backup's table. There are no `owners` in an export that has none packed. */
export async function withPackedPreparation({
  packed,
  ...backup
}: Backup): Promise<(Backup & { owners?: Owner[] }) | BadFile> {
  if (!packed) return backup;
  const text = await gunzipped(packed, LARGEST_FILE).catch(reporting("An export's packed preparation cannot be read"));
  const read = text === undefined || hasTooManyValues(text) ? "unreadable" : parseStored("backup", Packed, text);
  if (typeof read === "string") return { fault: "broken", path: "packed" };
  const places = new Map(read.order.map((id, i) => [id, i]));
  const preparation = [...backup.table.preparation, ...read.table.preparation].sort(
    (a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0),
  );
  return {
    ...backup,
    table: { ...backup.table, preparation },
    pictures: { ...backup.pictures, ...read.pictures },
    owners: read.owners,
  };
}
