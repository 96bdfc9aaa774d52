import fc from "fast-check";
import { expect, test } from "vitest";
import { campaign } from "../../../bench/campaign.ts";
import { layerPage } from "../../../src/log/storage/layers.ts";
import { packed, unpacked } from "../../../src/log/storage/packing.ts";

const thereAndBack = async (chapter) =>
  JSON.stringify(await unpacked({ ...chapter, snapshot: "", entries: {}, packed: await packed(chapter) }));

test("a packed chapter is unpacked to the letter and in order, whatever it holds", async () => {
  const key = fc.constantFrom("ez", "ea", "eb", "ec", "");
  const entry = fc.record({ v: fc.constantFrom(1, 2), id: key, after: key, by: fc.jsonValue() }, { requiredKeys: [] });
  const text = fc.oneof(
    entry.map((each) => JSON.stringify(each)),
    entry.map((each) => JSON.stringify(each, null, 1)),
    fc.json(),
    fc.string({ unit: "binary" }),
    fc.constantFrom('{"__proto__":1}', '{"constructor":1}', '{"v":2,"v":2}', '{"n":1.0}', "[1]", "{}", "é 語 🎲"),
  );
  const entries = fc.array(fc.tuple(key, fc.oneof(text, fc.jsonValue()))).map(Object.fromEntries);
  const property = fc.asyncProperty(text, entries, async (snapshot, entries) => {
    const chapter = { ...layerPage(snapshot, 1), entries };
    expect(await thereAndBack(chapter)).toBe(JSON.stringify(chapter));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a session of 300 moves packs into an eighth of its size", async () => {
  const chapter = campaign(3)[1];
  expect(await thereAndBack(chapter)).toBe(JSON.stringify(chapter));
  expect((await packed(chapter)).length).toBeLessThan(JSON.stringify(chapter).length / 8);
});
