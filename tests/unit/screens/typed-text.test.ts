// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { play, tableWindow, told, type Page } from "../support/screens.ts";
import { nextSession, onStage, reloaded, say } from "../support/stage.ts";
import { button, click, enter, field, lines, openBringIn, story, useTool } from "../support/steps.ts";

const TOO_LONG = "x".repeat(100_000);
const unsent = (page: Page) => tableWindow(page).locator(".ot-unsent textarea");

/** Each field of the stage, with the way to it. */
const FIELDS: Record<string, [label: RegExp, open?: (page: Page) => Promise<unknown>]> = {
  "the place to write": [/^What happens/],
  "a rewording": [/^The new wording/, (page) => useTool(lines(page, "Fog."), "Reword this line")],
  "a line added after another": [/^What else/, (page) => useTool(lines(page, "Fog."), "Add a line after this one")],
  "a line added to a scene": [
    /^What else/,
    (page) =>
      button(story(page), /end of this scene/)
        .last()
        .click(),
  ],
  "a session's title": [/^Give session 1/],
  "a session's summary": [/^Sum up session 1/],
  "Bring in": [/^Establish/, openBringIn],
};

async function typing(name: string) {
  const [west, north] = await onStage("West", "North");
  const [label, open] = FIELDS[name];
  await say(west, "Fog.");
  await open?.(west);
  return { west, north, label };
}

test.for(Object.keys(FIELDS))("%s keeps its text through a refusal and a reload", async (name) => {
  const { west, label } = await typing(name);
  await enter(field(west, label), TOO_LONG);
  expect(told(west)).toHaveLength(1);
  await expect(field(west, label)).toHaveValue(TOO_LONG);
  await field(west, label).fill("Half a thou");
  const back = await reloaded(west);
  await expect(field(back, label)).toHaveValue("Half a thou");
  await expect(unsent(back)).toHaveCount(0);
});

test.for(["a rewording", "a line added after another"])(
  "%s is listed as unsent once its line has gone",
  async (name) => {
    const { west, label } = await typing(name);
    await field(west, label).fill("Half a thou");
    await play(west, { type: "undo" });
    await expect(field(story(west), label)).toHaveCount(0);
    await expect(unsent(west)).toHaveValue("Half a thou");
    await expect(unsent(await reloaded(west))).toHaveValue("Half a thou");
  },
);

test("what was typed in Bring in is listed as unsent once the chair has moved", async () => {
  const { west, label } = await typing("Bring in");
  await field(west, label).fill("Otter");
  await play(west, { type: "nextScene" });
  await expect(unsent(west)).toHaveValue("Otter");
});

test("a line being added moves with its row into the past, and is listed on other pages", async () => {
  const { west, north, label } = await typing("a line added after another");
  await field(west, label).fill("A gull.");
  await nextSession(west);
  await expect(field(story(west), label)).toHaveValue("A gull.");
  await click(west, "World");
  await expect(unsent(west)).toHaveValue("A gull.");
  await click(west, "Story");
  await field(story(west), label).press("Enter");
  await expect(story(north)).toContainText(/Fog\.\s*A gull\./);
});

test.for(["a line added after another", "Bring in"])("%s stays open when a kept text is erased", async (name) => {
  const { west, label } = await typing(name);
  await field(west, label).fill("Half");
  const back = await reloaded(west);
  await field(back, label).fill("");
  await expect(field(back, label)).toHaveValue("");
});
