// @vitest-environment happy-dom
import { describe, expect, test, vi } from "vitest";
import { optionsOn, traitsOn } from "../../../src/sheets/items.ts";
import {
  addNote,
  storedSheet,
  agreed,
  clearChat,
  cut,
  entriesIn,
  eventsIn,
  firstTrait,
  gift,
  GUARD,
  idOf,
  inTurn,
  isCut,
  pagesIn,
  poolsOf,
  queueFaces,
  scene,
  storedEntries,
  toBidding,
  uuidOf,
} from "../support/scene.ts";
import { eveningOf } from "../support/evening.ts";
import { eventually, useVisits, Visit, visit, wait, type Part } from "../support/visit.ts";
import { actorOf, attempt, told, traitOf } from "../support/world.ts";

useVisits();

describe("clicks", () => {
  test("five clicks at once on any button of an evening make one move", async () => {
    const [world, north, west] = await scene("North", "West");
    const moves = () => entriesIn(world).filter(({ next }) => !next).length;
    const once = async (player: Visit, name: string | RegExp, within?: Part) => {
      const [before, made] = [player.table, moves()];
      await (within ?? player.card).click(name, 5);
      await eventually(() => expect(player.table, String(name)).not.toEqual(before));
      // Moves leave a tab in order, so any repeat is settled by the time that this one is refused.
      await Promise.all([player.client.submit({ type: "sit" }), wait(500)]);
      await agreed(north, west);
      expect(moves(), String(name)).toBe(made + 1);
    };
    const desk = await west.window();
    await inTurn([north, firstTrait(north)]);
    for (const { client } of [north, west]) client.tab.socket.delay = 25;
    await once(north, /Duellist \+2$/);
    await once(north, "Count Duellist as hindering");
    await once(north, "Withdraw Duellist");
    await inTurn([west, GUARD]);
    for (const player of [north, west]) {
      await player.card.fill(/What do you want/, "Win");
      await once(player, "Ready");
    }
    await once(north, "Bid");
    await once(north, "Undo");
    await once(north, "Bid");
    queueFaces(world, 1, 5);
    await once(west, "Bid and roll");
    await once(north, "Roll");
    await once(north, "Force no wound");
    await once(west, "Soak and go on");
    await once(north, "End by agreement");
    await once(west, "Agree");

    await (await desk.part(".ot-strip")).click(/^/);
    await once(west, "Draw again", await desk.part(".ot-circle"));
    await desk.click("Close");
    await once(west, "Ask Karma", desk);
    await once(north, "Call for Fortune");
    queueFaces(world, 1);
    await once(north, /^Roll \d/);
    await once(north, "It succeeds");

    await once(west, "Start a Flow", desk);
    await once(west, "North first");
    queueFaces(world, 1, 2, 4, 6);
    await once(north, /^Roll \d/);
    await once(north, /Strike/, await north.card.part(".ot-controls"));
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
    await desk.click("Start a session");
    queueFaces(world, 1, 6);
    await once(west, "Start session 2", desk);
    await once(west, "Next scene", desk);
    expect([...north.notices, ...west.notices].filter(({ level }) => level === "warn")).toEqual([]);
  });

  test("a click on a screen that shows the last stage is stored, does not count, and is explained", async () => {
    const [world, north, west] = await scene("North", "West");
    await toBidding(north, west);
    await north.card.find("button", "Bid");
    north.client.tab.socket.delay = 1000;
    await west.client.submit({ type: "markAway", seat: idOf("North") });
    await west.client.submit({ type: "bid", force: 1 }, { as: idOf("North") });
    await west.client.submit({ type: "bid", force: 2 });
    const before = west.table;
    await north.card.click("Bid");
    await north.isTold(/moved on|final for this round|at this stage/);
    expect(storedEntries(world).filter((text) => text.includes("bidPlaced"))).toHaveLength(3);
    expect(await agreed(north, west)).toEqual(before);
    expect(eventsIn(world, "bidPlaced")).toHaveLength(2);
  });

  test("three bids at once are each charged once, in whichever order they reach the server", async () => {
    const names = ["North", "East", "West"];
    const [world, ...players] = await scene(...names);
    const [north, east, west] = players;
    await inTurn(
      ...[...names, "South"].map((name) => [west, gift(name, 180)]),
      [west, { type: "setActor", seat: idOf("East"), present: true }],
      [north, firstTrait(north)],
      [east, { type: "join", side: 0 }],
      [west, GUARD],
    );
    const stored = () => storedEntries(world).filter((text) => text.includes("bidPlaced"));
    const left = { North: 200, East: 200, South: 200, West: 200 };
    const orders = players.flatMap((first) => {
      const others = players.filter((player) => player !== first);
      return [
        [first, ...others],
        [first, ...others.toReversed()],
      ];
    });
    for (const order of orders) {
      for (const [i, player] of players.entries()) {
        const member = player.table.conflict.members.find(({ id }) => id === idOf(names[i]));
        if (!member.cites.length) await inTurn([player, player === west ? GUARD : firstTrait(player)]);
        if (!member.ready) await inTurn([player, { type: "intend", text: "Win" }]);
      }
      // Nobody hears of a bid until all three are stored.
      const buttons = [];
      for (const player of order) buttons.push(await player.card.find("button", "Bid"));
      for (const button of buttons) button.click();
      await eventually(() => expect(west.table.conflict.members.filter(({ bid }) => bid)).toHaveLength(3));
      const now = await agreed(...players);
      Object.assign(left, { North: left.North - 4, East: left.East - 4, West: left.West - 1 });
      expect(now.conflict.members.map(({ bid }) => bid.force).sort()).toEqual([2, 4, 4]);
      expect(poolsOf(now)).toEqual(left);

      queueFaces(world, 1, 6);
      await inTurn([north, { type: "roll" }], [west, { type: "roll" }], [west, { type: "soak", points: 1 }]);
      left.West -= 1;
    }
    const lost = stored().length - eventsIn(world, "bidPlaced").length;
    expect(lost, "the bids really raced").toBeGreaterThanOrEqual(2 * orders.length);
  });

  test("charges, refunds, cards and the archive happen once, however many tabs a user has", async () => {
    const [world, north, west, gamemaster] = await scene("North", "West", "Gamemaster");
    const twin = new Visit(north.client.openTab());
    new Visit(gamemaster.client.openTab()).client.tab.socket.delay = 100;
    await toBidding(north, west);
    for (const { client } of [north, twin]) client.tab.socket.delay = 25;
    /** Each tab writes before it hears of the other's write. */
    const both = async (command: object) => {
      const writes = [north, twin].map(({ client }) => vi.spyOn(client.tab.socket, "write").mockClear());
      await Promise.all([north.client.submit(command), twin.client.submit(command), wait(1000)]);
      for (const write of writes) expect(write).toHaveBeenCalled();
      return agreed(north, twin, west);
    };
    expect(poolsOf(await both({ type: "bid", force: 4 })).North).toBe(16);
    await inTurn([west, { type: "proposeEnding", ending: "cancelled" }]);
    expect(poolsOf(await both({ type: "proposeEnding", ending: "cancelled" })).North).toBe(20);
    expect([world.data.messages.length, eventsIn(world, "refunded").length]).toEqual([2, 1]);

    for (const session of [1, 2]) {
      // North wins the opening roll in either tab, and so may start the next session too.
      queueFaces(world, 6, 1, 1, 1, 6, 1, 1, 1);
      expect((await both({ type: "startSession" })).session.number).toBe(session);
    }
    await eventually(() => expect(pagesIn(world).map(({ number }) => number)).toEqual([3]));
    await wait(5000);
    const archived = world.data.journals.filter(({ archived }) => archived);
    expect(archived.map(({ pages: [{ number }] }) => number)).toEqual([1, 2]);
    expect(world.data.messages).toHaveLength(4);
  });
});

describe("cards", () => {
  test("a conflict keeps its names, and can be finished, when its trait, Actor and user are deleted", async () => {
    const [world, north, west] = await scene("North", "West");
    await toBidding(north, west);
    const names = async (...players: Visit[]) => {
      await wait();
      for (const { card } of players) {
        for (const name of ["Sea Captain", "North"]) await card.shows(name);
        // Its author sees it in a field, to reword.
        expect([card.text, ...card.all("textarea").map(({ value }) => value)].join()).toContain("Get past");
      }
    };
    const { client } = north;
    await client.ports.actors.updateItems(actorOf(client).uuid, { remove: [traitOf(client, "Sea Captain").id] });
    await names(north, west);
    world.server.change(({ actors }) => ({ actors: actors.filter(({ id }) => id !== uuidOf("North")) }));
    await north.reload();
    await names(north, west);
    await north.card.click("Bid");
    await west.card.find("button", "Bid and roll");

    north.close();
    world.removeUser(idOf("North"));
    await west.reload();
    await names(west);
    queueFaces(world, 6, 1);
    await west.card.click("Bid and roll");
    expect([eventsIn(world, "rolled").length, west.table.seats[0].away]).toEqual([1, true]);
    await inTurn(
      [west, { type: "roll" }, "North"],
      [west, { type: "press", wounds: [{ name: "Bruised", rating: 1, seat: idOf("North") }] }],
      [west, { type: "giveIn" }, "North"],
    );
    expect(west.chat.at(-1)).toContain("North is wounded: Bruised");
    for (const tab of ["World", "Story", "Ledger"]) await (await west.window(tab)).shows("North");
  });

  test("when chat is cleared, a card is posted again once, or played in the table window", async () => {
    const [world, north, west] = await scene("North", "West");
    await toBidding(north, west);
    const before = await inTurn([north, { type: "bid", force: 4 }]);
    const window = await west.window();
    const clear = async () => {
      clearChat(world);
      await wait();
    };
    await clear();
    expect(north.liveCards).toEqual([]);
    await window.click("Post this card to chat again", 5);
    expect([await agreed(north, west), world.data.messages.length]).toEqual([before, 1]);
    await north.card.shows("Get past");

    await clear();
    queueFaces(world, 1, 5);
    await window.click("Bid and roll");
    expect(eventsIn(world, "rolled")).toHaveLength(1);
    await inTurn([north, { type: "roll" }], [north, { type: "press" }], [west, { type: "giveIn" }]);
    expect(north.chat.at(-1)).toContain("Odile Marrow wins the conflict");
    await clear();
    await (await west.window("Story")).shows("Odile Marrow prevails over");
  });

  test("a reload before any move of an evening changes neither the table nor the card", async () => {
    const [world, north, west] = await scene("North", "West");
    const ARIA = ["label", "pressed", "checked", "disabled"];
    const stateOf = (control) => [control.value, ...ARIA.map((name) => control.getAttribute(`aria-${name}`))];
    const screen = (player: Visit) => {
      const { conflict, question, flow, vote } = player.table;
      const open = conflict ?? question ?? flow ?? vote;
      expect(player.liveCards).toHaveLength(open ? 1 : 0);
      return open && [player.card.text, player.card.all("button, textarea, input, select").map(stateOf)];
    };
    for (const [mover, command, faces] of eveningOf(north, west, firstTrait(north).traits)) {
      const before = [mover.table, screen(mover)];
      await mover.reload();
      expect([mover.table, screen(mover)]).toEqual(before);
      if (mover.table.conflict?.effect?.pressed) {
        const onlooker = await visit(world, "South");
        await onlooker.card.shows("Odile Marrow wins the round");
        expect(onlooker.table).toEqual(mover.table);
        onlooker.close();
      }
      if (faces) queueFaces(world, ...faces);
      await inTurn([mover, command]);
    }
    expect((await agreed(north, west)).session.phase).toBe("closed");
    expect(world.data.messages.map(({ card }) => Boolean(card.live))).toEqual(Array(4).fill([true, false]).flat());
  });
});

describe("a dropped connection", () => {
  test.each(["now", "before-write", "after-write"] as const)("%s, a bid counts once", async (moment) => {
    const [world, north, west] = await scene("North", "West");
    await toBidding(north, west);
    cut(north, moment, "journals");
    if (moment === "now") await north.card.shows("The connection is down");
    await north.card.click("Bid");
    await isCut(north);
    await north.card.shows("The connection is down");
    expect(eventsIn(world, "bidPlaced")).toHaveLength(moment === "after-write" ? 1 : 0);
    await inTurn([west, gift("East")], [west, gift("South")]);
    await north.reconnect();
    expect(poolsOf(west.table)).toEqual({ North: 16, East: 21, South: 21, West: 20 });
    await inTurn([west, { type: "bid", force: 2 }], [north, { type: "roll" }]);
    expect(eventsIn(world, "rolled")).toHaveLength(1);
    expect(poolsOf(await agreed(north, west)).North).toBe(16);
  });

  test("a move that no longer fits is reported", async () => {
    const [, north, west] = await scene("North", "West");
    await inTurn([north, { type: "openConflict" }], [west, { type: "intend", text: "Hold" }]);
    cut(north);
    await north.isTold(/connection is down/);
    await north.card.enter(/What do you want/, "Half a thou");
    await north.isTold(/not yet known/);
    const cancel = { type: "proposeEnding", ending: "cancelled" };
    await inTurn([west, { type: "markAway", seat: idOf("North") }], [west, cancel]);
    if (west.table.conflict) expect(await attempt(west.client, cancel, idOf("North"))).toBe("done");
    await north.reconnect();
    await north.isTold(/did not count/);
    expect((await agreed(north, west)).conflict).toBeNull();
  });

  test("a form sent again after a lost reply is a new move", async () => {
    const [, west] = await scene("West");
    async function correct(name: string, by: string) {
      const ledger = await west.window("Ledger");
      await ledger.choose("Player", name);
      await ledger.fill("Story points", by);
      await ledger.fill("Reason", "A slip");
      await ledger.click("Make the correction");
    }
    cut(west, "after-write");
    await correct("North", "3");
    await isCut(west);
    await west.reconnect();
    await correct("East", "5");
    expect(poolsOf(west.table)).toMatchObject({ North: 23, East: 25 });
  });

  test("a second wound after a lost reply is a new move", async () => {
    const [, west] = await scene("West");
    await inTurn([west, { type: "establish", name: "Guard" }]);
    const story = await west.window("World");
    await story.click("Edit Guard");
    cut(west, "after-write");
    await story.enter(/^Wound/, "Cut (Good)");
    await isCut(west);
    await west.reconnect();
    await story.enter(/^Wound/, "Dazed (Good)");
    expect(west.table.wounds.map(({ name }) => name)).toEqual(["Cut", "Dazed"]);
  });
});

test("a player's own move shows at once as pending, and is taken back if it is refused", async () => {
  const [, north, west] = await scene("North", "West");
  const window = await north.window();
  north.client.tab.socket.delay = 1000;
  await west.client.submit({ type: "nextScene" });
  await window.enter(/^What does .* say or do/, "Too late");
  expect((await window.part('[data-kind="words"]')).text).toContain("Too late");
  await window.shows("Saving…");
  expect(north.table.scene.moments).toEqual([]);
  await eventually(() => expect(window.all('[data-kind="words"]')).toHaveLength(0));
  await eventually(async () => expect(await window.valueOf("What happens?")).toBe("Too late"));
});

describe("a sheet", () => {
  const traitsOf = (world, name: string) =>
    traitsOn(storedSheet(world, name)).map((each) => `${each.name} ${each.rating}`);

  test("that is edited offline is stored once by two tabs that reconnect together, and they report nothing", async () => {
    const [world, north] = await scene("North");
    const tabs = [north, new Visit(north.client.openTab())];
    const sheet = await north.sheet();
    await tabs[1].sheet();
    for (const tab of tabs) cut(tab);
    for (const name of ["Cook", "Spy"]) await sheet.enter(/^Add a trait/, `${name} (Good)`);
    await sheet.click("Edit Proud");
    await sheet.click("Delete");
    await sheet.enter("Concept", "Retired");
    for (const { client } of tabs) {
      client.tab.socket.delay = 200;
      client.reconnect();
    }
    await eventually(() => expect(storedSheet(world, "North").fields["system.concept"]).toBe("Retired"));
    await wait(5000);
    expect(traitsOf(world, "North")).toEqual([
      "Sea Captain 3",
      "Duellist 2",
      "Friends in Low Places 2",
      "Cook 2",
      "Spy 2",
    ]);
    for (const { client } of tabs) expect(told(client)).toEqual([expect.stringContaining("connection is down")]);
  });

  test("gets a paragraph back if a save that had not seen it lands just after", async () => {
    const [world, north, gamemaster] = await scene("North", "Gamemaster");
    const notes = () => storedSheet(world, "North").fields["system.notes"];
    await addNote(await north.sheet(), "<p>Owes a hat.</p>");
    expect(notes()).toContain("Owes a hat.");
    await gamemaster.client.ports.actors.update(uuidOf("North"), { fields: { "system.notes": "<p>Cannot swim.</p>" } });
    await eventually(() => expect(notes()).toMatch(/Cannot swim[^]*Owes a hat/));
  });

  test("gets a deleted option back in its slot", async () => {
    const [world, north] = await scene("North");
    const options = () => optionsOn(storedSheet(world, "North")).slots.map((option) => option?.name);
    const [sheet, before] = [await north.sheet(), options()];
    const row = await sheet.part('.ot-options > [data-slot="2"]');
    await row.click(/^Edit/);
    await row.click("Delete");
    expect(options()).toEqual(before.with(2, undefined));
    expect(before[2]).toBeDefined();
    await sheet.click("Undo");
    expect(options()).toEqual(before);
  });

  /** East's sheet is blank, and Pip is free to be taken. */
  async function blankSheet() {
    const [world, east] = await scene("East");
    const pip = storedSheet(world, "East");
    world.addActor({ ...pip, ownership: { default: 2 } });
    const { actors } = east.client.ports;
    await actors.updateItems(uuidOf("East"), { remove: Object.keys(pip.items) });
    const empty = ["concept", "want", "bonds", "notes"].map((field) => [`system.${field}`, ""]);
    await actors.update(uuidOf("East"), { fields: { name: "East", ...Object.fromEntries(empty) } });
    return { world, east, sheet: await east.sheet() };
  }

  test("takes a ready-made character whole through a lost reply, and undo brings back what was typed", async () => {
    const { world, east, sheet } = await blankSheet();
    await sheet.enter("Name", "Wren");
    await sheet.enter("Concept", "A smuggler");
    cut(east, "after-write", "actors");
    for (const name of [/^Pip Farthing/, "Play Pip Farthing"]) await sheet.click(name);
    await isCut(east);
    // Foundry cannot catch up with a change to an Actor, so there the page reloads.
    await east.reload();
    await eventually(() => expect(storedSheet(world, "East").fields.name).toBe("Pip Farthing"));
    expect(traitsOf(world, "East")).toHaveLength(4);
    await (await east.sheet()).click("Undo");
    await eventually(() => expect(storedSheet(world, "East").items).toEqual({}));
    expect(storedSheet(world, "East").fields).toMatchObject({
      name: "Wren",
      "system.concept": "A smuggler",
      "system.notes": "",
    });
  });
});
