// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { play, records, tableOf, tableWindow } from "../support/screens.ts";
import { nextSession, onStage, reloaded, say } from "../support/stage.ts";
import { button, click, enter, field, lines, lostConflict, story, useTool } from "../support/steps.ts";

const AGES = {
  "this scene": async () => undefined,
  "an earlier scene": (west) => play(west, { type: "nextScene" }),
  "an earlier session": nextSession,
};

test.for(Object.keys(AGES))("a line of %s is reworded by its writer, added to by anyone, and removed", async (age) => {
  const [north, east, west] = await onStage("North", "East", "West");
  for (const text of ["I knok.", "I wait."]) await say(north, text);
  await AGES[age](west);
  const told = story(east).locator('[data-kind="words"]', { hasText: /kno|wait|dog/ });

  await useTool(lines(north, "knok"), "Reword this line");
  await enter(field(north, /^The new wording/), "I knock.");
  await expect(field(north, /^The new wording/)).toHaveCount(0);
  await expect(told).toHaveText(["Odile Marrow I knock. Edited.", "Odile Marrow I wait."]);

  await useTool(lines(east, "knock"), "Add a line after this one");
  await expect(button(lines(east, "knock"), "Reword this line")).toHaveCount(0);
  await enter(field(east, "What else happened?"), "A dog barks.");
  await expect(told).toHaveText([/knock/, /A dog barks\. Added later by East\./, /wait/]);

  await useTool(lines(north, "knock"), "Reword this line");
  await enter(field(north, /^The new wording/), "");
  await expect(lines(east, "knock")).toHaveCount(0);
  await expect(told).toHaveText([/dog/, /wait/]);
  await click(north, "Undo");
  await expect(told).toHaveText([/I knock/, /dog/, /wait/]);
});

test("whoever kept another's words can remove them, but not reword them", async () => {
  const [north, west] = await onStage("North", "West");
  await play(west, { type: "addMoment", text: "Oops.", speaker: north.client.view.me });
  await lines(west, "Oops.").click();
  await expect(button(lines(west, "Oops."), "Reword this line")).toHaveCount(0);
  await click(west, "Remove this line");
  await expect(lines(north, "Oops.")).toHaveCount(0);
});

test("a scene's heading adds a line to the end of that scene", async () => {
  const [north, west] = await onStage("North", "West");
  await say(north, "First.");
  await play(west, { type: "nextScene" });
  await say(west, "Last.");
  await button(story(north), "Add a line to the end of this scene").first().click();
  await enter(field(north, "What else happened?"), "Second.");
  await expect(story(west)).toContainText(/First\.[^]*Second\.[^]*Scene 2[^]*Last\./);
});

test("anyone gives an earlier session a title and a summary", async () => {
  const [north, east, west] = await onStage("North", "East", "West");
  await nextSession(west);
  await enter(field(north, "Give session 1 a title"), "The Gate");
  await enter(field(east, "Sum up session 1"), "Nobody got in.");
  const reader = tableWindow(await reloaded(west));
  await expect(field(reader, "Give session 1 a title")).toHaveValue("The Gate");
  await expect(field(reader, "Sum up session 1")).toHaveValue("Nobody got in.");
  await expect(field(reader, "Give session 2 a title")).toHaveValue("");
});

test("a line of an earlier session is struck from where it stands", async () => {
  const [north, west] = await onStage("North", "West");
  await say(north, "Spiders everywhere.");
  await nextSession(west);
  await useTool(lines(west, "Spiders"), "Strike words from this line");
  await expect(field(west, "Type or paste the words")).toHaveValue("Spiders everywhere.");
  await click(west, "Strike them from 1 passage");
  await expect(lines(north, "███")).toHaveText("Odile Marrow ███");
  await expect(story(north)).not.toContainText("Spiders");
});

test("a line that is added to the end of the present scene stays before what is written next", async () => {
  const [north, west] = await onStage("North", "West");
  await button(story(north), "Add a line to the end of this scene").click();
  await enter(field(north, "What else happened?"), "A scream.");
  await say(west, "Silence.");
  await expect(story(west)).toContainText(/A scream\.[^]*Silence\./);
});

test.for(["Spider Bite", "Smuggle spiders", "Keep spiders", "Spider King"])(
  "“%s” is struck from the wound, the card, the request or the death that tells it",
  async (words) => {
    const [north, west] = await onStage("North", "West");
    await lostConflict(north, west, "Slip past", "Spider Bite");
    await play(north, { type: "ask", attempt: "Smuggle spiders" });
    await play(west, { type: "narrate", prevails: 0 });
    await play(west, { type: "establish", id: "king", name: "Spider King" });
    await play(north, { type: "request", text: "Keep spiders" });
    await play(west, { type: "decline", request: tableOf(west).requests[0].id });
    await play(west, { type: "revise", element: "king", change: { status: "dead" } });
    await useTool(story(north).locator(".ot-story-line", { hasText: words }).last(), "Strike words from this line");
    await expect(field(north, "Type or paste the words")).toHaveValue(words);
    await click(north, "Strike them from 1 passage");
    await expect(story(west)).toContainText("███");
    await expect(story(west)).not.toContainText(words);
  },
);

test("words that are struck from a reworded line do not come back with its earlier wording", async () => {
  const [north, west] = await onStage("North", "West");
  await say(north, "Spiders evrywhere.");
  await say(west, "Spiders are useful.");
  await useTool(lines(north, "evrywhere"), "Reword this line");
  await enter(field(north, /^The new wording/), "Spiders everywhere.");
  await useTool(lines(west, "everywhere"), "Strike words from this line");
  await field(west, "Type or paste the words").fill("Spiders");
  await click(west, "Strike them from 2 passages");
  await click(north, "Undo");
  await expect(lines(north, "evrywhere")).toContainText("███ evrywhere.");
  await expect(lines(north, "useful")).toHaveText("Spiders are useful.");
});

test("words that are struck from a reworded narration also leave its card in the chat", async () => {
  const [north, west] = await onStage("North", "West");
  await play(north, { type: "ask", attempt: "Look inside" });
  await play(west, { type: "narrate", prevails: 0, text: "Spiders evrywhere." });
  await useTool(lines(west, "evrywhere"), "Reword this line");
  await enter(field(west, /^The new wording/), "Spiders everywhere.");
  await useTool(lines(north, "everywhere"), "Strike words from this line");
  await field(north, "Type or paste the words").fill("Spiders");
  await click(north, "Strike them from 2 passages");
  await expect(story(west)).toContainText("███ everywhere.");
  await expect(records(west).last()).toContainText("███ evrywhere.");
});

test("a description's line is struck from every wording that holds it", async () => {
  const [north, west] = await onStage("North", "West");
  await play(west, { type: "nextScene" });
  const narrator = [north, west].find(({ client }) => client.view.me === client.table.narrator);
  await play(narrator, { type: "describeScene", text: "Spiders everywhere." });
  await say(north, "I wait.");
  await play(narrator, { type: "describeScene", text: "Spiders everywhere.\nThen it rains." });
  await useTool(lines(west, "Spiders"), "Strike words from this line");
  await click(west, "Strike them from 2 passages");
  await expect(story(north)).not.toContainText("Spiders");
  await expect(story(north)).toContainText("Then it rains.");
});
