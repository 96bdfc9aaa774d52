// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { settle } from "../support/locator.ts";
import { play, tableOf, tableWindow, type Page } from "../support/screens.ts";
import { onStage, say } from "../support/stage.ts";
import { book, lines } from "../support/steps.ts";

/** Swaps each text node that may be translated for two `<font>` elements, as Chrome does. This translation is in capitals. */
function translate(page: Page) {
  for (const element of page.locator("*").all()) {
    if (element.closest("font") || element.closest("[translate]")?.getAttribute("translate") === "no") continue;
    for (const node of [...element.childNodes]) {
      if (node.nodeType !== Node.TEXT_NODE) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = node.textContent.toUpperCase();
      node.replaceWith(font);
    }
  }
}

test("the story can be translated, and nothing goes stale afterwards", async () => {
  const [north, west] = await onStage("North", "West");
  const twin = await north.load();
  twin.openTable();
  const moves = async (...all: [Page, () => object][]) => {
    for (const [page, command] of all) {
      translate(north);
      await play(page, command());
      const [translated, plain] = [north, twin].map((each) => tableWindow(each).texts().join().toUpperCase());
      expect(translated).toBe(plain);
    }
  };
  await say(west, "A *cold* wind finds @The Gatekeeper and @Tam here.");
  translate(north);
  await expect(lines(north).last()).toHaveText("A COLD WIND FINDS The Gatekeeper AND @TAM HERE.");
  const moment = tableOf(west).scene.moments.at(-1).id;
  await moves(
    [west, () => ({ type: "establish", name: "Tam", kind: "person" })],
    [west, () => ({ type: "rewordMoment", moment, text: "A warm wind.\nIt *drops*." })],
    [west, () => ({ type: "undo" })],
    [west, () => ({ type: "nameScene", title: "Dawn" })],
    [west, () => ({ type: "addClock", name: "Tide", size: 4 })],
    [west, () => ({ type: "tickClock", clock: tableOf(west).clocks.at(-1).id })],
    [north, () => ({ type: "openConflict" })],
    [north, () => ({ type: "intend", text: "Pass" })],
    [west, () => ({ type: "intend", text: "Hold" })],
    [north, () => ({ type: "bid", force: 1 })],
  );
  await expect(tableWindow(north).locator(".ot-card .ot-points").first()).toHaveText("18");
  await expect(tableWindow(north).locator(":is(button, .ot-card, .ot-sidebar) font")).toHaveCount(0);
});

test("Hebrew keeps its direction inside our sentences in the book, and a copy with those marks is still found", async () => {
  const [north, west] = await onStage("North", "West");
  await say(north, "שלום עולם!");
  await play(west, { type: "addClock", name: "שחר", size: 4 });
  expect((await book(west)).text).toContain("A clock starts: \u2068שחר\u2069 (0 of 4).");
  const copied = west.client.translator.say({ type: "moment_inRole", name: "Odile Marrow", text: "שלום עולם!" });
  const found = west.client.services.findPassages(copied);
  for (let turns = 0; turns < 5; turns++) await settle(200);
  expect((await found).map(({ shown }) => shown)).toContainEqual(expect.stringContaining("שלום עולם"));
});
