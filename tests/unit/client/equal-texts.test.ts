// @vitest-environment happy-dom
import { describe, expect, test } from "vitest";
import { shownMessage } from "../../../src/client/safety/messages.ts";
import { packed } from "../../../src/log/storage/packing.ts";
import { hashOf } from "../../../src/rules/safety/struck.ts";
import { fixture, worldOf } from "../support/fixtures.ts";
import { become, book, dies, elsewhere, onSheet, underWay, viewOf } from "../support/identity.ts";
import { Random } from "../support/random.ts";
import { scrubbed, strike } from "../support/strikes.ts";
import { actorOf, attempt, chatOf, openWorld, play, restore, traitOf } from "../support/world.ts";

const names = (list) => list.map(({ name }) => name);
const notes = ({ table }) => table.elements.map(({ note }) => note);
const idsFor = async (client, words) => (await client.services.findPassages(words)).map(({ id }) => id);
const whereFor = async (client, words) => (await client.services.findPassages(words)).map(({ where }) => where);

async function strikeIds(client, words: string, ids: string[]) {
  expect(await client.services.strike(words, ids, () => undefined)).toBe(true);
  await scrubbed(client);
}

const strikeNth = async (client, words: string, nth: number) =>
  strikeIds(client, words, [(await idsFor(client, words))[nth]]);

async function agree({ north, west }, text = "") {
  await play(north, { type: "proposeEnding", ending: "agreed", text });
  if (north.table.conflict) await play(west, { type: "proposeEnding", ending: "agreed" });
}

const inChat = (client) =>
  chatOf(client)
    .join()
    .match(/spider|███/g);

describe("of two equal texts, one is struck alone:", () => {
  test("the notes of two elements, with the earlier wordings of that note", async () => {
    const { west, world } = await underWay();
    for (const name of ["Well", "Barn"]) await play(west, { type: "establish", name, kind: "place", note: "A spider" });
    const element = west.table.elements[0].id;
    await play(west, { type: "startSession" });
    for (const note of ["Dry", "A spider"]) await play(west, { type: "revise", element, change: { note } });
    expect(await whereFor(west, "spider")).toEqual([
      ["The story, about Well (Place)"],
      ["The story, about Barn (Place)"],
    ]);
    await strikeNth(west, "spider", 0);
    expect(notes(west)).toEqual(["A ███", "A spider"]);
    await play(west, { type: "undo" }, { type: "undo" });
    expect(notes(west.reload())).toEqual(["A ███", "A spider"]);
    expect(JSON.stringify(world.data)).not.toMatch(/Well[^}]*spider/);
  });

  test("the notes and the ready characters that one playset brought", async () => {
    const { west } = await underWay();
    const elements = "## Elements\n\n### Well\n\nA spider\n\n### Barn\n\nA spider";
    const characters = "## Characters\n\n### Ann\n\nConcept: A spider\n\n### Bo\n\nConcept: A spider";
    await west.api.bringPlayset(`# Webs\n\n${elements}\n\n${characters}`);
    const ids = await idsFor(west, "spider");
    await strikeIds(west, "spider", [ids[1], ids[2]]);
    const { table } = west.reload();
    expect([ids.length, table.setting.characters.map(({ concept }) => concept), notes({ table })]).toEqual([
      4,
      ["A spider", "A ███"],
      ["A ███", "A spider"],
    ]);
  });

  test.each([0, 1])("the intention of side %i, also on the finished card", async (side) => {
    const opened = await underWay();
    const { north, west } = opened;
    await play(north, { type: "openConflict", intention: "A spider" });
    await play(west, { type: "intend", text: "A spider" });
    await agree(opened);
    expect(await whereFor(west, "spider")).toEqual([
      ["Written by North in session 1, scene 1", "The chat"],
      ["Written by West in session 1, scene 1", "The chat"],
    ]);
    await strikeNth(west, "spider", side);
    const left = side ? ["spider", "███"] : ["███", "spider"];
    expect([
      inChat(west),
      west.ports.chat
        .messages()
        .at(-1)
        .record.match(/spider|███/g),
    ]).toEqual([left, left]);
    await play(west, { type: "undo" });
    expect(west.table.conflict.members.map(({ intention }) => intention.slice(2))).toEqual(left);
  });

  test("a trait on one of two sheets, with its cite, and not in a move that waits to cite the other", async () => {
    const { north, east, west } = await underWay();
    await play(north, { type: "cite", traits: [traitOf(north, "Sailor")] });
    const trait = traitOf(east, "Sailor");
    east.disconnect();
    void east.submit({ type: "cite", traits: [trait] });
    expect(await whereFor(west, "Sailor")).toEqual(
      ["Odile", "Pip", "Mara"].map((name) => [`The story, about ${name} (Person)`, `The sheet of ${name}`]),
    );
    await strikeNth(west, "Sailor", 0);
    const back = east.reload();
    await scrubbed(back);
    expect([names((await viewOf(north)).traits), names((await viewOf(back)).traits)]).toEqual([["███"], ["Sailor"]]);
    expect(west.table.conflict.members.flatMap(({ cites }) => names(cites))).toEqual(["███", "Sailor"]);
  });

  test.each([0, 1, 2, 3])(
    "a name, a concept and a trait on one sheet, and a dead character's trait (%i)",
    async (nth) => {
      const { north, west } = await underWay();
      await become(north, "Odile", {}, "Spider");
      await play(west, { type: "nextScene" });
      await dies(north);
      await become(north, "Spider", { concept: "Spider" }, "Spider");
      await play(north, { type: "addMoment", text: "Hello" }, { type: "cite", traits: [traitOf(north, "Spider")] });
      expect(await idsFor(west, "Spider")).toHaveLength(4);
      await strikeNth(west, "Spider", nth);
      const { name, sheet } = actorOf(north.reload());
      const traits = names(Object.values(sheet.items)).slice(1);
      expect([name, sheet.fields["system.concept"], ...traits].sort()).toEqual(["Spider", "Spider", "Spider", "███"]);
      const { scene, conflict, characters } = west.table;
      const copies = [
        scene.moments[0].role,
        characters.find(({ status }) => status).traits[1].name,
        conflict.members[0].cites[0].name,
      ];
      expect(copies).toEqual([name, ...traits]);
    },
  );

  test("the traits of two opponents that have one id, as those of a duplicated Actor do", async () => {
    const { north, west } = await underWay();
    const traits = ["Ann", "Bo"].map((name) => ({ id: "same", name: "Spider", rating: 2, owner: { name } }));
    await play(north, { type: "openConflict" });
    await play(west, { type: "cite", traits });
    await strikeNth(west, "Spider", 1);
    const left = [west.table.elements.flatMap((each) => each.traits), west.table.conflict.members[1].cites];
    expect(left.map(names)).toEqual(Array(2).fill(["Spider", "███"]));
  });

  test.each([0, 1])("an intention and a line on one card (%i)", async (nth) => {
    const opened = await underWay();
    await play(opened.north, { type: "openConflict", intention: "A spider" });
    await play(opened.west, { type: "withdraw" });
    await agree(opened, "A spider");
    await strikeNth(opened.west, "spider", nth);
    const { about, boxes } = JSON.parse(opened.west.ports.chat.messages().at(-1).record);
    expect([boxes[0].parts[0].says, about]).toEqual(nth ? ["A spider", "A ███"] : ["A ███", "A spider"]);
  });

  test("an element, and not the card of a line that has its name", async () => {
    const opened = await underWay();
    const { north, west } = opened;
    await play(west, { type: "establish", name: "A spider" });
    await play(north, { type: "addMoment", text: "A spider" }, { type: "undo" });
    await strikeNth(west, "spider", 0);
    expect([names(west.table.elements), inChat(west)]).toEqual([["A ███"], ["spider"]]);
  });

  test("an element, and not the name of a player whose character has none", async () => {
    const { north, west, players } = await openWorld();
    for (const player of players) await play(player, { type: "sit" });
    await play(west, { type: "setHouse", house: { rotation: "fixed" } }, { type: "startSession" });
    const { id, name } = north.view.players.get(north.view.own).character;
    await play(west, { type: "inflict", name: "Bruised", rating: 1, bearer: { id, name } });
    await play(north, { type: "addMoment", text: "Ow" });
    await play(west, { type: "establish", name: "North", kind: "place" });
    await strike(west, "North");
    const { elements, wounds, scene } = west.reload().table;
    expect([names(elements), wounds[0].bearer.name, scene.moments[0].role]).toEqual([["███"], "North", "North"]);
  });
});

test("a strike of format 2, which has no scope, still reaches every equal text", async () => {
  const { west } = await underWay();
  for (const name of ["Well", "Barn"]) await play(west, { type: "establish", name, note: "Sailor" });
  await play(west, { type: "addMoment", text: "Sailor" }, { type: "prepare", kind: "note", text: "Sailor" });
  await play(west, { type: "strikeText", passages: [{ hash: hashOf("Sailor"), length: 6, spans: [[0, 6]] }] });
  await scrubbed(west);
  expect(JSON.stringify([west.reload().table, west.ports.actors.list().map(({ sheet }) => sheet)])).not.toContain(
    "Sailor",
  );
});

test.each([
  [1, "campaign"],
  [2, "story"],
  [2, "cast"],
])("in the format %i %s, every other passage is struck and the rest stay", async (format, name) => {
  const world = worldOf(fixture(format, name).stored.documents);
  const west = world.join("userWest".padEnd(16, "0"));
  await world.settled();
  const found = (await west.services.findPassages("the")).filter(({ isPartial }) => !isPartial);
  const ids = found.map(({ id }) => id);
  expect(ids.length).toBeGreaterThan(2);
  const ticked = ids.filter((_, i) => i % 2);
  await strikeIds(west, "the", ticked);
  expect((await idsFor(west.reload(), "the")).filter((id) => ids.includes(id))).toEqual(ids.filter((_, i) => !(i % 2)));
});

test("in format 2, a character's name and trait are one passage with their lines and the element that copied them", async () => {
  const world = worldOf(fixture(2, "cast").stored.documents);
  const west = world.join("userWest".padEnd(16, "0"));
  await world.settled();
  const holding = async (words: string) =>
    (await west.services.findPassages(words)).flatMap(({ shown, where }) => (shown === words ? where.join() : []));
  expect(await holding("Doctor Amara Quill")).toHaveLength(1);
  expect((await holding("Duellist")).filter((where) => where.includes("Odile"))).toHaveLength(1);
});

test("an opening scene, and a question that is raised to a conflict, are each one passage with their copies", async () => {
  const { gm, north, west } = await underWay();
  await play(gm, { type: "setHouse", house: { rulesets: ["orbit", "fortune"] } });
  await west.api.bringPlayset("# Webs\n\n## Scenes\n\n### The gate\n\nA moth");
  await play(west, { type: "openScene", name: "The gate" });
  await play(north, { type: "ask", attempt: "A spider" }, { type: "raise" });
  expect([(await idsFor(west, "moth")).length, (await idsFor(west, "spider")).length]).toEqual([1, 1]);
});

test("a thread or a clock, and an answer that repeats its words, are two passages", async () => {
  const { west } = await underWay();
  await play(west, { type: "openThread", text: "A moth" }, { type: "addClock", name: "A spider", size: 2 });
  await play(west, { type: "resolveThread", thread: west.table.threads[0].id, answer: "A moth" });
  await play(west, { type: "closeClock", clock: west.table.clocks[0].id, text: "A spider" });
  for (const words of ["moth", "spider"]) await strikeNth(west, words, 0);
  expect(west.table.scene.moments.map(({ text }) => text)).toEqual(["A moth", "A spider"]);
});

test("a struck name leaves the cast of a prepared scene that has been played", async () => {
  const { west, world } = await underWay();
  await west.api.bringPlayset("## Elements\n### Spider\nPrepared: yes\n## Scenes\n### Noon\nCast: Spider");
  await play(west, { type: "revealPrepared", item: west.table.preparation.find(({ kind }) => kind === "scene").id });
  await strike(west, "Spider");
  expect(JSON.stringify(world.data).match(/.{20}Spider/g)).toBeNull();
});

const last = (list) => list.at(-1).id;

/** Each of these writes a text in one place, and then has the table copy it. `n` is different at each call. */
const WRITERS: Record<string, (at, text: string, n: number) => Promise<unknown>> = {
  line: ({ north }, text) => play(north, { type: "addMoment", text }),
  undoneLine: ({ east }, text) => play(east, { type: "addMoment", text }, { type: "undo" }),
  title: ({ west }, title) => play(west, { type: "nextScene", title }),
  description: ({ west }, text) => play(west, { type: "nextScene" }, { type: "describeScene", text }),
  async note({ west }, note, n) {
    await play(west, { type: "establish", name: `Place ${n}`, kind: "place", note });
    await play(west, { type: "revise", element: last(west.table.elements), change: { name: `Spot ${n}`, note } });
  },
  async name({ west }, name) {
    await play(west, { type: "establish", name, kind: "person" });
    const element = last(west.table.elements);
    await play(west, { type: "addMoment", text: "Boo", voice: element }, { type: "forget", element });
  },
  async thread({ north }, text) {
    await play(north, { type: "openThread", text });
    await play(north, { type: "resolveThread", thread: last(north.table.threads) });
  },
  async wound({ west }, name, n) {
    await play(west, { type: "inflict", name, rating: 1, bearer: { name: `Victim ${n}` } });
    if (n % 2) await play(west, { type: "heal", wound: last(west.table.wounds) });
  },
  async intention(at, intention) {
    await play(at.north, { type: "openConflict", intention });
    await agree(at);
  },
  async opponentsTrait(at, name, n) {
    await play(at.north, { type: "openConflict" });
    await play(at.west, { type: "cite", traits: [{ name, rating: 2, owner: { name: `Foe ${n}` } }] });
    await agree(at);
  },
  async sheetTrait(at, name) {
    const player = at.unused.pop();
    if (!player) return WRITERS.line(at, name, 0);
    await onSheet(player, (actions) => actions.addTraits([{ name, rating: 3, weakness: false }]));
    await play(player, { type: "cite", traits: [traitOf(player, name)] });
    return agree({ north: player, west: at.west });
  },
  async raisedQuestion(at, text) {
    await play(at.north, { type: "ask", attempt: text }, { type: "raise" });
    await agree(at);
  },
  async prepared({ west }, text, n) {
    await play(west, { type: "prepare", ...(n % 3 ? { kind: "note" } : { kind: "place", name: `Lair ${n}` }), text });
    if (n % 2) await play(west, { type: "revealPrepared", item: last(west.api.table().preparation) });
  },
  async request({ east, west }, text) {
    await play(east, { type: "request", text });
    await play(west, { type: "decline", request: last(west.table.requests) });
  },
};

/** Lists each mention of the spider, struck or not, in all that a client shows. */
async function spidersAt(client) {
  const chat = client.ports.chat.messages().map((each) => shownMessage(client, each));
  const sheets = client.ports.actors.list().map(({ sheet }) => sheet);
  const { chapters } = JSON.parse(await client.api.exportTable());
  const shown = { table: client.api.table(), book: await book(client), chat, sheets, chapters };
  return Object.entries(shown).map(
    ([part, data]) =>
      `${part}: ${
        JSON.stringify(data)
          .match(/Spider|███/g)
          ?.join() ?? ""
      }`,
  );
}

/** Plays an evening in which the nth text is `textOf(n)`, strikes some, and returns what is shown at each later stage. */
async function evening(seed: number, textOf: (n: number) => string) {
  const random = new Random(seed);
  const at = await underWay();
  const { gm, west, world } = at;
  await play(gm, { type: "setHouse", house: { rulesets: ["orbit", "fortune"] } });
  const seats = { ...at, unused: [at.north, at.east, at.south] };
  const writers = [...Object.keys(WRITERS), ...Array.from({ length: 6 }, () => random.pick(Object.keys(WRITERS)))]
    .map((name) => ({ name, lot: random.next() }))
    .sort((a, b) => a.lot - b.lot);
  const ids: string[] = [];
  for (const [n, { name }] of writers.entries()) {
    if (n === 7 || n === 14) await play(west, { type: "startSession" });
    await WRITERS[name](seats, textOf(n), n);
    const fresh = (await idsFor(west, "Spider")).filter((id) => !ids.includes(id));
    expect(fresh, `the passages that ${name} adds`).toHaveLength(1);
    ids.push(fresh[0]);
  }
  const earlier = await gm.api.exportTable();
  const ticked = ids.filter(() => random.chance(0.5));
  // Two strikes in a row must not undo each other's choices.
  for (const some of [ticked.slice(0, 3), ticked.slice(3)]) await strikeIds(west, "Spider", some);
  expect(await idsFor(west, "Spider")).toEqual(ids.filter((id) => !ticked.includes(id)));

  const stages = { struck: await spidersAt(west) };
  for (let i = 0; i < 3; i++) await attempt(gm, { type: "undo" });
  Object.assign(stages, { undone: await spidersAt(west), reloaded: await spidersAt(west.reload()) });
  const [journal] = gm.ports.journals.list();
  const [first] = journal.pages();
  await journal.updatePage(first.id, { packed: await packed(first), snapshot: "" });
  Object.assign(stages, { packed: await spidersAt(gm) });
  Object.assign(stages, { elsewhere: await spidersAt((await elsewhere(await gm.api.exportTable())).gm) });
  await restore(gm, earlier);
  await scrubbed(gm);
  return { ...stages, restored: await spidersAt(gm), stored: JSON.stringify(world.data.messages).match(/Spider|███/g) };
}

const SEEDS = Array.from({ length: Number(process.env.STRIKE_SEEDS ?? 1) }, (_, i) => i + 1);

// A strike cannot confuse texts that differ, so the same evening with a number on each text says what is right.
test.each(SEEDS)(
  "equal texts are struck just as they would be if each were different (seed %i)",
  async (seed) => {
    const right = await evening(seed, (n) => `Spider ${String(n).padStart(2, "0")}`);
    expect(right.struck.join()).toMatch(/Spider.*███|███.*Spider/);
    expect(await evening(seed, () => "Spider 00")).toEqual(right);
  },
  60_000,
);
