import type { Page } from "@playwright/test";
import { click } from "./support/evening.ts";
import {
  button,
  enter,
  expect,
  idOf,
  NAMES,
  openTableWindow,
  play,
  queueFaces,
  seatedWorld,
  submit,
  tableWindow,
  test,
  writer,
} from "./support/index.ts";
import { blank } from "./support/sheets.ts";

const seed = seatedWorld({ welcomed: false });
for (const [i, name] of NAMES.entries()) Object.assign(seed.Actor[i], blank(name));
test.use({ seed, fullStage: true });

const CAST = ["Monty Kessel", "Renata Zoll", "Winnie Tsang", "Bas Odunsi"];
const WORDS = [
  "He was talking to me.",
  "The inspector writes that down, turns back two pages, and underlines something that one of you said on Wednesday.",
  "I pass the salt, and *keep hold of it* a moment too long.",
  "It was the sole, I remember, because I sent it back. Ask the waiter. Ask anybody who was not in this room, and they will tell you that I made a scene about the butter.",
];
const staged = (page: Page) => tableWindow(page).locator(".ot-card");

/** Runs in the page, and lists what is missing, cut off or covered once the stage has had time to settle. */
async function outOfSight({ latest, wanted }: { latest: string; wanted: string[] }) {
  const stage = document.querySelector(".ot-full");
  function isSeen(part: Element) {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [
      [x, top + 2],
      [x, bottom - 2],
      [left + 4, y],
      [right - 4, y],
    ];
    return points.every(([x, y]) => part.contains(document.elementFromPoint(x, y)));
  }
  function faults() {
    const line = [...stage.querySelectorAll(".ot-story-line")].at(-1);
    const parts = [line, ...stage.querySelectorAll(".ot-writer textarea, .ot-verdict, .ot-chance, .ot-card .ot-main")];
    // A button that has just moved takes no pointer for a moment, so only what covers its row can be told.
    const hidden = parts.filter((part) => !isSeen(part.closest("[data-shifted]")?.parentElement ?? part));
    return [
      ...(line.textContent.includes(latest) ? [] : [`The latest line is “${line.textContent}”.`]),
      ...[".ot-writer textarea", ...wanted].filter((selector) => !stage.querySelector(selector)),
      ...hidden.map((part) => `${part.className}: ${part.textContent}`),
    ];
  }
  await practice.caughtUp();
  const end = performance.now() + 5000;
  do await new Promise(requestAnimationFrame);
  while (faults().length && performance.now() < end);
  return faults();
}

test("four players play “Seven Chairs” at 1366×768, and nobody scrolls to see what happened or to answer it", async ({
  join,
}) => {
  test.slow();
  const pages = await Promise.all(NAMES.map((name) => join(name)));
  const [north, east, south, west] = pages;
  for (const page of pages) {
    await page.setViewportSize({ width: 1366, height: 768 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openTableWindow(page);
  }
  await click(west, "Choose for the table");
  await tableWindow(west)
    .getByRole("radio", { name: /With Us All Evening/ })
    .click();
  await click(west, "Begin");
  await Promise.all(
    pages.map(async (page, i) => {
      await click(page, CAST[i]);
      await click(page, `Play ${CAST[i]}`);
      await expect(tableWindow(page).locator(".ot-casting")).toBeHidden();
    }),
  );
  await click(west, "Just play, and I narrate");
  await expect(async () => {
    await west.locator(".ot-story").evaluate((story) => (story.scrollTop -= 60));
    await expect(west.locator(".ot-to-now")).toBeVisible({ timeout: 500 });
  }).toPass();
  await click(west, "Play “Seven Chairs”");
  await expect(west.locator(".ot-to-now")).toBeHidden();

  let steps = 0;
  async function everyoneSees(latest = "", ...wanted: string[]) {
    const faults = await Promise.all(pages.map((page) => page.evaluate(outOfSight, { latest, wanted })));
    expect.soft(faults, `North, East, South and West, after step ${++steps}`).toEqual([[], [], [], []]);
  }
  async function move(page: Page, command: object, ...wanted: string[]) {
    await play(page, command);
    await everyoneSees("", ...wanted);
  }
  /** The step before has found this button in sight, since it is the main control. */
  async function decide(page: Page, name: string, ...wanted: string[]) {
    const main = staged(page).locator(".ot-main", { hasText: new RegExp(`^\\s*${name}\\s*$`) });
    await main.click();
    await expect(staged(page).and(page.locator('[aria-busy="true"]'))).toHaveCount(0);
    await everyoneSees("", ...wanted);
  }
  let lines = 0;
  async function talk(count: number) {
    for (const end = lines + count; lines < end; lines++) {
      const number = `(${lines + 1})`;
      await enter(writer(pages[lines % 4]), `${WORDS[(lines + Math.floor(lines / 4)) % 4]} ${number}`);
      await everyoneSees(number);
    }
  }
  const citeOne = (page: Page) => staged(page).locator(".ot-tray .ot-chip > button:first-child").first().click();

  await everyoneSees("Who is he talking to?");
  for (const name of ["North", "East", "South"])
    await submit(west, { type: "setActor", seat: idOf(name), present: true });
  await talk(6);

  await move(north, { type: "openConflict" }, ".ot-card");
  await button(staged(east).locator('[data-side="0"]'), "Join this side").click();
  for (const page of [north, east, west, west]) await citeOne(page);
  await talk(2);
  for (const page of [north, east, west])
    await move(page, { type: "intend", text: "She leaves with the wrong name in the envelope, or with none at all." });
  await queueFaces(north, 6);
  await queueFaces(west, 1);
  await move(west, { type: "bid", force: 0 });
  await decide(east, "Bid");
  await expect(staged(north).locator(".ot-chance")).toBeVisible();
  await decide(north, "Bid and roll");
  await decide(west, "Roll", ".ot-verdict");
  await expect(staged(north).locator(".ot-die[data-face]").first()).toHaveCSS("animation-name", "none");
  await talk(2);
  await decide(north, "Force no wound", ".ot-verdict");
  await button(staged(east), "The rule").click();
  await expect(east.locator(".journal-entry-page h1")).toHaveText("Effect");
  await east.locator(".journal-sheet").getByLabel("Close window").click();
  await move(west, { type: "giveIn" }, '[data-ruleset="orbit"].ot-card-line');
  await expect(east.locator("#chat .chat-message:visible:has(.ot-record)").last()).toContainText("wins the conflict");
  await expect(east.locator("#chat .chat-message:visible", { hasText: "Conflict" })).toHaveCount(1);
  await talk(2);

  await move(south, { type: "ask", attempt: "Steam the envelope open over the soup" }, ".ot-card");
  await citeOne(south);
  await talk(1);
  await move(south, { type: "callFortune" });
  await queueFaces(south, 1, 3, 5, 1);
  await move(south, { type: "rollFortune" }, ".ot-verdict");
  await talk(1);
  const narrator = (await staged(west).locator(".ot-controls textarea").count()) ? west : south;
  await play(narrator, { type: "narrate", text: "The flap lifts.", prevails: 0 });
  await everyoneSees("The flap lifts.");
  await talk(2);

  await move(west, { type: "startFlow", scene: "The lights go out" }, ".ot-card");
  await move(west, { type: "chooseActive", seat: idOf("North") });
  await queueFaces(north, 1, 2, 4, 6);
  await decide(north, "Roll 4 dice", ".ot-card .ot-die");
  await move(north, { type: "trigger", number: 1, split: [1, 2] });
  await talk(2);
  await move(west, { type: "updateScene", text: "Six chairs.", end: true }, '[data-ruleset="flow"].ot-card-line');
  await talk(2);
  expect(lines).toBe(20);
});
