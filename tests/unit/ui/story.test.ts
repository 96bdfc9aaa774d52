// @vitest-environment happy-dom
import { flushSync } from "svelte";
import { afterEach, expect, test, vi } from "vitest";
import { stillHost, stillServices as services } from "../support/host.ts";
import { openProcedures } from "../../../src/rules/core/procedures.ts";
import { showCard } from "../../../src/ui/cards/index.ts";
import { uiFor } from "../../../src/ui/context.ts";
import { showTable } from "../../../src/ui/table/index.ts";
import { senderOf } from "../support/cast.ts";
import { seatedGame } from "../support/game.ts";

const { host, testHost } = stillHost();

const { drafts } = uiFor(host);
let close = () => {};

afterEach(() => {
  close();
  for (const name of drafts.names()) drafts.set(name);
  testHost.sent.length = testHost.warned.length = 0;
});

async function draw(table, user: string, change = {}, page = "world") {
  testHost.show(table, user, change);
  drafts.set("tab", page);
  close = showTable(host, document.body, services);
  flushSync();
  await vi.dynamicImportSettled();
}

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const texts = (selector: string) => all(selector).map((each) => each.textContent.replace(/\s+/g, " ").trim());

function press(name: string) {
  all("button")
    .find((button) => button.getAttribute("aria-label") === name)!
    .click();
  flushSync();
}

function type(label: string, text: string) {
  const field = document.querySelector<HTMLTextAreaElement>(`[aria-label^="${label}"]`)!;
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  flushSync();
}

function withWall(note = "") {
  const game = seatedGame();
  game.play("D", { type: "establish", id: "wall", name: "Wall", note, traits: [{ id: "t", name: "High", rating: 2 }] });
  return game;
}

test("a trait link in a note is a chip that cites, and the rest stays text", async () => {
  await draw(
    withWall("Mind <b>the</b> @Trait[Wall: Slick 2|fortune] and @Trait[Fog: Thick 2, Cold 1]{the fog}.").table,
    "D",
  );
  expect(texts(".ot-note")).toEqual(["Mind <b>the</b> Slick and the fog."]);
  all(".ot-note button")[0]!.click();
  const traits = [{ name: "Slick", rating: 2, owner: { name: "Wall" }, keepRating: true }];
  expect(testHost.sent).toMatchObject([{ command: { type: "relate", traits } }]);
});

test("the editor adds and removes traits one by one", async () => {
  await draw(withWall().table, "D");
  press("Edit Wall");
  press("Remove High");
  type("Add a trait", "Slick 2");
  await expect
    .poll(() => testHost.sent.map(({ command }) => command))
    .toMatchObject([
      { type: "removeTrait", trait: "t" },
      { type: "addTraits", traits: [{ name: "Slick" }] },
    ]);
});

test("a search finds an element by its wound", async () => {
  const game = withWall();
  game.play("D", { type: "inflict", name: "Limping", rating: 1, bearer: { name: "Guard" } });
  await draw(game.table, "A");
  type("Narrow", "limping");
  expect(texts(".ot-element > p > b")).toEqual(["Guard"]);
});

test("wounds are shown on a player with no character, and on a character that was deleted", async () => {
  const game = seatedGame();
  game.play("D", { type: "inflict", name: "Poisoned", rating: 1, bearer: { id: "Actor.B", name: "Hero B" } });
  game.senderOf = (user) => ({ ...senderOf(user), characterOf: () => undefined });
  game.play("D", { type: "inflict", name: "Cut", rating: 1, bearer: { id: "A", name: "A" } });
  await draw(game.table, "A", { players: new Map(), sender: game.senderOf("A") });
  expect(texts(".ot-page .ot-row:has([data-as=wound])")).toEqual(["Hero B Poisoned wound"]);
  drafts.set("tab", "story");
  flushSync();
  all(".ot-strip > button")[0].click();
  flushSync();
  expect(texts(".ot-circle [data-as=wound]")).toEqual(["Cut wound"]);
});

test("a made-up trait with no rating stays in its field, and the narrator is told", async () => {
  const game = seatedGame();
  game.play("A", { type: "openConflict" });
  testHost.show(game.table, "D");
  close = showCard(host, document.body, openProcedures(game.table)[0]!.id);
  flushSync();
  type("Make up a trait", "Slippery");
  await expect
    .poll(() => [testHost.warned.join(), drafts.get("makeUp")])
    .toEqual([expect.stringContaining("Slippery"), "Slippery"]);
  expect(testHost.sent).toEqual([]);
});

test("a title that another page interrupted waits to be saved as the scene returns", async () => {
  await draw(seatedGame().table, "D", {}, "story");
  const field = document.querySelector<HTMLTextAreaElement>(".ot-hero textarea")!;
  Object.assign(field, { value: "Fog" }).dispatchEvent(new Event("input", { bubbles: true }));
  for (const page of ["world", "story"]) {
    drafts.set("tab", page);
    flushSync();
    expect(testHost.sent).toEqual([]);
  }
  all(".ot-waiting button")[0].click();
  expect(testHost.sent).toMatchObject([{ command: { type: "nameScene", title: "Fog", was: "" } }]);
});

test("the present skin can be chosen again while another is on its way", async () => {
  await draw(seatedGame().table, "D", { pending: true }, "settings");
  all('.ot-skins [aria-checked="true"]')[0].click();
  expect(testHost.sent).toMatchObject([{ command: { type: "setSkin", skin: "moonlit" } }]);
});
