import { emptyTable, type Table } from "../src/rules/core/state.ts";
import { PLAYERS, readyWorld } from "../scripts/ready-world.ts";
import { plausiblePlay } from "../tests/unit/support/player.ts";
import { Random } from "../tests/unit/support/random.ts";
import { REAL_IDS, SESSION_LENGTH } from "./campaign.ts";
import { atTable, kb, median, repeat, submit, type Row } from "./harness.ts";

const SHORT_IDS = new Map([...REAL_IDS].map(([short, real]) => [real, short]));

function withIds<T>(data: T, ids: ReadonlyMap<string, string>): T {
  return JSON.parse(
    JSON.stringify(data),
    (_, value: unknown) => (typeof value === "string" && ids.get(value)) || value,
  ) as T;
}

/** One session through the API of four real clients, with the server counting what they write. */
export function writes(): Promise<Row[]> {
  return atTable(readyWorld({ ...emptyTable(), welcomed: true }), async ({ server, join }) => {
    const pages = await repeat(PLAYERS.length, (i) => join(PLAYERS[i] ?? ""));
    const random = new Random(7);
    const actions: { log: number[]; messages: number }[] = [];
    let table: Table = emptyTable();
    while (actions.length < SESSION_LENGTH) {
      const { user, command } = plausiblePlay(withIds(table, SHORT_IDS), random, 0);
      const page = pages["ABCD".indexOf(user)];
      if (!page) throw new Error(`The random player chose the unknown seat ${user}.`);
      await page.evaluate("practice.caughtUp()");
      const before = server.writes.length;
      const { status } = await submit(page, withIds(command, REAL_IDS));
      table = await page.evaluate(() => game.system.api.table());
      // For any card to be posted.
      await new Promise((resolve) => setTimeout(resolve, 60));
      const made = server.writes.slice(before);
      const log = made.filter(({ kind }) => kind === "JournalEntryPage").map(({ bytes }) => bytes);
      // A session's start also turns the page.
      if (status === "done" && command.type !== "startSession")
        actions.push({ log, messages: made.length - log.length });
    }
    const sizes = actions.flatMap(({ log }) => log);
    const most = (count: (action: (typeof actions)[number]) => number): number => Math.max(...actions.map(count));
    const stored = server.documents("JournalEntry").flatMap(({ pages }) => pages as { system: { entries: object } }[]);
    const cards = server.documents("ChatMessage").map((message) => JSON.stringify(message).length);
    return [
      [
        "Log writes per uncontested action",
        "1, under 1 KB",
        `at most ${most(({ log }) => log.length)}; median ${median(sizes)} B, largest ${Math.max(...sizes)} B`,
      ],
      [
        "Chat messages per action",
        "≤ 1",
        `at most ${most(({ messages }) => messages)}; the largest is ${kb(Math.max(...cards))}`,
      ],
      [
        `Stored for a session of ${SESSION_LENGTH} actions`,
        "≤ 100 KB",
        kb(Buffer.byteLength(JSON.stringify(stored.map(({ system }) => system.entries)))),
      ],
    ];
  });
}
