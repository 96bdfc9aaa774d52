// Listens to the screens with a simulated screen reader. Time is fake here, so each of its steps is given a moment.
import { Virtual } from "@guidepup/virtual-screen-reader";
import { vi } from "vitest";
import { announce } from "../../../src/ui/announcer.ts";
import type { Locator } from "./locator.ts";
import type { Page } from "./screens.ts";

async function step(work: Promise<unknown>) {
  await vi.advanceTimersByTimeAsync(1);
  await work;
}

/** Returns what is said on reading a part of the page from top to bottom. */
export async function readThrough(part: Locator): Promise<string[]> {
  const reader = new Virtual();
  await step(reader.start({ container: await part.element() }));
  const [first, opening] = [reader.activeNode, await reader.lastSpokenPhrase()];
  do await step(reader.next());
  while (reader.activeNode !== first || (await reader.lastSpokenPhrase()) !== opening);
  const said = await reader.spokenPhraseLog();
  await reader.stop();
  return said.slice(0, -1).filter((phrase) => !/^(end of |paragraph$)/.test(phrase));
}

/** Returns what live regions in the page say while `act` runs. */
export async function heardDuring(page: Page, act: () => Promise<unknown>): Promise<string[]> {
  const reader = new Virtual();
  const container = await page.element();
  page.client.tab.page = container;
  announce(container, "");
  await step(reader.start({ container }));
  await act();
  await vi.advanceTimersByTimeAsync(1);
  const said = await reader.spokenPhraseLog();
  await reader.stop();
  return said.flatMap((phrase) => /^(?:polite|assertive): (.+)/s.exec(phrase)?.[1] ?? []);
}

/** Lists the controls and pictures that were read with no name, or with only a sign for one. */
export const unnamed = (said: string[]): string[] =>
  said.filter((phrase) =>
    /^(button|textbox|image|combobox|radio|checkbox|heading)(,[^\p{L}\d,]*(,|$)|$)/u.test(phrase),
  );
