// Where Foundry does more than the plainest stand-in would.
import { westNarrates } from "./support/cards.ts";
import { cardsIn, expectTold, firstTrait, inTurn, pagesIn, reconnecting, reloading } from "./support/faults.ts";
import {
  button,
  card,
  caughtUp,
  enter,
  expect,
  idOf,
  openOwnSheet,
  play,
  playedSounds,
  queueFaces,
  readyWorld,
  records,
  reload,
  say,
  tableOf,
  tableWindow,
  test,
} from "./support/index.ts";
import { actorId, field, openSheet, storedActor } from "./support/sheets.ts";

test.use({ seed: readyWorld() });

test("the game is paused only while a Gamemaster is there to end it, through a reload and drops", async ({
  join,
  table,
}) => {
  const north = await join("North");
  const banner = north.getByText("Game Paused");
  await expect(banner).toBeHidden();
  const host = await join("Gamemaster");
  await expect(banner).toBeVisible();
  await host.evaluate(() => game.togglePause(false, { broadcast: true }));
  await expect(banner).toBeHidden();
  await host.evaluate(() => game.togglePause(true, { broadcast: true }));
  await reload(north);
  await expect(banner).toBeVisible();

  const again = await test.step("a pause made during a drop holds when its Gamemaster comes back", async () => {
    await host.evaluate(() => game.togglePause(false, { broadcast: true }));
    await expect(banner).toBeHidden();
    await table.cut("North");
    await host.evaluate(() => game.togglePause(true, { broadcast: true }));
    await caughtUp(host);
    await host.close();
    await reconnecting([north], () => table.restore("North"));
    await expect.poll(() => north.evaluate(() => game.users.activeGM)).toBeNull();
    const again = await join("Gamemaster");
    await expect(banner).toBeVisible();
    return again;
  });

  await test.step("a pause that ended during a drop ends, and a page that was archived takes a reload", async () => {
    await table.cut("North");
    await again.evaluate(() => game.togglePause(false, { broadcast: true }));
    await reconnecting([north], () => table.restore("North"));
    await expect(banner).toBeHidden();

    await play(north, { type: "request", text: "A rope" });
    await play(again, { type: "startSession", here: ["North", "West"].map(idOf) });
    await expect.poll(async () => (await tableOf(north)).session.phase).toBe("open");
    await table.cut("North");
    await expect.poll(() => pagesIn(table).length).toBe(1);
    await reloading([north], () => table.restore("North"));
  });

  await again.evaluate(() => game.togglePause(true, { broadcast: true }));
  await expect(banner).toBeVisible();
  await again.close();
  await expect(banner).toBeHidden();
});

test("a drop is caught up without a reload: moves, chat, an edit and who is on", async ({ join, table }) => {
  const [north, west] = [await join("North"), await join("West")];
  const sheet = await openOwnSheet(north);
  await north.evaluate(() => (globalThis.stayed = true));
  await table.cut("North");
  await expectTold(north, /connection is down/);
  await enter(field(sheet, "Concept"), "Retired");
  await play(west, { type: "nameScene", title: "While you were out" });
  await say(west, "Anyone there?");
  await join("East");
  await reconnecting([north], () => table.restore("North"));
  await expect(north.locator("#chat")).toContainText("Anyone there?");
  await expect(north.locator("#players-active")).toContainText("East");
  await expect.poll(() => storedActor(table, "North").system.concept).toBe("Retired");
  await play(north, { type: "request", text: "A rope" });
  expect([(await tableOf(north)).scene.title, await north.evaluate(() => globalThis.stayed)]).toEqual([
    "While you were out",
    true,
  ]);
});

test("a result reads whole as text, has a speaker, sounds once and keeps what a module adds", async ({
  join,
  table,
}) => {
  const [north, west] = [await join("North"), await join("West")];
  await north.evaluate(() =>
    Hooks.on("renderChatMessageHTML", (_, element) => element.querySelector(".message-content").append("A module's")),
  );
  const { elements } = await tableOf(west);
  await inTurn(
    [north, await firstTrait(north)],
    [
      west,
      { type: "cite", traits: [{ ...elements[0].traits[0], owner: { id: elements[0].id, name: elements[0].name } }] },
    ],
    [north, { type: "intend", text: "Get past [[1d6]]" }],
    [west, { type: "intend", text: "Hold the gate" }],
    [north, { type: "bid", force: 4 }],
    [west, { type: "bid", force: 0 }],
  );
  await queueFaces(north, 6);
  await queueFaces(west, 1);
  await inTurn(
    [north, { type: "roll" }],
    [west, { type: "roll" }],
    [north, { type: "press" }],
    [west, { type: "giveIn" }],
  );
  await expect(records(north).last()).toContainText("wins the conflict");
  await expect(north.locator("#chat .message-content").last()).toContainText("A module's");
  const [live, result] = cardsIn(table);
  expect([live.speaker, result.speaker]).toMatchObject([
    { alias: "Odile Marrow", actor: actorId("North") },
    { alias: "The Gatekeeper" },
  ]);
  expect(result.content.replace(/<[^>]*>/g, "")).toMatch(
    /wins the conflict\.\n[^]*Odile Marrow \(North\).*Get past \[\[1d6]].*\nSea Captain \(Great\)[^]*Dice: 6 · Force \+4\n[^]*Hold the gate/,
  );
  expect((await playedSounds(north)).filter((src) => src.includes("dice"))).toHaveLength(2);
});

test("the stream shows a live card that cannot be used", async ({ join, newPage, table }) => {
  const north = await join("North");
  await play(north, { type: "openConflict", intention: "Get past" });
  await expect(card(north)).toBeVisible();
  const stream = await newPage("stream");
  await stream.goto(`${table.url}/stream?user=${idOf("West")}`);
  await expect(card(stream)).toContainText("Get past");
  await play(north, { type: "intend", text: "Slip past" });
  await expect(card(stream)).toContainText("Slip past");
  await expect(card(stream).locator("textarea, .ot-button").filter({ visible: true })).toHaveCount(0);
  expect(table.writes.filter(({ userId }) => userId === idOf("West"))).toEqual([]);
});

test("a trait link works in a detached window", async ({ join, table }) => {
  const notes = "<p>Mind the @Trait[Sheer Cliff 3]</p>";
  const change = (system) =>
    table.write("East", { action: "update", kind: "Actor", data: [{ _id: actorId("East"), system }] });
  const west = await join("West");
  const sheet = await openSheet(west, `Actor.${actorId("East")}`);
  const [popup] = await Promise.all([west.waitForEvent("popup"), button(sheet, "Detach").click()]);
  change({ notes });
  await popup.locator(".ot-trait-link").click();
  await expect(card(west)).toContainText("Sheer Cliff");
});

test.describe("on a map", () => {
  const token = { name: "Odile", actorId: actorId("North"), actorLink: true, displayBars: 50 };
  const Scene = ["Quay", "Rock"].map((name, i) => ({ name, active: !i, tokens: [token] }));
  test.use({ seed: { ...westNarrates(), Scene } });

  for (const generation of [13, 14] as const)
    test(`V${generation} tokens show points and wounds, which no Actor stores`, async ({ openTable, join }) => {
      const table = await openTable({ generation });
      const [north, west] = [await join("North", { table }), await join("West", { table })];
      const drawn = button(north.locator("#board"), "Odile");
      await expect(drawn.locator("meter")).toHaveJSProperty("value", 20);
      await play(west, { type: "correct", seat: idOf("North"), story: -5, bonus: 2, reason: "A slip" });
      await play(west, {
        type: "inflict",
        name: "Cut",
        rating: 2,
        bearer: { id: `Actor.${actorId("North")}`, name: "Odile" },
      });
      await expect(drawn.locator("meter")).toHaveJSProperty("value", 17);
      await expect(drawn.locator("img")).toHaveAttribute("src", /wound-2/);
      const read = await north.evaluate(() => {
        const { story, bonus, wounds } = game.user.character.getRollData();
        return [story, bonus, wounds, CONFIG.statusEffects.map(({ id }) => id)];
      });
      expect(read).toEqual([15, 2, 2, ["dead"]]);
      expect(table.writes.filter(({ kind }) => kind === "Actor")).toEqual([]);
      await button(north.locator("#scene-controls"), "Open the table").click();
      await expect(tableWindow(north)).toBeVisible();

      const data = table.documents("Scene").map(({ _id, active }) => ({ _id, active: !active }));
      table.write("Gamemaster", { action: "update", kind: "Scene", data });
      await expect(north.locator("#scene-navigation")).toContainText("Rock");
      await expect(drawn.locator("meter")).toHaveJSProperty("value", 17);
      await expect(drawn.locator("meter")).toBeVisible();
    });

  test("a new character's token shows its bar, unless another way was chosen", async ({ join }) => {
    const host = await join("Gamemaster");
    const shown = (type: string, prototypeToken = {}) =>
      host.evaluate(async (data) => (await Actor.create(data)).prototypeToken.displayBars, {
        name: "A",
        type,
        prototypeToken,
      });
    expect([await shown("character"), await shown("character", { displayBars: 20 }), await shown("npc")]).toEqual([
      50, 20, 0,
    ]);
  });
});

test("Chat Commander is told of the commands", async ({ join }) => {
  const names = await (
    await join("North")
  ).evaluate(() => {
    const listed = [];
    Hooks.callAll("chatCommandsReady", { register: ({ name }) => listed.push(name) });
    return listed;
  });
  expect(names).toEqual(["/table", "/orbit", "/fortune", "/flow"]);
});

test("a move made while a browser starts up is on its screen", async ({ join }) => {
  const [north, west] = [await join("North"), await join("West")];
  await north.evaluate(() => (localStorage["practice.start-up"] = "1500"));
  await north.reload();
  await north.waitForSelector("#players");
  await play(west, { type: "startFlow", scene: "The chase" });
  expect(await north.evaluate(() => game.ready)).toBe(false);
  await expect(card(north)).toContainText("The chase");
});

test("the welcome waits for core's own tour", async ({ openTable, join }) => {
  const host = await join("Gamemaster", { table: await openTable({ seed: {} }), toured: false });
  await expect(host.locator(".tour")).toBeVisible();
  await host.waitForTimeout(1200);
  await expect(tableWindow(host)).toBeHidden();
  await button(host.locator(".tour"), "Finish").click();
  await expect(tableWindow(host)).toContainText("Welcome to the table");
});
