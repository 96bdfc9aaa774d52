// tests/unit/screens plays these pages of the table window through. These tests check what only a browser can.
import { click, element, expectAccessible, lostConflict } from "./support/evening.ts";
import { exportTable, pickFile } from "./support/faults.ts";
import {
  button,
  enter,
  expect,
  idOf,
  openTableWindow,
  play,
  queueFaces,
  readyWorld,
  tableWindow,
  test,
} from "./support/index.ts";
import { field } from "./support/sheets.ts";

test.use({ seed: readyWorld() });

async function expectAccessibleWith(page, text: string) {
  await expect(tableWindow(page)).toContainText(text);
  await expectAccessible(page);
}

test("axe finds nothing in the ledger, the story or the settings, or between sessions", async ({ join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await lostConflict(north, west, "Slip past", "Bruised");
  await play(west, { type: "correct", seat: idOf("East"), story: -3, reason: "Miscounted" });
  await (await openTableWindow(west, "Ledger")).getByText("Correct a pool").click();
  await expectAccessibleWith(west, "Miscounted");

  await play(west, { type: "markAway", seat: idOf("North") });
  await play(west, { type: "openConflict" }, { as: idOf("North") });
  await openTableWindow(north);
  await expectAccessibleWith(north, "I am back");
  await click(north, "I am back");
  await play(north, { type: "proposeEnding", ending: "cancelled" });

  await play(north, { type: "ask", attempt: "Climb the wall" });
  await play(west, { type: "narrate", text: "Over you go", prevails: 0 });
  await play(west, { type: "endSession" });
  await play(north, { type: "vote", nominee: idOf("West"), reason: "That gatekeeper" });
  await play(west, { type: "closeVote" });
  await expect(tableWindow(north)).toContainText("Session 1 is over");
  await tableWindow(north).locator(".ot-unfold").last().click();
  await expectAccessibleWith(north, "West earns 5 bonus points.");
  await openTableWindow(north, "Settings");
  await expectAccessibleWith(north, "Sealed bids");
  await click(north, "Story");
  await click(north, "Start a session");
  await expectAccessibleWith(north, "Bruised");
});

test("axe finds nothing where the story is prepared, framed, edited and mapped", async ({ join }) => {
  const west = await join("West");
  const window = await openTableWindow(west, "Session zero");
  await enter(field(element(west, "What do you most hope to see in this story?"), "Your answer"), "A storm");
  await enter(field(window, /^What ties you to/).first(), "We swam together.");
  await play(west, { type: "markAway", seat: idOf("North") });
  await expectAccessibleWith(west, "We swam together.");

  await click(west, "Prepare");
  await play(west, { type: "prepare", kind: "person", name: "Wren", traits: [{ name: "Sly", rating: 2 }] });
  await enter(field(window, "A secret about Wren"), "Drowned last spring.");
  await expectAccessibleWith(west, "Hand over");

  await play(west, { type: "request", text: "A rope: Sturdy 2" }, { as: idOf("North") });
  await click(west, "World");
  await click(west, "Edit The Gatekeeper");
  await enter(element(west, "The Gatekeeper").getByLabel("Notes"), "Watches @Odile Marrow.");
  await expectAccessibleWith(west, "Accept as");
  await click(west, "Map");
  await expect(window.locator(".ot-edge")).toHaveCount(2);
  await expectAccessible(west);

  await play(west, { type: "markAway", seat: idOf("South") });
  await queueFaces(west, 1, 6);
  await play(west, { type: "startSession" });
  await click(west, "Story");
  await expectAccessibleWith(west, "Make it the scene");

  // The click that leaves a field lands, though the field then saves its links and shows its capitals.
  await play(west, { type: "setSkin", skin: "starship" });
  await field(window, "Name this scene").fill("Listening for @Odile Marrow");
  await button(window, "Picture").click({ delay: 100 });
  await expect(button(window, "Picture")).toHaveAttribute("aria-expanded", "true");
});

test("the player list names no ruleset that is out of play, and axe finds nothing in a restore's plan", async ({
  join,
}) => {
  const host = await join("Gamemaster");
  const WORDS = {
    orbit: /conflict|\bpoints?\b|ledger|\bbid|\bGreat\b|\bGood\b|Average|reward|vote/i,
    fortune: /karma|fortune|Integral|Powerful|Defining/i,
    flow: /\bflow\b|\boptions?\b/i,
  };
  const listed = () =>
    host
      .locator("#players")
      .evaluate((list) =>
        [list.textContent, ...[...list.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel)].join("\n"),
      );
  for (const ruleset of Object.keys(WORDS)) {
    await play(host, { type: "setHouse", house: { rulesets: [ruleset] } });
    for (const [other, words] of Object.entries(WORDS))
      if (other !== ruleset) await expect.poll(listed).not.toMatch(words);
  }
  expect(await listed()).not.toMatch(/trait|wound/i);
  await pickFile(host, await exportTable(host));
  await expectAccessibleWith(host, "This will replace the table.");
});
