import type { Page } from "@playwright/test";
import { idFor } from "../../scripts/ready-world.ts";
import { place, repeat, slowDown, stallDuring, submit, untilIdle, untilShown, type Bench } from "../harness.ts";
import { LATEST_LINE } from "./opening.ts";

const SAMPLES = 3;
const CARD = ".ot-table .ot-card";
const PLACES = { World: ".ot-element", Prepare: "[data-tab=prepare] .ot-field", Story: LATEST_LINE };

async function mustSubmit(page: Page, command: object): Promise<void> {
  await page.evaluate("practice.caughtUp()");
  const answer = await submit(page, command);
  if (answer.status !== "done") throw new Error(`${JSON.stringify(command)} was ${JSON.stringify(answer)}.`);
}

/** Waits until the page has not changed for a moment. A slowed page never looks idle by its processor time. */
function untilDrawn(page: Page): Promise<void> {
  return page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        let timer: ReturnType<typeof setTimeout> | undefined;
        const wait = (): void => {
          clearTimeout(timer);
          timer = setTimeout(() => {
            watcher.disconnect();
            resolve();
          }, 300);
        };
        const watcher = new MutationObserver(wait);
        watcher.observe(document.body, { subtree: true, childList: true });
        wait();
      }),
  );
}

/** The longest stall of each thing that a player does most, first use included, with the processor slowed four times. */
export async function stalls({ join }: Bench): Promise<Map<string, number>> {
  const [north, west] = [await join("North", "sidebar"), await join("West")];
  await submit(west, { type: "moveChair" });
  await submit(west, { type: "setActor", seat: idFor("user", "North"), present: true });
  await north.locator(LATEST_LINE).first().waitFor();
  await untilIdle(north, 2500);
  await slowDown(north, 4);
  const longest = new Map<string, number>();
  const time = async (what: string, run: () => Promise<unknown>): Promise<void> => {
    await untilDrawn(north);
    // A move is drawn once when it is made, and again when it has been stored.
    const [, stall] = await stallDuring(north, () => run().then(() => untilDrawn(north)));
    longest.set(what, Math.max(stall, longest.get(what) ?? 0));
  };

  await repeat(SAMPLES, async (i) => {
    const line = `Line ${i}, of the usual length, with *some* emphasis in it.\n`;
    await time("writing a line", () =>
      untilShown(north.locator(".ot-writer textarea"), LATEST_LINE, line, `Line ${i},`),
    );
    await mustSubmit(north, { type: "openConflict" });
    const offer = north.locator(`${CARD} [data-as=offer] > button`).first();
    await time("citing", () => untilShown(offer, `${CARD} .ot-party .ot-chip`));
    for (const page of [north, west]) await mustSubmit(page, { type: "intend", text: "Get through" });
    await time("bidding", () => untilShown(north.locator(`${CARD} .ot-decision > .ot-button`), CARD));
    await north.getByRole("textbox", { name: "Force", exact: true }).waitFor({ state: "detached" });
    for (const page of [north, west]) await mustSubmit(page, { type: "proposeEnding", ending: "cancelled" });
    for (const [name, shown] of Object.entries(PLACES))
      await time(`turning to ${name}`, () => untilShown(place(north, name), shown));
  });
  for (const page of [north, west]) await page.close();
  return longest;
}
