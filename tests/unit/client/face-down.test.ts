// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { become, book, dies, elsewhere, onSheet } from "../support/identity.ts";
import { fetchBuilt } from "../support/seeds.ts";
import { strike } from "../support/strikes.ts";
import { attempt, openWorld, play, restore, settled, told } from "../support/world.ts";

const PLAYSET = `# The Ford

A river, and nobody to row.

Secret: The river runs uphill.

## Characters

### Ilka
Traits: Clerk 3

A clerk.

Secret: She forged the list.

### Tomas
Traits: Muleteer 3

A muleteer.

Secret: He deserted.

## Elements

### Halm
Kind: person

A commissioner.

Secret: He cut the ledger.

### The Stranger
Kind: person
Prepared: yes

A masked rider.

## Scenes

### The Inn

Rain on the roof.

Secret: The boots are empty.

### The Ambush
Prepared: yes
Cast: The Stranger, Halm

Shots from the reeds.

Secret: Nobody is hit.
`;
const HIDDEN = /uphill|forged|deserted|cut the ledger|The Stranger|masked|boots|Ambush|reeds|Nobody is hit/;

/** The host has brought the playset, and West narrates. */
async function begun() {
  const opened = await openWorld({ fetch: fetchBuilt });
  for (const player of opened.players) await play(player, { type: "sit" });
  expect(await opened.gm.api.bringPlayset(PLAYSET)).toEqual({ status: "done" });
  await play(opened.west, { type: "moveChair" });
  return { ...opened, halm: opened.gm.table.elements[0].id };
}

const all = async (client) =>
  JSON.stringify([client.api.table(), client.host.view().table, await client.api.savePlayset(), await book(client)]);
const readersOf = (client, about: string) => client.api.table().faceDown.find((each) => each.about === about).readers;
const userOf = (client) => client.view.sender.user;
const lying = (client, kind: string) => client.api.table().faceDown.find((each) => each.kind === kind).id;

async function take(client, name: string) {
  const { id } = (await client.services.readyMade()).find((each) => each.name === name);
  expect(await client.services.takeReadyMade(id)).toBe(true);
  await settled(client);
  await settled(client);
}

test("nobody has read a playset's secrets, not even whoever brought them", async () => {
  const { gm, players, halm } = await begun();
  for (const client of [gm, ...players]) {
    expect(await all(client)).not.toMatch(HIDDEN);
    expect(await client.api.exportTable()).not.toMatch(HIDDEN);
    expect(client.api.table().preparation).toEqual([]);
    expect(client.api.table().faceDown).toContainEqual(expect.objectContaining({ about: halm, text: "" }));
  }
});

test("each narrator may read a secret after the host has left, and everyone sees who knows", async () => {
  const { gm, north, east, west, halm } = await begun();
  gm.disconnect();
  expect(await attempt(north, { type: "readSecret", about: halm })).toBe("notNarrator");
  await play(west, { type: "readSecret", about: halm });
  expect(await all(west)).toContain("cut the ledger");
  expect(await all(west)).not.toMatch(/uphill|boots/);
  expect(readersOf(east, halm)).toEqual([userOf(west)]);

  await play(west, { type: "moveChair", seat: north.view.own });
  expect(await all(north)).not.toMatch(HIDDEN);
  await play(north, { type: "readSecret", about: halm }, { type: "undo" });
  expect(north.table.narrator).toBe(west.view.own);
  expect(readersOf(east, halm)).toEqual([userOf(west), userOf(north)]);
  expect(await all(east)).not.toMatch(HIDDEN);
});

test("a stand-in for the narrator cannot read a secret", async () => {
  const { north, west, halm } = await begun();
  await play(west, { type: "markAway", seat: west.view.own });
  expect(await attempt(north, { type: "readSecret", about: halm }, west.view.own)).toBe("notNarrator");
});

test("a holder can tell one player, who can then reveal it to all, and an undo lays it face down again", async () => {
  const { north, east, west, halm } = await begun();
  const share = { type: "shareSecret", about: halm, seat: north.view.own } as const;
  expect(await attempt(west, share)).toBe("unread");
  await play(west, { type: "readSecret", about: halm }, share);
  expect(told(north)).toEqual(["West has told you a secret. It is under Prepare."]);
  expect(told(east)).toEqual([]);
  const [{ id: item }] = north.api.table().preparation;
  expect(await attempt(east, { type: "revealPrepared", item })).toBe("unread");
  expect(await attempt(north, { type: "discard", item })).toBe("notNarrator");

  await play(north, { type: "revealPrepared", item });
  expect(await book(east)).toContain("The truth about Halm: He cut the ledger.");
  await play(north, { type: "undo" });
  expect(await all(east)).not.toMatch(HIDDEN);
  expect(readersOf(east, halm)).toEqual([userOf(west), userOf(north)]);
});

test("a secret that was read stays known when its playset is taken back and brought in again", async () => {
  const { gm, west, halm } = await begun();
  await play(west, { type: "readSecret", about: halm });
  await play(gm, { type: "undo" }, { type: "undo" });
  await gm.api.bringPlayset(PLAYSET);
  await settled(gm);
  const again = gm.table.elements[0].id;
  expect(gm.api.table().faceDown.filter(({ about }) => about === again)).toMatchObject([{ readers: [userOf(west)] }]);
  expect(gm.table.preparation.filter(({ text }) => text.includes("ledger"))).toHaveLength(1);
});

test("a fixed narrator holds everything but the characters' secrets, and is known to once the chair rotates", async () => {
  const { north, west, halm } = await begun();
  await play(west, { type: "setHouse", house: { rotation: "fixed" } }, { type: "startSession" });
  expect(await all(west)).toMatch(/cut the ledger.*reeds/s);
  expect(await all(west)).not.toMatch(/forged|deserted/);
  expect(readersOf(north, halm)).toBeUndefined();
  await play(west, { type: "setHouse", house: { rotation: "scene" } });
  expect(readersOf(north, halm)).toEqual([userOf(west)]);
});

test("a player's own secret has no back until they lay it face down", async () => {
  const { north, east, west, halm } = await begun();
  const backs = () => east.api.table().faceDown.length;
  const before = backs();
  await play(north, { type: "keepSecret", about: halm, text: "He is my uncle." });
  await play(west, { type: "readSecret", about: halm });
  expect([backs(), await all(west)]).toEqual([before, expect.not.stringContaining("uncle")]);

  await play(north, { type: "layFaceDown", item: north.api.table().preparation[0].id });
  expect([backs(), await all(west)]).toEqual([before + 1, expect.not.stringContaining("uncle")]);
  await play(west, { type: "readSecret", about: halm });
  expect(await all(west)).toContain("uncle");
  expect(await all(east)).not.toContain("uncle");
});

test("the heading that a player wrote is not on the back of what they lay face down", async () => {
  const { north, east } = await begun();
  await play(north, { type: "prepare", kind: "scene", name: "Dawn", text: "Mist." });
  const [{ id: item }] = north.api.table().preparation;
  await play(north, { type: "revisePrepared", item, change: { group: "Treachery" } }, { type: "layFaceDown", item });
  expect(await all(east)).not.toMatch(/Dawn|Mist|Treachery/);
});

test("a character's secret is their player's alone, through a renaming and a death", async () => {
  const { gm, north, east, west } = await begun();
  expect(JSON.stringify(await north.services.readyMade())).not.toMatch(HIDDEN);
  await take(north, "Ilka");
  await onSheet(north, (actions) => actions.change({ name: "Voss" }));
  const about = north.view.players.get(north.view.own).character.id;
  await play(west, { type: "nextScene" });
  await play(gm, { type: "moveChair", seat: west.view.own });
  expect(await all(north)).toContain("forged");
  expect(await all(north)).not.toContain("deserted");
  for (const other of [west, gm]) expect(await attempt(other, { type: "readSecret", about })).toBe("notYourSecret");

  await dies(north);
  expect(await attempt(west, { type: "readSecret", about })).toBe("notYourSecret");
  await play(north, { type: "revealPrepared", item: north.api.table().preparation[0].id });
  expect(await book(east)).toContain("The truth about Voss: She forged the list.");
});

test("a player writes a secret for a character of their own making, and reveals it without the chair", async () => {
  const { north, east } = await begun();
  await become(north, "Odile");
  const about = north.view.players.get(north.view.own).character.id;
  await play(north, { type: "keepSecret", about, text: "She cannot swim." });
  expect(await all(east)).not.toContain("swim");
  await play(north, { type: "revealPrepared", item: north.api.table().preparation[0].id });
  expect(await book(east)).toContain("The truth about Odile: She cannot swim.");
});

test("the narrator may read the secret of a ready-made character whom they use as an element", async () => {
  const { west } = await begun();
  await play(west, { type: "establish", name: "Tomas", kind: "person" });
  await play(west, { type: "readSecret", about: west.table.elements.at(-1).id });
  expect(await all(west)).toContain("deserted");
});

test("a face-down scene is read with its cast and notes, and one press puts it on stage", async () => {
  const { east, west, halm } = await begun();
  const item = lying(west, "scene");
  expect(await attempt(west, { type: "revealPrepared", item })).toBe("unread");
  await play(west, { type: "readSecret", about: item });
  await play(west, { type: "addClock", name: "The horses bolt", size: 4, private: true, about: item });
  expect(await all(west)).toMatch(/masked.*Nobody is hit/s);
  expect(await all(west)).not.toContain("cut the ledger");

  await play(west, { type: "revealPrepared", item });
  const { scene, elements, clocks } = east.api.table();
  expect(scene).toMatchObject({ title: "The Ambush", sources: [item], elements: [halm, elements[1].id] });
  expect(clocks).toMatchObject([{ name: "The horses bolt", size: 4, filled: 0 }]);
  expect(await all(east)).not.toContain("Nobody is hit");
  await play(west, { type: "undo" });
  expect(await all(east)).not.toMatch(/Ambush|Stranger|horses/);
});

test("prepared things keep the order and the headings that they are given", async () => {
  const { north, east, halm } = await begun();
  for (const name of ["One", "Two", "Three"]) await play(north, { type: "prepare", kind: "scene", name, text: name });
  const [one, , three] = north.api.table().preparation.map(({ id }) => id);
  await play(north, { type: "orderPrepared", items: [three, one] });
  await play(north, { type: "revisePrepared", item: one, change: { group: "Act two", castIds: [halm] } });
  expect(north.api.table().preparation).toMatchObject([
    { name: "Three" },
    { name: "Two" },
    { name: "One", group: "Act two", castIds: [halm] },
  ]);
  expect(await attempt(east, { type: "orderPrepared", items: [one, three] })).toBe("gone");
  const change = { castIds: [lying(north, "person")] };
  expect(await attempt(north, { type: "revisePrepared", item: one, change })).toBe("unread");
});

test("any player's export carries what lies face down, and who knows it, into another world", async () => {
  const { east, west, halm } = await begun();
  await play(west, { type: "readSecret", about: halm });
  const there = await elsewhere(await east.api.exportTable());
  const [narrator, other] = [there.playerAt(west.view.own), there.playerAt(east.view.own)];
  expect(readersOf(other, halm)).toEqual([userOf(narrator)]);
  expect(await all(other)).not.toMatch(HIDDEN);
  expect(await all(there.gm)).not.toMatch(HIDDEN);
  await play(narrator, { type: "readSecret", about: lying(narrator, "scene") });
  expect(await all(narrator)).toMatch(/reeds.*cut the ledger|cut the ledger.*reeds/s);
});

test("a restore to before a secret was read and revealed lays it face down, and still says who knows", async () => {
  const { gm, east, west, halm } = await begun();
  const saved = await gm.api.exportTable();
  await play(west, { type: "readSecret", about: halm });
  await play(west, { type: "revealPrepared", item: west.api.table().preparation[0].id });
  await restore(gm, saved);
  expect(readersOf(east, halm)).toEqual([userOf(west)]);
  expect(await all(east)).not.toMatch(HIDDEN);
});

test("a face-down secret can be struck by whoever has read it, and by nobody else", async () => {
  const { north, west, halm } = await begun();
  await play(west, { type: "readSecret", about: halm });
  expect(await north.services.findPassages("ledger")).toEqual([]);
  await strike(west, "ledger");
  await play(west, { type: "shareSecret", about: halm, seat: north.view.own });
  expect(north.api.table().preparation).toMatchObject([{ text: "He cut the ███." }]);
});

test("whoever held the secrets as the fixed narrator is known to, even if that is undone", async () => {
  const { gm, north, east, west, halm } = await begun();
  await play(west, { type: "describeScene", text: "Rain." }, { type: "setHouse", house: { rotation: "fixed" } });
  await play(west, { type: "shareSecret", about: halm, seat: north.view.own }, { type: "undo" });
  expect(west.table.house.rotation).toBe("scene");
  expect(readersOf(east, halm).toSorted()).toEqual([userOf(north), userOf(west)].toSorted());
  await play(gm, { type: "undo" });
  const known = west.api.table().preparation.map(({ name }) => name);
  expect(known).toEqual(["The Stranger", "The Ambush", "The Ford", "Halm", "The Inn", "The Ambush"]);
});

test("an undo that leaves the fixed narrator in the chair marks nothing", async () => {
  const { east, west, halm } = await begun();
  await play(west, { type: "setHouse", house: { rotation: "fixed" } }, { type: "describeScene", text: "Rain." });
  await play(west, { type: "undo" });
  expect(readersOf(east, halm)).toBeUndefined();
});

test("a scene that was read keeps its cast when its playset is taken back and brought in again", async () => {
  const { gm, west } = await begun();
  const item = lying(west, "scene");
  await play(west, { type: "readSecret", about: item });
  await play(gm, { type: "undo" }, { type: "undo" });
  await gm.api.bringPlayset(PLAYSET);
  await settled(gm);
  await play(west, { type: "moveChair" }, { type: "revealPrepared", item });
  expect(west.table.elements.map(({ name }) => name)).toEqual(["Halm", "The Stranger"]);
  expect(west.table.scene.elements).toEqual(west.table.elements.map(({ id }) => id));
});

test("a scene still brings in one of its cast who turned out to be in the story already", async () => {
  const { west } = await begun();
  const [item, stranger] = [lying(west, "scene"), lying(west, "person")];
  await play(west, { type: "readSecret", about: item }, { type: "establish", name: "The Stranger", kind: "person" });
  const element = west.table.elements.at(-1).id;
  await play(west, { type: "revealPrepared", item: stranger }, { type: "stage", element, present: false });
  await play(west, { type: "revealPrepared", item });
  expect(west.table.scene.elements).toContain(element);
  expect(west.table.setting.scenes.at(-1).cast).toEqual(["The Stranger", "Halm"]);
});

test("deleting a face-down element spares a secret about it that its deleter has not read", async () => {
  const { north, west } = await begun();
  await play(north, { type: "prepare", kind: "person", name: "The Ferryman" });
  const [{ id: item }] = north.api.table().preparation;
  await play(north, { type: "layFaceDown", item });
  await play(west, { type: "readSecret", about: item }, { type: "keepSecret", about: item, text: "He is a ghost." });
  await play(west, { type: "layFaceDown", item: west.api.table().preparation.at(-1).id });
  await play(north, { type: "discard", item });
  expect(west.api.table().preparation).toMatchObject([{ text: "He is a ghost." }]);
});

test("a restore keeps what a player laid face down, but not the playset that the new world was begun with", async () => {
  const [here, there] = [await begun(), await openWorld({ fetch: fetchBuilt })];
  await play(there.north, { type: "prepare", kind: "note", text: "Mine." });
  await play(there.north, { type: "layFaceDown", item: there.north.api.table().preparation[0].id });
  await there.gm.api.bringPlayset(PLAYSET);
  await settled(there.gm);
  await restore(there.gm, await here.east.api.exportTable());
  expect(there.gm.table.preparation).toMatchObject([...here.gm.table.preparation, { text: "Mine." }]);
});

test("a secret that the restored story has revealed does not lie face down again", async () => {
  const { gm, west, halm } = await begun();
  const early = await gm.api.exportTable();
  await play(west, { type: "readSecret", about: halm });
  await play(west, { type: "revealPrepared", item: west.api.table().preparation[0].id });
  const late = await gm.api.exportTable();
  for (const text of [early, late]) await restore(gm, text);
  expect(gm.api.table().faceDown.filter(({ about }) => about === halm)).toEqual([]);
});

test("a revealed secret of the premise or a scene is saved with the playset, and does not come in again", async () => {
  const { gm, north, west } = await begun();
  for (const { id } of west.api.table().faceDown.filter(({ of }) => of === "premise" || of === "scene"))
    await play(west, { type: "readSecret", about: id }, { type: "revealPrepared", item: id });
  expect(await north.api.savePlayset()).toMatch(/Secret: The river runs uphill[^]*Secret: The boots are empty/);
  const { length } = gm.table.preparation;
  await gm.api.bringPlayset(PLAYSET);
  await settled(gm);
  expect(gm.table.preparation).toHaveLength(length);
});

test("an answer from session zero stays its player's when their seat is handed on", async () => {
  const { world, gm, north } = await begun();
  await play(north, { type: "answer", question: "hope", text: "A river crossing." });
  const kim = world.join(world.addUser("Kim"));
  await world.settled();
  await gm.services.giveSeat(north.view.own, userOf(kim));
  await settled(gm);
  await play(kim, { type: "answer", question: "hope", text: "A quiet life." });
  expect(await book(gm)).toMatch(/North: A river crossing[^]*Kim: A quiet life/);
});
