// A table that no Gamemaster visits: what it sends, writes and waits for as it grows.
import { idFor, readyTable, readyWorld } from "../scripts/ready-world.ts";
import { campaign, withOldPacked, worldWith } from "./campaign.ts";
import {
  atTable,
  kb,
  median,
  ms,
  oneAction,
  reloading,
  repeat,
  submit,
  times,
  type Bench,
  type Row,
} from "./harness.ts";

const ROUND_TRIP = 300;

type Figures = Record<"sent" | "startUp" | "load" | "heap" | "action", number>;

async function measure({ server, join }: Bench): Promise<Figures> {
  const page = await join("North");
  const sent = Buffer.byteLength(JSON.stringify(server.documents("JournalEntry")));
  const { load, startUp } = await reloading(page, 11);
  const inspector = await page.context().newCDPSession(page);
  await inspector.send("HeapProfiler.collectGarbage");
  const { usedSize: heap } = await inspector.send("Runtime.getHeapUsage");
  return { sent, startUp, load, heap, action: await oneAction(page) };
}

/** The first turn writes a large story whole, and the second is what every later one costs. */
function turns(count: number): Promise<string> {
  const element = {
    kind: "thing" as const,
    note: "An ordinary note. ".repeat(25),
    traits: [],
    by: "West",
    session: 1,
    scene: 1,
  };
  const elements = Array.from({ length: count }, (_, i) => ({ ...element, id: `s${i}`, name: `Thing ${i}` }));
  const table = readyTable();
  const house = { ...table.house, rotation: "fixed" as const };
  return atTable(
    readyWorld({ ...table, house, elements, narrator: idFor("user", "West") }),
    async ({ server, join }) => {
      const page = await join("West");
      const [first = [], later = []] = await repeat(2, async (i) => {
        await submit(page, { type: "establish", name: `New ${i}` });
        const from = server.writes.length;
        await submit(page, { type: "startSession" });
        await page.waitForFunction((number) => game.system.api.table().session.number >= number, i + 1);
        return server.writes.slice(from).map(({ bytes }) => bytes);
      });
      const sum = (sizes: number[]): string => kb(sizes.reduce((all, each) => all + each, 0));
      return `${sum(later)}; the first turn ${sum(first)}, in writes of up to ${kb(Math.max(...first))}`;
    },
  );
}

function reconnecting(): Promise<number> {
  return atTable(readyWorld(), async ({ server, join }) => {
    const page = await join("West");
    server.setDelay("West", ROUND_TRIP);
    const samples = await repeat(5, async () => {
      await page.evaluate("game.socket.disconnect(); 0");
      return page.evaluate<number>(`new Promise((resolve) => {
        game.socket.connect().once("connect", () => {
          const start = performance.now();
          const hook = Hooks.on("updateJournalEntryPage", () => (Hooks.off("updateJournalEntryPage", hook), resolve(performance.now() - start)));
          game.system.api.submit({ type: "nameScene", title: String(start) });
        });
      })`);
    });
    // Less the round trip of the move that shows it to be playable.
    return median(samples) / ROUND_TRIP - 1;
  });
}

export async function unhosted(): Promise<Row[]> {
  const after = async (sessions: number): Promise<Figures> =>
    atTable(worldWith(await withOldPacked(campaign(sessions))), measure);
  const [two, long] = [await after(2), await after(200)];
  const against = (key: keyof Figures, unit = ms): string =>
    `${unit(long[key])} against ${unit(two[key])}, ${times(long[key] / two[key])}`;
  return [
    ["With no Gamemaster ever: log sent on joining after 200 sessions", "≤ 2,500 KB", kb(long.sent)],
    ["… start-up, against 2 sessions", "≤ 1.2×", against("startUp")],
    ["… the whole page's load", "", against("load")],
    ["… the whole page's heap", "", against("heap", kb)],
    ["… one action, against 2 sessions", "≤ 1.2×", against("action")],
    ["Written when a chapter turns, with 2,000 elements", "no write over 1 MB", await turns(2000)],
    ["… with 19,990", "no more", await turns(19_990)],
    ["From reconnecting to playable", "≤ 3 round trips", `${(await reconnecting()).toFixed(1)} round trips`],
  ];
}
