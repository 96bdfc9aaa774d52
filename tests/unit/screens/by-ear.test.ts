// @vitest-environment happy-dom
// What a screen reader says, and where the keys lead.
import { expect, test } from "vitest";
import { jumpTo, type JumpTarget } from "../../../src/ui/table/jump.ts";
import { heardDuring, readThrough, unnamed } from "../support/ear.ts";
import { settle } from "../support/locator.ts";
import {
  joinAll,
  openOwnSheet,
  openTable,
  openTableWindow,
  play,
  queueFaces,
  tableOf,
  tableWindow,
  type Page,
} from "../support/screens.ts";
import { idOf, westNarrates, withBlank } from "../support/seeds.ts";
import { onStage, say } from "../support/stage.ts";
import { click, enter, field, lines, writer } from "../support/steps.ts";

const stageCard = (page: Page) => tableWindow(page).locator(".ot-card");

async function northAndWest() {
  const pages = await joinAll(openTable(westNarrates()).join, ["North", "West"]);
  for (const name of ["East", "South"]) await play(pages[1], { type: "markAway", seat: idOf(name) });
  await openTableWindow(pages[0]);
  return pages;
}

async function expectRead(part, phrases: string[]) {
  const said = await readThrough(part);
  expect(said).toEqual(expect.arrayContaining(phrases));
  expect(unnamed(said)).toEqual([]);
}

/** Returns the name of the control that the key leads to. */
async function jump(page: Page, target: JumpTarget) {
  const jumped = jumpTo(page.client.host, await page.element(), target);
  await settle();
  await settle();
  await jumped;
  return document.activeElement.getAttribute("aria-label") ?? document.activeElement.textContent.trim();
}

test("each new line is read once, even if it repeats the last or is slow to be saved", async () => {
  const [north, west] = await onStage("North", "West");
  const heard = await heardDuring(north, async () => {
    for (const text of ["Rain *falls*.", "Knock.", "Knock."]) await say(west, text);
    north.client.tab.socket.delay = 1000;
    await enter(writer(north), "Who is there?");
    await expect(lines(north).last()).toContainText("Saving");
    await settle(5000);
    await expect(lines(north).last()).not.toContainText("Saving");
  });
  expect(heard).toEqual(["Rain falls.", "Knock.", "Knock.", "Odile Marrow: Who is there?"]);
});

test("a scene's description is read, and after that only what is added to it", async () => {
  const [north, west] = await northAndWest();
  const heard = await heardDuring(north, async () => {
    await play(west, { type: "describeScene", text: "A cold room." });
    await play(west, { type: "describeScene", text: "A cold room.\n\nA door opens." });
  });
  expect(heard).toEqual(["A cold room.", "A door opens."]);
});

test("opening the story reads no backlog, and a player who arrives hears only that it is their move", async () => {
  const { join } = openTable(westNarrates());
  const [away, west] = await joinAll(join, ["North", "West"]);
  await play(away, { type: "openConflict" });
  away.close();
  for (const text of ["One.", "Two."]) await say(west, text);
  const north = await away.load();
  expect(north.client.tab.announced).toBe("Your move.");
  expect(await heardDuring(north, () => openTableWindow(north))).toEqual([]);
  await expect(lines(north, "Two.")).toHaveCount(1);
});

test("a backlog after a drop is counted and not read, and words that were struck meanwhile are never read", async () => {
  const [north, west] = await northAndWest();
  const afterDrop = async (meanwhile: () => Promise<void>) => {
    north.client.disconnect();
    await meanwhile();
    return heardDuring(north, async () => (north.client.reconnect(), settle(2000)));
  };
  const many = await afterDrop(async () => {
    for (let line = 1; line <= 8; line++) await say(west, `Line ${line}.`);
  });
  expect(many).toEqual(["Moves that you missed: 8. This is the last. Line 8."]);
  const later = await afterDrop(async () => {
    await say(west, "A spider drops.");
    const { services } = west.client;
    const struck = services.findPassages("spider").then((found) =>
      services.strike(
        "spider",
        found.map(({ id }) => id),
        () => undefined,
      ),
    );
    for (let turns = 0; turns < 5; turns++) await settle(200);
    expect(await struck).toBe(true);
    await say(west, "The lamp flickers.");
  });
  expect(later.join()).not.toContain("spider");
  expect(later.at(-1)).toBe("The lamp flickers.");
});

test("a jump in the story takes the keyboard with it", async () => {
  const [west] = await onStage("West");
  await click(west, "Jump to a session or a scene");
  await tableWindow(west).locator(".ot-contents .ot-inset").click();
  await settle(500);
  expect(document.activeElement.querySelector('[aria-level="3"]').textContent).toBe(tableOf(west).scene.title);
});

test("landmarks and headings lead around the narrator's stage, and every control has a name", async () => {
  const [west] = await onStage("West");
  await play(west, { type: "openConflict" });
  await stageCard(west).element();
  const said = await readThrough(tableWindow(west));
  expect(said.filter((phrase) => /^(navigation|region|log),/.test(phrase))).toEqual([
    "navigation, Places",
    "region, Players, cast and threads",
    "region, Story",
    "log, The story so far, line by line",
    "region, Notices and requests",
    "region, The open card",
    "region, Write and act",
  ]);
  expect(said.filter((phrase) => phrase.endsWith("level 1"))).toEqual([
    `heading, ${tableOf(west).scene.title}, level 1`,
  ]);
  expect(said).toEqual(expect.arrayContaining(["heading, Conflict, level 2", "heading, Write and act, level 2"]));
  expect(unnamed(said)).toEqual([]);
});

test("a character is made by ear", async () => {
  const north = await openTable(withBlank(westNarrates(), "North")).join("North");
  const sheet = await openOwnSheet(north);
  await expectRead(sheet.locator("section", { hasText: "Or make your own" }), [
    "heading, Or make your own, level 2",
    "Choose a trait rated Great. Keep it broad: a whole trade, not one skill.",
    "button, Other ideas",
  ]);
  await enter(field(sheet, "Name"), "Tam");
  const heard = await heardDuring(north, () => enter(field(sheet, /Add a trait/), "Smith"));
  expect(heard).toContain("Choose a trait rated Good. Keep it broad: a whole trade, not one skill.");
  await expectRead(sheet.locator("section", { hasText: "Smith" }), [
    "heading, Traits, level 2",
    "image, Great",
    "Smith",
    "button, Edit Smith, not pressed",
  ]);
});

test("a conflict is played by ear", async () => {
  const [north, west] = await northAndWest();
  expect(await jump(north, "action")).toBe("Open a conflict");
  const opening = await heardDuring(north, () => play(north, { type: "openConflict" }));
  expect(opening).toEqual(["A conflict opens. Intention. Your move."]);
  expect(await jump(north, "action")).toBe("What do you want, and what do you do?");
  await field(stageCard(north), "What do you want, and what do you do?").fill("Win");
  expect(await jump(north, "action")).toBe("Ready");
  for (const page of [north, west]) await play(page, { type: "intend", text: "Win" });
  await expectRead(stageCard(north), ["button, Great Sea Captain +4", "textbox, Force, 0", "button, Force: one more"]);
  expect(await jump(north, "action")).toBe("Bid");
  queueFaces(north, 1);
  queueFaces(west, 6);
  const round = await heardDuring(north, async () => {
    for (const page of [north, west]) await play(page, { type: "bid", force: 0 });
    for (const page of [north, west]) await play(page, { type: "roll" });
    await play(west, { type: "press" });
  });
  expect(round).toEqual([
    "North bids for force 0, paying 0 points.",
    "West bids for force 0, paying 0 points. Execution. Your move.",
    "North rolled 1.",
    "West rolled 6. West wins the round, 6 to 1. Effect.",
    "Damage left: 5. Your move.",
  ]);
  await expectRead(stageCard(north), ["image, Die: 6", "button, Soak and go on", "button, Give in"]);
});

test("a question is played by ear", async () => {
  const [north, west] = await northAndWest();
  await play(north, { type: "ask", attempt: "Climb" });
  await expectRead(stageCard(north), ["heading, Question, level 2", "50% to narrate", "button, Call for Fortune"]);
  const heard = await heardDuring(north, () => play(west, { type: "narrate", prevails: 1, text: "You slip." }));
  expect(heard).toEqual(["The attempt, by North: “Climb” The attempt fails. You slip."]);
});

test("a Flow is played by ear", async () => {
  const [north, west] = await northAndWest();
  await play(west, { type: "startFlow" });
  expect(await jump(north, "action")).toBe("Roll 4 dice");
  queueFaces(north, 1, 2, 4, 6);
  const heard = await heardDuring(north, () => play(north, { type: "rollFlow" }));
  expect(heard).toEqual(["North rolled 1 2 4 6. Split. Your move."]);
  await expectRead(stageCard(north), [
    "button, Die: 4, not pressed",
    "radio, 3 4 Odile Marrow Disarm Rally, not checked, position 3, set size 3",
  ]);
  expect(await jump(north, "action")).toContain("Strike");
});

test("the map's list says what it draws, and the key leads back to the place to write", async () => {
  const [west] = await onStage("West");
  await play(west, { type: "establish", name: "Tam", kind: "person" });
  const [from, to] = ["Tam", "The Gatekeeper"].map(
    (name) => tableOf(west).elements.find((each) => each.name === name).id,
  );
  await play(west, { type: "tie", from, to, text: "owes" });
  for (const name of ["World", "Map"]) await click(west, name);
  const list = tableWindow(west).locator(".ot-map-list");
  await list.locator("summary").click();
  const drawn = tableWindow(west).locator(".ot-node");
  await expect(drawn).toHaveCount(list.locator("button").all().length);
  expect(list.locator("button").texts()).toEqual(drawn.all().map((node) => node.getAttribute("aria-label")));
  await expect(list.locator("li li", { hasText: "owes" })).toHaveText([
    "Tam owes The Gatekeeper",
    "Tam owes The Gatekeeper",
  ]);
  expect(await jump(west, "writing")).toBe("What happens?");
});

test("a seat is read by its name before its points", async () => {
  const [north] = await northAndWest();
  const said = await readThrough(tableWindow(north).locator(".ot-strip"));
  expect(said.find((phrase) => /^button.*West/.test(phrase))).toMatch(/^button, West .*Story points: 20/);
});
