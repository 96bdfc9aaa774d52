import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { chromium, type Locator, type Page } from "@playwright/test";
import { startPractice, type Practice, type Seed } from "../practice/server/index.ts";
import { findBrowser } from "../scripts/browsers.ts";
import { output } from "../scripts/folders.ts";

export type Row = [what: string, target: string, measured: string];

export interface Bench {
  server: Practice;
  /** The stage is put away, unless the `view` is "sidebar". Then it opens by itself, as it does for a player. */
  join: (name: string, view?: "chat" | "sidebar") => Promise<Page>;
}

/** Times the bundle's own start-up: from the stand-in's last step before importing it, and then in each of its hooks. */
function timeStartUp(): void {
  const bench = { startUp: 0 };
  Object.assign(globalThis, { bench });
  // With Playwright listening, a line in the console waits until it has been told all that came over the socket.
  console.info = () => undefined;
  let hooks: BenchGlobals["Hooks"] | undefined;
  Object.defineProperty(globalThis, "Hooks", {
    get: () => hooks,
    set(real: BenchGlobals["Hooks"]) {
      let importing: number | undefined = performance.now();
      const once = (name: string, listener: () => void): unknown => {
        if (importing) bench.startUp += performance.now() - importing;
        importing = undefined;
        if (!["init", "setup", "ready"].includes(name)) return real.once(name, listener);
        return real.once(name, () => {
          const start = performance.now();
          listener();
          bench.startUp += performance.now() - start;
        });
      };
      hooks = new Proxy(real, { get: (target, key): unknown => (key === "once" ? once : Reflect.get(target, key)) });
    },
  });
}

export async function ready(page: Page): Promise<void> {
  await page.waitForFunction(() => "game" in globalThis && game.ready);
}

export async function atTable<T>(seed: Seed, run: (bench: Bench) => Promise<T>): Promise<T> {
  const data = await mkdtemp(joinPath(tmpdir(), "orbit-bench-"));
  const server = await startPractice({ data, seed, system: output.dist, client: joinPath(output.lib, "practice") });
  const browser = await chromium.launch({ executablePath: findBrowser("chromium") });
  const join = async (name: string, view = "chat"): Promise<Page> => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" });
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => console.error(`${name}: ${error.message}`));
    // tsx wraps named functions in this helper, also those that are sent to a page.
    await page.addInitScript("globalThis.__name = (fn) => fn");
    await page.addInitScript(timeStartUp);
    await page.addInitScript('if (location.port) localStorage["practice.toured"] = "true"');
    await page.goto(`${server.url}/game?user=${name}&${view}`);
    await ready(page);
    return page;
  };
  try {
    return await run({ server, join });
  } finally {
    await browser.close();
    await server.close();
    await rm(data, { recursive: true });
  }
}

export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))] ?? NaN;
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);
export const ms = (time: number): string => `${time.toFixed(time < 20 ? 1 : 0)} ms`;
export const kb = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
export const times = (ratio: number): string => `${ratio.toFixed(2)}×`;

export async function repeat<T>(count: number, run: (i: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let i = 0; i < count; i++) results.push(await run(i));
  return results;
}

export async function timed(run: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await run();
  return performance.now() - start;
}

/** What `run` resolves to, and the longest that the page's timers were held up until its result had been drawn. */
export async function stallDuring<T>(page: Page, run: () => Promise<T>): Promise<[T, number]> {
  await page.evaluate(() => {
    let [last, longest] = [performance.now(), 0];
    const beat = (): number => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      return longest;
    };
    const timer = setInterval(beat, 10);
    bench.stalls = {
      restart: () => void ([last, longest] = [performance.now(), 0]),
      async stop() {
        for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
        clearInterval(timer);
        return beat();
      },
    };
  });
  const result = await run();
  return [result, await page.evaluate(() => bench.stalls?.stop() ?? NaN)];
}

export async function slowDown(page: Page, rate: number): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
}

/** Waits until the page has had next to nothing to do for a while, and resolves to the time that it worked until then. */
export async function untilIdle(page: Page, pause = 500): Promise<number> {
  const inspector = await page.context().newCDPSession(page);
  await inspector.send("Performance.enable", { timeDomain: "threadTicks" });
  for (let [worked, waited] = [0, 0]; waited < 120_000; waited += pause) {
    await page.waitForTimeout(pause);
    const { metrics } = await inspector.send("Performance.getMetrics");
    const now = 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
    if (now - worked < pause / 25) return now;
    worked = now;
  }
  throw new Error("The page never became idle.");
}

/** In milliseconds. */
export const NOTICEABLE = 100;

/** A time, and after it the longest stall, if a player would notice that. */
export function withStall([time, stall]: [number, number]): string {
  return `${time.toFixed(0)}${stall > NOTICEABLE ? ` (${stall.toFixed(0)})` : ""}`;
}

/** Inside the page: from a click, or from typing, until `selector` matches something `holding` this text, laid out. */
export function untilShown(control: Locator, selector: string, typed?: string, holding = ""): Promise<number> {
  return control.evaluate(
    (element: HTMLTextAreaElement, { selector, typed, holding }) =>
      new Promise<number>((resolve, reject) => {
        // Finding the control was the benchmark's work.
        bench.stalls?.restart();
        const start = performance.now();
        setTimeout(() => reject(new Error(`Nothing came to match ${selector}.`)), 60_000);
        const watcher = new MutationObserver(() => {
          const shown = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(holding));
          if (!shown?.getBoundingClientRect()) return;
          watcher.disconnect();
          resolve(performance.now() - start);
        });
        watcher.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
        if (typed === undefined) {
          element.click();
          return;
        }
        element[element.isContentEditable ? "textContent" : "value"] = typed.trimEnd();
        element.dispatchEvent(new Event("input", { bubbles: true }));
        if (typed.endsWith("\n")) element.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      }),
    { selector, typed, holding },
  );
}

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole("button", { name, exact: true }).first();

/** The button for one of the three places. */
export const place = (page: Page, name: string): Locator => button(page.locator(".ot-tabs"), name);

/** Opens the menu, and returns one of its buttons. */
export async function inMenu(page: Page, name: string): Promise<Locator> {
  await page.locator(".ot-menu > button").click();
  return button(page.locator(".ot-menu"), name);
}

export function submit(page: Page, command: object): Promise<{ status: string }> {
  return page.evaluate((command) => game.system.api.submit(command), command);
}

/** The usual time of a reload, and of our start-up within it. */
export async function reloading(page: Page, samples: number): Promise<Record<"load" | "startUp", number>> {
  const loads = await repeat(samples, async () => {
    const load = await timed(() => page.reload().then(() => ready(page)));
    return { load, startUp: await page.evaluate(() => bench.startUp) };
  });
  return { load: median(loads.map((each) => each.load)), startUp: median(loads.map((each) => each.startUp)) };
}

/** The usual time that a move takes until it is stored, for a player who takes the chair. */
export async function oneAction(page: Page): Promise<number> {
  await submit(page, { type: "moveChair" });
  const time = async (title: string): Promise<number> => {
    const start = performance.now();
    const { status } = await game.system.api.submit({ type: "nameScene", title });
    if (status !== "done") throw new Error(`The action was ${status}.`);
    return performance.now() - start;
  };
  return median(await repeat(40, (i) => page.evaluate(time, `Scene ${i}`)));
}

/** Opens or closes the user's own sheet. */
export function showSheet(page: Page, open: boolean): Promise<void> {
  return page.evaluate(async (open) => {
    const { sheet } = game.user.character;
    await (open ? sheet.render({ force: true }) : sheet.close());
  }, open);
}
