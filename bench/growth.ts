import type { Page } from "@playwright/test";
import { campaign } from "./campaign.ts";
import {
  atTable,
  button,
  kb,
  median,
  ms,
  ready,
  repeat,
  timed,
  times,
  untilShown,
  type Bench,
  type Row,
} from "./harness.ts";

interface Figures {
  startUp: number;
  action: number;
  sent: number;
  elements: number;
  recap: number;
  oldRecap: number;
  ledger: number;
  book: number;
  strike: number;
  export: number;
  restore: number;
}

async function archive({ server, join }: Bench): Promise<Page> {
  const gamemaster = await join("Gamemaster");
  const pagesLeft = (): unknown[] => server.documents("JournalEntry").flatMap(({ pages }) => pages as unknown[]);
  while (pagesLeft().length > 1) await new Promise((resolve) => setTimeout(resolve, 1000));
  await gamemaster.reload();
  await ready(gamemaster);
  return gamemaster;
}

async function measure(table: Bench): Promise<Figures> {
  const gamemaster = await archive(table);
  const sent = Buffer.byteLength(JSON.stringify(table.server.documents("JournalEntry")));
  const north = await table.join("North");
  const startUps = await repeat(9, async () => {
    await north.reload();
    await ready(north);
    return north.evaluate(() => bench.startUp);
  });

  await north.locator(".ot-launcher button").click();
  const recap = await untilShown(button(north, "Recap"), ".ot-recap p");
  const oldRecap = await timed(async () => {
    const shown = await north.locator(".ot-recap").innerText();
    await north.getByLabel("Session", { exact: true }).selectOption("Session 1");
    await north.waitForFunction(
      (shown) => document.querySelector<HTMLElement>(".ot-recap")?.innerText !== shown,
      shown,
    );
  });
  const book = await timed(() =>
    Promise.all([north.waitForEvent("download"), button(north, "Illustrated book").click()]),
  );
  await button(north, "Safety").click();
  const strike = await timed(async () => {
    await north.getByLabel(/^Type or paste/).fill("no such words");
    await north.getByText(/^Nothing that you can read/).waitFor();
  });
  await button(north, "Stage").click();
  const ledger = await untilShown(button(north, "Ledger"), ".ot-page tbody tr");
  await button(north, "Stage").click();
  const actions = await north.evaluate(async () => {
    const times: number[] = [];
    await game.system.api.submit({ type: "moveChair" });
    for (let i = 0; i < 40; i++) {
      const start = performance.now();
      const { status } = await game.system.api.submit({ type: "nameScene", title: `Scene ${i}` });
      if (status !== "done") throw new Error(`The action was ${status}.`);
      times.push(performance.now() - start);
    }
    return times;
  });
  const elements = await north.evaluate(() => game.system.api.table().elements.length);
  await north.close();

  await gamemaster.locator(".ot-launcher button").click();
  await button(gamemaster.locator(".ot-table"), "Settings").click();
  const download = gamemaster.waitForEvent("download");
  let file = "";
  const exported = await timed(async () => {
    await button(gamemaster, "Export the whole table").click();
    file = await (await download).path();
  });
  const restore = await timed(async () => {
    await gamemaster.locator(".ot-table input[type=file]").setInputFiles(file);
    await button(gamemaster, "Restore").click();
    await button(gamemaster, "Export the whole table").waitFor();
  });
  return {
    startUp: median(startUps),
    action: median(actions),
    sent,
    elements,
    recap,
    oldRecap,
    ledger,
    book,
    strike,
    export: exported,
    restore,
  };
}

export async function growth(): Promise<Row[]> {
  const [two, twenty, long] = [
    await atTable(campaign(2), measure),
    await atTable(campaign(20), measure),
    await atTable(campaign(200), measure),
  ];
  const against = (key: keyof Figures): string =>
    `${ms(long[key])} against ${ms(two[key])}, ${times(long[key] / two[key])}`;
  const both = (what: string, key: keyof Figures): Row => [
    `${what}, at 20 and 200 sessions`,
    "no worse than linear",
    `${ms(twenty[key])} and ${ms(long[key])}`,
  ];
  return [
    [`Start-up after 200 sessions (${long.elements} story elements), against 2`, "≤ 1.5×", against("startUp")],
    ["One action after 200 sessions, against 2", "≤ 1.5×", against("action")],
    ["Log sent on joining, after 2 and 200 sessions", "no archived session", `${kb(two.sent)} and ${kb(long.sent)}`],
    both("Recap", "recap"),
    both("Recap from the archive", "oldRecap"),
    both("Ledger", "ledger"),
    both("The illustrated book", "book"),
    both("Finding words to strike", "strike"),
    both("Export", "export"),
    both("Restore", "restore"),
  ];
}
