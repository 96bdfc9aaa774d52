// @vitest-environment happy-dom
import { describe, expect, test } from "vitest";
import { authorNow, keepAsMoment } from "../../../src/client/chat/speaker.ts";
import { directoryOf } from "../../../src/client/directory.ts";
import { promptSource } from "../../../src/client/setting/prompts.ts";
import { linksAt } from "../../../src/ui/world/ties.ts";
import {
  become,
  book,
  dies,
  elsewhere,
  onSheet,
  playAgain,
  preparationOf,
  underWay,
  viewOf,
} from "../support/identity.ts";
import { attempt, openWorld, play, restore, settled, told } from "../support/world.ts";

const castOf = ({ view }) =>
  directoryOf(view)
    .all.map(({ name }) => name)
    .sort();
const idOf = ({ view }, name: string) => directoryOf(view).all.find((each) => each.name === name).id;
const mapOf = ({ view }) =>
  linksAt(view).map((link) => [link.from, link.to].map((id) => directoryOf(view).get(id).name).join(" > "));
const wound = (client, name: string) =>
  ({ type: "inflict", name: "Limping", rating: 2, bearer: { id: idOf(client, name), name } }) as const;
const headings = (text: string, name: string) => text.split("\n").filter((line) => line === `### ${name}`).length;

describe("a death", () => {
  test("is one step, and one undo brings back the character, the sheet and the book", async () => {
    const { north, west } = await underWay();
    await play(west, wound(west, "Odile"));
    const before = [await book(west), castOf(west), west.api.table(), await viewOf(north)];
    await dies(north);
    expect(await viewOf(north)).toMatchObject({ name: "North", traits: [], others: [{ name: "Odile" }] });
    expect(castOf(west)).toEqual(["Mara", "Odile", "Pip"]);
    await play(west, { type: "undo" });
    await settled(west);
    expect([await book(west), castOf(west), west.api.table(), await viewOf(north)]).toEqual(before);
  });

  test("that is undone while its player is offline shows the character at once, and their sheet follows later", async () => {
    const { north, west } = await underWay();
    await dies(north);
    north.disconnect();
    await play(west, { type: "undo" });
    expect(west.view.players.get(north.view.own).character).toMatchObject({
      name: "Odile",
      traits: [{ name: "Sailor" }],
    });
    const back = north.reload();
    await expect.poll(async () => (await viewOf(back)).name).toBe("Odile");
  });

  test.each([true, false])(
    "leaves one record, which has its wounds when it is played again (remains: %s)",
    async (remains) => {
      const { north, west } = await underWay();
      await play(west, wound(west, "Odile"));
      const id = idOf(west, "Odile");
      await dies(north, remains);
      await become(north, "Tock");
      expect(west.api.table().elements).toMatchObject(remains ? [{ id, name: "Odile", status: "dead" }] : []);
      await playAgain(north, "Odile");
      const { characters, elements, wounds } = west.api.table();
      expect(characters.filter(({ name }) => name === "Odile").map((each) => [each.id, each.fate])).toEqual([
        [id, undefined],
      ]);
      expect([elements, wounds[0].bearer.id]).toEqual([[], id]);
    },
  );

  test("keeps a character's bonds on the map, their place in the book, and their scene", async () => {
    const { north, west } = await underWay();
    await onSheet(north, (actions) => actions.change({ want: "A ship", bonds: "Owes @Pip" }));
    await dies(north);
    await become(north, "Tock");
    const text = await book(west);
    expect(mapOf(west)).toEqual(["Odile > Pip"]);
    expect(text).toContain("### Odile\n\nNorth · Dead · Sailor\n\nWants: A ship\n\nOwes Pip");
    expect(text).toContain("Odile · Pip · Mara — West narrates.");
    expect([headings(text, "Odile"), text.includes("## People")]).toEqual([1, false]);
    await play(west, { type: "nextScene", title: "After" });
    expect(await book(west)).toContain("### After\n\nTock · Pip · Mara");
  });

  test("leaves the narrator able to cite the dead, whose id is also their successor's Actor", async () => {
    const { north, west } = await underWay();
    await dies(north);
    await become(north, "Tock", {}, "Tinker");
    const [{ id, name, traits }] = west.api.table().elements;
    await west.api.submit({ type: "openConflict", against: north.view.own });
    await west.api.submit({ type: "cite", traits: [{ ...traits[0], owner: { id, name } }] });
    await settled(west);
    await north.api.submit({ type: "cite", traits: [{ name: "Tinker", rating: 2, owner: { id, name: "Tock" } }] });
    await settled(west);
    expect(west.api.table().conflict.members).toMatchObject([
      { cites: [{ name: "Sailor", of: { id, name: "Odile" } }] },
      { cites: [{ name: "Tinker" }] },
    ]);
  });

  test("does not give what the character said in chat to their successor", async () => {
    const { east, south } = await underWay();
    const author = authorNow(east.view);
    await dies(east);
    await become(east, "Juno");
    await keepAsMoment(south, "I saw it.", east.view.sender.user, author);
    await keepAsMoment(south, "So did I.", east.view.sender.user, { alias: "Pip" });
    expect(south.table.scene.moments).toMatchObject(Array(2).fill({ role: "Pip", character: idOf(south, "Pip") }));
  });
});

test("of two tabs that switch character at once, one wins", async () => {
  const { north, west, world } = await underWay();
  for (const name of ["Tock", "Wren"]) {
    await onSheet(north, (actions) => actions.startAnother());
    await become(north, name);
  }
  const tab = north.openTab();
  await world.settled();
  await Promise.all([playAgain(north, "Odile"), playAgain(tab, "Tock")]);
  await world.settled();
  const { name, others } = await viewOf(north);
  expect([name, ...others.map((each) => each.name)].sort()).toEqual(["Odile", "Tock", "Wren"]);
  expect([(await viewOf(tab)).name, west.view.players.get(north.view.own).character.name]).toEqual([name, name]);
});

test("of two players who press Play on one character together, one gets it and the other is told", async () => {
  const { north, east, south } = await openWorld({ delay: 5 });
  await north.api.bringPlayset("# Salt\n\n## Characters\n\n### Tock\n\nTraits: Tinker 2");
  await settled(north);
  const take = (client) => onSheet(client, (actions) => actions.copy("playset:Tock"));
  expect(await Promise.all([take(north), take(east)])).toEqual([true, false]);
  expect([(await viewOf(north)).name, (await viewOf(east)).name]).toEqual(["Tock", "East"]);
  expect(told(east)).toContain("North has already taken Tock. Choose another character.");
  expect(await take(south)).toBe(false);
  await onSheet(north, (actions) => actions.undo());
  expect(await take(south)).toBe(true);
});

test("a character who is named after an element can take it over, with its id, note, traits, ties and wounds", async () => {
  const { north, west } = await underWay();
  const traits = [{ name: "Cowherd", rating: 3 }];
  await play(west, { type: "establish", name: "Lise Voss", kind: "person", note: "Has a cow", traits });
  const id = idOf(west, "Lise Voss");
  await play(west, wound(west, "Lise Voss"), { type: "tie", from: id, to: idOf(west, "Pip") });
  await play(west, { type: "establish", name: "Barn", kind: "place", note: "Kept by @Lise Voss" });
  await dies(north, false);
  await become(north, "Lise Voss");
  const hero = west.view.players.get(north.view.own).character;
  expect((await promptSource(west)).material.usable.has(id)).toBe(false);
  await onSheet(north, (actions) => actions.takeOver(id));
  expect(castOf(west)).toEqual(["Barn", "Lise Voss", "Mara", "Odile", "Pip"]);
  expect(mapOf(west)).toEqual(["Lise Voss > Pip", "Barn > Lise Voss"]);
  expect(west.view.players.get(north.view.own).character).toMatchObject({
    id,
    traits: [{ name: "Sailor" }, { name: "Cowherd" }],
  });
  expect(west.api.table().wounds[0].bearer.id).toBe(hero.sheet);
  expect(await book(west)).toContain("### Lise Voss\n\nNorth · Sailor · Cowherd\n\nHas a cow");
});

test("a link in a bond keeps its target when the name goes to something else", async () => {
  const { north, east, west } = await underWay();
  await play(west, { type: "establish", name: "Vane", kind: "person" });
  await onSheet(north, (actions) => actions.change({ bonds: "Bribes @Vane" }));
  await play(west, { type: "revise", element: idOf(west, "Vane"), change: { name: "Sable" } });
  await play(west, { type: "establish", name: "Vane", kind: "thing" });
  await onSheet(east, (actions) => actions.change({ bonds: "Oils @Vane" }));
  await onSheet(north, (actions) => actions.change({ bonds: "Bribes @Vane often" }));
  expect(mapOf(west).sort()).toEqual(["Odile > Sable", "Pip > Vane"]);
  expect(
    west.ports.actors.get(north.view.players.get(north.view.own).character.sheet).sheet.fields["system.bonds"],
  ).toBe("Bribes @Vane often");
});

describe("a restore", () => {
  test("gives a Gamemaster with no seat, and every player, what they had prepared, and shows nobody else's", async () => {
    const { gm, west } = await underWay();
    await play(gm, { type: "prepare", kind: "note", text: "The host's plan" });
    await play(west, { type: "prepare", kind: "note", text: "Only West knows" });
    const text = await gm.api.exportTable();
    expect(text).not.toContain("Only West");
    const other = await elsewhere(text);
    expect([other.gm, ...other.players].map(preparationOf)).toEqual([
      preparationOf(gm),
      [],
      [],
      [],
      preparationOf(west),
    ]);
  });

  test("keeps the preparation of a seat that nobody takes for whoever is given it", async () => {
    const { gm, west, north } = await underWay();
    await play(north, { type: "prepare", kind: "note", text: "For later" });
    await play(west, wound(west, "Odile"));
    const other = await openWorld({ names: ["Kim"] });
    await restore(other.gm, await gm.api.exportTable());
    const [kim] = other.players;
    await other.gm.services.giveSeat(north.view.own, kim.view.sender.user);
    await expect.poll(async () => (await viewOf(kim)).name).toBe("Odile");
    await settled(kim);
    expect([preparationOf(kim), await book(other.gm)]).toEqual([preparationOf(north), await book(gm)]);
    const { seats, wounds } = kim.api.table();
    expect([seats[0].id, wounds[0].bearer.id]).toEqual([kim.view.sender.user, (await viewOf(kim)).id]);
  });

  test.each(["gm", "west", "east"])(
    "from %s's export puts what was revealed since back in preparation",
    async (exporter) => {
      const opened = await underWay();
      const { gm, west } = opened;
      await play(
        west,
        { type: "prepare", kind: "note", text: "A bell" },
        { type: "prepare", kind: "person", name: "Wren" },
      );
      await play(west, { type: "keepSecret", about: preparationOf(west)[1].id, text: "A spy" });
      const text = await opened[exporter].api.exportTable();
      await play(west, { type: "prepare", kind: "note", text: "A later thought" });
      const before = west.api.table().preparation;
      for (const { id, kind } of before) if (kind !== "secret") await play(west, { type: "revealPrepared", item: id });
      await restore(gm, text);
      expect(new Set(west.api.table().preparation)).toEqual(new Set(before));
      expect(await book(gm)).not.toMatch(/A bell|Wren/);
    },
  );

  test("from a player's export has the characters that others have set aside, without their secret blocks", async () => {
    const { north, east, gm } = await underWay();
    const { notes } = await north.openSheet();
    notes.startFrom("");
    notes.type('<p>Open</p><section class="secret"><p>Hidden</p></section>');
    await notes.save();
    await dies(north, false);
    await become(north, "Tock");
    const text = await east.api.exportTable();
    expect([text.includes("Open"), text.includes("Hidden")]).toEqual([true, false]);
    expect(JSON.parse(text).leftOut).toContain("what other players have prepared");
    const other = await elsewhere(text);
    expect(await viewOf(other.north)).toMatchObject({
      name: "Tock",
      others: expect.arrayContaining([expect.objectContaining({ name: "Odile" })]),
    });
    expect(await book(other.gm)).toBe(await book(gm));
  });

  test("leaves the API's ids as the manual gives them", async () => {
    const { gm, west, world } = await underWay();
    const rook = world.addActor({ fields: { name: "Rook", type: "npc" } });
    await play(west, { type: "establish", id: rook, name: "Rook" });
    const other = await elsewhere(await gm.api.exportTable());
    const [user, narrator] = [other.north, other.west].map(({ view }) => view.sender.user);
    const { uuid } = await viewOf(other.north);
    const send = async (client, command, options?) => {
      expect(await client.api.submit(command, options), command.type).toEqual({ status: "done" });
      await settled(client);
    };
    await send(other.west, { type: "inflict", name: "Cut", rating: 1, bearer: { id: uuid, name: "Odile" } });
    await send(other.west, { type: "tie", from: uuid, to: rook });
    await send(other.west, { type: "markAway", seat: user });
    await send(
      other.west,
      { type: "cite", traits: [{ name: "Sailor", rating: 2, owner: { id: uuid, name: "Odile" } }] },
      { as: user },
    );
    expect(other.north.api.table()).toMatchObject({
      narrator,
      wounds: [{ bearer: { id: uuid } }],
      ties: [{ from: uuid, to: rook }],
      conflict: { members: [{ id: user }, { id: narrator }] },
    });
    expect(other.north.api.waitingFor().seats).toEqual([user, narrator]);
  });

  test("refuses a file whose packed preparation is damaged, and says where", async () => {
    const { gm } = await underWay();
    const text = JSON.stringify({ ...JSON.parse(await gm.api.exportTable()), packed: "not gzip" });
    expect(await gm.services.planFromFile(new File([text], "export.json"))).toBeUndefined();
    expect(told(gm).at(-1)).toContain("packed");
  });
});

test("a seat that is handed on leaves each user their own preparation, and its first user can sit down again", async () => {
  const { gm, north, east } = await underWay();
  for (const player of [north, east])
    await play(player, { type: "prepare", kind: "note", text: player.view.sender.name });
  const [seat, user] = [north.view.own, east.view.sender.user];
  await play(gm, { type: "giveSeat", seat, user, name: "East" });
  expect([north, east].map((player) => preparationOf(player)[0].text)).toEqual(["North", "East"]);
  expect([east.view.own, await attempt(north, { type: "sit" })]).toEqual([seat, "done"]);
  const seats = gm.api.table().seats.filter(({ left }) => !left);
  expect([seats[0].id, seats.at(-1).id]).toEqual([user, north.view.sender.user]);
});
