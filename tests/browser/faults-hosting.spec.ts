import { readdirSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { readyTable } from "../../scripts/ready-world.ts";
import { cardsIn, firstTrait, inTurn, sceneWorld } from "./support/faults.ts";
import {
  agreed,
  button,
  card,
  enter,
  expect,
  idOf,
  openOwnSheet,
  openTableWindow,
  play,
  readyWorld,
  records,
  reload,
  say,
  tableWindow,
  test,
} from "./support/index.ts";

// Neither paths nor permissions differ by generation, and most other specs open these screens in V14 mode.
test.use({ seed: sceneWorld(), generation: 13 });

test("Paths from the root", async ({ openTable, join }) => {
  const table = await openTable({ prefix: "games/vtt", seed: readyWorld({ ...readyTable(), welcomed: false }) });
  const north = await join("North", { table });
  const sheet = await openOwnSheet(north);
  await sheet.getByRole("button", { name: "Change the portrait" }).click();
  await play(north, { type: "markAway", seat: idOf("West") });
  await play(north, await firstTrait(north));
  await play(north, { type: "intend", text: "Get past" });
  await play(north, { type: "intend", text: "Hold the gate" }, { as: idOf("West") });
  await expect(card(north)).toHaveAttribute("data-stage", "initiation");
  await play(north, { type: "proposeEnding", ending: "agreed" });
  await expect(records(north).filter({ hasText: "Get past" })).toHaveCount(1);
  for (const ruleset of ["orbit", "fortune", "flow"]) await north.evaluate((r) => game.system.api.roll(r), ruleset);
  await say(north, "/table help");
  await say(north, "Mind the @Trait[Sheer Cliff 3]");
  await expect(north.locator("#chat")).toContainText("Sheer Cliff");
  await button(await openTableWindow(north, "World"), "Map").click();
  for (const tab of ["Threads and clocks", "Session zero", "Prepare", "Safety", "Ledger", "Settings", "Story"])
    await openTableWindow(north, tab);
  await north.evaluate(async () => {
    for (const pack of game.packs.filter(({ visible }) => visible))
      await (await pack.getDocuments())[0].sheet?.render({ force: true });
    await game.tours.get("orbit-table.table")?.start();
    await Promise.all([...document.fonts].map((font) => font.load()));
    await Promise.all([...document.images].filter(({ loading }) => loading !== "lazy").map((img) => img.decode()));
  });
  await play(north, { type: "strikeText", passages: [{ hash: "none", length: 4, spans: [[0, 4]] }] });
  await north.evaluate(({ api } = game.system) => Promise.all([api.savePlayset(), api.book("md"), api.story()]));
  const gamemaster = await join("Gamemaster", { table });
  await button(tableWindow(gamemaster), "Rehearse on your own").click();
  await button(gamemaster.locator(".ot-rehearsal"), "Leave the rehearsal").click();
  await button(tableWindow(gamemaster), "Begin").click();
  await expect(await openTableWindow(gamemaster, "Settings")).toContainText("Backups");
  await gamemaster.evaluate(() => game.system.api.checkFoundry());

  const built = readdirSync(process.env.ORBIT_DIST ?? "dist", { recursive: true, encoding: "utf8" });
  // These need a phone, a canvas or the end of a campaign, which other specs have. Here they need only find their imports.
  const LATE = /\b(Ending|Farewell|FullClock|Reflection|TrackChoice|jump|phone-screen|token-faces|upload)-[\w-]+\.mjs$/;
  for (const file of built.filter((each) => LATE.test(each)))
    await north.evaluate(`import("${table.url}/systems/orbit-table/${file}").then(() => true)`);

  const loaded = async (page: Page) =>
    page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const addresses = [...(await loaded(north)), ...(await loaded(gamemaster))];
  expect(addresses.filter((address) => !address.startsWith(`${table.url}/`))).toEqual([]);
  const fetched = addresses.map((address) => path.basename(new URL(address).pathname));
  const code = built.filter((file) => /\.(m?js|css|woff2)$/.test(file)).map((file) => path.basename(file));
  expect(
    code.filter((file) => !fetched.includes(file)),
    "every chunk and font was reached",
  ).toEqual([]);
});

test("Player may not write", async ({ table, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await inTurn([west, { type: "startSession", here: ["North", "West"].map(idOf) }]);
  expect(table.writes.filter(({ userId }) => userId === idOf("Gamemaster"))).toEqual([]);

  // Play goes on, too, on a card that only a Gamemaster may edit.
  const gamemaster = await join("Gamemaster");
  await inTurn(
    [gamemaster, { type: "moveChair", seat: idOf("East") }],
    [gamemaster, { type: "moveChair", seat: idOf("West") }],
  );
  await play(gamemaster, { type: "openConflict", against: idOf("North") }, { as: idOf("West") });
  await expect(card(north)).toBeVisible();
  expect(cardsIn(table).at(-1).author).toBe(idOf("Gamemaster"));
  await gamemaster.close();
  await enter(card(north).getByLabel(/What do you want/), "Slip away");
  await inTurn([north, await firstTrait(north)], [west, { type: "proposeEnding", ending: "agreed" }]);
  const before = await agreed(north, west);
  await Promise.all([reload(north), reload(west)]);
  expect(await agreed(north, west)).toEqual(before);
});
