import type { Browser, Page } from "@playwright/test";
import { expectAxeClean } from "./support/axe.ts";
import { expectTold, reloading } from "./support/faults.ts";
import {
  button,
  chatInput,
  expect,
  idOf,
  play,
  queueFaces,
  readyWorld,
  test as base,
  typedChat,
  writer,
} from "./support/index.ts";

const test = base.extend<{ phoneOf(name: string, before?: () => void): Promise<Page> }>({
  async phoneOf({ browser, table, problems }, use) {
    const opened: Awaited<ReturnType<Browser["newContext"]>>[] = [];
    await use(async (name, before) => {
      const context = await browser.newContext({
        viewport: { width: 360, height: 640 },
        isMobile: true,
        hasTouch: true,
      });
      opened.push(context);
      const page = await context.newPage();
      problems.watch(page, name);
      if (before) await page.addInitScript(before);
      await page.goto(`${table.url}/game?user=${name}`);
      await page.locator(".ot-table").waitFor();
      return page;
    });
    for (const context of opened) await context.close();
  },
});
test.use({ seed: { ...readyWorld(), Scene: [{ name: "Harbour", active: true }] } });

const tap = (page: Page, name: string | RegExp) => button(page.locator(".ot-phone"), name).first().tap();
const sizeError = (page: Page) => page.locator("#notifications .error");
const noCanvas = (page: Page) => page.evaluate(() => game.settings.get("core", "noCanvas"));

/** Expects that nothing sticks out sideways, and that every control is large enough for a finger. */
async function expectFits(page: Page, step: string) {
  const faults = await page.locator(".ot-phone").evaluate((phone) => {
    const shown = (selector: string) =>
      [...phone.querySelectorAll(selector)].filter((part) => part.checkVisibility({ visibilityProperty: true }));
    const wide = [document.documentElement, ...shown(".ot-root, .ot-page, .ot-column, .ot-card, .ot-panel")].filter(
      (part) => part.scrollWidth > part.clientWidth + 1,
    );
    const small = shown("button, summary, select, input, textarea:not(.ot-drawn + *)").filter((part) => {
      const { width, height } = part.getBoundingClientRect();
      return Math.min(width, height) < 43.9;
    });
    return [...wide, ...small].map((part) => part.outerHTML.slice(0, 120));
  });
  expect.soft(faults, step).toEqual([]);
}

/** A headless browser has no on-screen keyboard, so this gives the page what one does: a shorter visual viewport. */
const leaveInSight = (page: Page, height?: number) =>
  page.evaluate((value) => {
    if (value) Object.defineProperty(visualViewport, "height", { value, configurable: true });
    else Reflect.deleteProperty(visualViewport, "height");
    visualViewport.dispatchEvent(new Event("resize"));
  }, height);

async function expectAboveKeyboard(page: Page, field, height: number) {
  await field.focus();
  await leaveInSight(page, height);
  const isReached = () =>
    field.evaluate((part, floor) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return y + height <= floor + 1 && document.elementFromPoint(x + width / 2, y + height / 2) === part;
    }, height);
  await expect.poll(isReached).toBe(true);
  await leaveInSight(page);
}

test("a phone reaches every place and plays, upright and on its side", async ({ phoneOf, join }) => {
  const [north, west] = await Promise.all([phoneOf("North"), join("West")]);
  await expectTold(north, /needs a window of 1024px by 768px/);
  await expect(sizeError(north)).toHaveCount(0);
  await expect(north.locator("#hotbar")).toBeHidden();
  await expect(north.locator('meta[name="viewport"]')).not.toHaveAttribute("content", /user-scalable/);
  expect(
    await west.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name)),
  ).not.toContainEqual(expect.stringContaining("/phone-"));
  await expectAxeClean(north, ".ot-phone-head, .ot-phone-bar, .ot-phone-offer");
  await tap(north, "Leave it on");

  await expectAboveKeyboard(north, writer(north), 330);
  await writer(north).fill("I knock.");
  await north.locator(".ot-writer > .ot-icon").tap();
  await expect(north.locator(".ot-story")).toContainText("I knock.");
  await expectFits(north, "Story");

  await tap(north, "Me");
  await tap(north, "Edit");
  const trait = north.getByLabel(/^Add a trait/);
  await expectAboveKeyboard(north, trait, 330);
  await trait.fill("Lockpicks");
  await trait.press("Enter");
  await expect(button(north, "Edit Lockpicks")).toBeVisible();
  await expectFits(north, "Me");

  await west.evaluate(() => ChatMessage.create({ content: "Back in five" }));
  await tap(north, "Chat New messages: 1");
  await expect(north.locator("#chat").getByText("Back in five")).toBeInViewport();
  await expectFits(north, "Chat");
  for (const place of ["World", "Prepare"]) {
    await tap(north, place);
    await north.locator(".ot-page select").first().waitFor();
    await expectFits(north, place);
  }

  await play(west, { type: "startFlow", scene: "The chase" });
  await play(west, { type: "chooseActive", seat: idOf("North") });
  await tap(north, "Your move.");
  await queueFaces(north, 1, 2, 4, 6);
  await north.locator(".ot-column .ot-card .ot-main").tap();
  // The options must not cover the splits, or the obvious tap would fix the first split.
  await expect(north.locator(".ot-column .ot-card").getByRole("radio").nth(1)).toBeInViewport({ ratio: 0.9 });
  await expectFits(north, "A Flow");

  await north.setViewportSize({ width: 640, height: 360 });
  await expectAboveKeyboard(north, writer(north), 150);
  await leaveInSight(north, 150);
  await expect(button(north, "Pause")).toBeInViewport({ ratio: 1 });
  await leaveInSight(north);
  await expect(sizeError(north)).toHaveCount(0);
  await expectFits(north, "A Flow, on its side");
});

test("a player who is greeted gets only the phone's bars, and a plan and a verdict open in sight", async ({
  phoneOf,
  join,
}) => {
  const west = await join("West");
  await play(west, { type: "markAway", seat: idOf("North") });
  const north = await phoneOf("North");
  await expectTold(north, /needs a window of 1024px by 768px/);
  await expect(north.locator(".ot-top")).toHaveCount(0);
  await tap(north, "Leave it on");
  await play(north, { type: "openConflict", intention: "Get in" });
  const card = north.locator(".ot-column .ot-card");
  await card.getByText("More", { exact: true }).tap();
  await tap(north, "Plan ahead");
  await expect(card.locator(".ot-plan textarea").first()).toBeInViewport({ ratio: 1 });
  await tap(north, "Close");
  await card.getByText("More", { exact: true }).tap();

  await play(west, { type: "intend", text: "Out" });
  await play(north, { type: "bid", force: 0 });
  await Promise.all([queueFaces(west, 6), queueFaces(north, 1)]);
  await play(west, { type: "bid", force: 0, roll: true });
  await play(north, { type: "roll" });
  await play(west, { type: "press" });
  await north.setViewportSize({ width: 640, height: 360 });
  for (const part of [button(card, "Soak and go on"), card.locator(".ot-outcome")])
    await expect(part).toBeInViewport({ ratio: 0.9 });

  const heightsOf = (selector: string) =>
    north.locator(selector).evaluateAll((all) => all.map((each) => Math.round(each.getBoundingClientRect().height)));
  for (const [item, targets] of [
    ["Take the tour", ".tour button"],
    ["Read the rules", ".journal-entry-page a"],
  ]) {
    await tap(north, "Menu");
    await tap(north, item);
    await north.locator(targets).first().waitFor();
    expect(Math.min(...(await heightsOf(targets)))).toBeGreaterThanOrEqual(44);
    await north.evaluate(() => foundry.nue.Tour.activeTour?.exit());
  }
});

test("half a sentence outlasts sleep, and the canvas is given back", async ({ phoneOf, join, table }) => {
  // A tab that is discarded hears neither of these.
  const north = await phoneOf("North", () => {
    for (const type of ["pagehide", "beforeunload"])
      addEventListener(type, (event) => "discarded" in globalThis && event.stopImmediatePropagation(), true);
  });
  await reloading([north], () => tap(north, "Turn the map off"));
  expect(await north.evaluate(() => canvas.ready)).toBe(false);
  await writer(north).fill("Half a sente");
  await tap(north, "Chat");
  await chatInput(north).fill("Half a thou");
  await expect(north.locator("#notifications .notification")).toHaveCount(0);

  const west = await join("West");
  const session = await north.context().newCDPSession(north);
  await session.send("Page.setWebLifecycleState", { state: "frozen" });
  await table.cut("North");
  await play(west, { type: "addMoment", text: "The tide turns." });
  table.restore("North");
  await session.send("Page.setWebLifecycleState", { state: "active" });
  await expect(north.locator(".ot-story")).toContainText("The tide turns.");
  expect(await typedChat(north)).toBe("Half a thou");
  await north.evaluate(() => {
    Object.assign(globalThis, { discarded: true });
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await north.reload();
  await expect(button(north, "Chat")).toHaveAttribute("aria-current", "page");
  await expect.poll(() => typedChat(north)).toBe("Half a thou");
  await tap(north, "Story");
  await expect(writer(north)).toHaveValue("Half a sente");
  expect(await noCanvas(north)).toBe(true);

  await tap(north, "Menu");
  await reloading([north], () => tap(north, "Use Foundry’s own interface"));
  expect([await noCanvas(north), await north.evaluate(() => canvas.ready)]).toEqual([false, true]);
  await expect(sizeError(north)).toBeVisible();
  await sizeError(north).tap();
  await reloading([north], () => button(north, "Phone screen").tap());
  await expect(writer(north)).toHaveValue("Half a sente");
  await north.goto(`${table.url}/join`);
  expect(await north.evaluate(() => localStorage["core.noCanvas"])).toBe("false");
});

test("where a part of core is missing, Foundry's own interface stays", async ({ phoneOf }) => {
  const north = await phoneOf("North", () => {
    new MutationObserver(() => document.querySelector("#ui-left")?.removeAttribute("id")).observe(document, {
      childList: true,
      subtree: true,
    });
  });
  await expectTold(north, /The phone screen does not work/);
  await expect(north.locator(".ot-phone")).toHaveCount(0);
  await expect(north.locator("#sidebar #chat")).toBeAttached();
  await expect(north.locator("#orbit-table-window .ot-top")).toBeVisible();
});

test("during a card, the scene's tools leave its title clear of the buttons, and bring out the seats", async ({
  phoneOf,
}) => {
  const page = await phoneOf("West");
  await play(page, { type: "openConflict", against: idOf("North") });
  await page.locator(".ot-playing").waitFor();
  await tap(page, "Scene tools");
  await expect(page.locator(".ot-strip")).toBeVisible();
  const title = await page.locator(".ot-hero .ot-title .ot-field").boundingBox();
  const search = await button(page.locator(".ot-phone"), /^Search/).boundingBox();
  expect(title.x + title.width).toBeLessThanOrEqual(search.x);
});
