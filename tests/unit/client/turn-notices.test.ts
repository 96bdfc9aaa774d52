// @vitest-environment happy-dom
import { afterEach, describe, expect, test, vi } from "vitest";
import { IDLE } from "../../../src/client/turns/looking.ts";
import { TIME_TO_ANSWER } from "../../../src/client/turns/sender.ts";
import { destinationAt, requestFor } from "../../../src/client/turns/services.ts";
import { turnNoticesOf } from "../../../src/client/turns/watch.ts";
import { reasonToCall } from "../../../src/story/feed/alerts.ts";
import { stringsIn, t } from "../support/english.ts";
import { onSheet } from "../support/identity.ts";
import { attempt, play, restore, seatedWorld, settled, told } from "../support/world.ts";

const TOPIC = "https://ntfy.sh/north-topic";
const WEBHOOK = "https://discord.com/api/webhooks/123/s3cret-T_oken";
const CHAIR = t("turns.reason.chair");

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** A page that a test can hide and show. */
function page(isHidden = false) {
  const listeners = [];
  return {
    screen: { isHidden: () => isHidden, onVisibilityChange: (listener) => void listeners.push(listener) },
    setHidden(hidden: boolean) {
      isHidden = hidden;
      for (const listener of listeners) listener();
    },
  };
}

/** West narrates. North has saved an address and closed the tab, and the service accepts whatever it is sent. */
async function byPost(address = TOPIC) {
  const opened = await seatedWorld();
  const { world, gm, players, north, west } = opened;
  const seat = north.view.own;
  await (await north.services.turnSettings()).setAddress(address);
  await Promise.all([gm, ...players].map(turnNoticesOf));
  north.disconnect();
  await world.settled();
  world.server.answer = () => Promise.resolve(200);
  vi.useFakeTimers();
  async function visit(options = {}) {
    const client = world.join(seat, options);
    const settings = await client.services.turnSettings();
    await settled(client);
    return Object.assign(client, { settings });
  }
  async function sent() {
    await vi.advanceTimersByTimeAsync(TIME_TO_ANSWER);
    await settled(gm);
    return world.server.posted.map(({ body }) => body.message ?? body.content);
  }
  async function giveChair() {
    if (gm.table.narrator === seat) await play(gm, { type: "moveChair", seat: west.view.own });
    await play(gm, { type: "moveChair", seat });
  }
  return { ...opened, seat, visit, sent, giveChair };
}

describe("what counts as a player's move", () => {
  /** Says why the latest entry calls each player who is called. */
  const calls = (gm) =>
    Object.fromEntries(
      gm.table.seats.flatMap(({ id, name }) => {
        const reason = reasonToCall(gm.connection.log.chapter.links.at(-1), id, gm.namesAt);
        return reason ? [[name, reason]] : [];
      }),
    );

  test("a scene, its lines, a card and the chair", async () => {
    const { gm, north, east, west } = await seatedWorld();
    const after = async (client, command) => (await play(client, command), calls(gm));
    const line = { type: "addMoment", text: "A bell" };
    for (const { view } of [north, east])
      expect(await after(west, { type: "setActor", seat: view.own, present: true })).toEqual({
        [view.sender.name]: "scene",
      });
    expect(await after(north, line)).toEqual({ West: "reply" });
    expect(await after(east, line)).toEqual({ North: "reply", West: "reply" });
    expect(await after(west, line)).toEqual({ North: "reply", East: "reply" });
    expect(await after(west, { type: "prepare", kind: "note", name: "Plan", text: "A trap" })).toEqual({});
    expect(await after(north, { type: "ask", attempt: "Climb" })).toEqual({ West: "card" });
    expect(await after(gm, { type: "undo" })).toEqual({ West: "chair" });
    expect(await after(gm, { type: "undo" })).toEqual({});
    expect(await after(west, { type: "moveChair", seat: east.view.own })).toEqual({ East: "chair" });
  });

  test("a card calls a player only for what their plan does not answer", async () => {
    const { world, gm, north, west } = await seatedWorld();
    await play(
      north,
      { type: "openConflict", intention: "In" },
      { type: "plan", bid: { force: 0, points: 0 }, soak: 2 },
    );
    const from = gm.connection.log.chapter.links.length;
    const calledSince = () =>
      gm.connection.log.chapter.links
        .slice(from)
        .flatMap((link) => reasonToCall(link, north.view.own, gm.namesAt) ?? []);
    const round = [{ type: "intend", text: "Out" }, { type: "bid", force: 0 }, { type: "roll" }, { type: "press" }];
    world.loadDice([3], [1], [6], [1]);
    await play(west, ...round);
    expect([gm.table.conflict.round, calledSince()]).toEqual([2, []]);
    await play(west, ...round);
    expect(calledSince()).toEqual(["card"]);
  });

  test("the spotlight, the vote, a death and the epilogue", async () => {
    const { gm, players, north, east } = await seatedWorld();
    await play(gm, { type: "startSession" });
    const nameOf = gm.namesAt(gm.table);
    const { narrator, scene } = gm.table;
    expect(calls(gm)).toEqual({ [nameOf(narrator)]: "chair", [nameOf(scene.spotlight)]: "spotlight" });
    await play(gm, { type: "endSession" });
    expect(Object.values(calls(gm))).toEqual(Array(4).fill("vote"));
    await play(gm, { type: "closeVote" });
    expect(calls(gm)).toEqual({});
    await play(east, { type: "leave" });
    await play(gm, { type: "endCampaign" });
    expect(calls(gm)).toEqual({ North: "ending", South: "ending", West: "ending" });
    await onSheet(north, (actions) => actions.retire("dead", true));
    await play(players[0], {
      type: "farewell",
      character: gm.table.characters.find(({ dying }) => dying).id,
      legacy: "A song",
    });
    await play(gm, { type: "undo" });
    expect(calls(gm)).toEqual({ North: "ending" });
  });
});

describe("with the tab closed", () => {
  test("nothing is loaded or sent until a player sets a notice up", async () => {
    const { world, north, west } = await seatedWorld();
    const messenger = vi.spyOn(west.ports, "messenger");
    await play(west, { type: "moveChair", seat: north.view.own });
    expect([messenger.mock.calls, world.server.posted]).toEqual([[], []]);
    await (await north.services.turnSettings()).setAddress(TOPIC);
    await world.settled();
    expect(messenger).toHaveBeenCalledOnce();
  });

  test("one notice is sent, whoever moves next, until the player has been back", async () => {
    const { world, east, west, seat, visit, sent, giveChair } = await byPost();
    await play(west, { type: "moveChair", seat });
    expect(world.server.posted).toEqual([
      { url: "https://ntfy.sh/", body: { topic: "north-topic", title: "North · Orbit Table", message: CHAIR } },
    ]);
    await play(east, { type: "addMoment", text: "Hello?" });
    (await visit(page(true))).disconnect();
    await giveChair();
    expect(await sent()).toEqual([CHAIR]);
    (await visit()).disconnect();
    await play(east, { type: "addMoment", text: "Hello again" });
    expect(await sent()).toEqual([CHAIR, t("turns.reason.reply")]);
  });

  test("an undo, the same move again and a stand-in's move add no notice", async () => {
    const { gm, east, west, seat, sent } = await byPost();
    await play(west, { type: "moveChair", seat }, { type: "undo" }, { type: "moveChair", seat });
    await play(east, { type: "ask", attempt: "Climb" });
    expect(await attempt(gm, { type: "narrate", text: "Up you go", prevails: 0 }, seat)).toBe("done");
    await play(gm, { type: "undo" });
    expect(await sent()).toEqual([CHAIR]);
  });

  test("a move that two tabs and a reload take up sends one notice, even if that fails", async () => {
    const { world, west, seat, sent } = await byPost();
    world.server.answer = () => Promise.resolve(500);
    west.disconnect();
    expect(await attempt(west, { type: "moveChair", seat })).toBe("unknown");
    const tabs = [west.openTab(), west.openTab()];
    west.reconnect();
    await Promise.all(tabs.map(turnNoticesOf));
    expect(await sent()).toEqual([CHAIR]);
    await turnNoticesOf(tabs[0].reload());
    expect(await sent()).toEqual([CHAIR]);
  });

  test("a move whose tab closed before the answer is told at its next load, unless the player has moved since", async () => {
    for (const hasMoved of [false, true]) {
      vi.useRealTimers();
      const { world, west, seat, visit, sent } = await byPost();
      west.tab.socket.delay = 10;
      void west.submit({ type: "moveChair", seat });
      await vi.advanceTimersByTimeAsync(15);
      west.disconnect();
      expect([await sent(), west.table.narrator === seat]).toEqual([[], false]);
      if (hasMoved) {
        const north = await visit();
        await play(north, { type: "addMoment", text: "Dawn" });
        north.disconnect();
      }
      await turnNoticesOf(west.reload());
      await sent();
      expect(world.server.posted).toHaveLength(hasMoved ? 0 : 1);
    }
  });

  test("two players who move within one round trip send one notice between them", async () => {
    const { gm, east, west, seat, visit, sent } = await byPost();
    await play(gm, { type: "moveChair", seat });
    (await visit()).disconnect();
    await sent();
    // West hears of East's line, and writes, before East has its answer and can note a notice.
    east.tab.socket.delay = 300;
    void east.submit({ type: "addMoment", text: "Hello?" });
    await vi.advanceTimersByTimeAsync(400);
    void west.submit({ type: "addMoment", text: "Anyone?" });
    await vi.advanceTimersByTimeAsync(TIME_TO_ANSWER);
    expect(await sent()).toEqual([CHAIR, t("turns.reason.reply")]);
  });

  test("a player is called if the tab that was to follow their plan is closed first", async () => {
    const { world, west, visit, sent } = await byPost();
    const north = await visit();
    await play(north, { type: "openConflict", intention: "In" }, { type: "plan", bid: { force: 0, points: 0 } });
    north.disconnect();
    const leaving = page();
    const mover = world.join(west.view.own, leaving);
    await turnNoticesOf(mover);
    await play(mover, { type: "intend", text: "Out" });
    mover.tab.socket.delay = 10;
    void mover.submit({ type: "bid", force: 0 });
    await vi.advanceTimersByTimeAsync(25);
    leaving.setHidden(true);
    mover.disconnect();
    expect(await sent()).toEqual([t("turns.reason.card")]);
  });

  test("a player who is looking is not told, but one whose tabs are hidden or untouched is", async () => {
    const { visit, sent, giveChair } = await byPost();
    const front = page();
    const [north] = [await visit(front), await visit(page(true))];
    await giveChair();
    expect(await sent()).toEqual([]);
    front.setHidden(true);
    await giveChair();
    expect(await sent()).toHaveLength(1);
    front.setHidden(false);
    await vi.advanceTimersByTimeAsync(IDLE + 1);
    await giveChair();
    expect(await sent()).toHaveLength(2);
    for (const listener of north.tab.outside.inputListeners) listener();
    front.setHidden(true);
    await giveChair();
    expect(await sent()).toHaveLength(3);
  });

  test("a sender who leaves at once sends without waiting for the receiver's tab", async () => {
    const { world, west, seat, visit, sent } = await byPost();
    const leaving = page();
    const mover = world.join(west.view.own, leaving);
    await Promise.all([turnNoticesOf(mover), visit(page(true))]);
    await play(mover, { type: "moveChair", seat });
    expect(world.server.posted).toHaveLength(0);
    leaving.setHidden(true);
    await settled(mover);
    expect(world.server.posted).toHaveLength(1);
    expect(await sent()).toHaveLength(1);
  });

  test("a notice is in the language of its receiver's last visit, and follows a new name and a restore", async () => {
    const { world, gm, seat, visit, sent, giveChair } = await byPost();
    (await visit({ strings: stringsIn("de") })).disconnect();
    world.updateUser(seat, { name: "Nord" });
    vi.useRealTimers();
    const exported = await gm.api.exportTable();
    await restore(gm, exported);
    vi.useFakeTimers();
    await giveChair();
    expect(await sent()).toEqual([stringsIn("de").format("turns.reason.chair")]);
    expect(world.server.posted[0].body.title).toBe("Nord · Orbit Table");
    expect(exported + JSON.stringify(world.data.journals)).not.toContain("north-topic");
  });

  test("the story is quoted only under the house rule, and without the name of a linked document", async () => {
    const { world, gm, west, seat, visit, sent } = await byPost();
    await play(west, { type: "setActor", seat, present: true });
    const narrator = world.join(west.view.own, { screen: { documentName: () => "The killer" } });
    await turnNoticesOf(narrator);
    for (const quoteInNotices of [false, true]) {
      (await visit()).disconnect();
      await play(
        gm,
        { type: "setHouse", house: { quoteInNotices, sealed: true } },
        { type: "setHouse", house: { sealed: false } },
      );
      await play(narrator, { type: "addMoment", text: "@Odile meets\n@UUID[Actor.abc]" });
    }
    const reply = t("turns.reason.reply");
    expect((await sent()).slice(1)).toEqual([reply, `${reply}\n@Odile meets …`]);
  });

  test.each([
    [429, "limited", 2],
    [403, "refused", 2],
    [502, "down", 2],
    [undefined, "unreachable", 2],
    [404, "gone", 1],
  ])("the answer %s is shown as %s to whoever set the notice up", async (status, failure, tries) => {
    const { world, gm, visit, sent, giveChair } = await byPost(WEBHOOK);
    const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
    world.server.answer = ({ url }) => (status ? Promise.resolve(status) : Promise.reject(new Error(url)));
    await giveChair();
    await giveChair();
    expect(await sent()).toHaveLength(tries);
    expect(told(gm)).toContain(t("turns.notTold", { name: "North" }));
    const text = `${t("turns.failed", { name: "Gamemaster" })} ${t(`turns.failure.${failure}`)}`;
    const [first, second] = [await visit(), await visit()];
    expect([told(first), told(second)]).toEqual([[text], []]);
    expect(logged.mock.calls.join()).not.toContain("s3cret");
    const shown = vi.fn();
    second.settings.subscribe(shown);
    expect(await second.settings.testAddress()).toBe(failure);
    expect(shown.mock.lastCall[0].failures).toEqual([text]);
    world.server.answer = () => Promise.resolve(200);
    expect(await second.settings.testAddress()).toBe("sent");
    expect(shown.mock.lastCall[0].failures).toEqual([]);
  });

  test("a service that never answers holds up no move", async () => {
    const { world, gm, seat, sent, giveChair } = await byPost();
    world.server.answer = () => new Promise(() => undefined);
    await giveChair();
    expect([gm.table.narrator, gm.view.pending, await sent()]).toEqual([seat, false, [CHAIR]]);
  });

  test("a forgotten address, and flags that someone has spoiled, send nothing", async () => {
    const { world, gm, seat, visit, sent, giveChair } = await byPost();
    const north = await visit(page(true));
    expect(await north.settings.setAddress("https://example.test/topic")).toBe("badAddress");
    expect(await north.settings.setAddress("")).toBe("saved");
    await giveChair();
    const spoiled = { setup: { inTab: true, address: "https://example.test/topic", words: 3 }, sent: [4], seen: "" };
    world.server.change(() => ({ turns: { [seat]: spoiled, [gm.view.own]: "text" } }));
    await giveChair();
    expect(await sent()).toEqual([]);
  });
});

describe("in a background tab", () => {
  const shown = ({ tab: { outside } }) => [
    outside.titleMark,
    ...outside.notifications.flatMap(({ body, isShown }) => (isShown ? body : [])),
  ];

  test("it is off at first, tells once, and ends when the player looks", async () => {
    const { east, visit, giveChair } = await byPost("");
    const behind = page(true);
    const north = await visit(behind);
    await giveChair();
    expect(shown(north)).toEqual([undefined]);
    await north.settings.setInTab(true);
    await giveChair();
    await play(east, { type: "addMoment", text: "Hello?" });
    expect(shown(north)).toEqual(["Your move", CHAIR]);
    behind.setHidden(false);
    await giveChair();
    expect(shown(north)).toEqual([undefined]);
  });

  test("two tabs show one notification, a reload keeps the title, and an undo takes both down", async () => {
    const { gm, visit, giveChair } = await byPost("");
    const behind = page();
    const first = await visit(behind);
    await first.settings.setInTab(true);
    behind.setHidden(true);
    await vi.advanceTimersByTimeAsync(IDLE);
    let second = first.openTab();
    await turnNoticesOf(second);
    await giveChair();
    expect([first, second].map(shown)).toEqual([["Your move", CHAIR], ["Your move"]]);
    second = second.reload();
    await turnNoticesOf(second);
    expect(shown(second)).toEqual(["Your move"]);
    await play(gm, { type: "undo" });
    expect([first, second].map(shown)).toEqual([[undefined], [undefined]]);
  });

  test("a hidden tab is silent while another is in view", async () => {
    const { visit, giveChair } = await byPost("");
    const front = await visit(page());
    await front.settings.setInTab(true);
    const behind = front.openTab();
    behind.ports.screen.isHidden = () => true;
    await turnNoticesOf(behind);
    await giveChair();
    expect(shown(behind)).toEqual([undefined]);
  });
});

describe("the requests", () => {
  const message = { title: "North", reason: "Go", quote: "" };

  test.each([
    [WEBHOOK, `${WEBHOOK}?wait=true`],
    ["https://canary.discordapp.com/api/v10/webhooks/123/s3cret-T_oken/", `${WEBHOOK}?wait=true`],
    [`${WEBHOOK}?thread_id=45`, `${WEBHOOK}?wait=true&thread_id=45`],
    ["ntfy.sh/a_b", "https://ntfy.sh/"],
  ])("%s is posted to %s", (address, url) => {
    expect(requestFor(destinationAt(address), message).url).toBe(url);
  });

  test.each([
    "http://ntfy.sh/a",
    "https://ntfy.sh/",
    "https://ntfy.sh/a/json",
    "https://ntfy.sh/a?email=a@example.test",
    `https://ntfy.sh/${"a".repeat(65)}`,
    "https://ntfy.sh.example.test/a",
    "https://ntfy.sh@example.test/a",
    "https://discord.com/channels/1/2",
    "https://discord.com/api/webhooks/123",
    `${WEBHOOK}/github`,
    `https://example.test/${WEBHOOK}`,
  ])("%s is refused", (address) => {
    expect(destinationAt(address)).toBeUndefined();
  });

  test("on Discord, a player's text mentions nobody and carries no markup", () => {
    const quote = "- @everyone <@1> **b** ||s|| `c` [a](https://a.test) :smile: discord.gg/x\n# h \\";
    expect(requestFor(destinationAt(WEBHOOK), { title: "1. _N_", reason: "Go.", quote }).body).toEqual({
      content: [
        String.raw`1\. \_N\_`,
        "Go.",
        "\\- \\@everyone \\<\\@1\\> \\*\\*b\\*\\* \\|\\|s\\|\\| \\`c\\` \\[a\\](https\\:\\/\\/a\\.test) \\:smile: discord\\.gg\\/x \\# h \\\\",
      ].join("\n"),
      allowed_mentions: { parse: [] },
      flags: 4,
    });
  });

  test.each(["*", "🎲"])("the longest text of %s fits both services", (character) => {
    const long = character.repeat(5000);
    const bodyFor = (address) => requestFor(destinationAt(address), { title: long, reason: long, quote: long }).body;
    expect(bodyFor(WEBHOOK).content.length).toBeLessThanOrEqual(2000);
    expect(Buffer.byteLength(JSON.stringify(bodyFor(TOPIC)))).toBeLessThanOrEqual(4096);
    expect(bodyFor(TOPIC).message.isWellFormed()).toBe(true);
  });
});
