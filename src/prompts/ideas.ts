// Suggests a name, a complication, an opponent or a row of a named table in the middle of a scene.
import { asTyped } from "../rules/core/links.ts";
import type { Command } from "../rules/core/decide.ts";
import { fill } from "../rules/core/fill.ts";
import { nameKey } from "../rules/core/names.ts";
import { drawFirst, drawFrom, drawWeighted, opening, type Source } from "./draw.ts";
import { usableOf } from "./material.ts";
import { drawName, drawRow } from "./rows.ts";
import { drawHero } from "./spotlight.ts";

export type IdeaKind = "name" | "complication" | "opponent";

/** `command` puts the idea into the scene. */
export interface Idea {
  text: string;
  command: Extract<Command, { type: "establish" | "addMoment" }>;
  /** This is the row as its table has it, if the idea is from a named table. */
  row?: string;
}

/** Each returns undefined once the story has used all that it could draw. */
export const IDEAS: Record<IdeaKind, (source: Source) => Idea | undefined> = {
  name(source) {
    const name = drawName(source);
    return name ? { text: name, command: { type: "establish", name, kind: "person" } } : undefined;
  },

  complication(source) {
    const hero = drawHero(source);
    const text = opening(fill(drawRow(source, "complications", hero), { hero: hero?.name ?? source.tables.hero }));
    return { text, command: { type: "addMoment", text } };
  },

  opponent({ tables, material, chance }) {
    const isNew = ({ name }: { name: string }): boolean => !material.takenNames.has(nameKey(name));
    const known = [...usableOf(material, "person"), ...usableOf(material, "faction")];
    const own = [
      ...known.filter(({ id, traits }) => traits.length && !material.table.scene.elements.includes(id)),
      ...material.actors.filter(isNew),
    ].map(({ id, name, kind }) => ({ id, name, kind }));
    const ours = tables.opponents.filter(isNew).map((each) => ({ ...each, kind: "person" as const }));
    // The more foes a campaign has of its own, the less it needs ours.
    const list = drawWeighted(chance, [own, ours], (each) => (each === own ? own.length : Math.min(2, each.length)));
    const foe = drawFrom<(typeof own | typeof ours)[number]>(chance, list ?? []);
    return foe && { text: foe.name, command: { type: "establish", ...foe } };
  },
};

/**
 * Draws a row that no line of the story has `told`, or returns undefined if all are told. A row that was `drawn` before
 * comes again only after all the others.
 */
export function drawNamedRow(
  source: Source,
  rows: readonly string[],
  told: readonly string[],
  drawn: readonly string[],
): Idea | undefined {
  const { tables, material, chance } = source;
  const lines = new Set(told.map((text) => nameKey(asTyped(text))));
  const heroes = [
    tables.hero,
    ...material.directory.all.flatMap((each) => (each.seat ? [each.name, ...(each.aliases ?? [])] : [])),
  ];
  const worded = (row: string, hero: string): string =>
    (row.startsWith("{hero}") ? opening : String)(fill(row, { hero }));
  const left = rows.filter((row) => !heroes.some((hero) => lines.has(nameKey(asTyped(worded(row, hero))))));
  const longestAgo = left.toSorted((a, b) => drawn.lastIndexOf(a) - drawn.lastIndexOf(b)).slice(0, 1);
  const row = drawFirst(
    chance,
    left.filter((each) => !drawn.includes(each)),
    longestAgo,
  );
  if (!row) return undefined;
  const text = worded(row, drawHero(source)?.name ?? tables.hero);
  return { text, row, command: { type: "addMoment", text } };
}
