import type { Page } from "@playwright/test";
import { click, closeRing, openSeat } from "./support/evening.ts";
import { evening } from "./support/faults.ts";
import { editable, expect, openTableWindow, readyWorld, tableWindow, test } from "./support/index.ts";
import { closeWindow, NORTH, showSheet, storedTraits, ODILE, traitRow } from "./support/sheets.ts";

const world = readyWorld();
world.Actor[0].name = "Kapitänin Odile Marrow-Schwarzenberg von und zu Hohenlohe";
test.use({ seed: world });

/** Whatever sticks out sideways, and on a touch screen whatever is too small for a finger. */
const faultsOn = (page: Page) =>
  page.locator(".ot-window .ot-root").evaluateAll((roots) =>
    roots.flatMap((root) => {
      const name = (part) => `${part.className} ${part.ariaLabel ?? part.textContent.slice(0, 30)}`;
      const wide = [root, ...root.querySelectorAll(".ot-page, .ot-footer, .ot-tabs")].filter(
        (part) => part.scrollWidth > part.clientWidth + 1,
      );
      const small = [...root.querySelectorAll("button, summary, select, input, textarea")].filter((part) => {
        const { width, height } = part.getBoundingClientRect();
        return matchMedia("(pointer: coarse)").matches && part.checkVisibility() && Math.min(width, height) < 43.9;
      });
      return [...wide.map((part) => `wide: ${name(part)}`), ...small.map((part) => `small: ${name(part)}`)];
    }),
  );

async function touch(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  return session;
}

for (const [screen, width, height, fontSize] of [
  ["a phone", 390, 844, "16px"],
  ["a 24 px root font", 1366, 768, "24px"],
] as const) {
  test(`every screen fits ${screen}`, async ({ join }) => {
    const pages = [await join("North"), await join("West")];
    const [north, west] = pages;
    const fits = async (page: Page) => expect(await faultsOn(page)).toEqual([]);
    for (const page of pages) {
      await openTableWindow(page);
      await page.setViewportSize({ width, height });
      await page.evaluate((size) => {
        document.documentElement.style.fontSize = size;
        foundry.applications.instances.get("orbit-table-window").setPosition({ left: 0, top: 0 });
      }, fontSize);
      if (width < 400) await touch(page);
    }
    for (const name of ["Picture", "Story", "Edit The Gatekeeper", "Recap", "Ledger", "Settings", "Stage"]) {
      await click(west, name);
      await fits(west);
    }
    await openSeat(west, "North");
    await fits(west);
    await closeRing(west);
    const sheet = await showSheet(north, NORTH.id, { left: 0, top: 0 });
    await fits(north);
    await editable(sheet);
    await fits(north);
    await closeWindow(sheet);

    await evening(north, west, async (mover) => {
      await fits(mover);
      for (const part of await tableWindow(mover).locator(".ot-main, .ot-chance").all())
        await expect(part).toBeInViewport();
    });
  });
}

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
