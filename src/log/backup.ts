import * as v from "valibot";
import { byId } from "../rules/core/lists.ts";
import { openProcedures } from "../rules/core/procedures.ts";
import { Table } from "../rules/core/state.ts";
import { Count, Flag, Id, Rating, whole } from "../rules/core/values.ts";
import type { ChapterData } from "./store.ts";
import { FORMAT, isNewer, JsonText, parseStored } from "./stored.ts";

export const LARGEST_FILE = 200 * 1024 * 1024;
const KIND = "orbit-table";

// As lenient as Foundry, which sets no limit on a name, so that no character is left out of an export.
const document = { name: v.pipe(v.string(), v.nonEmpty()), img: v.nullable(v.string()) };
const item = { ...document, _id: v.pipe(v.string(), v.regex(/^[a-z\d]{16}$/i)) };

/** Foundry would read any other key as a path or an operator. The log never writes one. */
const PLAIN_KEY = /^(?![-=]=|__proto__$)[^.]+$/;

const Item = v.variant("type", [
  v.object({
    ...item,
    type: v.literal("trait"),
    system: v.object({ rating: Rating, weakness: Flag, description: v.string() }),
  }),
  v.object({
    ...item,
    type: v.literal("option"),
    system: v.object({ slot: v.nullable(whole(0, 5)), effect: v.string() }),
  }),
]);

/** A seat's character. `id` is the UUID that its wounds are kept by. */
export const SavedCharacter = v.object({
  ...document,
  seat: Id,
  id: Id,
  system: v.object({ concept: v.string(), notes: v.string() }),
  items: v.array(Item),
});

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
    return { number, session, root, snapshot, entries: pairs.filter(([key, text]) => text && PLAIN_KEY.test(key)) };
  });
  const file = JSON.stringify({ kind: KIND, v: FORMAT, table, characters, chapters: saved } satisfies v.InferOutput<
    typeof File
  >);
  return file.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function readBackup(text: string): Backup | BadFile {
  if (!/"kind"\s*:\s*"orbit-table"/.test(text)) return "notOurs";
  const file = parseStored("backup", File, text);
  if (file === "newer") return file;
  if (file === "unreadable") return v.safeParse(JsonText, text).success ? "broken" : "cutOff";
  if (!isCoherent(file)) return "broken";
  const parts = file.chapters.flatMap(({ snapshot, entries }) => [snapshot, ...entries.map(([, entry]) => entry)]);
  if (parts.some(isNewer)) return "newer";
  const chapters = file.chapters.map((chapter) => ({
    ...chapter,
    opened: true,
    entries: Object.fromEntries(chapter.entries),
  }));
  return { table: file.table, characters: file.characters, chapters };
}

/** What the schema cannot see: lists that are looked up by id, and the seats that the table refers to. */
function isCoherent({ table, characters, chapters }: v.InferOutput<typeof File>): boolean {
  const { seats, elements, requests, wounds, narrator, scene } = table;
  const procedures = openProcedures(table);
  const idsOf = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id);
  const parties = procedures.map(({ seats }) => seats);
  const keys: unknown[][] = [
    ...[seats, elements, requests, wounds].map(idsOf),
    ...parties,
    characters.map(({ seat }) => seat),
    chapters.map(({ number }) => number),
  ];
  const named = [narrator ?? [], scene.actors, ...parties].flat();
  return keys.every((list) => new Set(list).size === list.length) && named.every((seat) => byId(seats, seat));
}

/** Gives users and characters the ids that they have in this world, wherever the record names them. */
export function renamed({ table, characters, chapters }: Backup, ids: ReadonlyMap<string, string>): Backup {
  const changes = new Map(
    [...ids].filter(([from, to]) => from !== to).map(([from, to]) => [JSON.stringify(from), JSON.stringify(to)]),
  );
  // Each JSON string whole, in one pass, so that two seats can swap.
  const rename = (json: unknown): string =>
    String(json).replace(/"(?:[^"\\]|\\.)*"?/g, (string) => changes.get(string) ?? string);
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
