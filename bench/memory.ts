import type { Page } from "@playwright/test";
import { readyWorld } from "../scripts/ready-world.ts";
import { atTable, repeat, type Row } from "./harness.ts";

const CARDS = 1000;
const WARM_UP = 600;
const BATCH = 50;

/** Opens and cancels conflicts, letting each card be drawn, and then clears the chat. */
function comeAndGo(page: Page): Promise<void> {
  return page.evaluate(async (count) => {
    const { api } = game.system;
    for (let i = 0; i < count; i++) {
      await api.submit({ type: "openConflict" });
      while (!document.querySelector(".ot-live .ot-card")) await new Promise((resolve) => setTimeout(resolve));
      await api.submit({ type: "proposeEnding", ending: "cancelled" });
    }
    await new Promise((resolve) => setTimeout(resolve, 200));
    await ChatMessage.deleteDocuments(game.messages.contents.map(({ id }) => id));
  }, BATCH);
}

export function memory(): Promise<Row[]> {
  return atTable(readyWorld(), async ({ join }) => {
    const page = await join("West");
    const inspector = await page.context().newCDPSession(page);
    const look = async (): Promise<string> => {
      // Chat notifications, and the wait for a card that is on its way, last five seconds.
      await page.waitForTimeout(7000);
      await repeat(3, () => inspector.send("HeapProfiler.collectGarbage"));
      const { usedSize } = await inspector.send("Runtime.getHeapUsage");
      const { nodes, jsEventListeners } = await inspector.send("Memory.getDOMCounters");
      // Not by a locator, whose first use adds Playwright's own listeners to the page.
      const mounted = await page.evaluate(() => document.querySelectorAll(".ot-root").length);
      return `${(usedSize / 1e6).toFixed(1)} MB, ${nodes} nodes, ${jsEventListeners} listeners, ${mounted} mounted`;
    };
    // So that both readings have the code compiled, a full chapter open, and as many ids as the log remembers.
    await repeat(WARM_UP / BATCH, () => comeAndGo(page));
    const before = await look();
    await repeat(CARDS / BATCH, () => comeAndGo(page));
    return [
      [`Memory before ${CARDS.toLocaleString("en")} cards come and go`, "", before],
      ["… and after", "as before", await look()],
    ];
  });
}
