import { nameKey } from "../rules/core/names.ts";
import type { Material } from "./material.ts";
import type { PromptTables } from "./tables.ts";

/** Returns a random number that is at least 0 and less than 1. */
export type Chance = () => number;

export interface Source {
  tables: PromptTables;
  material: Material;
  chance: Chance;
}

export function drawFrom<T>(chance: Chance, choices: readonly [T, ...T[]]): T;
export function drawFrom<T>(chance: Chance, choices: readonly T[]): T | undefined;
export function drawFrom<T>(chance: Chance, choices: readonly T[]): T | undefined {
  return choices[Math.floor(chance() * choices.length)];
}

/**
 * Sometimes draws from the campaign's own material, and otherwise returns undefined. The more material there is, the
 * likelier a draw is, up to two times in three.
 */
export function drawOwn<T>({ chance }: Source, own: readonly T[]): T | undefined {
  return chance() < Math.min(2 / 3, own.length / (own.length + 3)) ? drawFrom(chance, own) : undefined;
}

export const opening = (text: string): string => text.replace(/^./u, (letter) => letter.toUpperCase());

/** Draws a choice whose name the story does not use yet, or any choice once all the names are used. */
export function drawUnused<T>(
  { material, chance }: Source,
  choices: readonly [T, ...T[]],
  nameOf: (choice: T) => string,
): T {
  const unused = choices.filter((choice) => !material.takenNames.has(nameKey(nameOf(choice))));
  return drawFrom(chance, unused) ?? drawFrom(chance, choices);
}

export function heroName({ tables, material }: Source): string {
  return material.hero?.name ?? tables.hero;
}
