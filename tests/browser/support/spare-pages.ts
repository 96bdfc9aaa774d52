// A page that has loaded the game before does so again for half the processor time, since its process has the scripts
// compiled and the fonts loaded. So a test's pages are emptied and handed to the next test, each in its own context.
import type { Browser, Page } from "@playwright/test";

/** These outlast a navigation, so a page on which a test has called one is not used again. */
const LASTING = {
  both: ["route", "routeWebSocket", "routeFromHAR", "exposeBinding", "exposeFunction", "setExtraHTTPHeaders"],
  page: ["addLocatorHandler", "setDefaultTimeout"],
  context: ["addCookies", "addInitScript", "grantPermissions", "newCDPSession", "setGeolocation", "setOffline"],
  clock: ["install", "pauseAt", "setFixedTime", "setSystemTime"],
};

const PLAIN_MEDIA = {
  colorScheme: "light",
  contrast: "no-preference",
  forcedColors: "none",
  media: null,
  reducedMotion: "no-preference",
} as const;

/** A page, and what has been done to it. */
interface Used {
  page: Page;
  spoilt: boolean;
  origins: Set<string>;
  undo: (() => unknown)[];
}

/** Tells `hear` of each call of these methods, with its arguments and result. */
function spy(target: object, methods: string[], hear: (args: unknown[], result) => void) {
  for (const method of methods) {
    const original = target[method].bind(target);
    target[method] = (...args) => {
      const result = original(...args);
      hear(args, result);
      return result;
    };
  }
}

async function open(browser: Browser): Promise<Used> {
  const context = await browser.newContext();
  const page = await context.newPage();
  const used: Used = { page, spoilt: false, origins: new Set(), undo: [] };
  const spoil = () => (used.spoilt = true);
  spy(page, [...LASTING.both, ...LASTING.page], spoil);
  spy(context, [...LASTING.both, ...LASTING.context], spoil);
  spy(context.clock, LASTING.clock, spoil);
  const noteOrigins = (tab: Page) =>
    tab.on(
      "framenavigated",
      (frame) => frame.url().startsWith("http") && used.origins.add(new URL(frame.url()).origin),
    );
  noteOrigins(page);
  context.on("page", noteOrigins);
  spy(page, ["addInitScript"], (_, added) => used.undo.push(async () => (await added).dispose()));
  const resize = page.setViewportSize.bind(page, page.viewportSize());
  const emulateNothing = page.emulateMedia.bind(page, PLAIN_MEDIA);
  spy(page, ["setViewportSize"], () => used.undo.push(resize));
  spy(page, ["emulateMedia"], () => used.undo.push(emulateNothing));
  for (const each of [page, context])
    spy(each, ["on", "once"], ([event, listener]) => used.undo.push(() => each.off(event, listener)));
  return used;
}

/** Runs in the page. */
async function clearStorage() {
  localStorage.clear();
  sessionStorage.clear();
  for (const { name } of await indexedDB.databases()) {
    await new Promise((onsuccess, onerror) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }));
  }
}

/** Leaves the game for a picture at the same origin, from which all that the game stored can be deleted. */
async function empty({ page, origins, undo }: Used) {
  for (const step of undo.splice(0)) await step();
  for (const tab of page.context().pages()) if (tab !== page) await tab.close();
  await page.mouse.move(-1, -1);
  await page.goto(new URL("icons/svg/book.svg", page.url()).href);
  await page.evaluate(clearStorage);
  origins.clear();
}

export function sparePages(browser: Browser) {
  const spare: Used[] = [];
  const lent = new Map<Page, Used>();
  return {
    /** A page with nothing stored, alone in its browser context. */
    async take() {
      const used = spare.pop() ?? (await open(browser));
      lent.set(used.page, used);
      return used.page;
    },
    /** Keeps the page if it can be emptied, which takes its server, and otherwise closes its context. */
    async giveBack(page: Page) {
      const used = lent.get(page);
      lent.delete(page);
      const isPlain = !used.spoilt && used.origins.size === 1 && !page.isClosed();
      const emptied =
        isPlain &&
        (await empty(used).then(
          () => true,
          () => false,
        ));
      if (emptied) spare.push(used);
      else await page.context().close();
    },
  };
}
