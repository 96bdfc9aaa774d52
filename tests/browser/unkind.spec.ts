import { UNKIND } from "../../practice/server/unkind.ts";
import { sceneWorld } from "./support/faults.ts";
import { agreed, expect, notifications, play, ready, tableOf, test } from "./support/index.ts";

test.use({ seed: sceneWorld() });

for (const unkind of UNKIND) {
  test(`on a server with ${unkind}, racing moves all count, for a joiner too`, async ({
    openTable,
    join,
    problems,
  }) => {
    if (unkind === "no-pages") problems.allow(/lacks permission to create JournalEntryPage/);
    const table = await openTable({ unkind });
    const pages = [await join("North", { table }), await join("East", { table }), await join("West", { table })];
    const ask = (page, round) =>
      page.evaluate((round) => void game.system.api.submit({ type: "request", text: `Thing ${round}` }), round);
    await play(pages[2], { type: "nameScene", title: "The gate" });
    await play(pages[2], { type: "startSession" });
    for (const round of [1, 2, 3]) {
      // A page that finds a gap reloads, and may do so at any moment.
      await Promise.all(pages.map((page) => expect(() => ready(page).then(() => ask(page, round))).toPass()));
    }

    const south = await join("South", { table });
    await expect(async () => expect((await tableOf(south)).requests).toHaveLength(9)).toPass({ timeout: 60_000 });
    // Nothing tells a page that it has missed the very last update.
    if (unkind === "missed-updates") for (const page of [...pages, south]) await page.reload().then(() => ready(page));
    expect((await agreed(...pages, south)).requests).toHaveLength(9);
    const errors = (await Promise.all(pages.map(notifications))).flat().filter(({ type }) => type === "error");
    expect(errors).toHaveLength(unkind === "no-pages" ? 1 : 0);
  });
}
