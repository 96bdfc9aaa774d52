// Chooses whom a suggestion is about.
import { drawWeighted, type Source } from "./draw.ts";
import type { Hero } from "./material.ts";

/** Each character is a third as likely for every other who has had less of the play. */
export function drawNeglected({ material, chance }: Source, heroes: readonly Hero[]): Hero | undefined {
  const share = ({ id }: Hero): number => material.recent.shares.get(id) ?? 0;
  return drawWeighted(chance, heroes, (hero) => 3 ** -heroes.filter((other) => share(other) < share(hero)).length);
}

/** The hero is whoever is in the spotlight, or else someone in the scene, or else anyone who could be brought in. */
export function drawHero(source: Source): Hero | undefined {
  const { players, table } = source.material;
  const { spotlight, actors } = table.scene;
  const circles = [[spotlight], actors].map((seats) => players.filter(({ seat }) => seats.includes(seat)));
  return drawNeglected(source, circles.find(({ length }) => length) ?? players);
}
