// Says where a suggested scene takes place. The story must show it, unless the narrator asks for a place to be drawn.
import { fill } from "../rules/core/fill.ts";
import { nameKey } from "../rules/core/names.ts";
import type { Role, Roles } from "./casting.ts";
import { drawFirst, drawFrom, type Source } from "./draw.ts";
import { lastWith, usableOf, type Hero, type Known } from "./material.ts";
import { drawRow, fitting } from "./rows.ts";

export interface Where {
  text: string;
  /** This is the place, if it is one of the story's elements. */
  place: Known | undefined;
}

const isAmong = (ids: readonly string[], roles: readonly (Role | undefined)[]): boolean =>
  roles.every((role) => !role || ids.includes(role.id ?? ""));

/**
 * Returns the place where the story has left the hero, provided that everyone whom the scene brings on was there too.
 * Any earlier place may be one that they have fled, and one that a hook names may be a world away.
 */
export function knownWhere({ material }: Source, hero: Hero | undefined, roles: Roles): Where | undefined {
  const together = lastWith(material, hero);
  const [place, ...others] = usableOf(material, "place").filter(({ id }) => together.includes(id));
  const isAllHere = isAmong(together, [roles.who, roles.faction, roles.stranger, roles.topic]);
  return place && !others.length && isAllHere ? { text: place.name, place } : undefined;
}

/** Returns a place worth offering: a visited one that the hook names, or else that of the last scene. */
export function likelyPlace({ material }: Source, near: readonly string[], roles: Roles): Known | undefined {
  const places = usableOf(material, "place");
  const { scenes } = material.recent;
  const last = scenes.at(-2)?.cast ?? [];
  const named = places.filter(({ id }) => near.includes(id));
  if (!isAmong(last, [roles.who, roles.faction, roles.stranger])) return undefined;
  return named.length
    ? named.find(({ id }) => scenes.some(({ cast }) => cast.includes(id)))
    : places.find(({ id }) => last.includes(id));
}

/** Draws a place and a time from the tables and the story's own places. It differs from the `last` one if it can. */
export function drawWhere(source: Source, hero: Hero | undefined, last: Where | undefined): Where {
  const { tables, material, chance } = source;
  const isFresh = (name: string): boolean => !nameKey(last?.text ?? "").includes(nameKey(name));
  const seen = new Set(material.recent.scenes.flatMap(({ cast }) => cast));
  // A place that no scene has reached is used only if the campaign has no table of places.
  const places = usableOf(material, "place").filter(
    ({ id, name }) => isFresh(name) && (seen.has(id) || !tables.hasOwnPlaces),
  );
  const rows = fitting(source, tables.places, hero).filter(isFresh);
  const drawn =
    drawFirst<Known | string>(chance, tables.hasOwnPlaces || chance() < 1 / 3 ? [...places, ...rows] : places, rows) ??
    drawFrom(chance, tables.anywhere.places);
  const names = { hero: hero?.name ?? tables.hero };
  const place = typeof drawn === "string" ? fill(drawn, names) : drawn.name;
  const text = fill(tables.sentences.where, { place, time: fill(drawRow(source, "times", hero), names) });
  return { text, place: typeof drawn === "string" ? undefined : drawn };
}
