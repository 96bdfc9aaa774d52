// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { eventually } from "../support/locator.ts";
import {
  joinAll,
  openOwnSheet,
  openTable,
  openTableWindow,
  play,
  showOwnSheet,
  storedSheet,
  tableOf,
  tableWindow,
} from "../support/screens.ts";
import { westNarrates } from "../support/seeds.ts";
import { book, button, click, element, enter, field, lines, openBringIn } from "../support/steps.ts";

const write = (page, name: string | RegExp, text: string) => enter(field(tableWindow(page), name), text);
const choose = (page, name: string, label: string) =>
  tableWindow(page).getByRole("combobox", { name, exact: true }).selectOption(label);

test("the host leaves, and three players take a playset from session zero to the epilogues", async () => {
  const names = ["North", "East", "South"];
  const { join } = openTable({ User: [{ name: "Host", role: 4 }, ...names.map((name) => ({ name }))] });
  const host = await join("Host");
  await tableWindow(host)
    .getByRole("radio", { name: /With Us All Evening/ })
    .click();
  await click(host, "Begin");
  host.close();

  const pages = await joinAll(join, names);
  const cast = ["Monty Kessel", "Renata Zoll", "Winnie Tsang"];
  for (const [i, page] of pages.entries()) {
    await click(page, cast[i]);
    await expect(tableWindow(page)).not.toContainText(/gramophone|was warm|own name in the space/);
    await click(page, `Play ${cast[i]}`);
  }
  await expect(await showOwnSheet(pages[1])).toContainText("gramophone");
  pages[1].hide("sheet");
  await click(pages[0], "Talk it over in session zero");
  await enter(
    tableWindow(pages[0])
      .getByRole("textbox", { name: /Your answer/ })
      .first(),
    "My mother.",
  );
  await openTableWindow(pages[0], "Story");
  await click(pages[0], "Start a session");
  await click(pages[0], "Start session 1");

  const narrator = () => pages.find((page) => tableOf(page).narrator === page.client.view.sender.user);
  const scenes = [
    ["Seven Chairs", "Inspector Hanne Dacre", "waiting for him across town"],
    ["The Swing Bridge", "Mr Lovibond", "found it done"],
    ["What Is Left Standing", "Anzo", "let the iron hatch drop"],
  ];
  const narrated = new Set();
  for (const [title, who, secret] of scenes) {
    const teller = narrator();
    const others = pages.filter((page) => page !== teller);
    narrated.add(teller);
    await click(teller, `Play “${title}”`);
    for (const page of pages) await expect(element(page, who)).toContainText("Secret · face down");
    await expect(button(element(others[0], who), "Read")).toHaveCount(0);
    await button(element(teller, who), "Read").click();
    await expect(element(teller, who)).toContainText(secret);
    for (const page of others) {
      await expect(element(page, who)).toContainText(`known to ${teller.client.view.sender.name}`);
      await expect(tableWindow(page)).not.toContainText(secret);
    }
    await button(element(teller, who), "Reveal").first().click();
    for (const page of others) await expect(lines(page, secret)).toHaveCount(1);
    await click(teller, "Tick “The inquest opens”");
    await click(teller, "Next scene");
  }
  expect(narrated.size).toBe(3);

  const last = narrator();
  await button(element(last, "An ending"), "Read").click();
  await click(last, "Play “Monday at Ten”");
  await expect(element(last, "Scene notes")).toContainText("Call them one at a time");
  await expect(tableWindow(pages.find((page) => page !== last))).not.toContainText("Call them one at a time");
  await click(last, "End the campaign");
  await enter(field(element(last, "The ending"), "What is the answer?").first(), "Nobody takes the pardon.");
  for (const [i, page] of pages.entries()) {
    await click(page, "Leave the rest open");
    await expect(tableWindow(page)).toContainText("Who paid for what you said on Monday");
    await write(page, "Write your epilogue", `Years later, number ${i}.`);
  }
  const { text } = await book(pages[0], "Download the book as Markdown");
  expect(text).toMatch(/## Session zero[^]*North: My mother\.[^]*The inquest opens: 3 of 8[^]*## The ending/);
  expect(text).toMatch(/Nobody takes the pardon[^]*The epilogue of Winnie Tsang: Years later, number 2\.\n$/);
  expect(text).not.toMatch(/gramophone|He did not want an alibi|No Flowers/);
});

async function onStage() {
  const pages = await joinAll(openTable(westNarrates()).join, ["North", "West"]);
  for (const page of pages) await openTableWindow(page);
  return pages;
}

test("a clock is ticked from a card's result, and asks the narrator what happens when it is full", async () => {
  const [north, west] = await onStage();
  await field(tableWindow(west), "Start a clock").fill("The tide");
  await choose(west, "Segments", "2 segments");
  await click(west, "Add the clock");
  await click(west, "Tick “The tide”");
  await expect(element(north, "The tide")).toContainText("1/2");
  await expect(button(tableWindow(north), "Tick “The tide”")).toHaveCount(0);
  await play(north, { type: "ask", attempt: "Wade across" });
  await play(west, { type: "narrate", prevails: 1 });
  await button(tableWindow(west).locator(".ot-ticks"), "Tick “The tide”").click();
  await expect(field(tableWindow(north), /now that it is full/)).toHaveCount(0);
  await write(west, /now that it is full/, "The causeway is gone.");
  await expect(lines(north).last()).toContainText(/The clock runs out\s*The causeway is gone\./);
});

test("a prepared scene is given a cast, a picture, notes and a clock, and one press plays it", async () => {
  const [north, west] = await onStage();
  await play(west, { type: "prepare", kind: "person", name: "The Ferryman" });
  await openTableWindow(west, "Prepare");
  await choose(west, "Kind", "Scene");
  for (const name of ["The far bank", "The ferry"]) await write(west, "Give it a name", name);
  const scene = element(west, "The ferry");
  await button(scene, "Move The ferry earlier").click();
  await enter(field(scene, /^Describe/), "Fog on the water.");
  await scene.getByRole("combobox", { name: "Add to the cast" }).selectOption("The Ferryman");
  await button(scene, "Picture").click();
  await scene.locator(".ot-pictures > button").last().click();
  await enter(field(scene, "Private notes on The ferry"), "He is drunk.");
  await enter(field(scene, "Add a private clock"), "It sinks");
  await enter(field(scene, "File it under a heading"), "Act one");
  await expect(tableWindow(west).locator(".ot-group").first()).toContainText("Act one");
  await expect(tableWindow(north)).not.toContainText(/Ferryman|sinks|Act one/);

  await openTableWindow(west, "Story");
  await click(west, "Play “The ferry”");
  await expect(tableWindow(north)).toContainText(/The Ferryman[^]*It sinks[^]*Fog on the water/);
  expect(tableOf(north).scene.picture).not.toBe("");
  await expect(field(tableWindow(west), "Private notes on The ferry")).toHaveValue("He is drunk.");
  await expect(tableWindow(north)).not.toContainText(/drunk|Scene notes/);
});

test("a death asks for last words, and the end of a session whether a want has changed", async () => {
  const [north, west] = await onStage();
  await play(west, { type: "endSession" });
  await click(west, "No change");
  await expect(tableWindow(west)).not.toContainText("changed?");
  await click(north, "Yes, change it");
  await enter(tableWindow(north).locator(".ot-want textarea"), "To go home.");
  await click(north, "Done");
  expect(storedSheet(north).fields["system.want"]).toBe("To go home.");
  await play(west, { type: "closeVote" });

  const sheet = await openOwnSheet(north);
  await sheet.getByText("My characters").click();
  await button(sheet, "Odile Marrow dies").click();
  await field(sheet, /last words/).fill("Mind the step.");
  await button(sheet, "Add to the story").click();
  await expect(lines(west).last()).toContainText(/The last words of Odile Marrow\s*Mind the step\./);
  await expect(tableWindow(north)).not.toContainText("has died");
});

test("a player lays a secret face down, and the narrator reads it and tells one other", async () => {
  const [north, west] = await onStage();
  await play(west, { type: "establish", name: "Vane", kind: "faction" });
  await play(north, { type: "keepSecret", about: tableOf(north).elements[0].id, text: "They are broke." });
  await expect(element(west, "Vane")).not.toContainText("Secret");
  await button(element(north, "Vane"), "Lay face down").click();
  await expect(element(west, "Vane")).toContainText("Secret · known to North");
  await button(element(west, "Vane"), "Read").click();
  await click(west, "Share");
  await expect(button(tableWindow(west), "Tell North")).toHaveCount(0);
  await click(west, "Tell East");
  await expect(element(north, "Vane")).toContainText("known to North, West, and East");
});

/** Types into a field and turns away from it, without sending. */
async function leaveTyped(page, name: string | RegExp, text: string) {
  await field(tableWindow(page), name).fill(text);
  (document.activeElement as HTMLElement).blur();
}
const unsent = (page) =>
  tableWindow(page)
    .locator(".ot-unsent textarea")
    .all()
    .map(({ value }) => value);

test("an answer is kept when someone else settles its thread or its clock first", async () => {
  const [north, west] = await onStage();
  await play(west, { type: "openThread", text: "Who rang?" });
  await play(west, { type: "addClock", name: "The tide", size: 2 });
  const [[{ id: thread }], [{ id: clock }]] = [tableOf(west).threads, tableOf(west).clocks];
  await play(west, { type: "tickClock", clock, by: 2 });
  await click(west, /^Resolve/);
  await leaveTyped(west, "What is the answer?", "The widow.");
  await leaveTyped(west, /now that it is full/, "The causeway is gone.");
  expect(unsent(west)).toEqual([]);
  await play(north, { type: "resolveThread", thread });
  await play(north, { type: "moveChair" });
  expect(unsent(west).toSorted()).toEqual(["The causeway is gone.", "The widow."]);
});

test("last words and an epilogue are kept when the death or the ending is undone", async () => {
  const [north, west] = await onStage();
  await play(north, { type: "retire", fate: "dead" });
  await leaveTyped(north, /last words/, "Mind the step.");
  await play(north, { type: "undo" });
  await play(west, { type: "endCampaign" });
  await leaveTyped(north, "Write your epilogue", "She keeps bees.");
  await play(west, { type: "undo" });
  expect(unsent(north).toSorted()).toEqual(["Mind the step.", "She keeps bees."]);
  await play(west, { type: "endCampaign" });
  await expect(field(tableWindow(north), "Write your epilogue")).toHaveValue("She keeps bees.");
});

test("the clock of the scene in play stands beside the story, however many are running", async () => {
  const [, west] = await onStage();
  for (const name of ["Vane", "Halm"]) await play(west, { type: "establish", name });
  const [vane, halm] = tableOf(west).elements.map(({ id }) => id);
  await play(west, { type: "stage", element: halm, present: false });
  for (const [name, about] of [["Vane flees", vane], ["One"], ["Two"], ["Three"], ["Halm wakes", halm], ["Midnight"]])
    await play(west, { type: "addClock", name, size: 4, about });
  const beside = tableWindow(west).locator(".ot-countdown .ot-clock b").all();
  expect(beside.map(({ textContent }) => textContent)).toEqual(["Vane flees", "Two", "Three", "Midnight"]);
});

test("reading an element's face-down clock under Prepare leaves its secret unread", async () => {
  const [, west] = await onStage();
  const brought = west.client.api.bringPlayset(
    "# The Yard\n\n## Elements\n\n### Anzo\nSecret clock: He gives himself up: 4\n\nA boy.\n\nSecret: He did it.\n",
  );
  await eventually(() => tableOf(west).faceDown.length === 2);
  expect(await brought).toEqual({ status: "done" });
  await openTableWindow(west, "Prepare");
  await button(element(west, "Clock · Anzo"), "Read").click();
  expect(tableOf(west).preparation.map(({ kind }) => kind)).toEqual(["clock"]);
});

test("what a ready opponent gives way to comes in face down, and only once", async () => {
  const [north, west] = await onStage();
  await openBringIn(west);
  const bringIn = async () => {
    await tableWindow(west).getByText("Ready opponents").click();
    await expect(element(west, "The Spymaster")).toContainText("Remembers your birthday");
    await expect(element(west, "The Spymaster")).not.toContainText("Gives way");
    await button(element(west, "The Spymaster"), "Bring in").click();
  };
  await bringIn();
  await expect(element(north, "The Spymaster")).toContainText("Secret · face down");
  await button(element(west, "The Spymaster"), "Read").click();
  await expect(element(west, "The Spymaster")).toContainText("Gives way to someone with nothing left to hide.");
  await expect(tableWindow(north)).not.toContainText("Gives way");

  await play(west, { type: "undo" });
  await bringIn();
  expect(tableOf(north).faceDown).toHaveLength(1);
  await expect(element(north, "The Spymaster")).toContainText("Secret · known to West");
});
