// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { appearancesOf, ledgerOf } from "../../../src/client/history/records.ts";
import { storiesOf } from "../../../src/client/history/stories.ts";
import { play, seatedWorld } from "../support/world.ts";

/** One scene is played and the session is ended. `narrator` still has the chair. */
async function afterSession() {
  const { players, gm } = await seatedWorld();
  await play(gm, { type: "startSession" });
  const narrator = players.find(({ view }) => view.own === gm.table.narrator);
  await play(
    narrator,
    { type: "nameScene", title: "The quay" },
    { type: "describeScene", text: "Fog." },
    { type: "endSession" },
    { type: "closeVote" },
  );
  const scenes = async (session = 1) => (await storiesOf(narrator).read(session)).scenes;
  return { narrator, gm, scenes, closed: await scenes() };
}

async function reveal(client, item) {
  await play(client, { type: "prepare", ...item });
  await play(client, { type: "revealPrepared", item: client.table.preparation.at(-1).id });
}

test("what is revealed, established or wounded after a session is told between the sessions", async () => {
  const { narrator, gm, scenes, closed } = await afterSession();
  await reveal(narrator, { kind: "note", text: "A week of rain." });
  await play(narrator, { type: "establish", name: "Vane", kind: "person" });
  const [vane] = narrator.table.elements;
  await play(narrator, { type: "inflict", name: "Fever", rating: 1, bearer: { id: vane.id, name: "Vane" } });
  await reveal(narrator, { kind: "scene", name: "The wreck", text: "Ribs in the sand." });
  await play(gm, { type: "correct", seat: narrator.view.own, story: 1, reason: "Snacks" }, { type: "startSession" });

  const [scene, between, ...more] = await scenes();
  expect([[scene], between.between, more]).toEqual([closed, true, []]);
  expect(JSON.stringify(await scenes(2))).not.toMatch(/rain|Vane|Fever/);
  expect(await narrator.api.book("md")).toMatch(
    /### The quay\n[^#]*### Between sessions\s+A week of rain\.\s+Established: Vane[^#]*Fever[^#]*The wreck\s+Ribs in the sand\./,
  );
  expect(await appearancesOf(narrator, vane.id)).toEqual([]);
  expect((await ledgerOf(narrator, 1)).ledger.at(-1).scene).toBeUndefined();
});

test("a death between sessions leaves the last scene as it was", async () => {
  const { narrator, scenes, closed } = await afterSession();
  await play(narrator, { type: "retire", fate: "dead" });
  const [scene, between] = await scenes();
  expect([[scene], between.between]).toEqual([closed, true]);
});

test("nothing is told between sessions if it was undone, and a session whose end is undone goes on", async () => {
  const { narrator, scenes, closed } = await afterSession();
  await play(narrator, { type: "establish", name: "Vane" }, { type: "undo" });
  expect(await scenes()).toEqual(closed);
  await play(narrator, { type: "undo" }, { type: "undo" }, { type: "addMoment", text: "One more thing." });
  expect((await scenes()).map(({ lines }) => JSON.stringify(lines))).toEqual([expect.stringContaining("One more")]);
});
