import { readFileSync } from "node:fs";
import { click, openBringIn } from "./support/evening.ts";
import { button, idOf, openOwnSheet, openTableWindow, play, seatedWorld } from "./support/game.ts";
import { expect, tableWindow, test } from "./support/index.ts";
import { blank } from "./support/sheets.ts";

const [de, ja] = ["de", "ja"].map((language) => JSON.parse(readFileSync(`lang/${language}.json`, "utf8")).ORBIT);
const suggested = (page) => tableWindow(page).locator(".ot-suggestion span[lang]");

async function expectRuleIn(page, language: string, words) {
  await play(page, { type: "openConflict", against: idOf("North") });
  await button(await openTableWindow(page, words.tab.story), words.card.rule).click();
  const heading = readFileSync(`packs/rules/${language}/orbit.md`, "utf8").match(/(?<=^## ).+/gm)[1];
  const shown = page.locator(".journal-sheet .journal-entry-page");
  await expect(shown).toContainText(heading);
  await expect(shown).toContainText(words.translated);
}

test("a card leads a player to the rules in their own language", async ({ join, openTable }) => {
  const table = await openTable({ seed: seatedWorld({ narrator: idOf("West") }) });
  await expectRuleIn(await join("West", { table, language: "ja" }), "ja", ja);
});

test("characters, traits, options, opponents and rules are offered in the player's language, and only it is fetched", async ({
  join,
  openTable,
}) => {
  const world = seatedWorld({ narrator: idOf("East") });
  Object.assign(world.Actor[1], blank("East"));
  const east = await join("East", { table: await openTable({ seed: world }), language: "de" });
  await openTableWindow(east);
  await expect(suggested(east).first()).toHaveAttribute("lang", "de");
  await openBringIn(east);
  await tableWindow(east).getByText(de.story.opponents).click();
  await expect(tableWindow(east)).toContainText("Der alte Drache");
  await click(east, de.menu.title);
  await click(east, de.welcome.rules);
  await expect(east.locator(".journal-sheet")).toContainText(de.translated);
  await east.locator(".journal-sheet").evaluate(({ id }) => void foundry.applications.instances.get(id).close());
  const sheet = await openOwnSheet(east);
  await expect(sheet).toContainText("Akrobatik");
  await expect(sheet).toContainText("Zweite Luft");
  await expect(sheet.locator(".ot-preview")).toContainText(de.translated);
  await button(sheet, /^Pip Farthing/).click();
  await button(sheet, de.sheet.play.replace("{name}", "Pip Farthing")).click();
  await expect(sheet.locator(".ot-traits")).toContainText("Langfinger");
  await sheet.evaluate(({ id }) => void foundry.applications.instances.get(id).close());
  await expectRuleIn(east, "de", de);
  const fetched = await east.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(fetched.flatMap((name) => /(prompts|opponents|wordings)\.[\w.-]*json/.exec(name)?.[0] ?? []).sort()).toEqual([
    "opponents.de.json",
    "prompts.de.json",
    "wordings.de.json",
  ]);
});
