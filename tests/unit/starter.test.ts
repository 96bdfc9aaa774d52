import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packDocuments } from "../../scripts/packs.ts";
import { splitRuleset } from "../../src/text/links.ts";
import { readElement } from "../../src/text/traits.ts";

test("the starter's trait links match its narrator characters", () => {
  const links = [...readFileSync("packs/starter.md", "utf8").matchAll(/@Trait\[(.*?)\]/g)].map(([, text]) =>
    readElement(splitRuleset(text).traits),
  );
  const cast = packDocuments("npcs").slice(0, 6);
  expect(links.map(({ name, traits }) => `${name}: ${traits[0].name} ${traits[0].rating}`).sort()).toEqual(
    cast.flatMap((npc) => npc.items.map(({ name, system }) => `${npc.name}: ${name} ${system.rating}`)).sort(),
  );
});
