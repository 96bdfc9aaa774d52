// Builds what a suggestion is drawn from, without a client.
import { promptTables } from "../../../scripts/prompts.ts";
import { hasSetting, materialOf } from "../../../src/prompts/material.ts";
import { withOwn } from "../../../src/prompts/own-tables.ts";
import { drawScene } from "../../../src/prompts/scene.ts";
import { suggestionOf } from "../../../src/prompts/suggestion.ts";
import { Directory } from "../../../src/rules/cast/directory.ts";
import { Random } from "./random.ts";

const english = promptTables();

export const hero = (name: string, seat: string, about = {}) => ({
  id: name,
  seat,
  name,
  want: "",
  concept: "",
  bonds: "",
  ...about,
});

export function sourceFor(table, { players = [], recent = {}, tables = english, prompts = [], seed = 1 } = {}) {
  const random = new Random(seed);
  const material = materialOf({
    table,
    directory: new Directory([...table.elements, ...players.map((each) => ({ ...each, kind: "person" }))]),
    players,
    actors: [],
    recent: { scenes: [], told: [], happened: [], wounds: [], shares: new Map(), ...recent },
  });
  const chance = () => random.int(0, 9999) / 10_000;
  return { tables: withOwn(tables, prompts, hasSetting(material)), material, chance };
}

export const draws = (source, count = 200) =>
  Array.from({ length: count }, () => {
    const draft = drawScene(source);
    return { draft, ...suggestionOf(source, draft) };
  });
