import type { Page } from "@playwright/test";
import { campaign, worldWith } from "./campaign.ts";
import {
  atTable,
  button,
  inMenu,
  kb,
  place,
  ms,
  oneAction,
  ready,
  reloading,
  stallDuring,
  timed,
  times,
  untilShown,
  withStall,
  type Bench,
  type Row,
} from "./harness.ts";

interface Figures {
  startUp: number;
  action: number;
  sent: number;
  elements: number;
  work: Map<string, string>;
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
  const { startUp } = await reloading(north, 7);

  const work = new Map<string, string>();
  const time = async (page: Page, what: string, run: () => Promise<unknown>): Promise<void> => {
    work.set(what, withStall(await stallDuring(page, () => timed(run))));
  };
  await north.locator(".ot-launcher button").click();
  await time(north, "The first session, from the archive", async () => {
    await north.locator(".ot-contents > button").click();
    await untilShown(north.locator(".ot-contents").getByText("Session 1", { exact: true }), ".ot-found");
  });
  // A jump takes the focus to its row, unless the player has put it elsewhere, and that would close the search.
  await north.locator(".ot-search input").focus();
  await time(north, "Search, through the archive", () =>
    untilShown(north.locator(".ot-search input"), '.ot-search [aria-busy="false"]', "no such words"),
  );
  await north.locator(".ot-search input").fill("");
  await time(north, "The book", async () =>
    Promise.all([north.waitForEvent("download"), (await inMenu(north, "Download the book")).click()]),
  );
  await button(north.locator(".ot-menu"), "Safety").click();
  await time(north, "Finding words to strike", async () => {
    await north.getByLabel(/^Type or paste/).fill("no such words");
    await north.getByText(/^Nothing that you can read/).waitFor();
  });
  await place(north, "World").click();
  await time(north, "An element's scenes", () =>
    untilShown(north.locator(".ot-element b .ot-mention").first(), ".ot-about-one h2 ~ h2"),
  );
  await time(north, "Ledger", async () => untilShown(await inMenu(north, "Ledger"), ".ot-page tbody tr"));
  await place(north, "Story").click();
  const action = await oneAction(north);
  const elements = await north.evaluate(() => game.system.api.table().elements.length);
  await north.close();

  await gamemaster.locator(".ot-launcher button").click();
  await (await inMenu(gamemaster, "Settings")).click();
  const download = gamemaster.waitForEvent("download");
  let file = "";
  await time(gamemaster, "Export", async () => {
    await button(gamemaster, "Export the whole table").click();
    file = await (await download).path();
  });
  await time(gamemaster, "Reading the export", async () => {
    await gamemaster.locator(".ot-table input[type=file]").setInputFiles(file);
    await button(gamemaster, "Restore").waitFor();
  });
  await time(gamemaster, "Restore", async () => {
    await button(gamemaster, "Restore").click();
    await button(gamemaster, "Export the whole table").waitFor();
  });
  return { startUp, action, sent, elements, work };
}

export async function growth(): Promise<Row[]> {
  const [two, twenty, long] = [
    await atTable(worldWith(campaign(2)), measure),
    await atTable(worldWith(campaign(20)), measure),
    await atTable(worldWith(campaign(200)), measure),
  ];
  const against = (key: "startUp" | "action"): string =>
    `${ms(long[key])} against ${ms(two[key])}, ${times(long[key] / two[key])}`;
  return [
    [`Start-up after 200 sessions (${long.elements} story elements), against 2`, "≤ 1.5×", against("startUp")],
    ["One action after 200 sessions, against 2", "≤ 1.5×", against("action")],
    ["Log sent on joining, after 2 and 200 sessions", "no archived session", `${kb(two.sent)} and ${kb(long.sent)}`],
    ["**In ms: after 20 and after 200 sessions**", "no worse than linear", ""],
    ...[...twenty.work].map(([what, took]): Row => [what, "", `${took}; ${long.work.get(what) ?? ""}`]),
  ];
}
