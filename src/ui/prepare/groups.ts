import type { Prepared } from "../../rules/preparation/state.ts";

export interface Group {
  /** The heading that its items share, or "" for those that have none. */
  name: string;
  items: Prepared[];
}

/**
 * Files items under their headings, each group in the order in which it is to be played. What has no heading comes first,
 * with the newest on top so that it is in sight when it has just been written. Scenes stay in their order even there.
 */
export function grouped(items: readonly Prepared[], scenes: string): Group[] {
  const groups = new Map<string, Prepared[]>([["", []]]);
  for (const item of items) {
    const name = item.group?.length ? item.group : item.kind === "scene" ? scenes : "";
    const members = groups.get(name) ?? [];
    groups.set(name, members);
    if (name) members.push(item);
    else members.unshift(item);
  }
  return [...groups].flatMap(([name, members]) => (members.length ? { name, items: members } : []));
}
