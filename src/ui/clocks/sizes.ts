import type { Translator } from "../../client/translator.ts";
import { LIMITS } from "../../rules/core/values.ts";

export const USUAL_SIZE = 6;

export function sizeOptions(t: Translator["t"]): [number, string][] {
  return Array.from({ length: LIMITS.segments - 1 }, (_, i) => [i + 2, t("clock.segments", { size: i + 2 })]);
}
