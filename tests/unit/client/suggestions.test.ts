// @vitest-environment happy-dom
// These tests play whole clients, to see that suggestions and faint ties follow the story.
import { describe, expect, test } from "vitest";
import { directoryOf } from "../../../src/client/directory.ts";
import { recentStory } from "../../../src/client/setting/recent.ts";
import { sharedIn } from "../../../src/story/feed/meetings.ts";
import { allMeetings, companyAt, faintTiesOf, faintTiesToDraw } from "../../../src/ui/world/company.ts";
import { become, dies, elsewhere, underWay } from "../support/identity.ts";
import { play } from "../support/world.ts";

const idOf = ({ view }, name) => directoryOf(view).all.find((each) => each.name === name).id;
const nameOf = ({ view }, id) => directoryOf(view).get(id).name;
const person = (name) => ({ type: "establish", name, kind: "person" });
const revise = (client, name, change) => play(client, { type: "revise", element: idOf(client, name), change });

/** The narrator's Wren beats North's character. */
async function fight({ world, north, west }, losing = "Win") {
  const traits = [{ name: "Sword", rating: 1, owner: { id: idOf(west, "Wren"), name: "Wren" } }];
  await play(west, { type: "openConflict", against: north.view.own }, { type: "cite", traits });
  for (const each of [west, north]) await play(each, { type: "intend", text: each === north ? losing : "Win" });
  for (const each of [west, north]) await play(each, { type: "bid", force: 0 });
  world.loadDice([6], [1]);
  for (const each of [west, north]) await play(each, { type: "roll" });
  await play(west, { type: "press" });
  await play(north, { type: "giveIn" });
}

async function happened(client) {
  const { happened: hooks } = await recentStory(client);
  return hooks.map(({ kind, about, hero }) =>
    [kind, ...[hero ?? [], about].flat().map((id) => nameOf(client, id))].join(" "),
  );
}

describe("a suggestion", () => {
  test("knows the last scene, a defeat, a death and an answer, and forgets what is undone", async () => {
    const opened = await underWay();
    const { east, west } = opened;
    await play(west, person("Wren"), { type: "openThread", text: "Who rang?" });
    await fight(opened);
    await play(
      west,
      { type: "nextScene" },
      { type: "resolveThread", thread: west.table.threads[0].id, answer: "Nobody." },
    );
    await dies(east, false);
    const before = ["failed Odile Wren", "news", "death Pip", "scene Odile Wren"];
    expect(await happened(west)).toEqual(before);
    await revise(west, "Wren", { status: "dead" });
    expect(await happened(west)).toContain("death Wren");
    await play(west, { type: "undo" });
    expect(await happened(west)).toEqual(before);
    const { shares } = await recentStory(west);
    expect(shares.get(idOf(west, "Odile"))).toBeGreaterThan(shares.get(idOf(west, "Mara")));
  });

  test("knows a wound as new for four scenes", async () => {
    const { west } = await underWay();
    await play(west, { type: "inflict", name: "Cut", rating: 1, bearer: { id: idOf(west, "Odile"), name: "Odile" } });
    const known = [];
    for (let i = 0; i < 5; i++) {
      await play(west, { type: "nameScene", title: `Day ${i}` }, { type: "nextScene" });
      known.push((await recentStory(west)).wounds.join());
    }
    expect(known).toEqual(["Cut", "Cut", "Cut", "Cut", ""]);
  });

  test("uses nothing private, no blank sheet, and not the narrator's own character", async () => {
    const { east, west } = await underWay();
    await become(west, "Tock", { want: "Zq want" });
    await dies(east, false);
    await west.api.bringPlayset("# Salt\n\n## Elements\n\n### Wren\n\nKind: person\nTraits: Sly 2\nSecret: Zq secret");
    await play(west, { type: "readSecret", about: idOf(west, "Wren") });
    await play(west, { type: "addClock", name: "Zq clock", size: 4, private: true });
    await play(west, { type: "addClock", name: "Dawn", size: 4 }, { type: "prepare", kind: "person", name: "Zq" });
    for (const { id } of west.api.table().clocks) await play(west, { type: "tickClock", clock: id });
    const drawn = [];
    for (let i = 0; i < 60; i++) drawn.push(await west.api.prompt());
    expect(JSON.stringify(drawn)).not.toMatch(/Zq|Tock|East/);
    expect(drawn.map(({ about }) => about)).toContain("Dawn (1/4)");
  });

  test("quotes a want only while everyone may read its sheet", async () => {
    const { gm, north, west } = await underWay();
    const { uuid } = gm.ports.actors.list().find(({ name }) => name === "Odile");
    await gm.ports.actors.update(uuid, { fields: { "system.want": "Zq want" } });
    await play(west, { type: "addMoment", text: "Wind." });
    const drawn = async () => {
      const texts = [];
      for (let i = 0; i < 30; i++) texts.push((await west.api.prompt()).text);
      return texts.join();
    };
    expect(await drawn()).toContain("Zq want");
    await gm.ports.actors.update(uuid, { ownership: { default: 0, [west.view.me]: 2 } });
    await play(west, { type: "addMoment", text: "Rain." });
    expect(west.view.players.get(north.view.own).character.want).toBe("Zq want");
    expect(await drawn()).not.toContain("Zq");
  });
});

test("the book does not print a loser's intention as if it were speech", async () => {
  const opened = await underWay();
  await play(opened.west, person("Wren"));
  await fight(opened, "Run");
  expect(await opened.west.api.book("md")).toContain("What Odile intended: “Run”");
});

describe("a faint tie", () => {
  async function sharedBy(client, name) {
    const company = companyAt(client.view, await allMeetings(client.services.stories, new AbortController().signal));
    const ties = faintTiesOf(company, idOf(client, name));
    return ties.map(({ to, scenes, conflicts }) => `${nameOf(client, to)} ${scenes} ${conflicts}`);
  }

  test("follows an undo, a renaming, a death, a deletion and a restore", async () => {
    const opened = await underWay();
    const { north, west } = opened;
    await play(west, person("Wren"));
    await fight(opened);
    await play(west, { type: "startSession" }, { type: "nameScene", title: "Again" }, person("Wren"), person("Moss"));
    expect(await sharedBy(north, "Wren")).toEqual(["Odile 2 1", "Pip 2 0", "Mara 2 0", "Moss 1 0"]);
    await play(west, { type: "undo" });
    expect(await sharedBy(north, "Wren")).toEqual(["Odile 2 1", "Pip 2 0", "Mara 2 0"]);
    await play(west, person("Moss"), { type: "addMoment", text: "Rain." });
    await play(west, { type: "forget", element: idOf(west, "Moss") });
    await revise(west, "Wren", { name: "Lark" });
    await dies(north, false);
    await play(west, { type: "nextScene" }, person("Lark"));
    await become(north, "Lise");
    await play(north, { type: "addMoment", text: "Hello." });
    const after = ["Odile 2 1", "Lise 1 0", "Mara 3 0", "Pip 3 0"].sort();
    expect((await sharedBy(north, "Lark")).sort()).toEqual(after);
    const { gm } = await elsewhere(await opened.gm.api.exportTable());
    expect((await sharedBy(gm, "Lark")).sort()).toEqual(after);
  });

  test("is drawn for everyone on a large map, at most twice for each, and never over another tie", () => {
    const meetings = Array.from({ length: 300 }, (_, i) => ({
      kind: "scenes" as const,
      cast: ["A", "B", "C", ...[1, 7, 11, 13].map((step) => `e${(i * step) % 200}`)],
    }));
    const isCharacter = (id) => id.length === 1;
    const company = sharedIn(meetings, (id) => ({ id, ...(isCharacter(id) && { seat: id }) }));
    const drawn = faintTiesToDraw(company, [{ from: "B", to: "A", text: "" }], isCharacter);
    expect(new Set(drawn.flatMap(({ from, to }) => [from, to])).size).toBe(203);
    expect(drawn.length).toBeLessThanOrEqual(2 * 203);
    expect(drawn.filter(({ from, to }) => from === to || [from, to].sort().join() === "A,B")).toEqual([]);
  });
});
