// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { elementFace, seatFace } from "../../../src/client/faces.ts";
import { PICTURE_LIMITS } from "../../../src/client/pictures/stored.ts";
import { LONGEST_PICTURE } from "../../../src/rules/core/saved-pictures.ts";
import { become, dies, elsewhere, onSheet, playAgain, underWay } from "../support/identity.ts";
import { fetchBuilt } from "../support/seeds.ts";
import { attempt, openWorld, play, restore, settled, told } from "../support/world.ts";

const image = (mark: string, length = 40) => `data:image/webp;base64,${mark}`.padEnd(length, "A");

async function add(client, mark: string, length?: number) {
  const picture = await client.host.addPicture(image(mark, length));
  await settled(client);
  return picture;
}

const seen = (client, picture: string) => client.pictures.chosen({ picture });
const faceAt = (client, { view }) => client.pictures.load(seatFace(client.view, view.own));

test("with no Gamemaster, a player's picture reaches everyone, and stays out of the log and the sheet", async () => {
  const { world, gm, north, east } = await underWay();
  gm.disconnect();
  const picture = await add(north, "Portrait");
  await onSheet(north, (actions) => actions.change({ img: picture }));
  await play(north, { type: "addMoment", text: "A map.", picture: await add(north, "Handout") });
  expect(await faceAt(east, north)).toBe(image("Portrait"));
  expect(JSON.stringify([world.data.journals[0].pages, world.data.actors])).not.toContain("base64");
  const book = await east.api.book("html");
  for (const mark of ["Portrait", "Handout"]) expect(book).toContain(image(mark));
});

test("a drawn face is the same on every screen, through a renaming, a reveal and a move to another world", async () => {
  const { gm, north, east, west } = await underWay();
  await play(west, { type: "establish", name: "Sister Oda", kind: "person", note: "An old nun." });
  const [{ id: element }] = west.table.elements;
  const faces = async (client, seat = north.view.own) => [
    await client.pictures.load(elementFace(client.view, client.table.elements[0])),
    await client.pictures.load(seatFace(client.view, seat)),
  ];
  const before = await faces(north);
  expect(new Set(before).size).toBe(2);
  await onSheet(north, (actions) => actions.change({ name: "Private Smith" }, "Odile"));
  for (let i = 0; i < 25; i++) await play(west, { type: "revise", element, change: { name: `Soldier ${i}` } });
  await play(west, { type: "keepSecret", about: element, text: "He is a little boy." });
  await play(west, { type: "revealPrepared", item: west.api.table().preparation[0].id });
  expect(await faces(east)).toEqual(before);
  expect(await faces((await elsewhere(await gm.api.exportTable())).gm)).toEqual(before);
  expect(await east.api.book("html")).toContain(before[0].replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`));
});

test("a character who is renamed before their first scene keeps their face", async () => {
  const { north, east } = await openWorld({ fetch: fetchBuilt });
  await become(north, "Odile");
  const before = await faceAt(north, north);
  await onSheet(north, (actions) => actions.change({ name: "Old Tom" }, "Odile"));
  expect(await faceAt(east, north)).toBe(before);
});

test("a character's picture outlasts their death, and is theirs again when they are played again", async () => {
  const { north, east } = await underWay();
  const picture = await add(north, "Portrait");
  await onSheet(north, (actions) => actions.change({ img: picture }));
  await dies(north);
  expect(await east.api.book("html")).toContain(image("Portrait"));
  expect(await faceAt(east, north)).not.toBe(image("Portrait"));
  await playAgain(north, "Odile");
  expect(await faceAt(east, north)).toBe(image("Portrait"));
});

test("pictures go into an export and a saved playset, and come out in another world", async () => {
  const { north, east, west } = await underWay();
  const [portrait, place] = [await add(north, "Portrait"), await add(west, "Place")];
  await onSheet(north, (actions) => actions.change({ img: portrait }));
  await play(west, { type: "establish", name: "The Ford", kind: "place", picture: place });
  const there = await elsewhere(await east.api.exportTable());
  expect([seen(there.east, portrait), seen(there.east, place)]).toEqual([image("Portrait"), image("Place")]);

  const fresh = await openWorld({ fetch: fetchBuilt });
  expect(await fresh.north.api.bringPlayset(await east.api.savePlayset())).toEqual({ status: "done" });
  await settled(fresh.north);
  expect(seen(fresh.east, fresh.east.table.elements[0].picture)).toBe(image("Place"));
  expect(seen(fresh.east, portrait)).toBeUndefined();
});

test("a prepared picture is in nothing that another player gets, also after its reveal is undone", async () => {
  const { gm, east, west } = await underWay();
  await play(west, { type: "prepare", kind: "scene", name: "The crypt", text: "Dark." });
  const [{ id: item }] = west.api.table().preparation;
  const picture = await add(west, "Crypt");
  await play(west, { type: "revisePrepared", item, change: { picture } });
  const got = async (client) =>
    JSON.stringify([
      await client.api.exportTable(),
      await client.api.savePlayset(),
      await client.api.book("html"),
      await client.services.album(),
      client.host.view().table,
    ]);
  const hidden = new RegExp(`base64,Crypt|${picture.slice(4)}`);
  for (const other of [east, gm]) expect(await got(other)).not.toMatch(hidden);
  expect(await got(west)).toContain(image("Crypt"));

  await play(west, { type: "revealPrepared", item });
  expect(await got(east)).toContain(image("Crypt"));
  await play(west, { type: "undo" });
  for (const other of [east, gm]) expect(await got(other)).not.toMatch(hidden);
  expect(seen((await elsewhere(await gm.api.exportTable())).gm, picture)).toBe(image("Crypt"));
});

test("a deleted picture is gone from the world, and an earlier export does not bring it back", async () => {
  const { world, gm, north, east, west } = await underWay();
  const picture = await add(north, "Handout");
  await play(north, { type: "addMoment", text: "A map.", picture });
  const saved = await gm.api.exportTable();
  await restore(gm, saved);
  expect(seen(west, picture)).toBe(image("Handout"));
  await east.services.removePicture((await east.services.album()).pictures[0].id);
  await restore(gm, saved);
  expect(seen(west, picture)).toBeUndefined();
  expect(JSON.stringify(world.data) + (await west.api.book("html"))).not.toContain("base64,Handout");
  expect(await east.services.album()).toMatchObject({ used: 0, pictures: [] });
  expect(seen(west, await add(north, "Handout"))).toBe(image("Handout"));
});

test("a recovery copy brings back the pictures of a journal that was deleted", async () => {
  const { gm, north } = await underWay();
  const picture = await add(north, "Handout");
  await play(north, { type: "addMoment", text: "A map.", picture });
  await gm.ports.journals.list()[0].delete();
  await settled(gm);
  const plan = await (await gm.services.sources())[0].plan();
  expect(await plan.apply({ users: plan.users, keep: {} }, () => undefined)).toBe(true);
  await settled(gm);
  expect(seen(north, picture)).toBe(image("Handout"));
});

async function prepareCrypt(client) {
  await play(client, { type: "prepare", kind: "scene", name: "The crypt", text: "Dark." });
  const [{ id: item }] = client.api.table().preparation;
  await play(client, { type: "revisePrepared", item, change: { picture: await add(client, "Crypt") } });
}
const listed = async (client) => (await client.services.album()).pictures;

test("whoever restores a table or brings a playset does not get to see its private pictures", async () => {
  const { gm, west } = await underWay();
  await prepareCrypt(west);
  const there = await elsewhere(await gm.api.exportTable());
  expect(await listed(there.gm)).toEqual([]);
  expect(await listed(there.playerAt(west.view.own))).toHaveLength(1);

  const { north } = await openWorld({ fetch: fetchBuilt });
  await north.api.bringPlayset(await west.api.savePlayset());
  await settled(north);
  expect(await north.services.album()).toMatchObject({ used: 40, pictures: [], strays: [] });
});

test("a Gamemaster can delete another's picture that nothing uses, but is not shown it", async () => {
  const { gm, north, east } = await underWay();
  const id = (await add(north, "Forgotten")).slice(4);
  expect(await gm.services.album()).toMatchObject({ pictures: [], strays: [id] });
  expect(await east.services.album()).toMatchObject({ pictures: [], strays: [] });
});

test("an export has the pictures of earlier scenes, and none that was taken back", async () => {
  const { north, east, west } = await underWay();
  await play(west, { type: "pictureScene", picture: await add(west, "Gate") });
  for (const mark of ["Kept", "Undone"])
    await play(north, { type: "addMoment", text: mark, picture: await add(north, mark) });
  await play(north, { type: "undo" }, { type: "addMoment", text: "Oops.", picture: await add(north, "Removed") });
  await play(north, { type: "rewordMoment", moment: north.table.scene.moments.at(-1).id, text: "" });
  await play(west, { type: "nextScene" }, { type: "endSession" });
  const { pictures } = JSON.parse(await east.api.exportTable());
  expect(Object.values(pictures)).toEqual([image("Gate"), image("Kept")]);
});

test("the journal that a restore has replaced can be deleted, with no picture lost or brought back", async () => {
  const { gm, north, west } = await underWay();
  const [kept, deleted] = [await add(north, "Kept"), await add(north, "Deleted")];
  for (const picture of [kept, deleted]) await play(north, { type: "addMoment", text: picture, picture });
  const [saved, [replaced]] = [await gm.api.exportTable(), gm.ports.journals.list()];
  await north.services.removePicture(deleted.slice(4));
  await restore(gm, saved);
  expect((await north.services.album()).used).toBe(40);
  await replaced.delete();
  await settled(gm);
  expect(seen(west, kept)).toBe(image("Kept"));
  await restore(gm, saved);
  expect(seen(west, deleted)).toBeUndefined();
});

test("a recovery copy knows which pictures are in files, and which were deleted", async () => {
  const { gm, north } = await underWay();
  const [moved, deleted] = [await add(north, "Moved"), await add(north, "Deleted")];
  for (const picture of [moved, deleted]) await play(north, { type: "addMoment", text: picture, picture });
  const [saved, [journal]] = [await gm.api.exportTable(), gm.ports.journals.list()];
  await journal.updatePicture(journal.pictures()[0].page, { data: "", file: "worlds/ours/moved.webp" });
  await gm.services.removePicture(deleted.slice(4));
  await journal.delete();
  await settled(gm);
  const plan = await (await gm.services.sources())[0].plan();
  await plan.apply({ users: plan.users, keep: {} }, () => undefined);
  await restore(gm, saved);
  expect([seen(north, moved), seen(north, deleted)]).toEqual(["worlds/ours/moved.webp", undefined]);
});

test("a restore that cannot store a picture says so, and has restored the characters", async () => {
  const { gm, north } = await underWay();
  await play(north, { type: "addMoment", text: "A map.", picture: await add(north, "Handout") });
  const { gm: host } = await openWorld({});
  const plan = await host.services.planFromFile(new File([await gm.api.exportTable()], "export.json"));
  const adding = vi.spyOn(Object.getPrototypeOf(host.ports.journals.list()[0]), "addPicture");
  adding.mockRejectedValue(new Error("The disk is full."));
  await plan.apply({ users: plan.users, keep: {} }, () => undefined);
  adding.mockRestore();
  expect(told(host).at(-1)).toContain("The disk is full.");
  expect(host.ports.actors.list().map(({ name }) => name)).toContain("Odile");
});

test("the same picture is stored once, and one that does not fit is refused with the reason", async () => {
  const { north } = await underWay();
  const most = PICTURE_LIMITS.total / LONGEST_PICTURE;
  for (let i = 0; i < most; i++) await add(north, `N${i}x`, LONGEST_PICTURE);
  expect(await add(north, "N0x", LONGEST_PICTURE)).toMatch(/^own:/);
  expect((await north.services.album()).used).toBe(PICTURE_LIMITS.total);
  expect(await add(north, "OneMore")).toBeUndefined();
  expect(told(north).at(-1)).toMatch(/no room.*20 MB/);
});

test("an export whose picture could run a script is refused", async () => {
  const { gm, north } = await underWay();
  await play(north, { type: "addMoment", text: "A map.", picture: await add(north, "Handout") });
  const text = (await gm.api.exportTable()).replace("data:image/webp", "data:image/svg+xml");
  expect(await gm.services.planFromFile(new File([text], "export.json"))).toBeUndefined();
  expect(told(gm).at(-1)).toContain("pictures.");
});

test("each client plays the scene's track, until the scene ends or it is taken back", async () => {
  const { north, west } = await underWay();
  const track = "Playlist.a.PlaylistSound.b";
  expect(await attempt(north, { type: "setTrack", track })).toBe("notNarrator");
  await play(west, { type: "setTrack", track });
  const second = north.openTab();
  await settled(second);
  expect([north.tab.track, second.tab.track]).toEqual([track, track]);
  await play(west, { type: "nextScene" });
  expect(north.tab.track).toBeUndefined();
  await play(west, { type: "undo" });
  expect(north.tab.track).toBe(track);
});
