import * as v from "valibot";
import { openProcedures } from "../../rules/core/procedures.ts";
import { Table } from "../../rules/core/state.ts";
import { Count, Flag } from "../../rules/core/values.ts";
import type { ChapterData } from "../storage/store.ts";
import { FORMAT, isNewer, parseStored } from "../storage/stored.ts";
import { SavedPictures } from "../../rules/core/saved-pictures.ts";
import { SavedCharacter } from "./characters.ts";
import { FILE_LIMITS, hasTooManyValues, LARGEST_FILE, syntaxFault, type BadFile } from "./file-faults.ts";

const KIND = "orbit-table";

/** Foundry would read any other key as a path or an operator. The log never writes one. */
const PLAIN_KEY = /^(?![-=]=|__proto__$)[^.]+$/;

// Entries are pairs in the file, since their order matters and an editor may sort an object's keys.
const SavedChapter = v.object({
  number: Count,
  session: Count,
  root: Flag,
  snapshot: v.string(),
  entries: v.array(v.tuple([v.pipe(v.string(), v.regex(PLAIN_KEY)), v.string()])),
});

const File = v.object({
  v: v.literal(FORMAT),
  kind: v.literal(KIND),
  table: Table,
  characters: v.array(SavedCharacter),
  chapters: v.array(SavedChapter),
  pictures: v.optional(SavedPictures),
  /** Says in words what a player's export leaves out. */
  leftOut: v.optional(v.string()),
  /** This holds what the exporter may not read. See `others-preparation.ts`. */
  packed: v.optional(v.string()),
});

type File = v.InferOutput<typeof File>;

/** A backup holds a table's state, its characters, and the chapters that its story and ledgers come from. */
export interface Backup {
  table: Table;
  characters: SavedCharacter[];
  chapters: ChapterData[];
  pictures?: SavedPictures | undefined;
  leftOut?: string | undefined;
  packed?: string | undefined;
}

/** Escapes everything but ASCII, so that the file survives being saved again in any code page. */
function asciiJson(data: object): string {
  return JSON.stringify(data).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Returns the JSON for one chapter of an export. */
export function writeChapter({ number, session, root, snapshot, entries }: ChapterData): string {
  const pairs = Object.entries(entries).map(([key, text]): [string, string] => [key, String(text)]);
  const kept = pairs.filter(([key, text]) => text && PLAIN_KEY.test(key));
  return asciiJson({ number, session, root, snapshot, entries: kept } satisfies File["chapters"][number]);
}

/** Takes chapters that `writeChapter` has written, since writing a long campaign in one go would freeze the page. */
export function writeBackup(
  { table, characters, pictures, leftOut, packed }: Omit<Backup, "chapters">,
  chapters: readonly string[],
): string {
  const head = asciiJson({ kind: KIND, v: FORMAT, leftOut, table, characters, pictures, packed } satisfies Omit<
    File,
    "chapters"
  >);
  return `${head.slice(0, -1)},"chapters":[${chapters.join()}]}`;
}

/** Returns a fault if the text is too large for a browser to parse safely. */
export function sizeFault(text: string): BadFile | undefined {
  if (text.length > LARGEST_FILE) return { fault: "tooLarge", max: FILE_LIMITS.megabytes };
  return hasTooManyValues(text) ? { fault: "tooManyParts", max: FILE_LIMITS.values } : undefined;
}

function parseFile(text: string): File | BadFile {
  const json = parseStored("backup", v.looseObject({}), text);
  if (json === "newer") return { fault: json };
  if (json === "unreadable") return syntaxFault(text) ?? { fault: "broken", path: "v" };
  const { success, output, issues } = v.safeParse(File, json, { abortEarly: true });
  return success ? output : { fault: "broken", path: v.getDotPath(issues[0])?.slice(0, 200) ?? "" };
}

export function readBackup(text: string): Backup | BadFile {
  if (!/"kind"\s*:\s*"orbit-table"/.test(text)) return { fault: "notOurs" };
  const file = sizeFault(text) ?? parseFile(text);
  if ("fault" in file) return file;
  const { table, characters } = file;
  for (const [list, max] of [
    [table.seats, FILE_LIMITS.seats],
    [characters, FILE_LIMITS.characters],
    [file.chapters, FILE_LIMITS.chapters],
  ] as const) {
    if (list.length > max) return { fault: "tooManyParts", max };
  }
  const path = incoherence(file);
  if (path) return { fault: "broken", path };
  // Snapshots and entries are JSON inside strings, so the checks on the file have not looked into them.
  const parts = file.chapters.flatMap(({ snapshot, entries }) => [snapshot, ...entries.map(([, entry]) => entry)]);
  if (parts.some(hasTooManyValues)) return { fault: "tooManyParts", max: FILE_LIMITS.values };
  if (parts.some(isNewer)) return { fault: "newer" };
  const chapters = file.chapters.map((chapter) => ({
    ...chapter,
    opened: true,
    entries: Object.fromEntries(chapter.entries),
  }));
  return {
    table,
    characters,
    chapters,
    ...(file.pictures && { pictures: file.pictures }),
    ...(file.packed && { packed: file.packed }),
  };
}

/** Returns the path of the first fault that the schema cannot see, such as a repeated id or an unknown seat. */
function incoherence({ table, characters, chapters }: File): string | undefined {
  const unique = (keys: readonly unknown[]): boolean => new Set(keys).size === keys.length;
  const seats = new Set(table.seats.map(({ id }) => id));
  const known = (ids: readonly string[]): boolean => ids.every((id) => seats.has(id));
  const checks: (readonly [string, boolean])[] = [
    ...(["seats", "elements", "requests", "wounds"] as const).map(
      (list) => [`table.${list}`, unique(table[list].map(({ id }) => id))] as const,
    ),
    ...openProcedures(table).map(({ kind, seats }) => [`table.${kind}`, unique(seats) && known(seats)] as const),
    ["table.narrator", known([table.narrator ?? []].flat())],
    ["table.scene", known(table.scene.actors)],
    ["characters", unique(characters.flatMap(({ seat }) => seat ?? []))],
    ["chapters", unique(chapters.map(({ number }) => number))],
  ];
  return checks.find(([, holds]) => !holds)?.[0];
}
