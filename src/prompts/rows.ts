// Draws from the prompt tables, and leaves out whatever the story has overtaken.
import { nameKey } from "../rules/core/names.ts";
import { drawFirst, type Source } from "./draw.ts";
import type { Hero } from "./material.ts";
import { mightName } from "./named.ts";
import { stemsOf } from "./own-language.ts";

/** Returns the parts of a template that are the same whoever is named in it. A full stop may be dropped in filling it. */
const fixedParts = (template: string): string[] =>
  template.split(/\{\w+\}/).map((part) => part.toLowerCase().replace(/^[.。]|[.。]$/, ""));

/** Says whether one of the texts was made from this template. The texts are in lower case. */
export function wasTold(template: string, told: readonly string[]): boolean {
  const parts = fixedParts(template);
  return told.some((text) => parts.every((part) => text.includes(part)));
}

/** Keeps the rows that speak neither of the dead and gone, nor of the hero as if they were someone else. */
export function fitting({ material }: Source, rows: readonly string[], hero: Hero | undefined): string[] {
  const clashes = mightName([...material.lost, ...(hero ? [{ name: hero.name, kind: "person" as const }] : [])]);
  return rows.filter((row) => !clashes(row));
}

/** Keeps the rows that share the start of a word with a text, as “the fuel tanks” does with “The fuel runs out”. */
function akinTo({ tables }: Source, text: string, rows: readonly string[]): string[] {
  const stems = new Set(stemsOf(text).filter((stem) => !tables.commonStems.has(stem)));
  return rows.filter((row) => stemsOf(row).some((stem) => stems.has(stem)));
}

/**
 * Draws a fitting row that has not been played lately, and leans towards one that is akin to the `topic`. When the
 * campaign's own run out, one that suits any setting will do.
 */
export function drawRow(
  source: Source,
  table: "times" | "roles" | "wants" | "obstacles" | "complications",
  hero: Hero | undefined,
  topic = "",
): string {
  const { tables, material, chance } = source;
  const told = [...material.recent.told, ...material.recent.scenes.map(({ title }) => title.toLowerCase())];
  const lists = [tables[table], tables.anywhere[table]].map((rows) => fitting(source, rows, hero));
  const fresh = lists.map((rows) => rows.filter((row) => !wasTold(row, told)));
  const [own = []] = fresh;
  // A time of day or a trade can come round again without the scene being the same.
  const order = table === "times" || table === "roles" ? [own, ...lists] : [...fresh, ...lists];
  return drawFirst(chance, chance() < 2 / 3 ? akinTo(source, topic, own) : [], ...order) ?? tables.anywhere[table][0];
}

/** Pairs each first name with the family name of the next, so that a short table lasts a long campaign. */
function recombined(names: readonly string[]): string[] {
  const split = names.flatMap((name) => {
    const [, first, last] = /^(\S+?[ ・])(\S+)$/.exec(name) ?? [];
    return first && last ? { first, last } : [];
  });
  return split.flatMap(({ first }, at) => [1, 2, 3].map((by) => first + (split[(at + by) % split.length]?.last ?? "")));
}

/** Draws a name that nobody in the story has, if any is left. */
export function drawName({ tables, material, chance }: Source): string | undefined {
  const lists = [tables.names, recombined(tables.names), tables.ourNames].map((names) =>
    names.filter((name) => !material.takenNames.has(nameKey(name))),
  );
  // A second Voss would be taken for a relative of the first.
  const words = new Set([...material.takenNames].flatMap((name) => name.split(" ")));
  const unrelated = lists[0]?.filter(
    (name) =>
      !nameKey(name)
        .split(" ")
        .some((word) => words.has(word)),
  );
  return drawFirst(chance, unrelated ?? [], ...lists);
}
