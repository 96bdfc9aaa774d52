// @vitest-environment happy-dom
import * as v from "valibot";
import { expect, test } from "vitest";
import { directoryOf } from "../../../src/client/directory.ts";
import { storiesOf } from "../../../src/client/history/stories.ts";
import { byId } from "../../../src/rules/core/lists.ts";
import { sheetOf } from "../../../src/rules/cast/records.ts";
import { can } from "../../../src/rules/core/can.ts";
import { Table } from "../../../src/rules/core/state.ts";
import { linksAt } from "../../../src/ui/world/ties.ts";
import { become, book, elsewhere, onSheet, preparationOf, viewOf } from "../support/identity.ts";
import { Random } from "../support/random.ts";
import { attempt, openWorld, play, restore, settled } from "../support/world.ts";

/** There are few names, so that namesakes come up. */
const NAMES = ["Vane", "Raven", "Tock", "Odile", "Lise Voss", "Ship’s Bell", "Old Tom", "Wren", "Mara", "Pip"];
const SEEDS = Number(process.env.IDENTITY_SEEDS ?? 6);

/** Plays a campaign in which characters, names and seats keep changing. Moves that the rules refuse are part of it. */
async function randomCampaign(seed: number, steps: number) {
  const random = new Random(seed);
  const { world, gm, players } = await openWorld({ seeds: { dice: seed, ids: seed } });
  for (const [i, player] of players.entries()) {
    if (random.chance(0.8)) await become(player, NAMES[i]);
    await play(player, { type: "sit" });
  }
  await play(players[0], { type: "moveChair" });
  const name = () => random.pick(NAMES);
  const prose = () => `Line ${random.int(0, 999)} is about @${name()} and @${name()}.`;
  const narrator = () => players.find(({ view }) => view.own === gm.table.narrator) ?? gm;
  const someone = () => random.pick(directoryOf(gm.view).all) ?? { id: "nobody", name: "Nobody" };
  const kind = () => random.pick(["person", "person", "place", "thing"]);
  const narrate = (command) => attempt(narrator(), command);

  const moves = {
    speak: (player) => attempt(player, { type: "addMoment", text: prose() }),
    addLater: (player) =>
      attempt(player, { type: "addToScene", session: random.int(1, gm.table.session.number), scene: 1, text: prose() }),
    noteSession: (player) =>
      attempt(player, { type: "noteSession", session: random.int(1, gm.table.session.number), summary: prose() }),
    voice: () =>
      attempt(narrator(), { type: "addMoment", text: prose(), voice: random.pick(gm.table.scene.elements) ?? "none" }),
    async rewordPast(player) {
      const { scenes } = await storiesOf(player).read(random.int(1, gm.table.session.number));
      const written = scenes.flatMap(({ lines }) => lines).filter((line) => line.kind === "words");
      const line = random.pick(written.filter(({ id }) => !byId(gm.table.scene.moments, id)));
      const writer = players.find(({ view }) => view.own === line?.seat);
      return (await writer?.api.submit({ type: "rewordMoment", moment: line.id, text: prose() }))?.status;
    },
    make: (player) => become(player, name(), { want: prose(), bonds: prose() }, `Trait ${random.int(0, 99)}`),
    rename: (player) => onSheet(player, (actions) => actions.change({ name: name() })),
    die: (player) => onSheet(player, (actions) => actions.retire(random.pick(["dead", "retired"]), random.chance(0.5))),
    another: (player) => onSheet(player, (actions) => actions.startAnother()),
    again: (player) =>
      onSheet(player, (actions, { others }) => others?.length && actions.playOther(random.pick(others).id)),
    async takeOver(player) {
      const { id, name } = random.pick(gm.table.elements) ?? someone();
      await onSheet(player, (actions) => actions.change({ name }));
      return onSheet(player, (actions) => actions.takeOver(id));
    },
    leave: (player) => attempt(player, { type: "leave" }),
    sit: (player) => attempt(player, { type: "sit" }),
    bringInPlayed: () => narrate({ type: "establish", id: someone().id, name: name() }),
    undo: () => attempt(gm, { type: "undo" }),
    establish: () => narrate({ type: "establish", name: name(), kind: kind(), note: prose() }),
    linkActor() {
      const called = name();
      const id = world.addActor({ fields: { name: called, type: "npc" }, ownership: { default: 2 } });
      return narrate({ type: "establish", id, name: called, kind: "person" });
    },
    revise: () => narrate({ type: "revise", element: someone().id, change: { name: name() } }),
    forget: () => narrate({ type: "forget", element: someone().id }),
    wound: () =>
      narrate({ type: "inflict", name: "Cut", rating: 1, bearer: (({ id, name }) => ({ id, name }))(someone()) }),
    tie: (player) => attempt(player, { type: "tie", from: someone().id, to: someone().id, text: "owes" }),
    prepare: (player) =>
      attempt(random.pick([player, gm]), {
        type: "prepare",
        kind: random.pick(["note", kind()]),
        name: name(),
        text: prose(),
      }),
    secret: (player) => attempt(player, { type: "keepSecret", about: someone().id, text: prose() }),
    reveal: () => narrate({ type: "revealPrepared", item: random.pick(preparationOf(narrator()))?.id ?? "none" }),
    scene: () => narrate({ type: "nextScene", title: `Near @${name()}` }),
    session: () => narrate({ type: "startSession" }),
    async renameUser({ view }) {
      world.updateUser(view.sender.user, { name: `Renamed ${random.int(0, 999)}` });
      await world.settled();
    },
    async handOn(player) {
      const { own: seat, sender } = player.view;
      if (!gm.table.seats.some(({ id }) => id === seat)) return undefined;
      player.disconnect();
      world.removeUser(sender.user);
      const user = world.addUser(`Newcomer ${random.int(0, 999)}`);
      await world.settled();
      players[players.indexOf(player)] = world.join(user);
      await gm.services.giveSeat(seat, user);
      await settled(gm);
      // A later undo that took the seat back would leave its new player outside the campaign.
      await attempt(gm, { type: "startSession" });
      return "done";
    },
  };
  const done = new Set<string>();
  for (let i = 0; i < steps; i++) {
    const [move, make] = random.pick(Object.entries(moves));
    const outcome = await make(random.pick(players));
    if (outcome === "done" || outcome === true) done.add(move);
    await world.settled();
    const { characters, elements } = gm.table;
    const ids = [...characters, ...elements].map(({ id }) => id);
    const sheets = [...characters, ...elements].flatMap((record) => sheetOf(record) ?? []);
    expect([ids.length, sheets.length], `after ${move}`).toEqual([new Set(ids).size, new Set(sheets).size]);
    expect(v.safeParse(Table, gm.table).issues, `after ${move}`).toBeUndefined();
    // The browsers have nothing left to send by themselves, or they would go on for ever.
    expect(can(gm.table, { type: "keepUp" }, gm.view.sender), `after ${move}`).toBe(false);
  }
  return { world, gm, players, done };
}

/** Says who is who, in ids that must be the same in every world. */
function castOf({ view, table }) {
  return {
    cast: directoryOf(view)
      .all.map(({ id, name, status }) => [id, name, status])
      .sort(),
    map: linksAt(view)
      .map(({ from, to, text }) => [from, to, text])
      .sort(),
    wounds: table.wounds.map(({ bearer }) => bearer.id),
    moments: table.scene.moments,
  };
}

const doneInAll = new Set<string>();

test.each(Array.from({ length: SEEDS }, (_, i) => i + 1))(
  "random campaign %i has the same book, cast and preparation in another world, and in its own",
  async (seed) => {
    const { gm, players, done } = await randomCampaign(seed, 80);
    for (const move of done) doneInAll.add(move);
    const seated = players.filter(({ view }) => gm.table.seats.some(({ id, left }) => id === view.own && !left));
    const seats = seated.map(({ view }) => view.own);
    const stateOf = async (host, clients) => ({
      book: await book(host),
      ...castOf(host),
      preparation: [host, ...clients].map(preparationOf),
      sheets: await Promise.all(clients.map(async (client) => (await viewOf(client)).traits.map(({ name }) => name))),
    });
    const before = await stateOf(gm, seated);
    const text = await gm.api.exportTable();

    const other = await elsewhere(text);
    expect(await stateOf(other.gm, seats.map(other.playerAt))).toEqual(before);

    // A second move shows that the bindings of a restored table can themselves be saved and bound again.
    const third = await elsewhere(await other.gm.api.exportTable());
    expect(await stateOf(third.gm, seats.map(third.playerAt))).toEqual(before);

    await onSheet(seated[0], (actions) => actions.change({ name: "Changed since" }));
    // By default a sheet that was bare when it was saved does not replace one that has been written on since.
    await restore(gm, text, { keep: Object.fromEntries(JSON.parse(text).characters.map(({ id }) => [id, false])) });
    await settled(gm);
    expect(await stateOf(gm, seated)).toEqual(before);
  },
);

test("the campaigns did everything that they are meant to", () => {
  expect([...doneInAll]).toEqual(
    expect.arrayContaining(
      "make rename die another again takeOver undo establish linkActor revise forget wound tie prepare secret reveal scene session handOn addLater noteSession voice rewordPast".split(
        " ",
      ),
    ),
  );
});
