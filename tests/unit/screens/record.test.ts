// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { traitsOn } from "../../../src/sheets/items.ts";
import { marked } from "marked";
import { eventually } from "../support/locator.ts";
import {
  agreed,
  card,
  joinAll,
  openTable,
  openTableWindow,
  play,
  queueFaces,
  records,
  storedSheet,
  tableOf,
  tableWindow,
  told,
  type Page,
} from "../support/screens.ts";
import { idOf, readyWorld, westNarrates } from "../support/seeds.ts";
import {
  book,
  button,
  click,
  closeRing,
  downloaded,
  enter,
  expectDisabled,
  HOSTILE,
  lostConflict,
  openBringIn,
  openCastRow,
  openSeat,
  seat,
  story,
  tick,
} from "../support/steps.ts";

const MARKDOWN = "Download the book as Markdown";
const rows = (page: Page) => tableWindow(page).locator("tbody tr:has(td)");
const chart = (page: Page, name: string) => tableWindow(page).getByRole("img", { name, exact: true });

/** Each balance on screen is the one below it plus its change. Returns the newest of each player's. */
function ledgerTotals(page: Page) {
  const lines = rows(page)
    .all()
    .map((row) => [row.querySelector("b"), row.cells[1], row.cells[2]].map((cell) => cell.textContent));
  const sum = (text: string) =>
    (text.replaceAll("−", "-").match(/-?\d+/g) ?? []).reduce((total, n) => total + Number(n), 0);
  const totals = {};
  for (const [name, change, balance] of lines.reverse()) {
    if (change.trim()) expect(sum(balance)).toBe((totals[name] ?? 0) + sum(change));
    totals[name] = sum(balance);
  }
  return totals;
}

test("the ledger adds up through a conflict, corrections, undos and a false start", async () => {
  const { join } = openTable(readyWorld());
  const [north, west] = [await join("North"), await join("West")];
  await openTableWindow(north, "Ledger");
  const window = await openTableWindow(west, "Ledger");
  await lostConflict(north, west, "Slip past", "Bruised");
  await expect(rows(north).first()).toContainText("North gets 2 points back.");
  await expect(tableWindow(north).getByText("Correct a pool")).toBeHidden();

  // Undo takes back the refund, then the wound.
  await click(west, "Undo");
  await expect(chart(north, "North: 20 → 16")).toBeVisible();
  await click(north, "Story");
  await openSeat(north, "North");
  await expect(tableWindow(north).locator(".ot-circle")).toContainText("Bruised");
  await click(west, "Undo");
  // A click anywhere on the shared page closes the ring.
  await openSeat(north, "North");
  await expect(tableWindow(north).locator(".ot-circle")).not.toContainText("Bruised");
  await closeRing(north);
  await openTableWindow(north, "Ledger");
  await play(west, { type: "press", wounds: [] });
  await play(north, { type: "giveIn" });

  await window.getByText("Correct a pool").click();
  await window.getByLabel("Player").selectOption("East");
  const refusals = [
    ["2", "", "Reason cannot be empty."],
    ["0", "Why", "Points cannot be empty."],
    ["-21", "Why", "Points cannot go below zero."],
    ...["", "abc", "2.5", "99999"].map((typed) => [typed, "Why", "Story points must be a whole number"]),
    ["-3", "<i>Miscounted</i>"],
  ];
  for (const [points, reason, refusal] of refusals) {
    await window.getByLabel("Story points", { exact: true }).fill(points);
    await window.getByLabel("Reason").fill(reason);
    await button(window, "Make the correction").click({ force: true });
    if (refusal) expect(told(west).at(-1)).toContain(refusal);
  }
  await expect(records(north).last()).toContainText("<i>Miscounted</i>");
  await expect(rows(north).first()).toContainText("<i>Miscounted</i>");
  expect(ledgerTotals(north)).toEqual({ North: 18, East: 17, South: 20, West: 20 });

  for (const type of ["endSession", "closeVote"]) await play(west, { type });
  await play(west, { type: "startSession", topUp: true });
  await play(west, { type: "undo" });
  await play(west, { type: "correct", seat: idOf("East"), story: -7, reason: "Forgot" });
  await play(west, { type: "startSession", topUp: true });
  await expect(chart(north, "East: 10 → 20")).toBeVisible();
  expect(ledgerTotals(north)).toEqual({ North: 20, East: 20, South: 20, West: 20 });
});

test("the story tells the session, as text even in Markdown, and still does once archived", async () => {
  const { join, world } = openTable(readyWorld());
  let north = await join("North");
  const west = await join("West");
  const nasty = [
    ...HOSTILE,
    "# Boss",
    "1. First",
    "*a* _b_ `c` ~~d~~",
    "[x](http://a.example) www.a.example a@a.example",
    "a\\*b &amp; | $x$",
  ];
  await openTableWindow(north, "Story");
  await play(west, { type: "nameScene", title: "A first thought" });
  await play(west, { type: "nameScene", title: "The <u>gate</u> #" });
  for (const name of nasty) {
    await play(west, { type: "establish", name });
    await play(west, { type: "inflict", name: "Dented", rating: 1, bearer: { name } });
  }
  await play(north, { type: "addMoment", text: "I tread\n# softly" });
  await lostConflict(north, west, "Slip past\n# quietly", "Bruised");
  await play(north, { type: "ask", attempt: "Climb the wall" });
  await play(west, { type: "narrate", text: "Over you go", prevails: 0 });
  await play(west, { type: "endSession" });
  await play(north, { type: "vote", nominee: idOf("West"), reason: "That gatekeeper" });
  await play(west, { type: "closeVote" });

  const lines = [
    "The <u>gate</u> #",
    "West narrates.",
    ...nasty.map((name) => `${name} is wounded: Dented (Average).`),
    "# softly",
    "Odile Marrow is wounded: Bruised (Average).",
    "The Opposition prevails over Odile Marrow",
    "succeeds: “Climb the wall”",
    "Over you go",
  ];
  const unprinted = [
    ...nasty.map((name) => `Established: ${name}.`),
    "Slip past # quietly",
    "North voted for West: “That gatekeeper”",
    "West earns 5 bonus points.",
  ];
  for (const unfold of story(north).locator(".ot-unfold").all()) unfold.click();
  for (const line of [...lines, ...unprinted]) await expect(story(north)).toContainText(line);
  await expect(story(north)).not.toContainText("A first thought");
  await openTableWindow(north, "Ledger");
  await expect(chart(north, "West: 20 → 25")).toBeVisible();
  await expect(chart(north, "North: 20 → 18").locator("path").last()).toHaveAttribute("d", /V-20.*V-16.*V-18/);

  const file = await book(north, MARKDOWN);
  expect(file.fileName).toMatch(/\.md$/);
  const { body } = new DOMParser().parseFromString(marked.parse(file.text), "text/html");
  const tags = [...new Set([...body.querySelectorAll("*")].map(({ localName }) => localName))].sort();
  const headings = [...body.querySelectorAll("h1, h2, h3")].map(({ textContent }) => textContent);
  expect(tags).toEqual(["blockquote", "h1", "h2", "h3", "p"]);
  expect(headings.slice(headings.indexOf("Session 1"), headings.indexOf("People"))).toEqual([
    "Session 1",
    "The <u>gate</u> #",
  ]);
  expect(headings).toEqual(expect.arrayContaining(nasty));
  for (const line of lines) expect(body.textContent).toContain(line);

  await click(north, "Story");
  await click(north, "Start a session");
  await expect(tableWindow(north).locator(".ot-starting .ot-chip").last()).toContainText("Bruised");
  await expect(story(north)).toContainText("The Opposition prevails over Odile Marrow");
  await click(north, "Start session 2");
  await expect(tableWindow(north).locator(".ot-hero .ot-eyebrow")).toContainText("Session 2");

  await join("Gamemaster");
  await eventually(() => world.data.journals[0].pages.length === 1);
  expect(world.data.journals[0].pages.length).toBe(1);
  north = await north.reload();
  await openTableWindow(north, "Story");
  await expect(story(north)).toContainText("The Opposition prevails over Odile Marrow");
  expect((await book(north, MARKDOWN)).text).toContain(/## Session 1[^]*(?=## People)/.exec(file.text)[0]);
});

test("a cancelled conflict leaves no wound in the story", async () => {
  const { join } = openTable(readyWorld());
  const [north, west] = [await join("North"), await join("West")];
  await lostConflict(north, west, "Slip past", "Bruised");
  await play(north, { type: "undo" });
  await openTableWindow(north, "Story");
  await expect(story(north)).toContainText("Bruised");
  await play(north, { type: "proposeEnding", ending: "cancelled" });
  await play(west, { type: "proposeEnding", ending: "cancelled" });
  await expect(story(north)).not.toContainText("Bruised");
  await expect(story(north)).toContainText("The conflict is cancelled.");
  await openTableWindow(north, "Ledger");
  await expect(chart(north, "North: 20 → 20")).toBeVisible();
});

test("a session of 400 actions is told whole, and its ledger a page at a time", async () => {
  const { join } = openTable(readyWorld());
  const west = await join("West");
  const seat = idOf("East");
  for (let i = 0; i < 210; i++) {
    await west.client.api.submit({ type: "establish", name: `Thing ${i}` });
    await west.client.api.submit({ type: "correct", seat, story: 1, reason: `Reason ${i}` });
  }
  await openTableWindow(west, "Story");
  await expect(story(west)).toContainText("Thing 0.");
  expect(
    story(west)
      .texts()[0]
      .match(/Established: Thing/g),
  ).toHaveLength(210);
  await openTableWindow(west, "Ledger");
  await expect(chart(west, "East: 20 → 230")).toBeVisible();
  await expect(rows(west)).toHaveCount(60);
  for (let i = 0; i < 3; i++) await button(tableWindow(west), "Show more").click();
  await expect(rows(west)).toHaveCount(214);
  expect(ledgerTotals(west)).toMatchObject({ East: 230 });
});

test("house rules are the narrator's, and a sealed bid stays in its own browser", async () => {
  const { join, world } = openTable(readyWorld());
  let north = await join("North");
  const west = await join("West");
  await openTableWindow(north, "Settings");
  await openTableWindow(west, "Settings");
  await expectDisabled(north, tableWindow(north).getByRole("checkbox", { name: /Sealed bids/ }), "Only the narrator");
  for (const rule of [/Sealed bids/, /Limit soaking/, /Top up/]) {
    await tick(west, rule);
    await expect(tableWindow(north).getByRole("checkbox", { name: rule })).toBeChecked();
  }

  await play(north, { type: "openConflict", intention: "In" });
  await enter(card(west).getByLabel(/What do you want/), "Out");
  const sealSeven = async () => {
    await card(north).getByLabel("Force", { exact: true }).fill("7");
    await button(card(north), "Seal my bid").click();
    expect(tableOf(west).conflict.members[0].seal).toBeTruthy();
  };
  await sealSeven();
  expect(JSON.stringify([world.data.journals, world.data.messages])).not.toMatch(/force|paid/);
  expect(tableOf(west).seats[0].story).toBe(20);

  // North's browser is lost with the bid in it.
  north.close();
  north = await join("North");
  await button(card(west), "Seal my bid").click();
  await card(west).getByText("More", { exact: true }).click();
  expect(tableOf(west).conflict.members[1].bid).toBeTruthy();
  await button(card(west), "Reopen the bidding").click();
  await expect(records(north).last()).toContainText("The bidding is reopened.");
  await sealSeven();
  await button(card(west), "Seal my bid").click();
  await expect(button(card(north), "Roll")).toBeVisible();
  const { conflict, seats } = agreed(north, west);
  expect([conflict.members[0].bid.force, seats[0].story, conflict.soakLimit]).toEqual([7, 6, true]);
});

const WORDS = {
  orbit: /conflict|\bpoints?\b|ledger|\bbid|\bGreat\b|\bGood\b|Average|reward|vote/i,
  fortune: /karma|fortune|Integral|Powerful|Defining/i,
  flow: /\bflow\b|\boptions?\b/i,
};

test.each(Object.keys(WORDS))("a group that plays only %s sees nothing of the others", async (ruleset) => {
  const { join } = openTable(westNarrates({ rulesets: [ruleset], rotation: "session" }));
  const host = await join("Gamemaster");
  const foreign = Object.entries(WORDS).flatMap(([name, words]) => (name === ruleset ? [] : words));
  if (ruleset === "flow") foreign.push(/trait|wound/i);
  const window = await openTableWindow(host);
  async function look(landmark: string) {
    await expect(window).toContainText(landmark);
    const markup = window.all().map((part) => {
      const copy = part.cloneNode(true);
      // The switches that would turn the others on, and their heading.
      copy.querySelector('.ot-choices[role="group"]')?.remove();
      const labels = [...copy.querySelectorAll("[aria-label]")].map((each) => each.getAttribute("aria-label"));
      return [copy.textContent, ...labels].join("\n");
    });
    for (const words of foreign) expect(markup.join("\n")).not.toMatch(words);
  }

  await click(host, "Start a session");
  await look("Who is here");
  await click(host, "Cancel");
  await play(host, { type: "startSession" });
  await openBringIn(host);
  await enter(window.getByLabel(/^Establish/), ruleset === "flow" ? "Troll" : "Troll: Huge 3");
  await window.locator(".ot-strip > *").first().click();
  await look("Scene");
  await closeRing(host);
  await openCastRow(host, "Troll");
  await click(host, "Edit Troll");
  await look("Delete");
  await click(host, "World");
  await look("1 story element");
  await click(host, "Story");
  await click(host, "End the session");
  if (ruleset === "orbit") await click(host, "Close and pay");
  await look("Session 1 is over");
  await look("Established: Troll.");
  for (const words of foreign) expect((await book(host, MARKDOWN)).text).not.toMatch(words);
  await click(host, "Settings");
  await look("Backups");
  await window
    .locator('input[type="file"]')
    .chooseFile("table.json", (await downloaded(host, "Export the whole table")).text);
  await look("This will replace the table.");
});

test("a seat is acted for only while it is away, and the record says so", async () => {
  const { join } = openTable(readyWorld());
  const [north, east] = [await join("North"), await join("East")];
  await openTableWindow(east);
  await openSeat(east, "North");
  await expect(button(tableWindow(east), "Act for North")).toBeHidden();
  await click(east, "Mark North away");
  await click(east, "Act for North");
  await click(east, "Open a conflict");
  await expect(tableWindow(east).locator(".ot-business")).toContainText("You are acting for North.");
  expect(tableOf(east).conflict.members[0].id).toBe(idOf("North"));

  await openTableWindow(north);
  await click(north, "I am back");
  await expect(tableWindow(east)).not.toContainText("You are acting for");
  await expect(story(north)).toContainText("East acted for North.");
});

test("undo is for the author, the narrator and a Gamemaster, and shows when it takes back a roll", async () => {
  const { join } = openTable(readyWorld());
  const [north, east, west, host] = await joinAll(join, ["North", "East", "West", "Gamemaster"]);
  const undo = (page: Page) => button(tableWindow(page), "Undo");
  for (const page of [north, east, west, host]) await openTableWindow(page, "World");
  for (const text of ["A rope", "A boat", "A lamp"]) await play(north, { type: "request", text });

  await expect(tableWindow(east).locator(".ot-latest")).toContainText("A lamp");
  await expect(undo(east)).toBeHidden();
  await east.client.api.undo();
  expect(told(east).join()).toContain("Only its author, the narrator or a Gamemaster");
  for (const [page, text, name] of [
    [north, "A lamp", "North"],
    [west, "A boat", "West"],
    [host, "A rope", "Gamemaster"],
  ] as const) {
    await expect(tableWindow(page).locator(".ot-latest")).toContainText(text);
    await undo(page).click();
    await expect(records(east).last()).toContainText(`${name} undid an action.`);
    await expect(tableWindow(east)).not.toContainText(text);
  }
  await expect(undo(host)).toBeHidden();

  queueFaces(north, 1, 6, 2, 3);
  await play(north, { type: "startSession" });
  await undo(north).click();
  await expect(records(east).last()).toContainText("North took back a roll.");
  await click(east, "Story");
  await expect(seat(east, "West")).toContainText("Narrator");
  await expect(story(east)).toContainText("North took back a roll.");
});

test("an export holds only the secrets that its maker may read", async () => {
  const [north, west] = await joinAll(openTable(readyWorld()).join, ["North", "West"]);
  const html = '<p>Known to all</p><section class="secret"><p>Cannot swim</p></section>';
  const { actors, users } = north.client.ports;
  const [{ id }] = traitsOn(storedSheet(north));
  await actors.update(users.me().character, { fields: { "system.notes": html } });
  await actors.updateItems(users.me().character, { change: { [id]: { "system.description": html } } });
  async function exportOf(page) {
    await openTableWindow(page, "Settings");
    return (await downloaded(page, "Export the whole table")).text;
  }
  expect((await exportOf(north)).match(/Cannot swim/g)).toHaveLength(2);
  const theirs = await exportOf(west);
  expect(theirs.match(/Known to all/g)).toHaveLength(2);
  expect(theirs).not.toContain("Cannot swim");
});
