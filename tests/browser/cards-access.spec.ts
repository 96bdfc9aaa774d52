import { atStage, cite, field, joinAll, makeUp, offer, press, result, westNarrates } from "./support/cards.ts";
import { button, card, idOf, showOwnSheet, play, tableOf, tableWindow } from "./support/game.ts";
import { expect, notifications, playedSounds, queueFaces, test } from "./support/index.ts";

test.use({ seed: westNarrates() });

const spoken = (page) => page.locator(".ot-spoken[role=status] > :last-child");

/** Tabs to a control from wherever the keyboard is, backward if it comes earlier in the page. */
async function tabTo(target) {
  // Finding a control by its role costs far more than a key press, so it is found once.
  const control = await target.filter({ visible: true }).elementHandle();
  for (let presses = 0; presses < 40; presses++) {
    const key = await control.evaluate((element) => {
      if (element === document.activeElement) return undefined;
      return element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
        ? "Shift+Tab"
        : "Tab";
    });
    if (!key) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`Forty presses of Tab do not reach ${target}.`);
}

async function activate(target, key = "Enter") {
  await tabTo(target);
  await target.page().keyboard.press(key);
}

async function write(target, text: string) {
  await tabTo(target);
  await target.page().keyboard.type(text);
  await target.page().keyboard.press("Enter");
}

test("a conflict, a question and a Flow round are played by keyboard, and announced", async ({ join }) => {
  test.slow();
  const [north, west] = await joinAll(join, ["North", "West"]);
  for (const name of ["East", "South"]) await play(west, { type: "markAway", seat: idOf(name) });
  for (const page of [north, west]) await page.keyboard.press("o");
  const [n, w] = [tableWindow(north), tableWindow(west)];
  const box = (within, name) => within.locator(".ot-card").getByRole("textbox", { name, exact: true });

  await activate(button(n, "Open a conflict"));
  await expect(box(n, /^What do you want/)).toBeFocused();
  await expect(spoken(west)).toHaveText("A conflict opens. Intention. Your move.");
  expect([(await playedSounds(north)).length, (await playedSounds(west)).length]).toEqual([0, 1]);
  await activate(offer(n, "Sea Captain"), "Space");
  await expect(box(n, /^What do you want/)).toBeFocused();
  await write(box(n, /^What do you want/), "Get past");
  await write(box(w, /^Make up a trait/), "Guard: Alert 2");
  await write(box(w, /^What do you want/), "Hold the gate");
  await expect(spoken(north)).toHaveText("West: “Hold the gate” Initiation. Your move.");
  await activate(box(n, "Force"), "ArrowUp");
  await expect(box(n, "Force")).toHaveValue("5");
  await north.keyboard.press("Enter");
  await queueFaces(west, 1);
  await activate(button(w, "Bid and roll"));
  await expect(spoken(north)).toContainText("West rolled 1. Execution. Your move.");
  await queueFaces(north, 2);
  await activate(button(n, "Roll"));
  await expect(spoken(west)).toHaveText("North rolled 2. North wins the round, 7 to 3. Effect.");
  await write(box(n, /^Name a wound/), "Dazed");
  await expect(button(n, "Force 1 wound")).toBeFocused();
  await north.keyboard.press("Enter");
  await activate(button(w, "Give in"));
  await expect(spoken(north)).toHaveText("North wins the conflict.");
  await expect(result(north)).toContainText("Guard is wounded: Dazed (Good).");

  await activate(button(n, "Ask Karma"));
  await write(box(n, "What is attempted?"), "Find the key");
  await activate(offer(n, "Friends in Low Places"));
  await activate(button(n, "Call for Fortune"));
  await queueFaces(north, 1, 1, 1);
  await activate(button(n, "Roll 3 dice"));
  await expect(spoken(west)).toContainText("North narrates the outcome. Narration.");
  await write(box(n, /^What happens/), "Under the mat");
  await north.keyboard.press("Enter");
  await expect(result(west)).toContainText("Under the mat");

  await activate(button(w, "Start a Flow"));
  await queueFaces(north, 1, 2, 4, 6);
  await activate(button(n, "Roll 4 dice"));
  await activate(button(n, "Die: 1"));
  await activate(button(n, "Die: 6"));
  await expect(n.locator(".ot-option .ot-slot")).toHaveText(["2", "5"]);
  await activate(n.locator(".ot-card").getByRole("radio").last(), "Space");
  await activate(button(n, /Disarm/));
  await expect(n.locator(".ot-option")).toHaveCount(1);
  await activate(button(n, /Rally/));
  await expect(spoken(west)).toHaveText("North: Rally (4). Update. Your move.");
  await write(box(w, "How does the scene change?"), "The bell rings");
  await west.keyboard.press("Enter");
  await expect.poll(async () => (await tableOf(north)).flow.round).toBe(2);
});

test("the chime can be turned off, a cite brings a hidden card into view, and reduced motion stills the dice", async ({
  join,
}) => {
  const [north, west] = await joinAll(join, ["North", "West"]);
  await west.evaluate(() => game.settings.set("orbit-table", "chime", false));
  const sheet = await showOwnSheet(north);
  await offer(sheet, "Sea Captain").click();
  await expect(spoken(west)).toContainText("Your move.");
  expect(await playedSounds(west)).toEqual([]);

  await expect(card(north)).toBeVisible();
  await north.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
  await expect(card(north)).toBeHidden();
  await offer(sheet, "Duellist").click();
  await expect(field(north, /^What do you want/)).toBeFocused();

  await play(north, { type: "intend", text: "Get past" });
  await play(west, { type: "intend", text: "Hold" });
  await atStage(north, "initiation");
  await play(north, { type: "bid", force: 1 });
  await expect(card(west)).toContainText("force +1");
  await play(west, { type: "bid", force: 0, roll: true });
  const die = card(north).locator(".ot-die[data-face]");
  await expect(die).toHaveCSS("animation-name", "ot-land");
  await north.emulateMedia({ reducedMotion: "reduce" });
  await expect(die).toHaveCSS("animation-name", "none");
});

test("the narrator's roll does not interrupt a caller who is saying why a trait matters", async ({ join }) => {
  const [north, west] = await joinAll(join, ["North", "West"]);
  await play(north, { type: "ask", attempt: "Climb the wall" });
  await cite(north, "Proud");
  await press(north, "Call for Fortune");
  await makeUp(west, "The Wall: Sheer 1");
  await field(north, "Why does Proud matter?").pressSequentially("They are all");
  await press(west, "Roll 1 die");
  await expect(card(north).locator(".ot-die[data-face]")).toHaveCount(1);
  await north.keyboard.type(" watching");
  await north.keyboard.press("Enter");
  await expect(card(west)).toContainText("They are all watching");
  expect(await notifications(north)).toEqual([]);
});
