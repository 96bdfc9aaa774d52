// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { withLeftOff, type Row } from "../../../src/ui/story/rows.ts";
import { settle } from "../support/locator.ts";
import { openTableWindow, play, tableOf, tableWindow, type Page } from "../support/screens.ts";
import { nextSession, onStage, say } from "../support/stage.ts";
import { button, click, enter, field, lines, lostConflict, story } from "../support/steps.ts";

const found = (page: Page) => story(page).locator(".ot-found");
const results = (page: Page) => tableWindow(page).locator(".ot-search .ot-item");
const search = (page: Page, words: string) => tableWindow(page).getByLabel("Search everything").fill(words);

async function follow(page: Page, words: string, where: string) {
  await search(page, words);
  await expect(results(page).locator("small")).toHaveText(where);
  await results(page).click();
  await expect(results(page)).toHaveCount(0);
}

test("a line marks where a player left off, until they have caught up", async () => {
  const [north, west] = await onStage("North", "West");
  await say(north, "Back soon.");
  north.close();
  await say(west, "The bell rings.");
  await settle(3_600_000);
  const back = await north.load(north.client.tab.browser);
  await expect(story(back)).toContainText(/Back soon\.[^]*Since you left[^]*The bell rings\./);
  await expect(story(west)).not.toContainText("Since you left");
  await click(back, "↑ Read from where you left off");
  await expect(found(back)).toContainText("Since you left");
  await click(back, "Caught up");
  await expect(story(back)).not.toContainText("Since you left");
});

test("the contents list the sessions and their scenes, and jump to either", async () => {
  const [west] = await onStage("West");
  await play(west, { type: "noteSession", session: 1, title: "Arrival" });
  await nextSession(west);
  const contents = tableWindow(west).locator(".ot-contents");
  await click(west, "Jump to a session or a scene");
  await click(west, "The scenes of session 1");
  await expect(contents.locator(".ot-item")).toHaveText([
    "Session 2",
    "Session 1 Arrival",
    /^Scene 1 The harbour gate/,
  ]);
  await button(contents, /harbour gate/).click();
  await expect(found(west).locator(".ot-title")).toHaveText(/^The harbour gate/);
  await click(west, "Jump to a session or a scene");
  await button(contents, "Session 1 Arrival").click();
  await expect(field(found(west), "Give session 1 a title")).toHaveValue("Arrival");
});

test("a line, a card, a scene and a session are found from any page, and open in the story", async () => {
  const [north, west] = await onStage("North", "West");
  await say(north, "The albatross circles.");
  await lostConflict(north, west, "Smuggle the quince", "Bruised");
  await play(west, { type: "nameScene", title: "Low tide" });
  await play(west, { type: "noteSession", session: 1, summary: "A wasted journey." });
  await nextSession(west);
  for (const [words, where, shown] of [
    ["ALBATROSS", "Session 1 · Scene 1", "The albatross circles."],
    ["quince", "Session 1 · Scene 1", "prevails over"],
    ["low tide", "Session 1 · Scene 1", "Low tide"],
    ["wasted", "Session 1", "Session 1"],
  ]) {
    await click(north, "World");
    await follow(north, words, where);
    await expect(found(north)).toContainText(shown);
  }
});

test("people, threads, answers and one's own preparation are found, and open on their pages", async () => {
  const [north, west] = await onStage("North", "West");
  const page = tableWindow(north).locator(".ot-page");
  await play(west, { type: "revise", element: tableOf(west).elements[0].id, change: { note: "Keeps bees." } });
  await play(west, { type: "openThread", text: "Who took the lantern?" });
  await play(north, { type: "prepare", kind: "person", name: "Zebedee" });
  await openTableWindow(west, "Session zero");
  await enter(field(west, "Your answer").first(), "A mutiny");

  await follow(north, "bees", "World");
  await expect(page.locator(".ot-about-one")).toContainText("Keeps bees.");
  await search(north, "lantern");
  await results(north).first().click();
  await expect(field(page, "Thread 1")).toHaveValue("Who took the lantern?");
  await follow(north, "mutiny", "Session zero");
  await expect(page).toContainText("A mutiny");
  await follow(north, "zebedee", "Your preparation");
  await expect(page).toHaveAttribute("data-tab", "prepare");
  await search(west, "zebedee");
  await expect(tableWindow(west).locator(".ot-search").getByRole("status")).toHaveText("0 matches");
});

test("a result does not outlast the line that it quotes", async () => {
  const [north, west] = await onStage("North", "West");
  await say(north, "A ukulele plays.");
  await search(west, "ukulele");
  await expect(results(west).locator("mark")).toHaveText("ukulele");
  await play(north, { type: "undo" });
  await expect(lines(west, "ukulele")).toHaveCount(0);
  await expect(results(west)).toHaveCount(0);
});

test("a request that was declined is found, and opens in the story", async () => {
  const [north, west] = await onStage("North", "West");
  await play(west, { type: "establish", name: "A rope" });
  await play(north, { type: "request", text: "A dumbwaiter" });
  await play(west, { type: "decline", request: tableOf(west).requests[0].id });
  await follow(north, "dumbwaiter", "Session 1 · Scene 1");
  await expect(found(north)).toContainText("Request declined: A dumbwaiter");
});

test("saying that one is back does not take away the mark where one left off", async () => {
  const [north, west] = await onStage("North", "West");
  await say(north, "Back soon.");
  north.close();
  await play(west, { type: "markAway", seat: north.client.view.me });
  await say(west, "The bell rings.");
  await settle(3_600_000);
  const back = await north.load(north.client.tab.browser);
  await click(back, "I am back");
  await expect(story(west)).toContainText("North is back.");
  await expect(story(back)).toContainText(/Back soon\.[^]*Since you left[^]*The bell rings\./);
  await say(back, "I heard it.");
  await expect(story(back)).not.toContainText("Since you left");
});

test("the mark follows the last line that was seen, though a restore has started the count again", () => {
  const rows = [1, 9, 10, 1, 2, 0, 3].map((count, i) => ({ kind: "line", key: String(i), line: { count } }) as Row);
  expect(withLeftOff(rows, 2).findIndex(({ kind }) => kind === "leftOff")).toBe(6);
});
