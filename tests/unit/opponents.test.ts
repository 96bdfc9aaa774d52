import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { opponents } from "../../scripts/packs-sources.ts";
import { packDocuments } from "../../scripts/packs.ts";
import manifest from "../../system.json" with { type: "json" };
import { splitAtLinks, splitRuleset } from "../../src/text/links.ts";

test("the opponents' pack is hidden from players, and nothing that they read links into it", () => {
  expect(manifest.packs.find(({ name }) => name === "npcs")?.ownership.PLAYER).toBe("NONE");
  expect(JSON.stringify([packDocuments("starter"), packDocuments("rules")])).not.toContain("orbit-table.npcs");
});

test("a player who narrates draws on the same opponents, under the same ids", () => {
  expect(opponents()).toMatchObject(
    packDocuments("npcs").map(({ _id, name, img, items = [] }) => ({
      id: `Compendium.orbit-table.npcs.Actor.${_id}`,
      name,
      img,
      traits: items.map((item) => ({ id: item._id, name: item.name, rating: item.system?.rating })),
    })),
  );
});

test("every link in the starter's Karma scene asks Karma", () => {
  const [, quay = ""] = readFileSync("packs/starter.md", "utf8").split("\n## ");
  const rulesets = splitAtLinks(quay).flatMap((part) =>
    typeof part === "string" ? [] : [splitRuleset(part.text).ruleset],
  );
  expect(rulesets).toEqual(Array(6).fill("fortune"));
});

test("a bar that names no ruleset is part of the link's text", () => {
  expect(splitRuleset("Either|Or 2")).toEqual({ traits: "Either|Or 2", ruleset: undefined });
  expect(splitRuleset("Odd 2|ish")).toEqual({ traits: "Odd 2|ish", ruleset: undefined });
});
