// @vitest-environment happy-dom
import { describe, expect, test, vi } from "vitest";
import { directoryOf } from "../../../src/client/directory.ts";
import { shownMessage } from "../../../src/client/safety/messages.ts";
import { traitsOf } from "../../../src/ui/offers.ts";
import { book, elsewhere, onSheet, underWay, viewOf } from "../support/identity.ts";
import { scrubbed, strike } from "../support/strikes.ts";
import { write } from "../support/two-characters.ts";
import { actorOf, chatOf, openWorld, play, restore, settled, told, traitOf } from "../support/world.ts";

const names = (list) => list.map(({ name }) => name);
const moments = (client) => client.api.table().scene.moments.map(({ text }) => text);
const shownFor = async (client, words) => (await client.services.findPassages(words)).map(({ shown }) => shown);
const stored = (world) => JSON.stringify(world.data);
const drawnChat = (client) => JSON.stringify(client.ports.chat.messages().map((each) => shownMessage(client, each)));
const thief = { name: "Thief", rating: 2, weakness: false };

describe("a strike leaves alone", () => {
  test("a trait of that name that is added later, to another sheet or to the same one", async () => {
    const { north, east, west, world } = await underWay();
    await onSheet(north, (actions) => actions.addTraits([thief]));
    await strike(west, "Thief");
    expect(stored(world)).not.toContain("Thief");
    for (const player of [east, north]) await onSheet(player, (actions) => actions.addTraits([thief]));
    await play(north, { type: "cite", traits: [traitOf(north, "Thief")] });
    const again = north.reload();
    await scrubbed(again);
    expect(names((await viewOf(again)).traits)).toEqual(["Sailor", "███", "Thief"]);
    expect(names((await viewOf(east)).traits)).toEqual(["Sailor", "Thief"]);
    expect(names(again.table.conflict.members[0].cites)).toEqual(["Thief"]);
  });

  test("another player's preparation and a new element of that name, also after a page turn and a restore", async () => {
    const { north, west, gm } = await underWay();
    await play(north, { type: "prepare", kind: "thing", name: "Rose" });
    await play(west, { type: "establish", name: "Rose", kind: "person" });
    await strike(west, "Rose");
    await play(west, { type: "establish", name: "Rose", kind: "place" }, { type: "startSession" });
    await play(west, { type: "addMoment", text: "Later" });
    await scrubbed(gm.reload());
    const other = await elsewhere(await gm.api.exportTable());
    for (const client of [north, other.playerAt(north.view.own)]) {
      const { preparation, elements } = client.api.table();
      expect([names(preparation), names(elements)]).toEqual([["Rose"], ["███", "Rose"]]);
    }
    expect(await book(other.gm)).toBe(await book(north));
  });

  test("a passage that was not ticked, and a longer word", async () => {
    const { west } = await underWay();
    for (const text of ["A cat", "Two cats", "The cattle", "My cat"]) await play(west, { type: "addMoment", text });
    await strike(west, "cat", (shown) => shown !== "My cat");
    expect(moments(west)).toEqual(["A ███", "Two ███", "The cattle", "My cat"]);
    expect(await shownFor(west, "cat")).toEqual(["The cattle", "My cat"]);
  });

  test("a link's address and its target, and a card's own wording", async () => {
    const { north, west } = await underWay();
    await play(west, { type: "establish", name: "Grim Rose", kind: "person" });
    await play(west, { type: "addMoment", text: "@UUID[Actor.abc]{the actor} loves @Grim Rose" });
    await strike(west, "actor");
    await strike(west, "Grim", (shown) => shown !== "Grim Rose");
    expect(moments(west)).toEqual(["@UUID[Actor.abc]{the ███} loves @███ Rose"]);
    expect(names(directoryOf(west.view).mentioned(west.table.scene.moments[0].text))).toEqual(["Grim Rose"]);
    await play(north, { type: "openConflict", intention: "Win" }, { type: "proposeEnding", ending: "cancelled" });
    expect(await shownFor(west, "Conflict")).toEqual([]);
  });

  test("a secret block in notes that the striker cannot read, and finds the rest", async () => {
    const { north, east, world } = await underWay();
    await write(await north.openSheet(), '<p>A spider</p><section class="secret"><p>My spider spy</p></section>');
    await settled(north);
    expect(await shownFor(east, "spider")).toEqual(["A spider"]);
    expect(await shownFor(east, "spy")).toEqual([]);
    await strike(east, "spider");
    expect(stored(world)).toMatch(/<p>A ███<.*My spider spy/);
  });
});

describe("a strike reaches", () => {
  test("a sheet and a card whose owner is offline, and says whom it waits for", async () => {
    const { north, east, gm, world } = await underWay();
    await play(north, { type: "openConflict", intention: "Run" }, { type: "cite", traits: [traitOf(north, "Sailor")] });
    await play(north, { type: "proposeEnding", ending: "agreed" });
    for (const each of [north, gm]) each.disconnect();
    await strike(east, "Odile");
    const seen = [drawnChat(east), await book(east), await east.api.exportTable(), JSON.stringify(east.api.table())];
    expect(seen.join()).not.toContain("Odile");
    expect(east.view.players.get(north.view.own).character.name).toBe("███");
    expect(await east.services.strikesWaitFor()).toEqual(["North"]);
    const back = north.reload();
    await scrubbed(back);
    expect(stored(world)).not.toContain("Odile");
    expect([await east.services.strikesWaitFor(), told(back).join()]).toEqual([
      [],
      expect.not.stringContaining("not saved"),
    ]);
    await onSheet(back, (actions) => actions.change({ name: "Odile" }));
    await scrubbed(back.reload());
    expect(actorOf(back).name).toBe("Odile");
  });

  test("the striker's own preparation", async () => {
    const { west, world } = await underWay();
    await play(west, { type: "prepare", kind: "note", text: "A spider" });
    await strike(west, "spider");
    expect(west.api.table().preparation[0].text).toBe("A ███");
    expect(stored(world)).not.toContain("spider");
  });

  test("a line that is pasted with its speaker", async () => {
    const { north, west } = await underWay();
    await play(north, { type: "addMoment", text: "I bribe @Pip." }, { type: "addMoment", text: "I run." });
    expect(await shownFor(west, "Odile: “I run.”")).toEqual(["I run."]);
    await strike(west, "Odile: I bribe Pip.\nOdile: I run.");
    expect(moments(west)).toEqual(["███", "███"]);
  });

  test("more passages than one move can hold, and tells its progress", async () => {
    const { west } = await underWay();
    const elements = Array.from({ length: 600 }, (_, i) => `### Spider ${i}\n\nA spider, number ${i}.`);
    await west.api.bringPlayset(`# Webs\n\n## Elements\n\n${elements.join("\n\n")}`);
    const ids = (await west.services.findPassages("spider")).map(({ id }) => id);
    const shares = [];
    expect([ids.length, await west.services.strike("spider", ids, (share) => shares.push(share))]).toEqual([
      1200,
      true,
    ]);
    expect(shares).toHaveLength(3);
    expect(JSON.stringify(west.api.table())).not.toMatch(/spider/i);
  });

  test("an older export that is restored, with its sheets", async () => {
    const { north, west, gm } = await underWay();
    await onSheet(north, (actions) => actions.change({ concept: "A spider" }));
    await play(west, { type: "addMoment", text: "Spiders!" });
    const text = await gm.api.exportTable();
    await strike(west, "spider");
    await restore(gm, text);
    await scrubbed(gm);
    expect(await gm.api.exportTable()).not.toMatch(/spider/i);
  });

  test("a move that waited offline with a copy of the words", async () => {
    const { north, west } = await underWay();
    const trait = traitOf(north, "Sailor");
    north.disconnect();
    void north.submit({ type: "cite", traits: [trait] });
    await strike(west, "Sailor");
    await scrubbed(north.reload());
    expect(names(west.table.conflict.members[0].cites)).toEqual(["███"]);
  });
});

describe("a reveal that is undone", () => {
  test("is private again in chat, search and exports, with whatever was built on it", async () => {
    const { east, west, gm, world } = await underWay();
    await play(west, { type: "establish", name: "Vane", kind: "person" });
    await play(west, { type: "keepSecret", about: west.table.elements[0].id, text: "A traitor" });
    await play(west, { type: "revealPrepared", item: west.api.table().preparation[0].id });
    expect(chatOf(east).join()).toContain("A traitor");
    await play(east, { type: "addMoment", text: "A traitor!" }, { type: "undo" });
    west.disconnect();
    await play(gm, { type: "undo" });
    expect([drawnChat(east), await east.api.exportTable(), await book(east)].join()).not.toContain("traitor");
    expect(await shownFor(east, "traitor")).toEqual([]);
    await scrubbed(gm);
    expect(JSON.stringify(world.data.messages)).not.toContain("traitor");
    expect(gm.table.preparation.map(({ text }) => text)).toEqual(["A traitor"]);
  });
});

test("with one fixed narrator, a revealed person's traits stay hidden until they are cited", async () => {
  const { north, west } = await underWay();
  const traits = [thief, { name: "Vampire", rating: 3 }];
  await play(west, { type: "prepare", kind: "person", name: "Vane", text: "A clerk", traits });
  const item = west.api.table().preparation[0].id;
  await play(west, { type: "revealPrepared", item });
  const offered = (client) => traitsOf(client.view, client.table.elements[0]);
  expect([names(offered(north)), names(offered(west))]).toEqual([[], ["Thief", "Vampire"]]);
  await play(north, { type: "openConflict" });
  await play(west, { type: "cite", traits: [offered(west)[0]] });
  expect([names(offered(north)), names(offered(west))]).toEqual([["Thief"], ["Thief", "Vampire"]]);
  expect(await north.api.exportTable()).not.toContain("Vampire");
  await play(west, { type: "revealPrepared", item });
  expect([names(offered(north)), north.table.elements[0].note]).toEqual([["Thief", "Vampire"], "A clerk"]);
});

const prepared = (client) => client.api.table().preparation;

async function reveal(client, item) {
  await play(client, { type: "prepare", ...item });
  const { id } = prepared(client).at(-1);
  await play(client, { type: "revealPrepared", item: id });
  return id;
}

const vane = { kind: "person", name: "Vane", text: "He eats spiders", traits: [thief, { name: "Vampire", rating: 3 }] };

describe("struck words do not come back", () => {
  test("when held traits are revealed, which also undoes no later edit", async () => {
    const { east, west, world } = await underWay();
    const item = await reveal(west, vane);
    await play(west, { type: "addTraits", element: item, traits: [{ name: "Thief", rating: 1 }] });
    await strike(east, "spiders");
    await play(west, { type: "revealPrepared", item });
    const { note, traits } = east.table.elements[0];
    expect([note, traits.map(({ name, rating }) => name + rating)]).toEqual(["He eats ███", ["Thief1", "Vampire3"]]);
    expect(stored(world)).not.toContain("spiders");
  });

  test("when their reveal is undone, or an older export gives it back", async () => {
    const { east, west, gm } = await underWay();
    await play(west, { type: "prepare", kind: "note", text: "A spider" });
    const text = await gm.api.exportTable();
    await play(west, { type: "revealPrepared", item: prepared(west)[0].id });
    await strike(east, "spider");
    await play(west, { type: "undo" });
    expect(prepared(west)[0].text).toBe("A ███");
    await restore(gm, text);
    expect(prepared(west).map((each) => each.text)).toEqual(["A ███"]);
  });

  test("from a sheet that the striker cannot open", async () => {
    const { north, east, west, gm } = await underWay();
    await gm.ports.actors.update(actorOf(north).uuid, { ownership: { default: 1 } });
    await play(north, { type: "addMoment", text: "Hello" });
    await strike(east, "Odile");
    await play(west, { type: "nextScene" });
    expect([await book(east), actorOf(north).name]).toEqual([expect.not.stringContaining("Odile"), "███"]);
  });

  test("with an edit that waited offline", async () => {
    const { north, east, gm, world } = await underWay();
    const sheet = await north.openSheet();
    await write(sheet, "<p>A spider</p>");
    await settled(north);
    for (const each of [north, gm]) each.disconnect();
    await write(sheet, "<p>A spider</p><p>More</p>");
    await strike(east, "spider");
    await scrubbed(north.reload());
    const notes = () => world.data.actors.find(({ id }) => id === sheet.view.uuid).sheet.fields["system.notes"];
    await vi.waitFor(() => expect(notes()).toBe("<p>A ███</p><p>More</p>"), 10_000);
  });

  test("with the undo on a sheet", async () => {
    const { north, west } = await underWay();
    const trait = traitOf(north, "Sailor");
    await play(north, { type: "cite", traits: [trait] });
    await onSheet(north, (actions) => actions.removeItem(trait.id));
    await strike(west, "Sailor");
    await onSheet(north, (actions) => actions.undo());
    expect(names((await viewOf(north)).traits)).toEqual(["███"]);
  });

  test("from an earlier wording of one's own preparation, or from the heading of another's secret", async () => {
    const { east, west, world } = await underWay();
    await play(west, { type: "establish", name: "Spider" }, { type: "prepare", kind: "note", text: "A spider" });
    await play(east, { type: "keepSecret", about: west.table.elements[0].id, text: "Harmless" });
    await play(west, { type: "revisePrepared", item: prepared(west)[0].id, change: { text: "A big spider" } });
    await strike(west, "spider");
    expect(stored(world)).not.toMatch(/spider/i);
  });
});

describe("a strike does not reach", () => {
  test("what was typed offline", async () => {
    const { north, west } = await underWay();
    await play(west, { type: "establish", name: "Rose", kind: "person" });
    north.disconnect();
    void north.submit({ type: "prepare", kind: "thing", name: "Rose" });
    await strike(west, "Rose");
    const back = north.reload();
    await scrubbed(back);
    expect(names(prepared(back))).toEqual(["Rose"]);
  });

  test("later text after another campaign has been restored in between", async () => {
    const [{ west, gm }, other] = [await underWay(), await underWay()];
    await play(other.west, { type: "addMoment", text: "A moth" });
    await strike(other.west, "moth");
    await play(west, { type: "establish", name: "Rose", kind: "person" });
    await strike(west, "Rose");
    await play(west, { type: "establish", name: "Rose", kind: "place" });
    const own = await gm.api.exportTable();
    for (const text of [await other.gm.api.exportTable(), own]) await restore(gm, text);
    expect(names(gm.table.elements)).toEqual(["███", "Rose"]);
  });

  test("a longer word in a card's plain text", async () => {
    const { west } = await underWay();
    await play(west, { type: "establish", name: "Rose", kind: "person" });
    await play(west, { type: "keepSecret", about: west.table.elements[0].id, text: "Loves Rosemary" });
    await play(west, { type: "revealPrepared", item: prepared(west)[0].id });
    await strike(west, "Rose");
    expect(chatOf(west).at(-1)).toContain("███: Loves Rosemary");
  });
});

test("a hidden trait that is cited by a slip and undone is private again", async () => {
  const { north, west } = await underWay();
  await reveal(west, vane);
  await play(north, { type: "openConflict" });
  await play(west, { type: "cite", traits: [traitsOf(west.view, west.table.elements[0])[1]] }, { type: "undo" });
  expect([drawnChat(north), await north.api.exportTable()].join()).not.toContain("Vampire");
  expect(await shownFor(north, "Vampire")).toEqual([]);
});

/** Strikes the words from just the passage that is listed as standing there. */
async function strikeAt(client, words: string, where: string) {
  const found = (await client.services.findPassages(words)).filter((each) => each.where[0] === where);
  expect(found).toHaveLength(1);
  expect(await client.services.strike(words, [found[0].id], () => undefined)).toBe(true);
  await scrubbed(client);
}

const whereFor = async (client, words) => (await client.services.findPassages(words)).map(({ where }) => where.join());

describe("of identical texts", () => {
  test("one line is struck alone, also after a page turn and a restore", async () => {
    const { north, east, west, gm } = await underWay();
    for (const player of [north, east, west]) await play(player, { type: "addMoment", text: "Never" });
    await play(west, { type: "establish", name: "Never", kind: "place" });
    await play(west, { type: "prepare", kind: "note", text: "Never mind" });
    const before = await gm.api.exportTable();
    expect(await whereFor(west, "Never")).toEqual([
      "A line by Odile",
      expect.stringMatching(/^A line by (?!Odile|West)/),
      "A line by West",
      "The story, about Never (Place)",
      "Your preparation",
    ]);
    await strikeAt(west, "Never", "A line by Odile");
    expect([moments(east), names(east.table.elements)]).toEqual([["███", "Never", "Never"], ["Never"]]);
    await restore(gm, before);
    await strikeAt(west, "Never", "The story, about Never (Place)");
    expect([moments(east), names(east.table.elements)]).toEqual([["███", "Never", "Never"], ["███"]]);
    await play(west, { type: "startSession" });
    await strikeAt(east, "Never", "A line by West");
    expect((await book(north.reload())).match(/Never/g)).toHaveLength(1);
  });

  test("a line takes its card with it, and leaves another's card", async () => {
    const { north, east, west, world } = await underWay();
    for (const player of [north, east])
      await play(player, { type: "openConflict" }, { type: "proposeEnding", ending: "agreed", text: "A spider wins" });
    expect(await whereFor(west, "spider")).toHaveLength(2);
    await strikeAt(west, "spider", "A line by North");
    const cards = world.data.messages.map(({ record }) => /A \S+ wins/.exec(record)?.[0]).filter(Boolean);
    expect(cards).toEqual(["A ███ wins", "A spider wins"]);
  });

  test("a line that was undone takes the undo's card with it", async () => {
    const { north, west, world } = await underWay();
    await play(north, { type: "addMoment", text: "A spider" }, { type: "undo" });
    expect(await whereFor(west, "spider")).toEqual(["A line by Odile,The chat"]);
    await strikeAt(west, "spider", "A line by Odile");
    expect(stored(world)).not.toContain("spider");
  });

  test("the name of a player with a blank sheet is no passage, even once they are wounded", async () => {
    const { north, west, players } = await openWorld();
    for (const player of players) await play(player, { type: "sit" });
    await play(west, { type: "setHouse", house: { rotation: "fixed" } }, { type: "startSession" });
    const { id, name } = north.view.players.get(north.view.own).character;
    await play(west, { type: "inflict", name: "Bruised", rating: 1, bearer: { id, name } });
    await play(north, { type: "addMoment", text: "We go North" });
    await play(north, { type: "openConflict" }, { type: "proposeEnding", ending: "agreed" });
    expect([name, await shownFor(west, "North")]).toEqual(["North", ["We go North"]]);
  });

  test("a line or an element is struck, and the name of a player who is called the same is not", async () => {
    const { north, west, world } = await underWay();
    await play(north, { type: "addMoment", text: "West" });
    await play(west, { type: "establish", name: "West", kind: "place" });
    await play(west, { type: "establish", name: "Pier" }, { type: "nextScene" }, { type: "undo" });
    const chat = JSON.parse(drawnChat(north));
    expect(drawnChat(north)).toContain("West");
    await strike(north, "West");
    const { elements, seats } = north.table;
    expect([moments(north), names(elements), elements[1].by]).toEqual([["███"], ["███", "Pier"], "West"]);
    expect([names(seats), JSON.parse(drawnChat(north))]).toEqual([expect.arrayContaining(["West"]), chat]);
    expect([await shownFor(north, "West"), JSON.stringify(world.data.actors)]).toEqual([
      [],
      expect.not.stringContaining("███"),
    ]);
  });
});

test("a secret about someone whose reveal is undone keeps its words, and loses their name", async () => {
  const { east, west } = await underWay();
  const about = await reveal(west, { kind: "person", name: "Vane" });
  await play(east, { type: "keepSecret", about, text: "My brother" });
  await play(west, { type: "undo" });
  expect(prepared(east)).toMatchObject([{ name: "", text: "My brother" }]);
  expect([await shownFor(east, "Vane"), await east.api.exportTable()]).toEqual([
    [],
    expect.not.stringContaining("Vane"),
  ]);
});
