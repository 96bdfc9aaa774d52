import type { Locator, Page } from "@playwright/test";
import { ms, stallDuring, untilIdle, type Row } from "../harness.ts";
import { RARE_WORD } from "./evenings.ts";
import { openAfresh } from "./opening.ts";

/**
 * Runs in the page. It drags to near the top of what has been read, and goes on by the wheel while the session before
 * loads. A row that is in view must then move by just what was scrolled, and any more is a jump.
 */
async function scrollBack(story: HTMLElement): Promise<{ nodes: number; jump: number }> {
  const [NEAR_TOP, WHEEL] = [2000, 300];
  const drawn = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const topOf = (row: Element): number => row.getBoundingClientRect().top - story.getBoundingClientRect().top;
  let [nodes, jump, movedAt] = [0, 0, performance.now()];
  const wheel = async (): Promise<void> => {
    const row = [...story.querySelectorAll(".ot-story-row")].find((each) => topOf(each) + each.clientHeight > 1);
    const [before, words, by] = [row && topOf(row), row?.textContent, Math.min(WHEEL, story.scrollTop)];
    story.scrollTop -= by;
    // A new observer is called last before a frame is painted, so this sees what the player will.
    await new Promise<void>((resolve) => {
      const frame = new ResizeObserver(() => {
        frame.disconnect();
        resolve();
      });
      frame.observe(story);
    });
    // The list may have drawn the row afresh, so it is found again by its words.
    const same = [...story.querySelectorAll(".ot-story-row")].filter((each) => each.textContent === words);
    if (row) jump = Math.max(jump, Math.min(...same.map((each) => Math.abs(topOf(each) - (before ?? 0) - by))));
    nodes = Math.max(nodes, story.querySelectorAll("*").length);
    await new Promise((resolve) => setTimeout(resolve));
  };
  while (story.scrollTop > 0 || story.querySelector(".ot-session-row p")?.textContent !== "Session 1") {
    await wheel();
    if (story.scrollTop > 0) movedAt = performance.now();
    else if (performance.now() - movedAt > 20_000) throw new Error("The story does not go on to the session before.");
    if (story.scrollTop < 2 * NEAR_TOP) continue;
    await wheel();
    story.scrollTop = NEAR_TOP;
    for (let frames = 0; frames < 2; frames++) await drawn();
  }
  return { nodes, jump };
}

/** Whether the row that is marked as found has these words, and is still in view once its neighbours have loaded. */
async function lands(page: Page, control: Locator, words: string): Promise<boolean> {
  await control.click();
  await page.locator(".ot-found", { hasText: words }).waitFor({ state: "attached", timeout: 10_000 });
  await page.waitForTimeout(1000);
  return page.locator(".ot-story").evaluate((story) => {
    const [view, row] = [story, story.querySelector(".ot-found")].map((each) => each?.getBoundingClientRect());
    return Boolean(view && row && row.top > view.top - 2 && row.bottom < view.bottom + 2);
  });
}

async function jumps(page: Page, sessions: number): Promise<boolean[]> {
  const contents = page.locator(".ot-contents");
  const landed = [];
  for (const session of [sessions / 2, sessions / 2 - 1, sessions - 1]) {
    await contents.locator("> button").click();
    landed.push(await lands(page, contents.getByText(`Session ${session}`, { exact: true }), `Session ${session}`));
  }
  await contents.locator("> button").click();
  await contents
    .locator(".ot-line", { has: page.getByText("Session 7", { exact: true }) })
    .locator("button:last-child")
    .click();
  const scene = contents.locator(".ot-inset").nth(1);
  landed.push(await lands(page, scene, `Session 7 · ${await scene.locator("small").innerText()}`));
  await page.locator(".ot-search input").fill(RARE_WORD);
  landed.push(await lands(page, page.locator(".ot-search .ot-item"), RARE_WORD));
  return landed;
}

export async function scrolling(page: Page, sessions: number): Promise<Row[]> {
  await openAfresh(page);
  await page.waitForTimeout(500);
  const [{ nodes, jump }, stall] = await stallDuring(page, () => page.locator(".ot-story").evaluate(scrollBack));
  await untilIdle(page, 150);
  const [, back] = await stallDuring(page, () => page.locator(".ot-to-now button").click());
  const landed = await jumps(page, sessions);
  return [
    ["Scrolling back through every session: longest stall", "≤ 100 ms", ms(Math.max(stall, back))],
    ["… most nodes in the story", "bounded", String(nodes)],
    ["… the furthest that the text jumps", "0 px", `${jump.toFixed(0)} px`],
    [
      "Jumps by the contents and a search that land on their row",
      "all",
      `${landed.filter(Boolean).length} of ${landed.length}`,
    ],
  ];
}
