import * as v from "valibot";
import { Table } from "../rules/state.ts";
import { Count, Flag, Id, Name, Rating, whole } from "../rules/values.ts";
import { FORMAT, parseSnapshot, parseStored } from "./format.ts";
import type { ChapterData } from "./store.ts";

export const LARGEST_FILE = 200 * 1024 * 1024;
const KIND = "orbit-table";

const Item = v.variant("type", [
  v.object({
    type: v.literal("trait"),
    name: Name,
    system: v.object({ rating: Rating, weakness: Flag, description: v.string() }),
  }),
  v.object({
    type: v.literal("option"),
    name: Name,
    system: v.object({ slot: v.nullable(whole(0, 5)), effect: v.string() }),
  }),
]);

/** A seat's character. `id` is the UUID that its wounds are kept by. */
export const SavedCharacter = v.object({
  seat: Id,
  id: Id,
  name: Name,
  img: v.nullable(v.string()),
  system: v.object({ concept: v.string(), notes: v.string() }),
  items: v.array(Item),
});

// Entries are pairs in the file, since their order matters and an editor may sort an object's keys.
const SavedChapter = v.object({
  number: Count,
  session: Count,
  root: Flag,
  snapshot: v.string(),
  entries: v.array(v.tuple([v.pipe(v.string(), v.regex(/^[a-z]\w*$/i)), v.string()])),
});

const File = v.object({
  v: v.literal(FORMAT),
  kind: v.literal(KIND),
  table: Table,
  characters: v.array(SavedCharacter),
  chapters: v.array(SavedChapter),
});

export type SavedCharacter = v.InferOutput<typeof SavedCharacter>;

/** A whole table: how it stands, its players' characters, and the chapters that its recaps and ledgers come from. */
export interface Backup {
  table: Table;
  characters: SavedCharacter[];
  chapters: ChapterData[];
}

export type BadFile = "notOurs" | "cutOff" | "broken" | "newer";

/** Pure ASCII, so that it survives being saved again in any code page. */
export function writeBackup({ table, characters, chapters }: Backup): string {
  const saved = chapters.map(({ number, session, root, snapshot, entries }) => {
    const pairs = Object.entries(entries).map(([key, text]): [string, string] => [key, String(text)]);
    return { number, session, root, snapshot, entries: pairs.filter(([, text]) => text) };
  });
  const file = JSON.stringify({ kind: KIND, v: FORMAT, table, characters, chapters: saved } satisfies v.InferOutput<
    typeof File
  >);
  return file.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function readBackup(text: string): Backup | BadFile {
  if (!/"kind"\s*:\s*"orbit-table"/.test(text)) return "notOurs";
  const file = parseStored(File, text);
  if (file === "newer") return file;
  if (file === "unreadable") return isJson(text) ? "broken" : "cutOff";
  const unique = (values: unknown[]): boolean => new Set(values).size === values.length;
  if (!unique(file.table.seats.map(({ id }) => id)) || !unique(file.chapters.map(({ number }) => number)))
    return "broken";
  if (file.chapters.some(({ snapshot }) => parseSnapshot(snapshot) === "newer")) return "newer";
  const chapters = file.chapters.map((chapter) => ({
    ...chapter,
    opened: true,
    entries: Object.fromEntries(chapter.entries),
  }));
  return { table: file.table, characters: file.characters, chapters };
}

function isJson(text: string): boolean {
  return parseStored(v.pipe(v.unknown(), v.transform(Boolean)), text) !== "unreadable";
}

/** Gives users and characters the ids that they have in this world, wherever the record names them. */
export function renamed({ table, characters, chapters }: Backup, ids: ReadonlyMap<string, string>): Backup {
  const changes = new Map(
    [...ids].filter(([from, to]) => from !== to).map(([from, to]) => [JSON.stringify(from), JSON.stringify(to)]),
  );
  // Each JSON string whole, in one pass, so that two seats can swap.
  const rename = (json: unknown): string =>
    String(json).replace(/"(?:[^"\\]|\\.)*"/g, (string) => changes.get(string) ?? string);
  if (!changes.size) return { table, characters, chapters };
  return {
    table: v.parse(Table, JSON.parse(rename(JSON.stringify(table)))),
    characters,
    chapters: chapters.map((chapter) => ({
      ...chapter,
      snapshot: rename(chapter.snapshot),
      entries: Object.fromEntries(Object.entries(chapter.entries).map(([key, text]) => [key, rename(text)])),
    })),
  };
}
