// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { agreed, inTurn, scene } from "../support/scene.ts";
import { textOf, useVisits } from "../support/visit.ts";

useVisits();

const WRITTEN = "@UUID[Actor.abc#past]{the captain} and @Vane climb @Trait[Sheer Cliff 3|orbit], with @Item[x].";
const READ = "the captain and Vane climb Sheer Cliff, with a link.";

async function told() {
  const [, north, west] = await scene("North", "West");
  await inTurn(
    [west, { type: "setHouse", house: { rulesets: ["orbit", "flow"] } }],
    [west, { type: "establish", name: "Vane", kind: "person" }],
    [west, { type: "describeScene", text: WRITTEN }],
    [west, { type: "addMoment", text: WRITTEN }],
    [north, { type: "request", text: WRITTEN }],
    [west, { type: "prepare", kind: "note", text: WRITTEN }],
  );
  return { north, west };
}

test("no screen shows a link's markup, to its writer or to a reader", async () => {
  const { north, west } = await told();
  for (const [reader, tab] of [
    [north, "Story"],
    [west, "Story"],
    [west, "Prepare"],
  ] as const) {
    const window = await reader.window(tab);
    await window.find(".ot-mention", "the captain");
    await window.find(".ot-chip button", /Sheer Cliff/);
    expect(window.text, tab).not.toMatch(/@\w+\[/);
  }
  await inTurn([west, { type: "startFlow", scene: WRITTEN }]);
  const about = await north.card.part(".ot-about");
  expect(about.all(".ot-mention, .ot-chip").map(textOf)).toEqual(["the captain", "Vane", "Sheer Cliff", "a link"]);
});

test("a document link opens its document, and the narrator's click on a trait link cites it", async () => {
  const { north, west } = await told();
  const opened = vi.spyOn(north.client.ports.screen, "openDocument");
  (await (await north.window()).find(".ot-mention", "the captain")).click();
  expect(opened.mock.calls).toEqual([["Actor.abc"]]);
  (await (await west.window("Prepare")).find(".ot-chip button", /Sheer Cliff/)).click();
  expect(JSON.stringify((await agreed(north, west)).conflict)).toContain("Sheer Cliff");
});

test("the book has the links as plain words", async () => {
  const { north } = await told();
  const book = await north.client.api.book("md");
  expect(book).toContain(READ);
  expect(book).not.toMatch(/UUID|Trait|Actor\.abc/);
});

test("a link with no label reads as its document's name, if the reader may see that", async () => {
  const [, { client }] = await scene("North");
  vi.spyOn(client.ports.screen, "documentName").mockImplementation((uuid) => ({ "Item.x": "The Bell" })[uuid]);
  expect(client.translator.unlinked("@Item[x], @UUID[Actor.y], @Trait[Milady: Charming 3, Cruel 2]")).toBe(
    "The Bell, a link, Milady: Charming, Cruel",
  );
});
