import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { type Page, test as base, expect } from "@playwright/test";
import { type Practice, type PracticeOptions, type Seed, startPractice } from "../../../practice/server/index.ts";
import { ready } from "./page.ts";
import { sparePages } from "./spare-pages.ts";
import "./stacks.ts";

export type { Seed };

export interface Table extends Practice {
  /** Stops the server and starts it again on the same data and port. */
  restart(): Promise<void>;
}

export interface JoinOptions {
  theme?: "light" | "dark";
  language?: string;
  dice3d?: boolean;
  manualDice?: boolean;
  /** Starts with the sidebar collapsed on every load, as Foundry does. */
  collapsed?: boolean;
  /** False for a browser in which core has yet to give its welcome tour. */
  toured?: boolean;
  /** Round trip in milliseconds, once joined. */
  delay?: number;
  /** Opens another tab of this page's browser, which shares its local storage. */
  beside?: Page;
  /** A table from `openTable`, in place of the test's own. */
  table?: Table;
}

interface Options {
  seed: Seed;
  generation: 13 | 14;
  prefix: string;
  system: string;
  /** Lets the stage fill the screen and fold the chat's cards, as it does for a new player. */
  fullStage: boolean;
}

interface Fixtures {
  /** Starts one more server, with its own data. */
  openTable(options?: Partial<PracticeOptions>): Promise<Table>;
  table: Table;
  /** Page errors, failed requests and error notifications fail the test unless they are allowed. */
  problems: { allow(pattern: RegExp): void; watch(page: Page, name: string): void };
  /** A watched page in a browser context of its own, with nothing stored and no game loaded. */
  newPage(name?: string): Promise<Page>;
  join(name: string, options?: JoinOptions): Promise<Page>;
}

interface WorkerFixtures {
  spare: ReturnType<typeof sparePages>;
  /** The ports of the last test's servers. A browser keeps what it has compiled only for the same address. */
  ports: number[];
}

const portOf = ({ url }: Practice) => Number(new URL(url).port);

/** Stored prose holds each link's id between annotation characters, which no screen may show. */
function storedLinksShown(page: Page): Promise<string[]> {
  const found = page.evaluate(() => {
    const labels = [...document.querySelectorAll("*")].flatMap((each) => [
      (each as HTMLInputElement).value,
      ...["aria-label", "title", "placeholder", "alt"].map((name) => each.getAttribute(name)),
    ]);
    return [document.documentElement.textContent, ...labels].join("\n").match(/.{0,80}[\uFFF9-\uFFFB].{0,40}/g) ?? [];
  });
  // A page that is reloading has nothing to show.
  return found.catch(() => []);
}

/** Most specs play as someone who has chosen the window, and who unfolds every card in chat. */
function preferWindow() {
  if (location.protocol !== "http:") return;
  localStorage["orbit-table.frame"] ??= '"window"';
  const unfolded = new CSSStyleSheet();
  unfolded.replaceSync(".ot-fold { display: none } .ot-fold + .ot-root { display: block !important }");
  document.adoptedStyleSheets.push(unfolded);
}

/** A player in a small window clicks core's error about it away, which these pages need not do after each resize. */
function hideSizeError() {
  const hidden = new CSSStyleSheet();
  hidden.replaceSync(".notification.error.permanent { display: none }");
  document.adoptedStyleSheets.push(hidden);
}

export const test = base.extend<Options & Fixtures, WorkerFixtures>({
  seed: [{}, { option: true }],
  generation: [14, { option: true }],
  prefix: ["", { option: true }],
  fullStage: [false, { option: true }],
  system: [process.env.ORBIT_DIST ?? "dist", { option: true }],

  spare: [({ browser }, use) => use(sparePages(browser)), { scope: "worker" }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  ports: [({}, use) => use([]), { scope: "worker" }],

  async openTable({ seed, generation, prefix, system, ports }, use) {
    const client = path.join(process.env.ORBIT_LIB ?? "lib", "practice");
    const opened: { table: Table; data: string }[] = [];
    await use(async (overrides) => {
      const data = await mkdtemp(path.join(tmpdir(), "orbit-world-"));
      const options = { seed, generation, prefix, system, client, data, plain: true, fixedBuild: true, ...overrides };
      const started = await startPractice({ port: ports.shift(), ...options }).catch((error) => {
        if (error.code !== "EADDRINUSE") throw error;
        return startPractice(options);
      });
      const table: Table = {
        ...started,
        async restart() {
          await table.close();
          Object.assign(table, await startPractice({ ...options, port: portOf(table) }));
        },
      };
      opened.push({ table, data });
      return table;
    });
    ports.unshift(...opened.map(({ table }) => portOf(table)));
    for (const { table, data } of opened) {
      await table.close();
      await rm(data, { recursive: true, force: true });
    }
  },

  table: async ({ openTable }, use) => use(await openTable()),

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async problems({}, use) {
    const seen: string[] = [];
    // Core shows this in every small window.
    const allowed = [/Foundry needs a window of/];
    await use({
      allow: (pattern) => void allowed.push(pattern),
      watch(page, name) {
        const note = (text: string) => seen.push(`${name}: ${text}`);
        page.on("pageerror", (error) => note(error.stack || error.message));
        page.on("console", (line) => line.text().startsWith("Error notification:") && note(line.text()));
        page.on("response", (response) => response.status() >= 400 && note(`${response.status()} ${response.url()}`));
        page.on("requestfailed", (request) => {
          // Leaving a page cancels what it was loading.
          const cause = request.failure()?.errorText ?? "";
          if (!/abort/i.test(cause)) note(`${cause} ${request.url()}`);
        });
      },
    });
    expect(seen.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
  },

  // Naming openTable makes the pages leave before the servers close.
  async newPage({ spare, problems, openTable, fullStage }, use) {
    void openTable;
    const pages: Page[] = [];
    await use(async (name = "page") => {
      const page = await spare.take();
      pages.push(page);
      if (!fullStage) await page.addInitScript(preferWindow);
      await page.addInitScript(hideSizeError);
      problems.watch(page, name);
      page.context().on("page", (tab) => problems.watch(tab, name));
      return page;
    });
    const shown = await Promise.all(pages.flatMap((page) => page.context().pages()).map(storedLinksShown));
    await Promise.all(pages.map(spare.giveBack));
    expect(shown.flat(), "a link's id is on screen").toEqual([]);
  },

  async join({ table: own, newPage, fullStage }, use) {
    await use(
      async (
        name,
        { table = own, toured = true, beside, collapsed, delay, theme, language, dice3d, manualDice } = {},
      ) => {
        const user = table.documents("User").find((user) => user.name === name || user._id === name);
        if (!user) throw new Error(`The seed has no user "${name}".`);
        const page = await (beside?.context().newPage() ?? newPage(name));
        if (beside && !fullStage) await page.addInitScript(preferWindow);
        const preferences = Object.entries({
          toured: toured || undefined,
          theme,
          language,
          dice3d,
          [`manual-dice.${user._id}`]: manualDice,
        });
        const chosen = preferences.filter(([, value]) => value !== undefined);
        if (chosen.length > 0) {
          await page.addInitScript((chosen) => {
            if (location.protocol !== "http:") return;
            for (const [key, value] of chosen) localStorage[`practice.${key}`] ??= String(value);
          }, chosen);
        }
        await page.goto(`${table.url}/game?user=${user._id}${collapsed ? "" : "&chat"}`, { waitUntil: "commit" });
        await ready(page);
        if (delay !== undefined) table.setDelay(name, delay);
        return page;
      },
    );
  },
});
