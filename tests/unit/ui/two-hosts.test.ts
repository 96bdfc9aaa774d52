// @vitest-environment happy-dom
import { flushSync } from "svelte";
import { expect, test, vi } from "vitest";
import { clickGuardFor } from "../../../src/ui/click-guard.ts";
import { uiFor } from "../../../src/ui/context.ts";
import { showTable, turnToElement } from "../../../src/ui/table/index.ts";
import { seatedGame } from "../support/game.ts";
import { stillHost, stillServices as services } from "../support/host.ts";

function openTable(language: string, element: string) {
  const { host, testHost } = stillHost();
  const game = seatedGame();
  game.play("D", { type: "establish", id: "first", name: element });
  testHost.speak(language);
  testHost.show(game.table, "D");
  const place = document.body.appendChild(document.createElement("div"));
  showTable(host, place, services);
  const tab = () => place.querySelector(".ot-tabs [aria-pressed=true]")!.textContent.trim();
  return { host, testHost, game, place, tab };
}

test("two hosts' table windows on one page share no table, language, draft, move or click guard", async () => {
  const [one, other] = [openTable("en", "Wall"), openTable("de", "Mauer")];
  flushSync();
  // The sidebar is drawn in steps, and the narrator's help comes last.
  await vi.dynamicImportSettled();
  await vi.waitFor(() => expect(other.place.querySelectorAll(".ot-help, .ot-loose-ends")).toHaveLength(2));
  const before = other.place.innerHTML;

  turnToElement(one.host, "");
  one.game.play("D", { type: "establish", id: "second", name: "Gate" });
  one.testHost.show(one.game.table, "D");
  flushSync();
  await vi.dynamicImportSettled();
  expect([one.tab(), other.tab()]).toEqual([one.testHost.words.tab.world, other.testHost.words.tab.story]);
  expect(one.place.textContent).toContain("Gate");
  expect(other.place.innerHTML).toBe(before);

  turnToElement(other.host, "");
  flushSync();
  await vi.dynamicImportSettled();
  const [field, twin] = [one, other].map(({ place }) => place.querySelector<HTMLTextAreaElement>(".ot-page textarea")!);
  Object.assign(field, { value: "Tower" }).dispatchEvent(new Event("input", { bubbles: true }));
  flushSync();
  expect([field.value, twin.value]).toEqual(["Tower", ""]);
  expect([one, other].map(({ host }) => uiFor(host).drafts.unsent.size)).toEqual([1, 0]);

  field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  expect([one.testHost.sent.length, other.testHost.sent.length]).toEqual([1, 0]);
  expect(clickGuardFor(one.host)).not.toBe(clickGuardFor(other.host));
});
