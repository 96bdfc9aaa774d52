// @vitest-environment happy-dom
// These tests play the places where a character's identity meets another feature.
import { describe, expect, test, vi } from "vitest";
import { bringIn } from "../../../src/client/bring-in.ts";
import { directoryOf } from "../../../src/client/directory.ts";
import { format3 } from "../../../src/log/upgrades/3.ts";
import { directoryAt } from "../../../src/rules/cast/mentions.ts";
import { can } from "../../../src/rules/core/can.ts";
import { evolve } from "../../../src/rules/core/evolve.ts";
import { become, book, dies, elsewhere, onSheet, playAgain, underWay, viewOf } from "../support/identity.ts";
import { fetchBuilt } from "../support/seeds.ts";
import { actorOf, attempt, chatOf, openWorld, play, restore, settled } from "../support/world.ts";

const idOf = ({ view }, name) => directoryOf(view).all.find((each) => each.name === name).id;
const names = (list) => list.map(({ name }) => name);
const meant = ({ view }, text) =>
  directoryOf(view)
    .mentioned(text)
    .map(({ name, kind }) => `${name}/${kind}`);
const lastMoment = ({ table }) => table.scene.moments.at(-1).text;
const prepared = (client) => client.api.table().preparation.map(({ text }) => text);

describe("a character whom the narrator has used", () => {
  test("leaves the browsers nothing to send once the narrator has let go of them", async () => {
    const { north, west } = await underWay();
    await play(north, { type: "retire", fate: "dead", remains: true });
    await play(west, { type: "forget", element: idOf(west, "Odile") });
    expect(can(west.table, { type: "keepUp" }, west.view.sender)).toBe(false);
  });

  test("is their player's again when that player sits down", async () => {
    const { north, west } = await underWay();
    await play(north, { type: "leave" });
    await bringIn(west, west.ports.actors.get(actorOf(north).uuid));
    await play(north, { type: "sit" });
    await onSheet(north, (actions) => actions.change({ name: "Odile Grey" }));
    await play(west, { type: "nextScene", title: "Later" });
    const { elements, characters } = west.api.table();
    expect([elements, names(characters).sort()]).toEqual([[], ["Mara", "Odile Grey", "Pip"]]);
  });

  test("gets their old name back on the sheet when playing them again is undone", async () => {
    const { north, west } = await underWay();
    await dies(north);
    await become(north, "Tock");
    await play(west, { type: "revise", element: idOf(west, "Odile"), change: { name: "The Ghost" } });
    await playAgain(north, "Odile");
    expect((await viewOf(north)).name).toBe("The Ghost");
    await play(west, { type: "undo" });
    await vi.waitFor(async () => expect(names((await viewOf(north)).others)).toEqual(["Odile"]));
  });
});

describe("taking over an element", () => {
  test("is refused if the two notes would be too long for the log to read", async () => {
    const { north, west } = await underWay();
    await onSheet(north, (actions) => actions.change({ concept: "A duellist who fled the capital in disgrace" }));
    await dies(north);
    await playAgain(north, "Odile");
    await play(west, { type: "establish", name: "The Mask", kind: "person", note: "x ".repeat(990) });
    await onSheet(north, (actions) => actions.change({ name: "The Mask" }));
    expect(await attempt(north, { type: "takeOver", element: west.table.elements[0].id })).toBe("tooLong");
  });

  test.each([
    ["Odile", "place"],
    ["Vane", "person"],
  ])("is refused for %s, a %s", async (name, kind) => {
    const { north, west } = await underWay();
    await play(west, { type: "establish", name, kind });
    expect(await attempt(north, { type: "takeOver", element: west.table.elements[0].id })).toBe("notNamesake");
  });

  test("takes its traits off the sheet again when it is undone", async () => {
    const { north, west } = await underWay();
    await play(west, { type: "establish", name: "Lise", kind: "person", traits: [{ name: "Vampire", rating: 3 }] });
    await onSheet(north, (actions) => actions.change({ name: "Lise" }));
    await onSheet(north, (actions) => actions.takeOver(west.table.elements[0].id));
    expect(names((await viewOf(north)).traits)).toEqual(["Sailor", "Vampire"]);
    await play(west, { type: "undo" });
    await vi.waitFor(async () => expect(names((await viewOf(north)).traits)).toEqual(["Sailor"]));
  });
});

describe("a link", () => {
  test("holds its id before a word that has a capital", async () => {
    const { west } = await underWay();
    await play(west, { type: "addMoment", text: "Er gibt @Odile Geld" });
    await play(west, { type: "establish", name: "Odile", kind: "thing" });
    expect(meant(west, lastMoment(west))).toEqual(["Odile/person"]);
  });

  test("finds the same one of two namesakes in a saved playset", async () => {
    const [{ west }, other] = [await underWay(), await underWay()];
    await play(west, ...["person", "place"].map((kind) => ({ type: "establish", name: "Raven", kind })));
    await play(west, { type: "establish", name: "Map", kind: "thing", note: "Leads to @Raven." });
    await other.west.api.bringPlayset(await west.api.savePlayset());
    const { note } = other.west.table.elements.find(({ name }) => name === "Map");
    expect(meant(other.west, note)).toEqual(["Raven (2)/place"]);
  });

  test("cannot be forged, or used to hide words", async () => {
    const { north, west } = await underWay();
    await play(north, { type: "addMoment", text: `\ufff9@Pip\ufffa${idOf(west, "Mara")}\ufffb stole it` });
    expect(meant(west, lastMoment(west))).toEqual(["Pip/person"]);
    await play(north, { type: "addMoment", text: "\ufff9漢字\ufffaかんじ\ufffbを書く" });
    expect(lastMoment(west)).toBe("漢字かんじを書く");
    const hidden = `Hi\ufff9 \ufffa${"insult ".repeat(800)}\ufffb`;
    expect(await attempt(north, { type: "addMoment", text: hidden })).toBe("tooLong");
  });

  test("keeps its id out of the API, the chat, the book and a saved playset", async () => {
    const { north, east, west } = await underWay();
    await onSheet(north, (actions) => actions.change({ want: "to find @Pip", bonds: "Owes @Pip" }));
    await play(west, { type: "establish", name: "Vane", kind: "person", note: "Hates @Pip" });
    await play(west, { type: "openThread", text: "Who paid @Vane?" }, { type: "nameScene", title: "At @Vane's" });
    await play(north, { type: "openConflict", intention: "Stop @Vane" });
    const table = JSON.stringify(west.api.table());
    await play(north, { type: "proposeEnding", ending: "cancelled", text: "@Vane flees" });
    const all = [table, ...chatOf(east), await book(east), await east.api.book("html"), await west.api.savePlayset()];
    expect(all.join()).not.toMatch(/[\ufff9-\ufffb]/);
  });
});

describe("a namesake", () => {
  test("of a played character cannot be established as a person", async () => {
    const { west } = await underWay();
    expect(await attempt(west, { type: "establish", name: "Pip", kind: "person" })).toBe("nameTaken");
    await play(west, { type: "establish", name: "Pip", kind: "thing" });
  });

  test("who succeeds a dead character can cite by the Actor's UUID", async () => {
    const { north } = await underWay();
    await dies(north, false);
    await become(north, "Odile");
    const traits = [{ name: "Sailor", rating: 2, owner: { id: actorOf(north).uuid, name: "Odile" } }];
    expect(await north.api.submit({ type: "cite", traits })).toEqual({ status: "done" });
  });

  test("is not taken for the copy of a character who died in format 2 and left none", async () => {
    const { west } = await underWay();
    const death = { type: "retired", character: { id: idOf(west, "Odile"), name: "Odile" }, fate: "dead" };
    const niece = { id: "niece", name: "Odile", kind: "person", note: "", traits: [], by: "W", session: 9, scene: 1 };
    const events = [...format3.entry({ events: [death] }).events, { type: "established", element: niece }];
    const table = events.reduce((before, event) => evolve(before, event, "step"), west.table);
    const found = directoryAt(table, { characterOf: () => undefined }).all.filter(({ name }) => name === "Odile");
    expect(found.map(({ status }) => status)).toEqual([undefined, "dead"]);
  });
});

test("undoing the giving of a seat gives its character back", async () => {
  const { world, gm, north } = await underWay();
  const other = world.join(world.addUser("Newcomer"));
  await world.settled();
  await gm.services.giveSeat(north.view.own, other.view.sender.user);
  await vi.waitFor(() => expect([actorOf(other).name, gm.table.seats[0].handover]).toEqual(["Odile", undefined]));
  await play(gm, { type: "undo" });
  await vi.waitFor(() =>
    expect([north, other].map(({ view }) => view.players.get(view.own).character?.name)).toEqual(["Odile", "Newcomer"]),
  );
});

describe("a restore", () => {
  test("gives a seatless player's preparation to the user of their name, and not to the Gamemaster", async () => {
    const here = await openWorld();
    await play(here.north, { type: "prepare", kind: "note", text: "A secret" });
    const there = await openWorld({ names: ["A", "B", "C", "D", "E", "North"], seeds: { ids: 7 } });
    await restore(there.gm, await here.north.api.exportTable());
    expect([prepared(there.gm), prepared(there.players[5])]).toEqual([[], ["A secret"]]);
  });

  test("leaves preparation with a user who is still there when their seat goes to another", async () => {
    const { world, gm, west } = await underWay();
    await play(west, { type: "prepare", kind: "note", text: "A secret" });
    const text = await gm.api.exportTable();
    await play(west, { type: "discard", item: west.api.table().preparation[0].id });
    const other = world.join(world.addUser("Newcomer"));
    await world.settled();
    const taker = (id) => (id === west.view.own ? other.view.sender.user : id);
    await restore(gm, text, { users: Object.fromEntries(gm.table.seats.map(({ id }) => [id, taker(id)])) });
    expect([prepared(other), prepared(west)]).toEqual([[], ["A secret"]]);
  });

  test("keeps what was taken back and rewritten since the saved story revealed it", async () => {
    const { gm, west } = await underWay();
    await play(west, { type: "prepare", kind: "person", name: "Vane", text: "Old" });
    const item = west.api.table().preparation[0].id;
    await play(west, { type: "revealPrepared", item });
    const text = await gm.api.exportTable();
    await play(west, { type: "undo" }, { type: "revisePrepared", item, change: { text: "New" } });
    await restore(gm, text);
    expect(prepared(west)).toEqual(["New"]);
  });

  test("of a player's export puts a character whose sheet they cannot read in its own place", async () => {
    const { gm, north, east } = await underWay();
    await dies(north);
    await become(north, "Tock");
    await gm.ports.actors.update(actorOf(north).uuid, { ownership: { default: 0 } });
    await settled(gm);
    const other = await elsewhere(await east.api.exportTable());
    expect((await viewOf(other.playerAt(north.view.own))).name).toBe("Tock");
    expect(await book(other.gm)).not.toContain("now plays Stranger");
  });
});

describe("a death", () => {
  test("that waited offline does not fall on the character that another device has turned to", async () => {
    const { world, north, west } = await underWay();
    const phone = world.join(north.view.sender.user);
    const sheet = await phone.openSheet();
    await world.settled();
    phone.disconnect();
    const { id } = sheet.view;
    void phone.submit({ type: "retire", fate: "dead", sheet: id });
    await onSheet(north, (actions) => actions.startAnother());
    await become(north, "Tock");
    phone.reload();
    await world.settled();
    expect(await book(west)).not.toContain("dies");
  });

  test("that two devices press at once happens once", async () => {
    const { world, north, west } = await underWay();
    const sheets = [await north.openSheet(), await world.join(north.view.sender.user).openSheet()];
    await world.settled();
    await Promise.all(sheets.map(({ actions }) => actions.retire("dead", true)));
    await world.settled();
    expect((await book(west)).match(/.* dies\./g)).toEqual(["Odile dies."]);
  });

  test("leaves a note that the player can reword once they play the character again", async () => {
    const { north, east, west } = await underWay();
    await dies(north);
    const element = idOf(west, "Odile");
    await play(west, { type: "revise", element, change: { note: "A ghost" } });
    await playAgain(north, "Odile");
    expect(await attempt(east, { type: "revise", element, change: { note: "A fool" } })).toBe("notNarrator");
    await play(north, { type: "revise", element, change: { note: "Back again" } });
    expect(await book(west)).toContain("Back again");
  });

  test("is not told as a deletion when the narrator lets go of the character", async () => {
    const { north, west } = await underWay();
    await dies(north);
    await play(west, { type: "forget", element: idOf(west, "Odile") });
    expect(await book(west)).toContain("Odile leaves the story.");
  });
});

test("starting over sets aside a character who has been in the story, with their wounds", async () => {
  const { north, west } = await underWay();
  await play(west, { type: "inflict", name: "Cut", rating: 1, bearer: { id: idOf(west, "Odile"), name: "Odile" } });
  await onSheet(north, (actions) => actions.startOver());
  await become(north, "Tock");
  expect(await book(west)).not.toContain("now called");
  expect([names((await viewOf(north)).others), west.table.wounds[0].bearer.name]).toEqual([["Odile"], "Odile"]);
});

test("a blank character speaks under the name of the seat's present player", async () => {
  const { gm, north } = await underWay();
  await dies(north);
  const player = (await elsewhere(await gm.api.exportTable())).playerAt(north.view.own);
  await play(player, { type: "addMoment", text: "Hello" });
  expect(player.table.scene.moments.at(-1).role).toBe(player.view.sender.name);
});

test("a scene that is reworded after its session has ended is corrected in the book", async () => {
  const { west } = await underWay();
  await play(west, { type: "describeScene", text: "Fog." }, { type: "endSession" });
  await attempt(west, { type: "closeVote" });
  await play(west, { type: "nameScene", title: "The great gate" }, { type: "describeScene", text: "Thick fog." });
  const text = await book(west);
  expect([text.includes("The great gate"), /### The gate|> Fog|Between sessions/.test(text)]).toEqual([true, false]);
});

test("a conflict keeps its opponent once its chapter has closed", async () => {
  const { north, west } = await underWay();
  const cite = (name: string) => ({ name: "Sly", rating: 2, owner: { id: idOf(west, name), name } });
  await play(
    west,
    { type: "establish", name: "Fog", kind: "thing" },
    { type: "establish", name: "Vane", kind: "person" },
  );
  await play(west, { type: "startSession" }, { type: "establish", name: "Boy", kind: "person" });
  await play(north, { type: "openConflict", intention: "Run" });
  await play(west, { type: "cite", traits: ["Fog", "Vane", "Boy"].map(cite) }, { type: "intend", text: "Catch" });
  await play(north, { type: "proposeEnding", ending: "agreed" });
  await play(west, { type: "startSession" }, { type: "addMoment", text: "Later" });
  expect(await book(west)).toContain("Odile and Vane come to terms.");
  expect(await west.api.search("Catch")).toMatchObject([{ text: expect.stringContaining("Vane: “Catch”") }]);
});

test("the offer to take back a ready-made character ends once they have been played", async () => {
  const { north } = await openWorld({ fetch: fetchBuilt });
  await north.api.bringPlayset("# Ours\n\n## Characters\n\n### Oda\n\nTraits: Nun 3");
  await onSheet(north, async (actions) => actions.copy((await actions.readyMade())[0].id));
  expect((await viewOf(north)).undoable.what).toBe("taken");
  await play(north, { type: "addMoment", text: "Hello" });
  await onSheet(north, (actions) => actions.undo());
  expect(names((await viewOf(north)).traits)).toEqual(["Nun"]);
});
