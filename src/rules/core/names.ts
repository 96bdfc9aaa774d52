import { DIRECTION_MARKS } from "./search.ts";

/** Two names are the same if they differ only in case, width, quotation marks, dashes, spacing or direction marks. */
export function nameKey(name: string): string {
  return name
    .replace(DIRECTION_MARKS, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’“”„«»'"]/g, "")
    .replace(/[\s–—-]+/g, " ");
}

/**
 * The keys are cached, because a large story has thousands of names and each control's dry run may compare them all.
 */
const keys = new WeakMap<object, string>();

export function nameKeyOf(named: { readonly name: string }): string {
  const key = keys.get(named) ?? nameKey(named.name);
  keys.set(named, key);
  return key;
}

export const isSameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

/** Finds the last item that has this name. */
export function byName<T extends { name: string }>(known: readonly T[], name: string): T | undefined {
  const wanted = nameKey(name);
  return known.findLast((item) => nameKeyOf(item) === wanted);
}

/** Returns the items of `more` whose text is not in `known`, without repeats. */
export function unknownTo<T>(known: readonly string[], more: readonly T[], textOf: (item: T) => string): T[] {
  const seen = new Set(known.map(nameKey));
  return more.filter((item) => !seen.has(nameKey(textOf(item))) && seen.add(nameKey(textOf(item))));
}

/** Finds the first of `added` whose name is in `known`, or comes earlier in `added`. */
export function repeated<T extends { name: string }>(
  known: readonly { name: string }[],
  added: readonly T[],
): T | undefined {
  return added.find(({ name }, i) => byName([...known, ...added.slice(0, i)], name));
}

const MOST_ALIASES = 20;

/** Returns a record's `name` and `aliases` after a renaming. The old name joins the aliases. */
export function renamed(
  old: { name: string; aliases?: string[] | undefined },
  name: string,
): { name: string; aliases?: string[] } {
  const aliases = [...new Set([...(old.aliases ?? []), old.name])].filter((each) => each !== name);
  // The first name always stays, since a drawn picture goes by it.
  const kept = aliases.filter((_, i) => i === 0 || i > aliases.length - MOST_ALIASES);
  return kept.length ? { name, aliases: kept } : { name };
}
