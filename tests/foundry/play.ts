import { expect, test, type Locator, type Page } from "@playwright/test";

// Controls are found by their language keys, so the checks hold in whatever language the server uses.
const words = (page: Page, key: string, data = {}) =>
  page.evaluate(([key, data]) => game.i18n.format(`ORBIT.${key}`, data), [key, data]);

export async function press(within: Locator, key: string, data?: object) {
  await within.getByRole("button", { name: await words(within.page(), key, data), exact: true }).click();
}

export async function field(within: Locator, key: string) {
  return within.getByLabel(await words(within.page(), key), { exact: true });
}

export async function enter(within: Locator, key: string, text: string) {
  const input = await field(within, key);
  await input.fill(text);
  await input.press("Enter");
}

export const card = (page: Page) =>
  page.locator(":is(.ot-live, .ot-table) [data-card]").filter({ visible: true }).last();
export const record = (page: Page) => page.locator(".ot-record").filter({ visible: true }).last();
/** Playwright's own way to pass a large object is far slower than JSON. */
export const tableOf = async (page: Page) =>
  JSON.parse(await page.evaluate(() => JSON.stringify(game.system.api.table())));
export const idOf = (page: Page) => page.evaluate(() => game.user.id);

export async function openTable(page: Page) {
  await page.locator(".ot-launcher button").click();
  return page.locator(".ot-table");
}

export async function openSheet(page: Page) {
  await page.evaluate(() => void game.user.character.sheet.render({ force: true }));
  return page.locator(".ot-sheet");
}

/** Submits through the API, to reach the state that a check is about. */
export async function play(page: Page, command: object) {
  const { status, refusal } = await page.evaluate((command) => game.system.api.submit(command), command);
  expect(refusal?.code ?? status, JSON.stringify(command)).toMatch(/^(done|alreadyDone)$/);
}

/** Waits until every page holds the same table and it passes the test, and returns it. */
export async function agreed(pages: Page[], holds = (table) => Boolean(table)) {
  let tables = [];
  await expect(async () => {
    tables = await Promise.all(pages.map(tableOf));
    for (const table of tables) expect(table).toEqual(tables[0]);
    expect(holds(tables[0]), String(holds)).toBeTruthy();
  }).toPass({ timeout: 30_000, intervals: [100] });
  return tables[0];
}

/** Everyone seated and in the scene, with traits, and the last player narrating. Repeating it changes nothing. */
export async function seatEveryone(players: Page[]) {
  const narrator = players.at(-1);
  if (!(await agreed(players)).welcomed) await play(narrator, { type: "setHouse", house: {} });
  for (const page of players) await play(page, { type: "sit" });
  await play(narrator, { type: "moveChair" });
  await agreed(players);
  for (const page of players.slice(0, -1)) {
    await play(page, { type: "setActor", seat: await idOf(page), present: true });
    await page.evaluate(async () => {
      const { character } = game.user;
      const traits = ["Pilot", "Stubborn"].filter((name) => !character.items.getName(name));
      await character.createEmbeddedDocuments(
        "Item",
        traits.map((name) => ({ name, type: "trait" })),
      );
    });
  }
  return agreed(players);
}

/** Core's own styles apply here, so a person should look at the picture too. */
export async function fits(element: Locator, name: string) {
  await element.page().screenshot({ path: test.info().outputPath(`${name}.png`) });
  const spill = await element.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
  expect(spill, `Pixels by which the ${name} spills sideways`).toBeLessThanOrEqual(1);
}
