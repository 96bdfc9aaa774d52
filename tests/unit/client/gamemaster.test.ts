// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { actorOf, newWorld, openWorld, play, restore, seatedWorld } from "../support/world.ts";
import { strike } from "../support/strikes.ts";

test("two Gamemasters who arrive together make one table, and one character for each player", async () => {
  const world = newWorld({ delay: 2 });
  const north = world.join(world.addUser("North"));
  expect(north.view.status).toBe("unset");
  const gms = ["One", "Two"].map((name) => world.join(world.addUser(name, { gamemaster: true })));
  await Promise.all(gms.map(({ started }) => started));
  await world.settled();
  expect([north.view.status, world.data.journals.length, world.data.actors.length]).toEqual(["ready", 1, 1]);
  expect(actorOf(north)).toMatchObject({ name: "North", isOwner: true, portrait: undefined });
});

test("a user who is deleted and made again gets their character back", async () => {
  const { world, north } = await seatedWorld();
  north.disconnect();
  world.removeUser(north.view.sender.user);
  const again = world.join(world.addUser("North"));
  await world.settled();
  expect(actorOf(again)).toMatchObject({ name: "Odile", isOwner: true });
});

test("a seat that a restore left vacant is given later, with its character", async () => {
  const other = await openWorld({ names: ["East", "South", "West", "Newcomer"] });
  const { gm, north } = await seatedWorld();
  await restore(other.gm, await gm.api.exportTable());
  const newcomer = other.players[3];
  expect(other.gm.services.characterAt(north.view.sender.user)).toBe("Odile");
  await other.gm.services.giveSeat(north.view.sender.user, newcomer.view.sender.user);
  await other.world.settled();
  expect([actorOf(newcomer).name, newcomer.table.seats[0].name]).toEqual(["Odile", "Newcomer"]);
});

test("closed chapters go to the archive, where a player's book still finds them and a strike still reaches", async () => {
  const { world, gm, north, west } = await seatedWorld();
  await play(west, { type: "addMoment", text: "The spider bites" }, { type: "startSession" });
  await vi.waitFor(() => expect(gm.ports.journals.list()[0].pages()).toHaveLength(1), 10_000);
  expect(await north.api.book("md")).toContain("The spider bites");

  await strike(north, "spider");
  await vi.waitFor(() => expect(JSON.stringify(world.data)).not.toContain("spider"), 10_000);
});

test("with no Gamemaster on, a player packs old chapters, and the book is the same", async () => {
  const { gm, players, north, west } = await seatedWorld();
  gm.disconnect();
  await play(west, { type: "addMoment", text: "The tide turns" }, { type: "startSession" });
  await play(
    players.find(({ view }) => view.sender.user === north.table.narrator),
    { type: "startSession" },
  );
  const book = await north.api.book("md");
  const first = () =>
    north.ports.journals
      .list()[0]
      .pages()
      .filter(({ number }) => number === 1);
  await vi.waitFor(() => expect(first().map(({ packed }) => Boolean(packed))).toEqual([true]), 10_000);
  expect(await north.api.book("md")).toBe(book);
  expect(book).toContain("The tide turns");
});

test("a deleted table is restored from the copy that a browser kept", async () => {
  const { world, gm, north } = await seatedWorld();
  await play(north, { type: "request", text: "A rope" });
  await north.ports.journals.list()[0].delete();
  await world.settled();
  expect(gm.view.status).toBe("lost");
  const [copy] = await gm.services.sources();
  const plan = await copy.plan();
  expect(await plan.apply({ users: plan.users, keep: {} }, () => undefined)).toBe(true);
  await world.settled();
  expect([north.view.status, north.table.requests[0].text]).toEqual(["ready", "A rope"]);
});

test("a character that was made just before a reload is assigned afterwards", async () => {
  const world = newWorld();
  const user = world.addUser("North");
  const fields = { name: "North", type: "character" };
  const uuid = world.addActor({ fields, items: {}, ownership: { [user]: 3 }, flags: { madeFor: user } });
  const gm = world.join(world.addUser("Gamemaster", { gamemaster: true }));
  await gm.started;
  expect(gm.ports.users.list().find(({ id }) => id === user).character).toBe(uuid);
  expect(gm.ports.actors.list()).toHaveLength(1);
});
