import { sum } from "../rules/core/lists.ts";
import type { Material } from "./material.ts";
import type { Tables } from "./own-tables.ts";

/** Returns a random number that is at least 0 and less than 1. */
export type Chance = () => number;

export interface Source {
  tables: Tables;
  material: Material;
  chance: Chance;
}

export function drawFrom<T>(chance: Chance, choices: readonly [T, ...T[]]): T;
export function drawFrom<T>(chance: Chance, choices: readonly T[]): T | undefined;
export function drawFrom<T>(chance: Chance, choices: readonly T[]): T | undefined {
  return choices[Math.floor(chance() * choices.length)];
}

/** Draws each choice in proportion to its weight, and never one that weighs nothing. */
export function drawWeighted<T>(chance: Chance, choices: readonly T[], weightOf: (choice: T) => number): T | undefined {
  const weights = choices.map(weightOf);
  let left = chance() * sum(weights, Number);
  return choices[weights.findIndex((weight) => (left -= weight) < 0)];
}

/** Draws from the first list that has anything in it. */
export function drawFirst<T>(chance: Chance, ...lists: (readonly T[])[]): T | undefined {
  return drawFrom(chance, lists.find(({ length }) => length) ?? []);
}

export const opening = (text: string): string => text.replace(/^./u, (letter) => letter.toUpperCase());
