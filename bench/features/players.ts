import type { Page } from "@playwright/test";
import { submit, untilShown } from "../harness.ts";

/** Two browsers at one table, where West narrates, and the means to time something in one of them. */
export interface Players {
  north: Page;
  west: Page;
  /** `run` resolves to its own time. `after` puts things back for the next sample. */
  time: (
    page: Page,
    what: string,
    run: (i: number) => Promise<number>,
    after?: () => Promise<unknown>,
  ) => Promise<void>;
  /** For what happens only once in a page's life. */
  timeOnce: (page: Page, what: string, run: () => Promise<number>) => Promise<void>;
}

export const CARD = ".ot-live .ot-card";

export function chat(page: Page, text: string, selector: string): Promise<number> {
  return untilShown(page.getByRole("textbox", { name: "Chat message" }), selector, `${text}\n`);
}

export async function endCard(page: Page, command: object): Promise<void> {
  await submit(page, command);
  await page.locator(".ot-card[data-stage]").first().waitFor({ state: "detached" });
}
