import type { Page } from "@playwright/test";
import {
  entriesIn,
  eventsIn,
  expectTold,
  firstTrait,
  GUARD,
  inTurn,
  mash,
  storedEntries,
  sceneWorld,
  tap,
  toBidding,
} from "./support/faults.ts";
import {
  agreed,
  button,
  card,
  expect,
  idOf,
  notifications,
  openOwnSheet,
  openTableWindow,
  play,
  poolsOf,
  queueFaces,
  tableOf,
  test,
} from "./support/index.ts";

test.use({ seed: sceneWorld() });

test("Repeated or stale clicks", async ({ table, join }) => {
  const [north, west] = [await join("North", { delay: 50 }), await join("West", { delay: 50 })];
  const once = async (page: Page, name: string | RegExp, within = card(page)) => {
    await agreed(north, west);
    const [before, entries] = [await tableOf(page), entriesIn(table).filter(({ next }) => !next).length];
    await mash(within.getByRole("button", { name, exact: true, includeHidden: true }).first());
    await expect.poll(() => tableOf(page), String(name)).not.toEqual(before);
    // Moves leave a tab in order, so any repeat is settled by the time that this one is refused.
    await page.evaluate(() => game.system.api.submit({ type: "sit" }));
    expect(
      entriesIn(table).filter(({ next }) => !next),
      String(name),
    ).toHaveLength(entries + 1);
  };
  const desk = await openTableWindow(west);
  await once(north, /Sea Captain$/, (await openOwnSheet(north)).locator(".ot-traits"));
  await once(north, /Duellist \+2$/);
  await once(north, "Count Duellist as hindering");
  await once(north, "Withdraw Duellist");
  await play(west, GUARD);
  for (const page of [north, west]) {
    await card(page)
      .getByLabel(/What do you want/)
      .fill("Win");
    await once(page, "Ready");
  }
  await once(north, "Bid");
  await once(north, "Undo");
  await once(north, "Bid");
  await queueFaces(west, 1);
  await once(west, "Bid and roll");
  await queueFaces(north, 5);
  await once(north, "Roll");
  await once(north, "Force no wound");
  await once(west, "Soak and go on");
  await once(north, "End by agreement");
  await once(west, "Agree");

  await desk.locator(".ot-strip > button").first().click();
  await once(west, "Draw again", desk);
  await button(desk, "Close").click();
  await once(west, "Ask Karma", desk);
  await once(north, "Call for Fortune");
  await queueFaces(north, 1);
  await once(north, /^Roll \d/);
  await once(north, "It succeeds");

  await once(west, "Start a Flow", desk);
  await once(west, "North first");
  await queueFaces(north, 1, 2, 4, 6);
  await once(north, /^Roll \d/);
  await once(north, /Strike/, card(north).locator(".ot-controls"));
  await once(north, "Pass");
  for (const name of ["East", "South"]) {
    await once(west, `Mark ${name} away`);
    await once(west, `Skip ${name}`);
  }
  await once(west, "Next round");
  await once(west, "End the Flow");

  await once(west, "End the session", desk);
  await once(north, "Vote for West");
  await once(west, "Withhold my vote");
  await once(west, "Close and pay");
  await button(desk, "Start a session").click();
  await queueFaces(west, 1, 6);
  await once(west, "Start session 2", desk);
  await once(west, "Next scene", desk);
  expect(JSON.stringify([await notifications(north), await notifications(west)])).not.toContain("warn");
});

test("Repeated or stale clicks: a screen that shows the last stage", async ({ table, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  const line = await tap(north);
  await toBidding(north, west);
  await expect(button(card(north), "Bid")).toBeVisible();
  line.hold();
  await play(west, { type: "markAway", seat: idOf("North") });
  await play(west, { type: "bid", force: 1 }, { as: idOf("North") });
  await play(west, { type: "bid", force: 2 });
  const before = await tableOf(west);
  await button(card(north), "Bid").click();
  await expect.poll(() => storedEntries(table).filter((text) => text.includes("bidPlaced")).length).toBe(3);
  line.release();
  await expectTold(north, /moved on|final for this round|at this stage/);
  expect(await agreed(north, west)).toEqual(before);
  await expect.poll(() => eventsIn(table, "bidPlaced").length).toBe(2);
});

test("Simultaneous clicks", async ({ openTable, join }) => {
  const table = await openTable({ seed: sceneWorld(200, ["North", "East"]) });
  const names = ["North", "East", "West"];
  const pages = [await join("North", { table }), await join("East", { table }), await join("West", { table })];
  const [north, east, west] = pages;
  await inTurn([north, await firstTrait(north)], [east, { type: "join", side: 0 }], [west, GUARD]);
  const stored = () => storedEntries(table).filter((text) => text.includes("bidPlaced"));
  const spent = { North: 0, East: 0, West: 0 };
  // One round for each order in which the three bids can reach the server.
  const orders = pages.flatMap((first) => {
    const others = pages.filter((page) => page !== first);
    return [
      [first, ...others],
      [first, ...others.toReversed()],
    ];
  });
  for (const order of orders) {
    for (const page of pages) {
      const { conflict } = await agreed(...pages);
      const member = conflict.members.find(({ id }) => id === idOf(names[pages.indexOf(page)]));
      if (!member.cites.length) await play(page, page === west ? GUARD : await firstTrait(page));
      if (!member.ready) await play(page, { type: "intend", text: "Win" });
    }
    for (const page of pages) await expect(button(card(page), "Bid")).toBeVisible();
    // Nobody hears of a bid until all three are stored.
    const releases = names.map((name) => table.hold(name));
    for (const page of order) {
      const before = stored().length;
      await button(card(page), "Bid").click();
      await expect.poll(() => stored().length).toBe(before + 1);
    }
    for (const release of releases) release();
    await expect.poll(async () => (await tableOf(west)).conflict.members.filter(({ bid }) => bid).length).toBe(3);
    const now = await agreed(...pages);
    Object.assign(spent, { North: spent.North + 4, East: spent.East + 4, West: spent.West + 1 });
    expect(now.conflict.members.map(({ bid }) => bid.force).sort()).toEqual([2, 4, 4]);
    expect(poolsOf(now)).toEqual({
      North: 200 - spent.North,
      East: 200 - spent.East,
      South: 200,
      West: 200 - spent.West,
    });

    await queueFaces(north, 1);
    await queueFaces(west, 6);
    await inTurn([north, { type: "roll" }], [west, { type: "roll" }], [west, { type: "soak", points: 1 }]);
    spent.West += 1;
  }
  expect(stored().length - eventsIn(table, "bidPlaced").length, "the bids really raced").toBeGreaterThanOrEqual(
    2 * orders.length,
  );
});
