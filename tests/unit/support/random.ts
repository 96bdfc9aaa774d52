import type { Throw } from "../../../src/rules/core/context.ts";

/** Seeded, so that a failure can be played again. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** From 0 up to 1, by a 32-bit counter and mixer. */
  next(): number {
    let x = (this.#state = (this.#state + 0x9e3779b9) | 0);
    x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
    x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
    return ((x ^ (x >>> 16)) >>> 0) / 2 ** 32;
  }

  int(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  chance(p: number): boolean {
    return this.next() < p;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(0, items.length - 1)] as T;
  }

  roll({ kind, count }: Throw): number[] {
    return Array.from({ length: count }, () => (kind === "lots" ? this.next() : this.int(1, 6)));
  }
}

export function permutations<T>(items: readonly T[]): T[][] {
  if (items.length < 2) return [[...items]];
  return items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
}

/** Every way that this many dice can fall. */
export function allRolls(count: number, faces = [1, 2, 3, 4, 5, 6]): number[][] {
  return count ? allRolls(count - 1, faces).flatMap((rest) => faces.map((face) => [face, ...rest])) : [[]];
}
