// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { joinAll, openTable, openTableWindow, play, tableOf } from "../support/screens.ts";
import { idOf, seatedWorld } from "../support/seeds.ts";
import { button, field, lines, useTool } from "../support/steps.ts";
import { chatOf } from "../support/world.ts";

async function twoSayNo() {
  const { join } = openTable(seatedWorld({ narrator: idOf("West") }));
  const [north, east, west] = await joinAll(join, ["North", "East", "West"]);
  for (const page of [north, east]) await play(page, { type: "addMoment", text: "No spiders." });
  const window = await openTableWindow(west, "Story");
  await useTool(lines(west, "No spiders.").last(), "Strike words from this line");
  const said = () => tableOf(north).scene.moments.map(({ text }) => text);
  return { window, said };
}

test("a line's own button strikes that line alone, also when the words are shortened", async () => {
  const { window, said } = await twoSayNo();
  await expect(window.getByRole("checkbox").first()).toContainText("A line by Pip");
  await field(window, "Type or paste the words").fill("spider");
  await button(window, "Strike them from 1 passage").click();
  await expect.poll(said).toEqual(["No spiders.", "No ███."]);
});

test("a line that came from the chat is struck there too, and the same words in other messages are not", async () => {
  const { world, join } = openTable(seatedWorld({ narrator: idOf("West") }));
  const [north, west] = await joinAll(join, ["North", "West"]);
  const card = { entry: "", undoes: "", live: "" };
  const message = { author: idOf("North"), whisper: [], card, record: "", flavor: "", alias: "", content: "Spiders." };
  world.server.change(() => ({
    messages: [
      { ...message, id: "spoken", line: "said" },
      { ...message, id: "talk" },
    ],
  }));
  await play(north, { type: "addMoment", text: "Spiders." }, { id: "said" });
  const window = await openTableWindow(west, "Story");
  await useTool(lines(west, "Spiders."), "Strike words from this line");
  await button(window, "Strike them from 2 passages").click();
  await expect.poll(() => chatOf(north.client)).toEqual(["███", "Spiders."]);
});

test("the other passages can all be ticked at once", async () => {
  const { window, said } = await twoSayNo();
  await button(window, "Tick all").click();
  await button(window, "Strike them from 2 passages").click();
  await expect.poll(said).toEqual(["███", "███"]);
});

test("the button of a line that is no moment ticks its own passage, and not an equal one", async () => {
  const { join } = openTable(seatedWorld({ narrator: idOf("West") }));
  const [west] = await joinAll(join, ["West"]);
  await play(west, { type: "establish", name: "Well", note: "No spiders." });
  await play(west, { type: "describeScene", text: "No spiders." });
  const window = await openTableWindow(west, "Story");
  await useTool(lines(west, "No spiders.").last(), "Strike words from this line");
  await button(window, "Strike them from 1 passage").click();
  await expect.poll(() => tableOf(west).scene.description).toBe("███");
  expect(tableOf(west).elements.at(-1).note).toBe("No spiders.");
});
