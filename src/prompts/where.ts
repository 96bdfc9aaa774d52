// Draws where and when a suggested scene takes place, which is also its title.
import { fill } from "../rules/core/fill.ts";
import { nameKey } from "../rules/core/names.ts";
import { drawFirst, drawFrom, drawWeighted, type Source } from "./draw.ts";
import { usableOf, type Hero, type Hook, type Known } from "./material.ts";
import { akinTo, drawRow, fitting } from "./rows.ts";

export interface Where {
  text: string;
  /** This is the place, if it is one of the story's elements. */
  place: Known | undefined;
}

/** `near` has the ids of those whom the scene concerns. `avoid` is a title that the narrator has just turned down. */
export function drawWhere(
  source: Source,
  { hook, hero, near }: { hook: Hook; hero: Hero | undefined; near: readonly string[] },
  avoid = "",
): Where {
  const { tables, material, chance } = source;
  const { scenes } = material.recent;
  const titles = scenes.map(({ title }) => nameKey(title));
  const stale = [...titles.slice(-3), nameKey(avoid)];
  const isFresh = (place: string): boolean => !stale.some((title) => title.includes(nameKey(place)));
  const places = usableOf(material, "place").filter(({ name }) => isFresh(name));
  const among = (casts: typeof scenes): Known[] =>
    places.filter(({ id }) => casts.some(({ cast }) => cast.includes(id)));
  // A place that no scene has reached may be a world away, so it is used only if the campaign has no table of places.
  const reached = tables.hasOwnPlaces ? among(scenes) : places;
  const rows = fitting(source, tables.places, hero).filter(isFresh);
  const lists: { weight: number; all: (Known | string)[] }[] = [
    { weight: 12, all: reached.filter(({ id }) => near.includes(id)) },
    { weight: tables.hasOwnPlaces ? 10 : 0, all: akinTo(source, hook.text, rows) },
    { weight: 3, all: among(scenes.filter(({ cast }) => cast.some((id) => near.includes(id)))) },
    { weight: tables.hasOwnPlaces ? 1 : 6, all: reached },
    { weight: tables.hasOwnPlaces ? 5 : 0.3, all: rows },
  ];
  const list = drawWeighted(chance, lists, ({ weight, all }) => (all.length ? weight : 0));
  const names = { hero: hero?.name ?? tables.hero };
  const draws = [list?.all ?? [], rows, rows, tables.anywhere.places].map((all) => {
    const drawn = drawFirst(chance, all) ?? drawFrom(chance, tables.anywhere.places);
    const place = typeof drawn === "string" ? fill(drawn, names) : drawn.name;
    const text = fill(tables.sentences.where, { place, time: fill(drawRow(source, "times", hero), names) });
    return { text, place: typeof drawn === "string" ? undefined : drawn };
  });
  return draws.reduce((best, each) => (titles.includes(nameKey(best.text)) ? each : best));
}
