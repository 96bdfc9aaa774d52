// Works out who is tied to whom: by a tie that someone has made, or by a mention in a note or a bond.
import type { Directory, Mentionable } from "../rules/cast/directory.ts";
import type { Tie } from "../rules/cast/state.ts";

/** A link with no `id` comes from a mention, and disappears with that mention. */
export interface Link extends Omit<Tie, "id"> {
  id?: string;
}

export type Ends = Pick<Link, "from" | "to">;

/** Returns the same key for a tie and for one that runs back. */
export const pairOf = ({ from, to }: Ends): string => [from, to].sort().join(" ");

export function linksOf(
  directory: Directory<Mentionable>,
  ties: readonly Tie[],
  texts: readonly { id: string; text: string }[],
): Link[] {
  const idOf = (id: string): string => directory.get(id)?.id ?? "";
  const made = ties.map((tie) => ({ ...tie, from: idOf(tie.from), to: idOf(tie.to) }));
  const taken = new Set(made.map(pairOf));
  const mentions = texts
    .flatMap(({ id: from, text }) =>
      directory.mentioned(text).map(({ id: to }): Link => ({ from: idOf(from), to, text: "" })),
    )
    .filter((link) => link.from !== link.to && !taken.has(pairOf(link)) && taken.add(pairOf(link)));
  return [...made, ...mentions].filter(({ from, to }) => from && to);
}

/**
 * Picks up to `most` items that are nearest to the `seeds`. With no seeds, it prefers the most tied, then the newest.
 */
export function neighbourhood<T extends Mentionable>(
  all: readonly T[],
  links: readonly Ends[],
  seeds: readonly string[],
  most: number,
): T[] {
  const neighbours = new Map(all.map(({ id }): [string, string[]] => [id, []]));
  for (const { from, to } of links) {
    neighbours.get(from)?.push(to);
    neighbours.get(to)?.push(from);
  }
  const around = (ids: readonly string[]): string[] => ids.flatMap((id) => neighbours.get(id) ?? []);
  const ties = ({ id }: T): number => neighbours.get(id)?.length ?? 0;
  const order = seeds.length
    ? [...seeds, ...around(seeds), ...(seeds.length === 1 ? around(around(seeds)) : [])]
    : all
        .toReversed()
        .sort((a, b) => ties(b) - ties(a))
        .map(({ id }) => id);
  const chosen = new Set([...new Set(order)].slice(0, most));
  return all.filter(({ id }) => chosen.has(id));
}
