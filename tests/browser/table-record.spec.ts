import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { marked } from "marked";
import { expectDisabled } from "./support/cards.ts";
import { click, closeRing, openSeat, expectAccessible, heard, HOSTILE, lostConflict, tick } from "./support/evening.ts";
import {
  agreed,
  button,
  card,
  enter,
  expect,
  idOf,
  notifications,
  openTableWindow,
  play,
  readyWorld,
  records,
  reload,
  seatedWorld,
  tableOf,
  tableWindow,
  test,
} from "./support/index.ts";

test.use({ seed: readyWorld() });

const recap = (page: Page) => tableWindow(page).locator(".ot-recap");
const rows = (page: Page) => tableWindow(page).locator("tbody tr:has(td)");
const chart = (page: Page, name: string) => tableWindow(page).getByRole("img", { name, exact: true });

async function downloaded(page: Page, label: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, label)]);
  return {
    name: download.suggestedFilename(),
    path: await download.path(),
    text: await readFile(await download.path(), "utf8"),
  };
}

/** Each balance on screen is the one below it plus its change. Returns the newest of each player's. */
async function ledgerTotals(page: Page) {
  const lines = await rows(page).evaluateAll((rows) =>
    rows.map((row) => [row.querySelector("b"), row.cells[1], row.cells[2]].map((cell) => cell.textContent)),
  );
  const sum = (text: string) =>
    (text.replaceAll("−", "-").match(/-?\d+/g) ?? []).reduce((total, n) => total + Number(n), 0);
  const totals = {};
  for (const [name, change, balance] of lines.reverse()) {
    if (change.trim()) expect(sum(balance)).toBe((totals[name] ?? 0) + sum(change));
    totals[name] = sum(balance);
  }
  return totals;
}

test("the ledger adds up through a conflict, corrections, undos and a false start", async ({ join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await openTableWindow(north, "Ledger");
  const window = await openTableWindow(west, "Ledger");
  await lostConflict(north, west, "Slip past", "Bruised");
  await expect(rows(north).first()).toContainText("North gets 2 points back.");
  await expect(tableWindow(north).getByText("Correct a pool")).toBeHidden();

  // Undo takes back the refund, then the wound.
  await click(west, "Undo");
  await expect(chart(north, "North: 20 → 16")).toBeVisible();
  await openSeat(north, "North");
  await expect(tableWindow(north).locator(".ot-circle")).toContainText("Bruised");
  await click(west, "Undo");
  await expect(tableWindow(north).locator(".ot-circle")).not.toContainText("Bruised");
  await closeRing(north);
  await play(west, { type: "press", wounds: [] });
  await heard(north, west);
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
    await button(window, "Make the correction").press("Enter");
    if (refusal) await expect.poll(async () => JSON.stringify((await notifications(west)).at(-1))).toContain(refusal);
  }
  await expect(records(north).last()).toContainText("<i>Miscounted</i>");
  await expect(rows(north).first()).toContainText("<i>Miscounted</i>");
  expect(await ledgerTotals(north)).toEqual({ North: 18, East: 17, South: 20, West: 20 });
  await expectAccessible(west);

  for (const type of ["endSession", "closeVote"]) await play(west, { type });
  await play(west, { type: "startSession", topUp: true });
  await play(west, { type: "undo" });
  await play(west, { type: "correct", seat: idOf("East"), story: -7, reason: "Forgot" });
  await play(west, { type: "startSession", topUp: true });
  await expect(chart(north, "East: 10 → 20")).toBeVisible();
  expect(await ledgerTotals(north)).toEqual({ North: 20, East: 20, South: 20, West: 20 });
});

test("the recap tells the session, as text even in Markdown, and still does once archived", async ({ join, table }) => {
  const [north, west] = [await join("North"), await join("West")];
  const nasty = [
    ...HOSTILE,
    "# Boss",
    "1. First",
    "*a* _b_ `c` ~~d~~",
    "[x](http://a.example) www.a.example a@a.example",
    "a\\*b &amp; | $x$",
  ];
  await openTableWindow(north, "Recap");
  await play(west, { type: "nameScene", title: "A first thought" });
  await play(west, { type: "nameScene", title: "The <u>gate</u> #" });
  for (const name of nasty) {
    await play(west, { type: "establish", name });
    await play(west, { type: "inflict", name: "Dented", rating: 1, bearer: { name } });
  }
  await lostConflict(north, west, "Slip past\n# quietly", "Bruised");
  await play(north, { type: "ask", attempt: "Climb the wall" });
  await heard(west, north);
  await play(west, { type: "narrate", text: "Over you go", prevails: 0 });
  await play(west, { type: "endSession" });
  await heard(north, west);
  await play(north, { type: "vote", nominee: idOf("West"), reason: "That gatekeeper" });
  await heard(west, north);
  await play(west, { type: "closeVote" });

  const told = [
    "The <u>gate</u> #",
    "West narrates.",
    ...nasty.flatMap((name) => [`Established: ${name}.`, `${name} is wounded: Dented (Average).`]),
    "Odile Marrow: “Slip past # quietly”",
    "Odile Marrow is wounded: Bruised (Average).",
    "The opposition wins the conflict.",
    "Climb the wall",
    "The attempt succeeds.",
    "North voted for West: “That gatekeeper”",
    "West earns 5 bonus points.",
  ];
  for (const line of told) await expect(recap(north)).toContainText(line);
  await expect(recap(north)).not.toContainText("A first thought");
  await expect(chart(north, "North: 20 → 18").locator("path").last()).toHaveAttribute("d", /V-20.*V-16.*V-18/);
  await expectAccessible(north);

  const file = await downloaded(north, "Download as Markdown");
  expect(file.name).toBe("orbit-table-session-1.md");
  const { tags, text, headings } = await north.evaluate((html) => {
    const { body } = new DOMParser().parseFromString(html, "text/html");
    return {
      tags: [...new Set([...body.querySelectorAll("*")].map(({ localName }) => localName))].sort(),
      headings: [...body.querySelectorAll("h1, h2, h3")].map(({ textContent }) => textContent),
      text: body.textContent,
    };
  }, marked.parse(file.text));
  expect(tags).toEqual(["h1", "h2", "h3", "li", "p", "ul"]);
  expect(headings).toEqual(["Session 1", "Scene 1: The <u>gate</u> #", "Conflict", "Question", "Reward", "Points"]);
  for (const line of [...told, "West: 20 → 25"]) expect(text).toContain(line);

  await click(north, "Stage");
  await expectAccessible(north);
  await click(north, "Start a session");
  await expect(tableWindow(north).locator(".ot-page .ot-chip").last()).toContainText("Bruised");
  await expect(recap(north)).toContainText("The opposition wins the conflict.");
  await expectAccessible(north);
  await click(north, "Start session 2");
  await expect(tableWindow(north).locator(".ot-eyebrow")).toContainText("Session 2");

  await join("Gamemaster");
  await expect.poll(() => table.documents("JournalEntry")[0].pages.length).toBe(1);
  await reload(north);
  await openTableWindow(north, "Recap");
  await tableWindow(north).getByLabel("Session", { exact: true }).selectOption("Session 1");
  await expect(recap(north)).toContainText("The opposition wins the conflict.");
  expect((await downloaded(north, "Download as Markdown")).text).toBe(file.text);
});

test("a cancelled conflict leaves no wound in the recap", async ({ join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await lostConflict(north, west, "Slip past", "Bruised");
  await play(north, { type: "undo" });
  await openTableWindow(north, "Recap");
  await expect(recap(north)).toContainText("Bruised");
  await play(north, { type: "proposeEnding", ending: "cancelled" });
  await heard(west, north);
  await play(west, { type: "proposeEnding", ending: "cancelled" });
  await expect(recap(north).locator("[data-line]")).toHaveText(["The conflict is cancelled."]);
  await expect(chart(north, "North: 20 → 20")).toBeVisible();
});

test("a session of 400 actions is told whole, and its ledger a page at a time", async ({ join }) => {
  const west = await join("West");
  await west.evaluate(async (seat) => {
    for (let i = 0; i < 210; i++) {
      await game.system.api.submit({ type: "establish", name: `Thing ${i}` });
      await game.system.api.submit({ type: "correct", seat, story: 1, reason: `Reason ${i}` });
    }
  }, idOf("East"));
  await openTableWindow(west, "Recap");
  await expect(recap(west).locator("[data-line]")).toHaveCount(210);
  await expect(chart(west, "East: 20 → 230")).toBeVisible();
  await click(west, "Ledger");
  await expect(rows(west)).toHaveCount(60);
  for (let i = 0; i < 3; i++) await button(tableWindow(west), "Show more").press("Enter");
  await expect(rows(west)).toHaveCount(214);
  expect(await ledgerTotals(west)).toMatchObject({ East: 230 });
});

test("house rules are the narrator's, and a sealed bid stays in its own browser", async ({ join, table }) => {
  const [north, west] = [await join("North"), await join("West")];
  await openTableWindow(north, "Settings");
  await openTableWindow(west, "Settings");
  await expectDisabled(tableWindow(north).getByRole("checkbox", { name: /Sealed bids/ }), "Only the narrator");
  for (const rule of [/Sealed bids/, /Limit soaking/, /Top up/]) {
    await tick(west, rule);
    await expect(tableWindow(north).getByRole("checkbox", { name: rule })).toBeChecked();
  }
  await expectAccessible(north);

  await play(north, { type: "openConflict", intention: "In" });
  await enter(card(west).getByLabel(/What do you want/), "Out");
  const sealSeven = async () => {
    await card(north).getByLabel("Force", { exact: true }).fill("7");
    await button(card(north), "Seal my bid").click();
    await expect.poll(async () => (await tableOf(west)).conflict.members[0].seal).toBeTruthy();
  };
  await sealSeven();
  expect(JSON.stringify([table.documents("JournalEntry"), table.documents("ChatMessage")])).not.toMatch(/force|paid/);
  expect((await tableOf(west)).seats[0].story).toBe(20);

  // North's browser is lost with the bid in it.
  await north.evaluate(() => localStorage.clear());
  await button(card(west), "Seal my bid").click();
  await card(west).getByText("More", { exact: true }).click();
  await expect.poll(async () => (await tableOf(west)).conflict.members[1].bid).toBeTruthy();
  await button(card(west), "Reopen the bidding").click();
  await expect(records(north).last()).toContainText("The bidding is reopened.");
  await sealSeven();
  await button(card(west), "Seal my bid").click();
  await expect(button(card(north), "Roll")).toBeVisible();
  const { conflict, seats } = await agreed(north, west);
  expect([conflict.members[0].bid.force, seats[0].story, conflict.soakLimit]).toEqual([7, 6, true]);
});

const WORDS = {
  orbit: /conflict|\bpoints?\b|ledger|\bbid|\bGreat\b|\bGood\b|Average|reward|vote/i,
  fortune: /karma|fortune|Integral|Powerful|Defining/i,
  flow: /\bflow\b|\boptions?\b/i,
};

for (const ruleset of Object.keys(WORDS)) {
  test.describe(`a group that plays only ${ruleset}`, () => {
    test.use({ seed: seatedWorld({ narrator: idOf("West") }, { rulesets: [ruleset], rotation: "session" }) });

    test("sees nothing of the others", async ({ join }) => {
      const host = await join("Gamemaster");
      const foreign = Object.entries(WORDS).flatMap(([name, words]) => (name === ruleset ? [] : words));
      if (ruleset === "flow") foreign.push(/trait|wound/i);
      const window = await openTableWindow(host);
      async function look(landmark: string) {
        await expect(window).toContainText(landmark);
        const markup = await host.locator(".ot-table, #players").evaluateAll((parts) =>
          parts.map((part) => {
            const copy = part.cloneNode(true);
            // The switches that would turn the others on, and their heading.
            copy.querySelector('.ot-choices[role="group"]')?.remove();
            const labels = [...copy.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel);
            return [copy.textContent, ...labels].join("\n");
          }),
        );
        for (const words of foreign) expect(markup.join("\n")).not.toMatch(words);
      }

      await click(host, "Start a session");
      await look("Who is here");
      await click(host, "Cancel");
      await play(host, { type: "startSession" });
      await enter(window.getByLabel(/^Establish/), ruleset === "flow" ? "Troll" : "Troll: Huge 3");
      await window.locator(".ot-strip > *").first().click();
      await look("Scene");
      await closeRing(host);
      await click(host, "Edit Troll");
      await look("Delete");
      await click(host, "Story");
      await look("1 story element");
      await click(host, "Stage");
      await click(host, "End the session");
      if (ruleset === "orbit") await click(host, "Close and pay");
      await look("Session 1 is over");
      await click(host, "Recap");
      await look("Established: Troll.");
      for (const words of foreign) expect((await downloaded(host, "Download as Markdown")).text).not.toMatch(words);
      await click(host, "Settings");
      await look("Backups");
      await window.locator('input[type="file"]').setInputFiles((await downloaded(host, "Export the whole table")).path);
      await look("This will replace the table.");
      await expectAccessible(host);
    });
  });
}
