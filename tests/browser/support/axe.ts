import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import { expect } from "./expect.ts";

// AxeBuilder would send and compile the whole of axe, unminified, several times for each check.
const builder = createRequire(import.meta.url).resolve("@axe-core/playwright");
const source = readFileSync(createRequire(builder).resolve("axe-core/axe.min.js"), "utf8");

/** A theme or a skin changes no markup, so only these rules can judge a second one differently. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** axe finds nothing in these parts of the page, in either theme. */
export async function expectAxeClean(page: Page, selector: string, { onlyColours = false } = {}) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(`${source};0`);
  const found = await page.evaluate(
    async ([selector, colours, onlyColours]) => {
      // Each change of theme styles the whole page again, so the check begins with the theme that is showing.
      const themes = document.body.matches(".theme-light") ? ["light", "dark"] : ["dark", "light"];
      const found = [];
      for (const [i, theme] of themes.entries()) {
        if (i) await practice.setTheme(theme);
        const rules = i || onlyColours ? { runOnly: colours } : {};
        const { violations } = await axe.run(selector, { ...rules, resultTypes: ["violations"], selectors: false });
        found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme} theme, ${id}: ${html}`)));
      }
      return found;
    },
    [selector, COLOUR_RULES, onlyColours],
  );
  expect(found, "axe").toEqual([]);
}
