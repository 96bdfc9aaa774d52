import type { Page } from "@playwright/test";
import { click, closeRing, openBringIn, openCastRow, openSeat } from "./support/evening.ts";
import { evening } from "./support/faults.ts";
import { caughtUp, editable, expect, openTableWindow, readyWorld, tableWindow, test } from "./support/index.ts";
import { closeWindow, NORTH, showSheet, storedTraits, ODILE, traitRow } from "./support/sheets.ts";

const world = readyWorld();
world.Actor[0].name = "Kapitänin Odile Marrow-Schwarzenberg von und zu Hohenlohe";
test.use({ seed: world });

/** Whatever sticks out sideways, a main control that is out of sight, and on a touch screen whatever is too small for a finger. */
const faultsOn = (page: Page) =>
  page.locator(".ot-window .ot-root").evaluateAll((roots) =>
    roots.flatMap((root) => {
      const name = (part) => `${part.className} ${part.ariaLabel ?? part.textContent.slice(0, 30)}`;
      const wide = [
        root,
        ...root.querySelectorAll(".ot-page, .ot-footer, .ot-top, .ot-story, .ot-column, .ot-panel, .ot-card"),
      ].filter((part) => part.scrollWidth > part.clientWidth + 1);
      const small = [...root.querySelectorAll("button, summary, select, input, textarea")].filter((part) => {
        const { width, height } = part.getBoundingClientRect();
        return matchMedia("(pointer: coarse)").matches && part.checkVisibility() && Math.min(width, height) < 43.9;
      });
      const unseen = [...root.querySelectorAll(".ot-column .ot-main, .ot-chance")].filter((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        const isOverlaid = root.querySelector(".ot-panel, .ot-circle, .ot-open") ?? document.querySelector(".ot-sheet");
        // A button that has just moved takes no pointer, so its parent is what is hit.
        return !isOverlaid && !part.parentElement.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      return Object.entries({ wide, small, unseen }).flatMap(([fault, all]) =>
        all.map((part) => `${fault}: ${name(part)}`),
      );
    }),
  );

async function touch(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  return session;
}

const SCREENS = [
  { name: "a phone", width: 390, height: 844, fontSize: "16px" },
  { name: "a 24 px root font", width: 1366, height: 768, fontSize: "24px" },
];

/** Returns a check of this page on both screens. It begins on the screen where the last check ended. */
async function checker(page: Page) {
  const session = await touch(page);
  const opened = await page.evaluate(() => ({ ...foundry.applications.instances.get("orbit-table-window").position }));
  const screens = [...SCREENS];
  async function turnTo({ width, height, fontSize }) {
    await page.setViewportSize({ width, height });
    await session.send("Emulation.setTouchEmulationEnabled", { enabled: width < 400 });
    await page.evaluate(
      ([size, { width, height }]) => {
        document.documentElement.style.fontSize = size;
        foundry.applications.instances.get("orbit-table-window").setPosition({ left: 0, top: 0, width, height });
      },
      [fontSize, opened],
    );
  }
  await turnTo(screens[0]);
  return async (step: string) => {
    await caughtUp(page);
    for (const [i, screen] of screens.entries()) {
      if (i) await turnTo(screen);
      expect.soft(await faultsOn(page), `${step}, on ${screen.name}`).toEqual([]);
    }
    screens.reverse();
  };
}

test("every screen fits a phone and a 24 px root font", async ({ join }) => {
  const [north, west] = [await join("North"), await join("West")];
  for (const page of [north, west]) await openTableWindow(page);
  const [northFits, westFits] = [await checker(north), await checker(west)];
  await click(west, "Cast");
  await openCastRow(west, "The Gatekeeper");
  await openBringIn(west);
  await westFits("The cast");
  await tableWindow(west).getByLabel("Search everything").fill("gate");
  await tableWindow(west).locator(".ot-search .ot-item").first().waitFor();
  await westFits("The search");
  for (const name of ["Picture", "Jump to a session or a scene", "Menu"]) {
    await west.keyboard.press("Escape");
    await click(west, name);
    await westFits(name);
  }
  await west.keyboard.press("Escape");
  for (const name of ["World", "Edit The Gatekeeper", "Ledger", "Settings"]) {
    await openTableWindow(west, name);
    await tableWindow(west).locator(".ot-page :is(button, select)").first().waitFor();
    await westFits(name);
  }
  await click(west, "Story");
  await openSeat(west, "North");
  await westFits("The ring");
  await closeRing(west);
  const sheet = await showSheet(north, NORTH.id, { left: 0, top: 0 });
  await northFits("A sheet");
  await editable(sheet);
  await northFits("A sheet in Edit mode");
  await closeWindow(sheet);

  await evening(north, west, (mover, { type }) => (mover === north ? northFits : westFits)(`Before ${type}`));
});

test("a finger that rests on a trait and then scrolls drags nothing", async ({ join, table }) => {
  const north = await join("North");
  const sheet = await showSheet(north, NORTH.id, { left: 0, top: 50, width: 390, height: 700 });
  const session = await touch(north);
  const row = traitRow(sheet, "Duellist");
  await row.scrollIntoViewIfNeeded();
  const { x, y } = await row.boundingBox();
  const scrolled = () => sheet.locator(".ot-root").evaluate((root) => root.scrollTop);
  const before = await scrolled();
  const finger = (type: string, up?: number) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: up === undefined ? [] : [{ x: x + 200, y: y + 10 - up }],
    });
  await finger("touchStart", 0);
  const starts = await row.evaluate((row) =>
    row.dispatchEvent(new DragEvent("dragstart", { bubbles: true, cancelable: true })),
  );
  for (const up of [30, 60, 90]) await finger("touchMove", up);
  await finger("touchEnd");
  expect(starts).toBe(false);
  await expect.poll(scrolled).toBeGreaterThan(before);
  expect(storedTraits(table, "North")).toEqual(ODILE);
});
