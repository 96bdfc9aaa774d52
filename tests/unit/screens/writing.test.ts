// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { settle } from "../support/locator.ts";
import { play, queueFaces, tableOf, tableWindow } from "../support/screens.ts";
import { idOf } from "../support/seeds.ts";
import { onStage, reloaded } from "../support/stage.ts";
import { button, click, enter, lines, writer } from "../support/steps.ts";

test("a player writes as their character", async () => {
  const [north, west] = await onStage("North", "West");
  await expect(writer(north)).toHaveAttribute("aria-label", "What does Odile Marrow say or do?");
  await writer(north).fill("Open up.");
  await click(north, "Add to the story");
  await expect(lines(west).last()).toHaveText("Odile Marrow Open up.");
  await expect(lines(west).last().locator("img")).toHaveCount(1);
  await expect(writer(north)).toHaveValue("");
});

test("the narrator describes, or speaks as anyone in the scene", async () => {
  const [north, west] = await onStage("North", "West");
  // The log notes who plays whom as a scene starts.
  await play(west, { type: "setHouse", house: { rotation: "fixed" } });
  await play(west, { type: "nextScene" });
  await play(west, { type: "stage", element: tableOf(west).elements[0].id, present: true });
  const voice = tableWindow(west).getByRole("combobox", { name: "Speak as" });
  await expect(tableWindow(north).getByLabel("Speak as")).toHaveCount(0);
  for (const [who, text, read] of [
    ["The Gatekeeper", "Papers.", /^The Gatekeeper Papers\./],
    ["Odile Marrow", "Here.", "Odile Marrow Here. Written by West."],
    ["Describe", "Rain falls.", "Rain falls."],
  ] as const) {
    await voice.selectOption(who);
    await enter(writer(west), text);
    await expect(lines(north).last()).toHaveText(read);
  }
});

test("a line has paragraphs and emphasis, and markup stays text", async () => {
  const [north] = await onStage("North");
  await enter(writer(north), "I *never* lie.\n\n**Never**, <i>sir</i>.");
  const line = lines(north).last();
  await expect(line.locator("p")).toHaveText(["I never lie.", "Never, <i>sir</i>."]);
  await expect(line.locator("em")).toHaveText("never");
  await expect(line.locator("strong")).toHaveText("Never");
});

test("a card that opens takes away neither the place to write nor what is in it", async () => {
  const [north, west] = await onStage("North", "West");
  await writer(north).fill("Stand aside.");
  await play(west, { type: "openConflict" });
  await expect(tableWindow(north).locator(".ot-card")).toBeVisible();
  await writer(north).press("Enter");
  await expect(lines(west).last()).toHaveText("Odile Marrow Stand aside.");
  expect(tableOf(west).conflict).not.toBeNull();
});

test("a Flow player is asked what their option did, until they have said", async () => {
  const [north, west] = await onStage("North", "West");
  await play(west, { type: "startFlow" });
  await play(west, { type: "chooseActive", seat: idOf("North") });
  queueFaces(north, 1, 2, 4, 6);
  await play(north, { type: "rollFlow" });
  await play(north, { type: "trigger", number: 4, split: [3, 4] });
  const [{ name }] = tableOf(north).flow.triggers;
  const question = `What did “${name}” do?`;
  await expect(writer(north)).toHaveAttribute("aria-label", question);
  await expect(writer(west)).toHaveAttribute("aria-label", "What happens?");
  await enter(writer(north), "x".repeat(100_000));
  await expect(writer(north), "a refused answer is no answer").toHaveAttribute("aria-label", question);
  await enter(writer(north), "The rope parts.");
  await expect(lines(west).nth(-2)).toContainText(name);
  await expect(lines(west).last()).toContainText("The rope parts.");
  await expect(writer(north)).toHaveAttribute("aria-label", /^What does Odile/);
});

test("a line written offline says that it is not saved, and is told once", async () => {
  const [north, west] = await onStage("North", "West");
  north.client.tab.socket.disconnect();
  await enter(writer(north), "Anyone there?");
  await expect(lines(north).last()).toHaveText("Odile Marrow Anyone there? Saving…");
  await lines(north).last().click();
  await expect(button(lines(north).last(), "Reword this line")).toHaveCount(0);
  await expect(lines(west, "Anyone there?")).toHaveCount(0);
  for (const page of [await reloaded(north), west])
    await expect(lines(page, "Anyone there?")).toHaveText("Odile Marrow Anyone there?");
});

test("the others see who is writing, until it is sent or they stop", async () => {
  const [north, east, west] = await onStage("North", "East", "West");
  const writers = (page) => tableWindow(page).locator(".ot-writers");
  for (const page of [north, east]) await writer(page).fill("I");
  await expect(writers(west)).toHaveText("North and East are writing…");
  await expect(writers(north)).toHaveText("East is writing…");
  await writer(north).press("Enter");
  await expect(writers(west)).toHaveText("East is writing…");
  await settle(5000);
  await expect(writers(west)).toHaveText("");
});
