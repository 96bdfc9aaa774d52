import type { Page } from "@playwright/test";
import { ms, stallDuring, untilIdle, type Row } from "../harness.ts";
import { RARE_WORD } from "./evenings.ts";
import { openAfresh } from "./opening.ts";

const COMMON_WORD = "the";

/** Puts a word in the search field, and times the first result and the last until each has been laid out. */
async function search(page: Page, word: string): Promise<string> {
  const field = page.locator(".ot-search input");
  await field.fill("");
  const [{ first, all, count }, stall] = await stallDuring(page, () =>
    field.evaluate(
      (input: HTMLInputElement, word) =>
        new Promise<{ first: number; all: number; count: string }>((resolve) => {
          bench.stalls?.restart();
          const start = performance.now();
          let first = 0;
          const watcher = new MutationObserver(() => {
            if (!first && document.querySelector(".ot-search .ot-item")?.clientHeight)
              first = performance.now() - start;
            const count = document.querySelector('.ot-search [aria-busy="false"] [role=status]')?.textContent;
            if (!count) return;
            watcher.disconnect();
            resolve({ first, all: performance.now() - start, count });
          });
          watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
          input.value = word;
          input.dispatchEvent(new Event("input", { bubbles: true }));
        }),
      word,
    ),
  );
  if (!first) throw new Error(`A search for "${word}" found nothing.`);
  return `first ${ms(first)}, all ${ms(all)} (${count}); longest stall ${ms(stall)}`;
}

export async function searching(page: Page): Promise<Row[]> {
  const target = "100 ms, and 1 s";
  await openAfresh(page);
  const atOnce = await search(page, COMMON_WORD);
  await openAfresh(page);
  const [worked, stall] = await stallDuring(page, () => untilIdle(page, 2500));
  return [
    ["Search for a common word, the moment that the stage opens", target, atOnce],
    ["Reading ahead, while the player is idle", "no stall over 100 ms", `${ms(worked)}; longest stall ${ms(stall)}`],
    ["… then the first search, for a word of the first session", target, await search(page, RARE_WORD)],
    ["… and for a common word", target, await search(page, COMMON_WORD)],
  ];
}
