// The full run: SOAK_ACTIONS=400 SOAK_SEED=7 npx playwright test soak
// By default it is two rounds long. tests/unit/client/campaign.test.ts meets every mishap without a browser.
import { Random } from "../unit/support/random.ts";
import { reconnecting, sceneWorld } from "./support/faults.ts";
import { agreed, button, card, enter, expect, openTableWindow, play, reload, test } from "./support/index.ts";
import { field, sheetOf, storedActor } from "./support/sheets.ts";

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 0);
const MISHAPS = ["after-write", "now", "before-write", "none"];

test.use({ seed: sceneWorld(9000) });

test("sheets, forms and cards lose nothing under random drops, reloads and closed tabs", async ({
  table,
  join,
  problems,
}) => {
  test.setTimeout(120_000 + ACTIONS * 10_000);
  problems.allow(/socket\.io/);
  const random = new Random(Number(process.env.SOAK_SEED ?? 1));
  const pages = { North: await join("North"), West: await join("West") };
  await play(pages.North, { type: "ask" });
  const typed = { trait: [], note: [], element: [], request: [], reason: [], attempt: [] };

  async function arrange(name) {
    const page = pages[name];
    const sheet = await sheetOf(page, name, { left: 0, top: 40, width: 360 });
    const window = await openTableWindow(page);
    await page.evaluate(
      () =>
        void foundry.applications.instances.get("orbit-table-window").setPosition({ left: 360, top: 40, width: 600 }),
    );
    return { page, sheet, window };
  }
  const screens = { North: await arrange("North"), West: await arrange("West") };

  const acts = {
    trait: ({ sheet }, word) => enter(field(sheet, /^Add a trait/), `${word} (Good)`),
    async note({ sheet, page }, word) {
      await button(sheet, "Edit text").click();
      await page.keyboard.press("Control+End");
      await page.keyboard.type(` ${word}`);
      await button(sheet, "Save text").click();
    },
    attempt: async ({ page }, word) => {
      await field(card(page), "What is attempted?").press("End");
      await page.keyboard.type(` ${word}\n`);
    },
    async request({ window }, word) {
      await button(window, "Story").click();
      const unfold = window.locator('.ot-seats > [aria-pressed="false"]');
      if (await unfold.isVisible()) await unfold.click();
      await enter(field(window, /^Ask the narrator/), word);
    },
    async element({ window }, word) {
      await button(window, "World").click();
      await enter(field(window, /^Establish/), word);
    },
    async reason({ page, window }, word) {
      await openTableWindow(page, "Ledger");
      if (!(await field(window, "Reason").isVisible())) await window.getByText("Correct a pool").click();
      await field(window, "Story points").fill("1");
      await field(window, "Reason").fill(word);
      await button(window, "Make the correction").click();
    },
  };
  const MAY = { North: ["trait", "note", "request", "attempt"], West: ["trait", "note", "element", "reason"] };

  const mishaps = new Set();
  for (let made = 0, round = 0; made < ACTIONS || round < 2; round++) {
    const name = random.pick(["North", "West"]);
    const mishap = MISHAPS[round] ?? random.pick(MISHAPS);
    table.setDelay(name, random.pick([0, 200]));
    const cut = mishap !== "none" && table.cut(name, mishap);
    for (let i = random.int(2, 4); i > 0; i--) {
      const kind = random.pick(MAY[name]);
      const word = `w${(made++).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}w`;
      await acts[kind](screens[name], word);
      typed[kind].push(word);
    }
    await cut;
    table.setDelay(name, 0);
    const way = random.pick(["stay", "close"]);
    mishaps.add(`${mishap} ${way}`);
    if (way === "close") {
      const blank = await pages[name].context().newPage();
      await pages[name].close();
      table.restore(name);
      pages[name] = await join(name, { beside: blank });
      await blank.close();
    } else if (cut) await reconnecting([pages[name]], () => table.restore(name));
    else await reload(pages[name]);
    screens[name] = await arrange(name);
  }

  const wordsIn = (text) => (text.match(/\bw[a-z]+w\b/g) ?? []).filter((word) => word.length < 5).sort();
  await expect(async () => {
    const now = await agreed(pages.North, pages.West);
    const actors = ["North", "West"].map((name) => storedActor(table, name));
    const stored = {
      trait: actors.flatMap(({ items }) => items.map(({ name }) => name)),
      note: actors.map(({ system }) => system.notes),
      element: now.elements.map(({ name }) => name),
      request: now.requests.map(({ text }) => text),
      attempt: [now.question.attempt],
    };
    for (const kind of ["trait", "note", "element", "request", "attempt"])
      expect(wordsIn(stored[kind].join(" ")), kind).toEqual(typed[kind].toSorted());
    expect(now.seats[0].story).toBe(9000 + typed.reason.length);
  }).toPass({ timeout: 30_000 });
  expect(mishaps.size).toBeGreaterThan(ACTIONS ? 3 : 1);
});
