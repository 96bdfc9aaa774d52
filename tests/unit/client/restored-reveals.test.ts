// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { underWay } from "../support/identity.ts";
import { play, restore } from "../support/world.ts";

const PLAYSET =
  "## Elements\n### Marl\nA ferryman.\n\nSecret: He lies.\n## Scenes\n### Noon\nPrepared: yes\n\nIt is hot.";

test("a scene or an element's secret that the restored story has revealed no longer lies face down", async () => {
  const { gm, west } = await underWay();
  const kinds = () => west.table.preparation.map(({ kind }) => kind);
  await west.api.bringPlayset(PLAYSET);
  const before = await gm.api.exportTable();
  for (const { id } of west.table.preparation) await play(west, { type: "revealPrepared", item: id });
  const after = await gm.api.exportTable();
  await restore(gm, before);
  expect(kinds()).toEqual(["scene", "secret"]);
  await restore(gm, after);
  expect(kinds()).toEqual([]);
});
