// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { joinAll, openTable, openTableWindow, play, tableOf } from "../support/screens.ts";
import { idOf, seatedWorld } from "../support/seeds.ts";
import { button, field, lines, useTool } from "../support/steps.ts";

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

test("the other passages can all be ticked at once", async () => {
  const { window, said } = await twoSayNo();
  await button(window, "Tick all").click();
  await button(window, "Strike them from 2 passages").click();
  await expect.poll(said).toEqual(["███", "███"]);
});
