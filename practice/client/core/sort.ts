import { getProperty } from "../../shared/objects.ts";

interface SortOptions<T> {
  target?: T | null;
  siblings?: T[];
  sortKey?: string;
  sortBefore?: boolean;
}

const GAP = 100_000;

/** One update when there is room beside the target, otherwise one for every sibling (types: client/utils/helpers). */
export function performIntegerSort<T>(
  source: T,
  options: SortOptions<T> = {},
): { target: T; update: Record<string, number> }[] {
  const { target = null, siblings = [], sortKey = "sort" } = options;
  const sortOf = (item: T | null | undefined): number => Number(getProperty(item, sortKey) ?? 0);
  // Left to itself, something dragged down lands after its target, and something dragged up before it.
  const before = options.sortBefore ?? sortOf(source) > sortOf(target);
  const sorted = siblings.toSorted((a, b) => sortOf(a) - sortOf(b));
  const at = target === null ? sorted.length : sorted.indexOf(target) + (before ? 0 : 1);
  const [lower, upper] = [sorted[at - 1], sorted[at]];
  const low = lower ? sortOf(lower) : upper ? sortOf(upper) - 2 * GAP : 0;
  const high = upper ? sortOf(upper) : low + 2 * GAP;
  if (high - low > 1) return [{ target: source, update: { [sortKey]: Math.round((low + high) / 2) } }];
  return sorted.toSpliced(at, 0, source).map((item, i) => ({ target: item, update: { [sortKey]: (i + 1) * GAP } }));
}
