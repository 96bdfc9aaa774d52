// The checks behind "Check this Foundry", with three players to help. docs/foundry.md lists them.
import { asGamemaster } from "./login.ts";
import { expect, settings, test, watch } from "./world.ts";

test("every assumption that a browser can try holds", async ({ browser, players }) => {
  const { findings, text } = await asGamemaster(
    browser,
    settings,
    async (page) => {
      await page.evaluate(() => game.system.api.openTable());
      return page.evaluate(() => game.system.api.checkFoundry());
    },
    watch,
  );
  console.log(text);
  expect(text).toContain(`Players who helped: ${players.length}`);
  expect(findings.filter(({ outcome, detail }) => outcome !== "passed" && detail !== "byHand")).toEqual([]);
});
