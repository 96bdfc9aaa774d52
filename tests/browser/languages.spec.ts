import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import manifest from "../../system.json" with { type: "json" };
import { cite, field } from "./support/cards.ts";
import { idOf, play, seatedWorld } from "./support/game.ts";
import { expect, queueFaces, test } from "./support/index.ts";
import { blank, sheetOf } from "./support/sheets.ts";

const stringsOf = (language: string) => JSON.parse(readFileSync(`lang/${language}.json`, "utf8")).ORBIT;
/** A key, a placeholder, or what a placeholder with no value turns into. */
const RAW = new RegExp(
  `(?:ORBIT|TYPES|\\b(?:${Object.keys(stringsOf("en")).join("|")}))\\.[a-zA-Z]{2,}|\\{\\w+\\}|undefined`,
  "g",
);
const rulesets = ["orbit", "fortune", "flow"];
const [NORTH, WEST] = [idOf("North"), idOf("West")];

const [WINDOW, CARD, RESULT] = [".ot-table", "#chat .ot-live .ot-card", "#chat .ot-record"];

/** Runs in the page: all the words under a root, and the elements whose words do not fit. */
async function inspect([selector, showing]: string[]) {
  const last = () => [...document.querySelectorAll(selector)].at(-1);
  const isShown = () => last()?.checkVisibility() && last().textContent.includes(showing);
  for (let tries = 0; tries < 1000 && !isShown(); tries++) await new Promise((resolve) => setTimeout(resolve, 10));
  if (!isShown()) throw new Error(`${selector} does not show “${showing}”, but “${last()?.textContent}”.`);
  const root = last();
  if (root.matches(".ot-card")) for (const details of root.querySelectorAll("details")) details.open = true;
  const all = [root, ...root.querySelectorAll("*")];
  const ownText = (each: Element) => [...each.childNodes].flatMap((node) => (node instanceof Text ? node.data : []));
  const labels = (each: Element) => ["aria-label", "placeholder", "title"].map((name) => each.getAttribute(name));
  const frame = root.getBoundingClientRect();
  const misfits = all.filter((each) => {
    const hasText = ownText(each).some((text) => text.trim());
    const box = each.getBoundingClientRect();
    // What is only for screen readers is one pixel wide.
    if (!(hasText || each.matches("textarea")) || !each.checkVisibility() || box.width <= 1) return false;
    // A character's long name, and the print under it, end in an ellipsis there.
    if (each.matches(".ot-strip b, .ot-cast-list > * > .ot-who > span > *")) return false;
    const tooWide = each.clientWidth > 0 && each.scrollWidth > each.clientWidth + 1;
    const tooTall = each.matches(".ot-button, .ot-field") && each.scrollHeight > each.clientHeight + 2;
    return tooWide || tooTall || box.right > frame.right + 1 || box.left < frame.left - 1;
  });
  return {
    text: [...all.flatMap(ownText), ...all.flatMap(labels)].join("\n"),
    misfits: misfits.map((each) => each.textContent.trim() || each.getAttribute("placeholder")),
  };
}

async function reads(page: Page, screen: string, selector: string, showing = "") {
  const { text, misfits } = await page.evaluate(inspect, [selector, showing.trim()]);
  expect.soft(text.match(RAW), `Raw keys or placeholders in ${screen}`).toBeNull();
  expect.soft(misfits, `Clipped in ${screen}`).toEqual([]);
}

/** Reads the card in chat, and then the stage that shows it too. */
async function readsCard(page: Page, stage: string) {
  await reads(page, `card-${stage}`, `${CARD}[data-stage="${stage}"]`);
  await reads(page, `stage-${stage}`, WINDOW);
}

/** These clicks only set the scene, so they are made in the page. A button is named by its words, or its title's start. */
const press = (page: Page, ...names: string[]) =>
  page.evaluate(async (names) => {
    for (const name of names) {
      const find = () =>
        [...document.querySelectorAll<HTMLElement>(".ot-table button")].find(
          (each) => (each.ariaLabel ?? each.textContent).trim() === name || each.title.startsWith(`${name} `),
        );
      for (let tries = 0; tries < 1000 && !find(); tries++) await new Promise((resolve) => setTimeout(resolve, 10));
      if (!find()) throw new Error(`The table has no button “${name}”.`);
      find().click();
    }
  }, names);

test.describe("Missing translations", () => {
  for (const { lang } of manifest.languages) {
    test(`${lang} fills every main screen, and fits`, async ({ join, openTable }) => {
      test.slow();
      const t = stringsOf(lang);
      const world = seatedWorld({ welcomed: false, narrator: WEST }, { rulesets });
      Object.assign(world.Actor[1], blank("East"));
      // A Gamemaster sees every control, and can act for any seat.
      const page = await join("Gamemaster", { language: lang, table: await openTable({ seed: world }) });
      const north = (command: object) => play(page, command, { as: NORTH });
      const west = (command: object) => play(page, command, { as: WEST });
      const actFor = (name: string) => press(page, name, t.table.actFor.replace("{name}", name), t.common.close);

      await reads(page, "welcome", WINDOW, t.welcome.intro);
      await press(page, t.welcome.begin);
      await reads(page, "gathering", WINDOW, t.tab.world);
      await play(page, { type: "setActor", seat: NORTH, present: true });
      await play(page, { type: "establish", name: "Guard", traits: [{ name: "Alert", rating: 2, weakness: false }] });
      await reads(page, "scene", WINDOW, t.table.nextScene);
      await play(page, { type: "markAway", seat: idOf("South") });
      await actFor("North");
      await reads(page, "seat", WINDOW, t.table.stopActing);

      await north({ type: "openConflict" });
      await cite(page, "Sea Captain", "Proud");
      await readsCard(page, "intention");
      await north({ type: "intend", text: "Get past" });
      await west({ type: "intend", text: "Hold the gate" });
      await readsCard(page, "initiation");
      await north({ type: "bid", force: 1 });
      await west({ type: "bid", force: 0 });
      await readsCard(page, "execution");
      await queueFaces(page, 1, 6);
      await north({ type: "roll" });
      await west({ type: "roll" });
      await actFor("West");
      await field(page, t.conflict.forceWound).fill("Dazed");
      await reads(page, "card-winner", CARD, t.conflict.press.one.replace("{count}", "1"));
      await west({ type: "press", wounds: [] });
      await actFor("North");
      await field(page, t.conflict.takeWound).fill("Winded");
      await readsCard(page, "effect");
      await north({ type: "giveIn" });
      await reads(page, "end-conflict", RESULT, t.event.conflictEnded_conceded.replace("{name}", ""));

      await actFor("North");
      await north({ type: "ask", attempt: "Climb the wall" });
      await cite(page, "Sea Captain");
      await readsCard(page, "karma");
      await actFor("West");
      await reads(page, "card-narrator", CARD, t.question.narrate0);
      await actFor("North");
      await north({ type: "callFortune" });
      await readsCard(page, "fortune");
      await queueFaces(page, 1, 2, 3, 4);
      await north({ type: "rollFortune" });
      await readsCard(page, "narration");
      await north({ type: "narrate", text: "Over you go", prevails: 0 });
      await reads(page, "end-question", RESULT, "Over you go");

      await actFor("North");
      await west({ type: "startFlow" });
      await reads(page, "card-flow", CARD, t.card.flow);
      await west({ type: "chooseActive", seat: NORTH });
      await queueFaces(page, 1, 2, 4, 6);
      await north({ type: "rollFlow" });
      await readsCard(page, "split");
      await north({ type: "trigger", number: 1, split: [1, 2] });
      await readsCard(page, "options");
      await west({ type: "updateScene", text: "The bell rings", end: true });
      await reads(page, "end-flow", RESULT, "The bell rings");

      await actFor("North");
      await west({ type: "endSession" });
      await reads(page, "card-vote", CARD, t.vote.question);
      await north({ type: "vote", nominee: WEST });
      await west({ type: "closeVote" });
      await reads(page, "end-vote", RESULT, t.card.vote);

      await reads(page, "interval", WINDOW, t.session.sumUp);
      await reads(page, "story", ".ot-story", "Over you go");
      await press(page, t.tab.world);
      await reads(page, "world", WINDOW, "Guard");
      await press(page, t.menu.title);
      await reads(page, "menu", WINDOW, t.menu.bookMarkdown);
      await press(page, t.tab.ledger);
      await reads(page, "ledger", WINDOW, t.ledger.cause);
      await press(page, t.menu.title, t.tab.settings);
      await reads(page, "settings", WINDOW, t.backup.export);
      await press(page, t.tab.story, t.session.prepare);
      await reads(page, "start", WINDOW, t.session.whoIsHere);

      await sheetOf(page, "North");
      await reads(page, "sheet", ".ot-sheet", t.sheet.options);
      const sheet = await sheetOf(page, "East");
      await sheet.getByText(t.sheet.paste, { exact: true }).click();
      await reads(page, "creation", ".ot-sheet", t.sheet.readyMade);
    });
  }
});
