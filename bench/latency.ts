import type { Page } from "@playwright/test";
import { PLAYERS, readyWorld } from "../scripts/ready-world.ts";
import { atTable, median, ms, percentile, repeat, showSheet, times, type Row } from "./harness.ts";

const ROUND_TRIP = 100;
const SLOW_ROUND_TRIP = 300;
const SAMPLES = 30;
const CHANNEL = "system.orbit-table";

/** Resolves in the first frame after a change arrives. `work` runs from the socket's event to the end of layout. */
function watch(page: Page, what: "card" | "journal"): Promise<void> {
  return page.evaluate((what) => {
    bench.seen = new Promise((resolve) => {
      let arrived = 0;
      game.socket.prependAny(() => (arrived ||= performance.now()));
      const changed = (): void => {
        document.body.getBoundingClientRect();
        const work = performance.now() - arrived;
        requestAnimationFrame(() => resolve({ at: performance.timeOrigin + performance.now(), work }));
      };
      const watcher = new MutationObserver(() => {
        watcher.disconnect();
        changed();
      });
      const card = document.querySelector(".ot-live .ot-card");
      if (what === "journal") Hooks.once("updateJournalEntry", changed);
      else if (card) watcher.observe(card, { subtree: true, attributeFilter: ["data-as"] });
    });
  }, what);
}

export function latency(): Promise<Row[]> {
  const world = readyWorld();
  const journals = [...(world.JournalEntry ?? []), { name: "Bare", ownership: { default: 3 } }];
  return atTable({ ...world, JournalEntry: journals }, async ({ server, join }) => {
    const [north, gamemaster] = [await join("North"), await join("Gamemaster")];
    const others = await repeat(3, (i) => join(PLAYERS[i + 1] ?? ""));
    const players = [north, ...others];
    await gamemaster.evaluate(
      (channel) =>
        game.socket.on(channel, (flags) => void game.journal.getName("Bare").update({ flags: { world: flags } })),
      CHANNEL,
    );
    await showSheet(north, true);
    await north.locator(".ot-traits .ot-chip > button").first().click();
    for (const page of players) await page.locator(".ot-live .ot-chip").first().waitFor();
    for (const name of [...PLAYERS, "Gamemaster"]) server.setDelay(name, ROUND_TRIP);

    const sample = async (
      way: "ours" | "bare" | "relay",
      n: number,
    ): Promise<{ all: number; own: number; work: number[] }> => {
      for (const page of players) await watch(page, way === "ours" ? "card" : "journal");
      const at = await north.evaluate(
        ({ way, n, channel }) => {
          const start = performance.now();
          if (way === "bare") void game.journal.getName("Bare").update({ flags: { world: { n } } });
          else if (way === "relay") game.socket.emit(channel, { n: -n });
          else {
            document.querySelector<HTMLElement>(".ot-live .ot-chip .ot-icon")?.click();
          }
          return performance.timeOrigin + start;
        },
        { way, n, channel: CHANNEL },
      );
      const seen = await Promise.all(players.map((page) => page.evaluate(() => bench.seen)));
      return {
        all: Math.max(...seen.map((each) => each.at)) - at,
        own: (seen[0]?.at ?? NaN) - at,
        work: seen.slice(1).map(({ work }) => work),
      };
    };

    // Interleaved, so that a busy moment on the machine hits all three alike.
    const runs = await repeat(SAMPLES, async (i) => ({
      ours: await sample("ours", i),
      bare: await sample("bare", i + 1),
      relay: await sample("relay", i + 1),
    }));
    const [ours = 0, bare = 0, relay = 0] = (["ours", "bare", "relay"] as const).map((way) =>
      median(runs.map((run) => run[way].all)),
    );
    // Players do not share a processor, so the work in one browser is also timed with the others gone.
    for (const page of [gamemaster, ...players.splice(2)]) await page.close();
    const pairs = await repeat(SAMPLES, async (i) => ({
      ours: await sample("ours", i),
      bare: await sample("bare", -i - 1),
    }));
    const [oursInTwo = 0, bareInTwo = 0] = (["ours", "bare"] as const).map((way) =>
      median(pairs.map((pair) => pair[way].all)),
    );
    const alone = pairs.map((pair) => pair.ours);
    server.setDelay("North", SLOW_ROUND_TRIP);
    const slow = await repeat(SAMPLES / 3, async (i) => {
      const { own } = await sample("ours", i);
      await north.locator('.ot-live [aria-busy="true"]').waitFor({ state: "detached" });
      return own;
    });

    const slowest = (samples: number[]): string => ms(percentile(samples, 0.95));
    const together = runs.map((run) => run.ours);
    const work = (samples: typeof alone): string => slowest(samples.flatMap((each) => each.work));
    return [
      [
        `Click to all four screens, ${ROUND_TRIP} ms round trip`,
        "≤ 1.1× a bare update",
        `${ms(ours)}, ${times(ours / bare)} a bare update (${ms(bare)})`,
      ],
      ["… with two browsers, one for each core", "", `${ms(oursInTwo)}, ${times(oursInTwo / bareInTwo)}`],
      ["… a minimal Gamemaster relay", "", `${ms(relay)}, ${times(relay / bare)}`],
      [`Your own click to the frame that shows it, ${SLOW_ROUND_TRIP} ms round trip`, "one frame", ms(median(slow))],
      [
        "Update to laid-out card, 95th percentile",
        "≤ 16 ms",
        `${work(together)} with five browsers, ${work(alone)} with two`,
      ],
    ];
  });
}
