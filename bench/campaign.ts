// Campaigns of plausible play by the tests' random player, as the stored log would hold them.
import { idFor, PLAYERS, readyWorld } from "../scripts/ready-world.ts";
import { slimSnapshotOf, snapshotOf } from "../src/log/storage/format.ts";
import { packed } from "../src/log/storage/packing.ts";
import { withTexts } from "../src/log/storage/redact.ts";
import type { ChapterData } from "../src/log/storage/store.ts";
import { FORMAT } from "../src/log/storage/stored.ts";
import { emptyTable, type Table } from "../src/rules/core/state.ts";
import { playSession, type Action } from "../tests/unit/support/player.ts";
import { Random } from "../tests/unit/support/random.ts";

export const SESSION_LENGTH = 300;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/** The random player knows its seats as A to D, and its traits by short names. */
export const REAL_IDS = new Map([
  ...PLAYERS.flatMap((name, i): [string, string][] => [
    ["ABCD".charAt(i), idFor("user", name)],
    [`Actor.${"ABCD".charAt(i)}`, `Actor.${idFor("actor", name)}`],
  ]),
  ...["great", "good", "other", "weak"].map((trait): [string, string] => [trait, idFor("item", trait)]),
]);

const withRealIds = (json: string): string =>
  json.replace(/"([\w.]+)"/g, (whole, id: string) => (REAL_IDS.has(id) ? JSON.stringify(REAL_IDS.get(id)) : whole));

/** One chapter's moves, and the table that they leave. */
export interface Played {
  actions: Action[];
  table: Table;
}

/** As random as real ones, which no compression shortens. */
export const newId = (random: Random): string =>
  `e${Array.from({ length: 9 }, () => LETTERS.charAt(random.int(0, 61))).join("")}`;

export const firstTable = (): Table => ({ ...emptyTable(), welcomed: true });

/** The last of these chapters is the open one. */
export function chaptersOf(play: readonly Played[], table = firstTable()): ChapterData[] {
  const random = new Random(1);
  let ids: string[] = [];
  let count = 0;
  return play.map((played, at) => {
    // One move in twenty loses a race, and is stored under another key than its id.
    const keys = played.actions.map(({ id }) => (random.chance(0.05) ? newId(random) : id));
    const entries = played.actions.map(({ id, user, events }, i): [string, string] => [
      keys[i] ?? "",
      JSON.stringify({ v: FORMAT, id, after: keys[i - 1] ?? "", by: user, events }),
    ]);
    const closed = at > 0 && at < play.length - 1;
    const chapter = {
      number: at + 1,
      session: table.session.number,
      opened: true,
      root: at === 0,
      snapshot: closed ? slimSnapshotOf({ v: FORMAT, table, recent: [], count }) : snapshotOf(table, ids, count),
      entries: Object.fromEntries(entries),
    };
    table = played.table;
    ids = [...ids.slice(-1000), ...played.actions.map(({ id }) => id)];
    count += entries.length;
    return withTexts(chapter, withRealIds);
  });
}

/** Packs every closed chapter but the last, as a player's browser would have. */
export function withOldPacked(chapters: readonly ChapterData[]): Promise<ChapterData[]> {
  return Promise.all(
    chapters.map(async (chapter, i) =>
      i < chapters.length - 2 ? { ...chapter, snapshot: "", entries: {}, packed: await packed(chapter) } : chapter,
    ),
  );
}

export function worldWith(chapters: readonly ChapterData[]): Record<string, object[]> {
  const world = readyWorld();
  const pages = chapters.map((system) => ({ name: String(system.number), type: "chapter", system }));
  return { ...world, JournalEntry: [{ ...world.JournalEntry?.[0], pages }] };
}

const random = new Random(2027);
const played: Played[] = [];

/** Cards and little else. The last session has ended. A shorter campaign is the start of a longer, and is played once. */
export function campaign(sessions: number): ChapterData[] {
  while (played.length < sessions)
    played.push(playSession(random, SESSION_LENGTH, played.at(-1)?.table ?? firstTable(), "", () => newId(random)));
  return chaptersOf(played.slice(0, sessions));
}
