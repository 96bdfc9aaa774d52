import type { Translator } from "../../client/translator.ts";
import { LIMITS } from "../../rules/core/values.ts";
import { clockIn } from "../../text/clock.ts";

export const USUAL_SIZE = 6;

export function sizeOptions(t: Translator["t"]): [number, string][] {
  return Array.from({ length: LIMITS.segments - 1 }, (_, i) => [i + 2, t("clock.segments", { size: i + 2 })]);
}

/** Reads a new clock that is typed with its size, as in a playset: `The flood: 4`. */
export function sizedIn(text: string): { name: string; size: number } | undefined {
  const clock = clockIn(text.trim());
  const fits = clock && !clock.filled && clock.size >= 2 && clock.size <= LIMITS.segments;
  return fits ? { name: clock.name, size: clock.size } : undefined;
}
