import { campaign, worldWith } from "../../bench/campaign.ts";
import { click, story } from "./support/evening.ts";
import { button, expect, openTableWindow, play, test } from "./support/index.ts";

test("the story scrolls back across sessions in few rows, and the list and the search jump into it", async ({
  join,
  openTable,
}) => {
  const north = await join("North", { table: await openTable({ seed: worldWith(campaign(3)) }) });
  await play(north, { type: "addToScene", session: 2, scene: 1, text: "An albatross circles." });
  const window = await openTableWindow(north);
  const heading = (number: number) => story(north).locator(".ot-session-row > p", { hasText: `Session ${number}` });
  const backToNow = window.locator(".ot-to-now button");
  const lastRow = story(north).locator(".ot-present .ot-story-row").last();
  await expect(lastRow).toBeInViewport();

  const { sessions, most, passed } = await story(north).evaluate(async (scroller) => {
    const [sessions, passed] = [new Set<string>(), new Set<Element>()];
    let most = 0;
    for (const end = performance.now() + 30_000; !sessions.has("Session 1") && performance.now() < end;) {
      scroller.scrollTop -= scroller.clientHeight;
      for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
      const rows = scroller.querySelectorAll(".ot-story-row");
      most = Math.max(most, rows.length);
      for (const row of rows) passed.add(row);
      for (const each of scroller.querySelectorAll(".ot-session-row > .ot-eyebrow")) sessions.add(each.textContent);
    }
    return { sessions: [...sessions], most, passed: passed.size };
  });
  expect(sessions).toEqual(["Session 3", "Session 2", "Session 1"]);
  expect(most).toBeLessThan(70);
  expect(passed).toBeGreaterThan(140);

  // A move leaves the reader where they are.
  await story(north).evaluate((scroller) => scroller.scrollTo(0, 0));
  await play(north, { type: "noteSession", session: 2, title: "Becalmed" });
  await expect(heading(1)).toBeInViewport();
  await backToNow.click();
  await expect(lastRow).toBeInViewport();
  await expect(backToNow).toBeHidden();

  // After a reload only the present session has been read, so each jump has to load its own.
  await north.reload();
  await openTableWindow(north);
  await click(north, "Jump to a session or a scene");
  await button(window.locator(".ot-contents"), "Session 1").click();
  await expect(heading(1)).toBeInViewport({ ratio: 0.9 });
  await window.getByLabel("Search everything").fill("albatross");
  await window.locator(".ot-search .ot-item").click();
  const found = story(north).locator(".ot-found");
  await expect(found).toContainText("An albatross circles.");
  await expect(found).toBeInViewport({ ratio: 0.9 });
  // The sessions on either side are read next, and must not move it.
  await north.waitForTimeout(500);
  await expect(found).toBeInViewport({ ratio: 0.9 });
  await backToNow.click();
  await expect(lastRow).toBeInViewport();
});
