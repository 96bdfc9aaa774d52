// @vitest-environment happy-dom
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Stories, storiesOf } from "../../../src/client/history/stories.ts";
import { become, book, dies, elsewhere, onSheet, underWay } from "../support/identity.ts";
import { plausiblePlay } from "../support/player.ts";
import { Random } from "../support/random.ts";
import { scrubbed, strike } from "../support/strikes.ts";
import { attempt, play, settled } from "../support/world.ts";

const say = (text: string) => ({ type: "addMoment", text }) as const;
const add = (text: string, after?: string) => ({ type: "addToScene", session: 1, scene: 1, text, after }) as const;
const wordsOf = async (client, session = 1) =>
  (await client.api.story({ session })).filter(({ kind }) => kind === "words");
const shown = async (client) => (await wordsOf(client)).map(({ text, remarks }) => [text, ...remarks].join(" | "));

async function reword(client, moment: unknown, text: unknown, { as, ...more }: Record<string, unknown> = {}) {
  const outcome = await client.api.submit({ type: "rewordMoment", moment, text, ...more }, as ? { as } : {});
  await settled(client);
  return outcome.refusal?.code ?? outcome.status;
}

async function archived({ world, gm }) {
  await expect
    .poll(async () => (await settled(gm), world.data.journals.some((each) => each.archived && each.pages.length)), {
      timeout: 10_000,
    })
    .toBe(true);
  await world.settled();
}

/** Session 1 has two lines and a question, and has gone to the archive. */
async function later() {
  const opened = await underWay();
  const { north, east, west } = opened;
  await play(north, say("I knok."));
  await play(east, say("I wait."));
  await play(north, { type: "ask", attempt: "Slip past" });
  await play(west, { type: "narrate", prevails: 0 }, { type: "startSession" }, { type: "startSession" });
  await archived(opened);
  const [knock, wait] = (await wordsOf(north)).map(({ id }) => id);
  return { ...opened, knock, wait };
}

test("only a line's writer can reword it in the archive, nobody can change a result, and bad input changes nothing", async () => {
  const { north, east, west, gm, knock } = await later();
  const card = (await north.api.story({ session: 1 })).find(({ kind }) => kind === "card");
  const before = await book(north);
  for (const client of [east, west, gm]) expect(await reword(client, knock, "Mine")).toBe("notYourMoment");
  expect(await reword(north, card.id, "I win")).toBe("notWords");
  expect(await reword(north, "nothing", "Words")).toBe("gone");
  expect(await reword(north, knock, "Words", { was: "Other words" })).toBe("edited");
  for (const [moment, text] of [
    [knock, 5],
    [null, "Words"],
    [knock, "x".repeat(100_000)],
  ])
    expect(await reword(north, moment, text)).not.toBe("done");
  for (const session of [0, 4, 1.5, "1", null])
    await expect(north.api.story({ session })).rejects.toThrow(/from 1 to 3/);
  await expect(north.api.search(5)).rejects.toThrow(/must be a string/);
  expect(await north.api.search(" ")).toEqual([]);
  expect(await attempt(north, { ...add("Words"), session: 4 })).toBe("badNumber");
  expect(await book(north)).toBe(before);

  expect(await reword(north, knock, "I knock.")).toBe("done");
  expect(await east.api.search("knock")).toMatchObject([{ id: knock, text: "Odile: I knock.", session: 1 }]);
  expect(await east.api.search("knok")).toEqual([]);
  await play(north, { type: "undo" });
  expect(await book(east)).toBe(before);
});

test("a false account of a line changes nothing in the story", async () => {
  const { north, east, knock, wait } = await later();
  const before = await shown(north);
  const [seat, other] = [east.view.own, north.view.own];
  const written = { id: knock, session: 1, text: "I knok." };
  await attempt(east, { type: "rewordMoment", moment: knock, text: "Mine", written: { ...written, seat } });
  const kept = { ...written, id: wait, seat, keeper: other };
  await attempt(north, { type: "rewordMoment", moment: wait, text: "", written: kept });
  expect(await shown(north)).toEqual(before);
});

test("amendments outlast a renaming, a death and a restore, and name a stand-in", async () => {
  const { north, east, gm, knock, wait } = await later();
  await play(east, add("A dog barks.", knock));
  await onSheet(north, (actions) => actions.change({ name: "Odette" }));
  await dies(north);
  await become(north, "Wren");
  expect(await reword(north, knock, "I knock.")).toBe("done");
  expect(await reword(gm, wait, "I run.", { as: east.view.sender.user })).toBe("done");
  const lines = await shown(east);
  expect(lines).toMatchInlineSnapshot(`
    [
      "Odile: I knock. | Edited.",
      "A dog barks. | Added later by East.",
      "Pip: I run. | Gamemaster acted for East. | Edited.",
    ]
  `);
  const other = await elsewhere(await gm.api.exportTable());
  expect(await shown(other.gm)).toEqual(lines);
  expect(await reword(other.playerAt(north.view.own), knock, "")).toBe("done");
  expect(await shown(other.gm)).toEqual(lines.slice(1));
});

test("a Gamemaster with no seat is still named in another world, as a stand-in and for a roll taken back", async () => {
  const { gm, north, east } = await underWay();
  await attempt(gm, say("I wait."), east.view.own);
  await play(north, { type: "ask" }, { type: "callFortune" }, { type: "rollFortune" });
  await play(gm, { type: "undo" });
  const other = await elsewhere(await gm.api.exportTable());
  expect(await book(other.gm)).toMatch(/Gamemaster acted for East[^]*Gamemaster took back a roll/);
});

test("of two tabs that reword one line, the second is told, and overwrites nothing", async () => {
  const { world, north, knock } = await later();
  const second = north.openTab();
  await world.settled();
  const outcomes = await Promise.all(
    [north, second].map((tab, i) => reword(tab, knock, `Take ${i}`, { was: "I knok." })),
  );
  expect(outcomes.toSorted()).toEqual(["done", "edited"]);
  expect((await wordsOf(second))[0].text).toBe(`Odile: Take ${outcomes.indexOf("done")}`);
});

test("a strike reaches a reworded line, an added line and a summary, and spares a twin that is not ticked", async () => {
  const { north, east, south, gm, knock } = await later();
  await reword(north, knock, "A spider knocks.");
  await play(east, add("A spider waits."), { type: "noteSession", session: 1, summary: "The spider" });
  await play(south, add("A moth waits."));
  await play(east, add("A moth waits."));
  await strike(south, "spider");
  const twins = await south.services.findPassages("moth");
  expect(twins).toHaveLength(2);
  await south.services.strike("moth", [twins[0].id], () => undefined);
  await scrubbed(south);
  expect(await gm.api.search("spider")).toEqual([]);
  expect(await gm.api.search("moth")).toHaveLength(1);
  expect(await reword(north, knock, "A cat knocks.", { was: "A ███ knocks." })).toBe("done");
  await play(north, { type: "undo" });
  expect((await book(gm)) + (await gm.api.exportTable())).not.toContain("spider");
});

test("the story that is kept up through undos, new chapters and the archive is the one that is read afresh", async () => {
  const opened = await underWay();
  const { gm, north, players } = opened;
  const random = new Random(3);
  const seats = players.map(({ view }) => view.own);
  const kept = storiesOf(north);
  for (let i = 1; i <= 120; i++) {
    const { user, command } = plausiblePlay(gm.table, random, 0, seats);
    const player = players.find(({ view }) => view.own === user) ?? gm;
    if (i % 40 === 20) {
      // An open card would hold the session up.
      while (gm.table.conflict ?? gm.table.question ?? gm.table.flow) await play(gm, { type: "undo" });
      await play(opened.west, { type: "startSession" });
    } else if (random.chance(0.1)) await attempt(gm, { type: "undo" });
    else await attempt(player, random.chance(0.3) ? say(`Line ${i}`) : command);
    const { number } = north.table.session;
    kept.peek(number);
    if (i === 120) await archived(opened);
    if (i % 20) continue;
    const fresh = new Stories(north);
    for (let session = 1; session <= number; session++)
      expect(await kept.read(session)).toEqual(await fresh.read(session));
  }
  expect(north.table.session.number).toBeGreaterThan(2);
});

test.each([1, 2])("a campaign of format %i can be read, searched and reworded", async (format) => {
  const name = format === 1 ? "export" : "cast-export";
  const { gm, players } = await elsewhere(readFileSync(`tests/fixtures/format-${format}/${name}.json`, "utf8"));
  const lines = await gm.api.story({ session: 1 });
  expect(new Set(lines.map(({ id }) => id)).size).toBe(lines.length);
  const { scenes } = await storiesOf(gm).read(1);
  const line = scenes.flatMap((scene) => scene.lines).find(({ kind }) => kind === "words");
  expect((await gm.api.search(lines.find(({ id }) => id === line.id).text)).map(({ id }) => id)).toContain(line.id);
  const writer = players.find(({ view }) => view.own === line.seat);
  expect(await reword(writer, line.id, "Quince jelly")).toBe("done");
  expect(await gm.api.search("quince")).toMatchObject([{ id: line.id, session: 1 }]);
  expect((await gm.api.story({ session: 1 })).map(({ id }) => id)).toEqual(lines.map(({ id }) => id));
});

test("a search that has read ahead finds the story as it now stands", async () => {
  const { north, west } = await underWay();
  await play(north, say("I knok."));
  const found = async (words: string) => (await north.api.search(words)).map(({ text }) => text);
  const names = { "Item.key": "Brass key" };
  north.ports.screen.documentName = (uuid) => names[uuid];
  await play(west, say("Ask @Vane now."), say("Take @UUID[Item.key] along."));
  await north.services.readAhead(true, new AbortController().signal);
  expect([await found("knok"), await found("ask now"), await found("along")]).toEqual([
    ["Odile: I knok."],
    ["Ask @Vane now."],
    ["Take Brass key along."],
  ]);

  await reword(north, (await wordsOf(north))[0].id, "I knock.");
  await play(west, { type: "establish", name: "Vane" });
  expect([await found("knok"), await found("knock"), await found("ask now")]).toEqual([
    [],
    ["Odile: I knock."],
    ["Ask Vane now."],
  ]);
  await found("brass");
  delete names["Item.key"];
  expect(await found("brass")).toEqual([]);
});

test("reading ahead leaves the archive alone unless it is asked for", async () => {
  const { north } = await later();
  const fresh = await north.reload();
  const isRead = async (withArchive: boolean) => {
    await fresh.services.readAhead(withArchive, new AbortController().signal);
    return fresh.services.stories.peek(1).isWhole;
  };
  expect([await isRead(false), await isRead(true)]).toEqual([false, true]);
});
