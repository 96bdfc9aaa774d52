// Says who may read what is kept out of the story. An item is either one user's own, which nobody else knows of, or it
// lies face down, where everyone sees its back and its readers see its face.
import type { Offered } from "../cast/citing.ts";
import type { StoryElement } from "../cast/state.ts";
import { isSameName } from "../core/names.ts";
import type { Table } from "../core/state.ts";
import { userAt } from "../seats/users.ts";
import type { Prepared } from "./state.ts";

export const isFaceDown = ({ owner }: Prepared): boolean => owner === undefined;

/** Returns the user who holds every face-down item, which only a table with one fixed narrator has. */
export function fixedHolder(table: Table): string | undefined {
  return table.house.rotation === "fixed" && table.narrator ? userAt(table, table.narrator) : undefined;
}

/** Returns the fixed narrator once play has begun. Before that, the group may only be trying the house rules out. */
export function holderInPlay(table: Table): string | undefined {
  const { session, scene } = table;
  const hasBegun = session.phase !== "informal" || scene.number > 1 || scene.description || scene.moments.length;
  return hasBegun ? fixedHolder(table) : undefined;
}

export function withReaders(item: Prepared, users: readonly string[] = []): Prepared {
  const added = users.filter((user) => !item.readers?.includes(user));
  return added.length ? { ...item, readers: [...(item.readers ?? []), ...added] } : item;
}

export function mayReadItem(table: Table, item: Prepared, user: string): boolean {
  if (!isFaceDown(item)) return item.owner === user;
  return Boolean(item.readers?.includes(user)) || (item.of !== "character" && fixedHolder(table) === user);
}

/** Lists what a user may read: their own preparation, and the face-down items that they know. A plan shows only on its card. */
export function preparedBy(table: Table, user: string): Prepared[] {
  return table.preparation.filter((item) => !item.plan && mayReadItem(table, item, user));
}

/** Lists the traits that a user has kept back from an element that they have revealed. */
export function hiddenTraits(table: Table, user: string, element: string): Offered[] {
  const item = table.preparation.find((each) => each.id === element && mayReadItem(table, each, user));
  const { name = "", traits = [] } = item ?? {};
  return traits.map((trait, i) => ({
    ...trait,
    id: trait.id ?? `held-${i}-${traits.length}`,
    owner: { id: element, name },
  }));
}

export type Subject = Pick<StoryElement, "id" | "name" | "aliases">;

export function isAbout({ about, of, bearer, name }: Prepared, subject: Subject): boolean {
  if (of !== "character") return about === subject.id;
  if (bearer) return bearer === subject.id;
  return [subject.name, ...(subject.aliases ?? [])].some((each) => isSameName(each, name));
}

const backs = new WeakMap<Prepared, Prepared>();

/** Returns what everyone sees of a face-down item. The same item gives the same object, so screens need not draw again. */
export function backOf(item: Prepared): Prepared {
  const { id, kind, name, about, of, bearer, readers, ending, group, from } = item;
  const back = backs.get(item) ?? {
    id,
    kind,
    // A ready-made character's name is public, and is all that ties the secret to them.
    name: of === "character" ? name : "",
    text: "",
    traits: [],
    ...(about && { about }),
    ...(of && { of }),
    ...(bearer && { bearer }),
    ...(readers && { readers }),
    ...(ending && { ending }),
    // A playset's preview shows its headings as public words, while a player wrote theirs in private.
    ...(group && !from && { group }),
  };
  backs.set(item, back);
  return back;
}

/** Returns the table without what other users have prepared, and with only the backs of what this one has not read. */
export function seenBy(table: Table, user: string): Table {
  const seen = (item: Prepared): Prepared | [] => {
    if (mayReadItem(table, item, user)) return item;
    return isFaceDown(item) ? backOf(item) : [];
  };
  return { ...table, preparation: table.preparation.flatMap(seen) };
}

/** An undo can take the secrets out of a fixed narrator's hands, but not out of their memory. `seen` are the undone tables. */
export function withFormerHolders(earlier: Table, seen: readonly Table[]): Table {
  return seen.reduce((table, undone) => {
    const holder = holderInPlay(undone);
    if (!holder || holder === fixedHolder(table)) return table;
    const held = new Set(preparedBy(undone, holder).flatMap((item) => (isFaceDown(item) ? item.id : [])));
    const noted = (item: Prepared): Prepared => (held.has(item.id) ? withReaders(item, [holder]) : item);
    return { ...table, preparation: table.preparation.map(noted) };
  }, earlier);
}
