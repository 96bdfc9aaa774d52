import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import { expect } from "./expect.ts";
import { setTheme } from "./page.ts";

// AxeBuilder would send and compile the whole of axe, unminified, several times for each check.
const builder = createRequire(import.meta.url).resolve("@axe-core/playwright");
const source = readFileSync(createRequire(builder).resolve("axe-core/axe.min.js"), "utf8");

/** A theme or a skin changes no markup, so only these rules can judge a second one differently. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** axe finds nothing in these parts of the page, in either theme. */
export async function expectAxeClean(page: Page, selector: string, { onlyColours = false } = {}) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(`${source};0`);
  for (const [theme, options] of [
    ["dark", onlyColours ? { runOnly: COLOUR_RULES } : {}],
    ["light", { runOnly: COLOUR_RULES }],
  ] as const) {
    await setTheme(page, theme);
    const found = await page.evaluate(
      async ([selector, options]) => {
        const { violations } = await axe.run(selector, { ...options, resultTypes: ["violations"] });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      },
      [selector, options],
    );
    expect(found, `axe, in the ${theme} theme`).toEqual([]);
  }
}
