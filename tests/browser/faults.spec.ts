import { readdirSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import {
  ARCHIVE,
  cardsIn,
  entriesIn,
  evening,
  eventsIn,
  expectTold,
  firstTrait,
  GUARD,
  inTurn,
  journalsOf,
  mash,
  pagesIn,
  sceneWorld,
  tap,
  toBidding,
} from "./support/faults.ts";
import {
  agreed,
  button,
  card,
  enter,
  expect,
  idOf,
  notifications,
  openOwnSheet,
  openTableWindow,
  play,
  poolsOf,
  queueFaces,
  records,
  reload,
  say,
  submit,
  tableOf,
  tableWindow,
  test,
} from "./support/index.ts";

test.use({ seed: sceneWorld() });

for (const generation of [13, 14] as const) {
  test.describe(`V${generation}`, () => {
    test.use({ generation });

    test("Paths from the root", async ({ openTable, join }) => {
      const table = await openTable({ prefix: "games/vtt" });
      const [north, west] = [await join("North", { table }), await join("West", { table })];
      const sheet = await openOwnSheet(north);
      await sheet.getByRole("button", { name: "Change the portrait" }).click();
      await evening(north, west);
      for (const ruleset of ["orbit", "fortune", "flow"]) await north.evaluate((r) => game.system.api.roll(r), ruleset);
      await say(north, "/table help");
      await say(north, "Mind the @Trait[Sheer Cliff 3]");
      await expect(north.locator("#chat")).toContainText("Sheer Cliff");
      for (const tab of ["Story", "Recap", "Ledger", "House rules", "Play"]) await openTableWindow(north, tab);
      await north.evaluate(async () => {
        for (const pack of game.packs) await (await pack.getDocuments())[0].sheet?.render({ force: true });
        await game.tours.get("orbit-table.table")?.start();
        await Promise.all([...document.fonts].map((font) => font.load()));
        await Promise.all([...document.images].filter(({ loading }) => loading !== "lazy").map((img) => img.decode()));
      });
      const gamemaster = await join("Gamemaster", { table });
      await expect(await openTableWindow(gamemaster, "House rules")).toContainText("Backups");

      const loaded = async (page: Page) =>
        page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      const addresses = [...(await loaded(north)), ...(await loaded(gamemaster))];
      expect(addresses.filter((address) => !address.startsWith(`${table.url}/`))).toEqual([]);
      const built = readdirSync(process.env.ORBIT_DIST ?? "dist", { recursive: true, encoding: "utf8" });
      const fetched = addresses.map((address) => path.basename(new URL(address).pathname));
      const code = built.filter((file) => /\.(m?js|css|woff2)$/.test(file)).map((file) => path.basename(file));
      expect(
        code.filter((file) => !fetched.includes(file)),
        "every chunk and font was reached",
      ).toEqual([]);
    });

    test("Player may not write", async ({ table, join }) => {
      const [north, west] = [await join("North"), await join("West")];
      await evening(north, west);
      await inTurn([west, { type: "startSession", here: ["North", "West"].map(idOf) }]);
      expect(table.writes.filter(({ userId }) => userId === idOf("Gamemaster"))).toEqual([]);

      // The same on a card that only a Gamemaster may edit.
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

    test("Runs once per tab or GM: first-time set-up", async ({ openTable, newPage }) => {
      const User = [{ name: "One", role: 4 }, { name: "Two", role: 4 }, { name: "A" }, { name: "B" }];
      const table = await openTable({ seed: { User } });
      // Every tab has loaded the empty world before any of their writes arrives.
      let release;
      const gate = new Promise((resolve) => (release = resolve));
      const tabs = [];
      for (const name of ["One", "One", "Two"]) {
        const page = await newPage(name);
        await page.routeWebSocket(/socket\.io/, (socket) => {
          const server = socket.connectToServer();
          socket.onMessage(async (message) => {
            if (String(message).includes("modifyDocument")) await gate;
            server.send(message);
          });
        });
        await page.goto(`${table.url}/game?user=${name}`);
        await page.waitForFunction(() => globalThis.game?.ready);
        tabs.push(page);
      }
      release();

      const settled = async (players: string[]) =>
        expect(async () => {
          const actors = table.documents("Actor");
          expect(journalsOf(table)).toHaveLength(1);
          expect(actors.map(({ name }) => name).sort()).toEqual(players);
          for (const user of table.documents("User").filter(({ role }) => role === 1)) {
            expect(actors.find(({ _id }) => _id === user.character)?.ownership[user._id]).toBe(3);
          }
        }).toPass();
      await settled(["A", "B"]);
      const created = table.writes.filter(({ action, kind }) => action === "create" && kind === "JournalEntry");
      expect(created.length, "the tabs really raced").toBeGreaterThan(1);
      table.write("One", { action: "create", kind: "User", data: [{ name: "C" }] });
      await settled(["A", "B", "C"]);
      await play(tabs[2], { type: "setHouse", house: { topUp: true } });
      expect((await agreed(...tabs)).house.topUp).toBe(true);
      const campaign = await tabs[0].evaluate(() => game.settings.get("orbit-table", "campaign"));
      expect(campaign).toBe(journalsOf(table)[0].flags["orbit-table"].campaign);
    });

    test("Runs once per tab or GM: charges, refunds, cards and the archive", async ({ table, join }) => {
      const [north, west, gamemaster] = [await join("North"), await join("West"), await join("Gamemaster")];
      const twin = await join("North", { beside: north });
      await join("Gamemaster", { beside: gamemaster, delay: 200 });
      await toBidding(north, west);
      const both = async (command: object) => {
        await agreed(north, twin, west);
        table.setDelay("North", 200);
        await Promise.all([submit(north, command), submit(twin, command)]);
        return agreed(north, twin, west);
      };
      expect(poolsOf(await both({ type: "bid", force: 4 })).North).toBe(16);
      await play(west, { type: "proposeEnding", ending: "cancelled" });
      expect(poolsOf(await both({ type: "proposeEnding", ending: "cancelled" })).North).toBe(20);
      await expect.poll(() => cardsIn(table).length).toBe(2);
      await expect.poll(() => eventsIn(table, "refunded").length).toBe(1);

      for (const session of [1, 2]) {
        // North wins the opening roll in either tab, and so may start the next session too.
        for (const tab of [north, twin]) await queueFaces(tab, 6, 1, 1, 1);
        expect((await both({ type: "startSession" })).session.number).toBe(session);
      }
      await expect.poll(() => pagesIn(table).map(({ name }) => name), { timeout: 30_000 }).toEqual(["3"]);
      expect(table.documents("JournalEntry", ARCHIVE).map(({ name }) => name)).toEqual(["Chapter 1", "Chapter 2"]);
      expect(cardsIn(table)).toHaveLength(4);
    });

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
      await once(north, /Duellist$/);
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

      await once(west, "Draw again", desk);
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
  });
}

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
  await expect.poll(() => eventsIn(table, "bidPlaced").length).toBe(3);
  line.release();
  await expectTold(north, /moved on|final for this round|at this stage/);
  expect(await agreed(north, west)).toEqual(before);
  await expect.poll(() => eventsIn(table, "bidPlaced").length).toBe(2);
});

test("Simultaneous clicks", async ({ openTable, join }) => {
  test.slow();
  const table = await openTable({ seed: sceneWorld(200, ["North", "East"]) });
  const names = ["North", "East", "West"];
  const pages = [await join("North", { table }), await join("East", { table }), await join("West", { table })];
  const [north, east, west] = pages;
  await inTurn([north, await firstTrait(north)], [east, { type: "join", side: 0 }], [west, GUARD]);
  const spent = { North: 0, East: 0, West: 0 };
  for (let round = 1; round <= 20; round++) {
    for (const page of pages) {
      const { conflict } = await agreed(...pages);
      const member = conflict.members.find(({ id }) => id === idOf(names[pages.indexOf(page)]));
      if (!member.cites.length) await play(page, page === west ? GUARD : await firstTrait(page));
      if (!member.ready) await play(page, { type: "intend", text: "Win" });
    }
    for (const page of pages) await expect(button(card(page), "Bid")).toBeVisible();
    for (const name of names) table.setDelay(name, 300);
    const bids = await Promise.all(pages.map((page) => button(card(page), "Bid").elementHandle()));
    await Promise.all(bids.map((bid) => bid.evaluate((element) => element.click())));
    await expect.poll(async () => (await tableOf(west)).conflict.members.filter(({ bid }) => bid).length).toBe(3);
    for (const name of names) table.setDelay(name, 0);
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
  const stored = pagesIn(table).flatMap(({ system }) => Object.values(system.entries));
  expect(stored.filter((text) => !text).length, "the bids really raced").toBeGreaterThanOrEqual(10);
});

test("Something was deleted", async ({ table, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await toBidding(north, west);
  const names = async (...pages: Page[]) => {
    for (const page of pages) {
      for (const name of ["Sea Captain", "North", "Get past"]) await expect(card(page)).toContainText(name);
    }
  };
  await north.evaluate(() => game.user.character.items.getName("Sea Captain").delete());
  await names(north, west);
  table.write("Gamemaster", { action: "delete", kind: "Actor", data: [{ _id: "actorNorth000000" }] });
  await reload(north);
  await names(north, west);
  await button(card(north), "Bid").click();
  await expect(button(card(west), "Bid and roll")).toBeVisible();

  await north.close();
  table.write("Gamemaster", { action: "delete", kind: "User", data: [{ _id: idOf("North") }] });
  await reload(west);
  await names(west);
  await queueFaces(west, 6, 1);
  await button(card(west), "Bid and roll").click();
  await expect.poll(() => eventsIn(table, "rolled").length).toBe(1);
  const as = { as: idOf("North") };
  await inTurn(
    [west, { type: "markAway", seat: idOf("North") }],
    [west, { type: "roll" }, as],
    [west, { type: "press", wounds: [{ name: "Bruised", rating: 1, seat: idOf("North") }] }],
    [west, { type: "giveIn" }, as],
  );
  await expect(records(west).last()).toContainText("North is wounded: Bruised");
  for (const tab of ["Story", "Recap", "Ledger"]) await expect(await openTableWindow(west, tab)).toContainText("North");
});

test("Chat cleared", async ({ table, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await toBidding(north, west);
  const before = await inTurn([north, { type: "bid", force: 4 }]);
  await openTableWindow(west);
  const clear = () =>
    table.write("Gamemaster", {
      action: "delete",
      kind: "ChatMessage",
      data: table.documents("ChatMessage").map(({ _id }) => ({ _id })),
    });
  for (const remove of [() => north.evaluate(() => void game.messages.contents.at(-1).delete()), clear]) {
    await remove();
    await expect(card(north)).toHaveCount(0);
    await mash(button(tableWindow(west), "Post this card to chat again"));
    await expect(card(north)).toContainText("Get past");
    expect(await agreed(north, west)).toEqual(before);
    await submit(west, { type: "sit" });
    expect(cardsIn(table)).toHaveLength(1);
  }
  clear();
  await queueFaces(west, 1);
  await button(tableWindow(west), "Bid and roll").click();
  await expect.poll(() => eventsIn(table, "rolled").length).toBe(1);
  await queueFaces(north, 5);
  await inTurn([north, { type: "roll" }], [north, { type: "press" }], [west, { type: "giveIn" }]);
  await expect(records(north).last()).toContainText("North wins the conflict");
  clear();
  await expect(await openTableWindow(west, "Recap")).toContainText("North wins the conflict");
});

test("Reload mid-stage", async ({ table, join }) => {
  test.slow();
  const [north, west] = [await join("North"), await join("West")];
  const screen = async (page: Page) => {
    const { conflict, question, flow, vote } = await tableOf(page);
    const open = conflict ?? question ?? flow ?? vote;
    await expect(page.locator("#chat .ot-live .ot-card")).toHaveCount(open ? 1 : 0);
    return open && card(page).ariaSnapshot();
  };
  const final = await evening(north, west, async (mover) => {
    const [state, shown] = [await tableOf(mover), await screen(mover)];
    await reload(mover);
    expect([await tableOf(mover), await screen(mover)]).toEqual([state, shown]);
    // An onlooker who joins late.
    if (state.conflict?.effect?.pressed) {
      const south = await join("South");
      await expect(card(south)).toContainText("North wins the round");
      expect(await tableOf(south)).toEqual(state);
      await south.close();
    }
  });
  expect(final.session.phase).toBe("closed");
  await expect
    .poll(() => cardsIn(table).map(({ system }) => Boolean(system.live)))
    .toEqual([true, false, true, false, true, false, true, false]);
});

test("Card shown several times", async ({ table, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await toBidding(north, west);
  await openTableWindow(north);
  // A pop-out and a notification each draw the message afresh.
  const copies = await north.evaluateHandle(async () => {
    const message = game.messages.contents.at(-1);
    const elements = [];
    for (let i = 0; i < 102; i++) elements.push(document.body.appendChild(await message.renderHTML()));
    return elements;
  });
  const everywhere = north.locator(".ot-card:not(.ot-record)");
  await expect(everywhere).toHaveCount(104);
  await play(west, { type: "bid", force: 2 });
  await expect(button(everywhere, "Bid and roll")).toHaveCount(104);
  await copies.evaluate((elements) => elements.slice(2).forEach((element) => element.remove()));
  const mounted = () => copies.evaluate((elements) => elements.filter((each) => each.querySelector(".ot-card")).length);
  await expect.poll(mounted).toBe(2);

  await button(everywhere, "Bid and roll").evaluateAll((buttons) => buttons.forEach((each) => each.click()));
  await expect.poll(() => eventsIn(table, "rolled").length).toBe(1);
  await expect.poll(async () => poolsOf(await agreed(north, west)).North).toBe(16);
  await inTurn(
    [north, { type: "proposeEnding", ending: "agreed" }],
    [west, { type: "proposeEnding", ending: "agreed" }],
  );
  await expect(everywhere).toHaveCount(0);
  expect(eventsIn(table, "bidPlaced")).toHaveLength(2);
});

test("Cards bloat the world", async ({ table, openTable, join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await evening(north, west);
  await expect.poll(() => cardsIn(table).length).toBe(8);
  const cards = cardsIn(table);
  for (const each of cards) expect(Buffer.byteLength(JSON.stringify(each))).toBeLessThan(4096);
  await Promise.all([north.close(), west.close()]);

  const finished = cards.filter(({ system }) => !system.live);
  const ChatMessage = Array.from({ length: 5000 }, (_, i) => ({ ...finished[i % 4], _id: null, timestamp: i + 1 }));
  const crowded = await openTable({ seed: { ...sceneWorld(), ChatMessage } });
  const reader = await join("North", { table: crowded });
  await expect(records(reader).last()).toContainText("Session 1 is over");
  const drawn = await reader.evaluate(async () => {
    const elements = await Promise.all(game.messages.contents.slice(0, 400).map((message) => message.renderHTML()));
    return [game.messages.size, elements.filter((element) => element.querySelector(".ot-record")).length];
  });
  expect([drawn, crowded.writes]).toEqual([[5000, 400], []]);
});

test("Only tried in Chromium", { tag: "@firefox" }, async ({ join }, { project }) => {
  const [north, west] = [await join("North"), await join("West")];
  const sheet = await openOwnSheet(north);
  await enter(sheet.getByLabel(/^Add a trait/), "Navigator (Good)");
  const traits = sheet.locator(".ot-traits > li");
  await expect(traits.last()).toContainText("Navigator");
  await sheet
    .getByRole("button", { name: /Sea Captain$/ })
    .first()
    .click();
  await expect(card(north)).toContainText("Sea Captain");

  // Firefox cannot be driven through a drag with the mouse, so the events are sent as a drag would send them.
  const drag = async (from, to) =>
    from.evaluate(
      (source, target) => {
        const dataTransfer = new DataTransfer();
        const { x, y } = target.getBoundingClientRect();
        const at = { dataTransfer, bubbles: true, cancelable: true, clientX: x + 5, clientY: y + 5 };
        source.dispatchEvent(new DragEvent("dragstart", at));
        for (const type of ["dragover", "drop"]) target.dispatchEvent(new DragEvent(type, at));
      },
      await to.elementHandle(),
    );
  await drag(traits.last(), traits.first());
  await expect(traits.first()).toContainText("Navigator");
  await drag(traits.first(), card(north));
  await expect(card(west)).toContainText("Navigator");

  await enter(card(west).getByLabel(/Make up a trait/), "Guard: Alert 2");
  await expect(card(north)).toContainText("Alert");
  await enter(
    card(north).getByLabel(/What do you want/),
    "Talk my way through the gate, hat in hand, before the tide turns against us",
  );
  await enter(card(west).getByLabel(/What do you want/), "Keep the gate shut");
  await expect(button(card(north), "Bid")).toBeVisible();
  await openTableWindow(west);

  // Both browsers are held to the same layout: nothing spills from its box, and no text is cut off.
  const spills = (root) =>
    root.evaluate((root) => {
      const box = root.getBoundingClientRect();
      const shown = [...root.querySelectorAll("button, textarea, input, select, q, p")].filter((each) =>
        each.checkVisibility(),
      );
      return shown
        .filter((each) => {
          const { left, right } = each.getBoundingClientRect();
          const clipped = each.matches("textarea") && each.scrollHeight > each.clientHeight + 2;
          return left < box.left - 1 || right > box.right + 1 || clipped;
        })
        .map((each) => each.outerHTML.slice(0, 120));
    });
  await enter(
    sheet.getByLabel("Concept"),
    "A captain without a ship, who owes money in every port between here and the southern ice",
  );
  for (const root of [card(north), sheet, tableWindow(west)]) expect(await spills(root)).toEqual([]);
  for (const [name, page] of Object.entries({ north, west })) {
    await page.screenshot({ path: path.join(project.outputDir, `${project.name}-${name}.png`) });
  }

  await button(card(north), "Bid").click();
  await queueFaces(west, 1);
  await queueFaces(north, 5);
  await button(card(west), "Bid and roll").click();
  await button(card(north), "Roll").click();
  await button(card(north), "Force no wound").click();
  await button(card(west), "Give in").click();
  await expect(records(north).last()).toContainText("North wins the round, 11 to 3");
  expect(poolsOf(await agreed(north, west)).North).toBe(17);
});
