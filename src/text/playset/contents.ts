import { readCode } from "../../art/pictures.ts";
import { unknownTo } from "../../rules/core/names.ts";
import type { Playset } from "../../rules/setting/playset.ts";

export const COUNTED = [
  "questions",
  "characters",
  "elements",
  "secrets",
  "scenes",
  "preparedScenes",
  "endings",
  "threads",
  "clocks",
  "epilogues",
  "tables",
  "traits",
  "options",
  "prompts",
  "names",
] as const;

/** Lists the scenes that everyone sees. One that has a prepared element in its cast comes in face down too. */
export function openingScenes({ elements, scenes }: Playset): Playset["scenes"] {
  const hidden = new Set(elements.flatMap(({ name, prepared }) => (prepared ? name : [])));
  return scenes.filter(({ prepared, ending, cast }) => !prepared && !ending && !cast.some((name) => hidden.has(name)));
}

/** Counts what a playset holds of each kind, and lists the names of what has one, even if it comes in face down. */
export function contentsOf(
  playset: Playset,
  secrets = [playset, ...playset.characters, ...playset.elements, ...playset.scenes].filter(({ secret }) => secret)
    .length,
): { part: (typeof COUNTED)[number]; count: number; names: string[] }[] {
  const scenes = openingScenes(playset);
  const lists = {
    ...playset,
    scenes,
    preparedScenes: playset.scenes.filter((each) => !each.ending && !scenes.includes(each)),
    endings: playset.scenes.filter(({ ending }) => ending),
    names: playset.prompts.filter(({ table }) => table === "names"),
    prompts: playset.prompts.filter(({ table }) => table !== "names"),
  };
  const { characters, elements, preparedScenes, endings, clocks, tables } = lists;
  const named: Record<string, { name: string }[] | undefined> = {
    characters,
    elements,
    scenes,
    preparedScenes,
    endings,
    clocks,
    tables,
  };
  return COUNTED.map((part) => ({
    part,
    count: part === "secrets" ? secrets : lists[part].length,
    names: named[part]?.map(({ name }) => name) ?? [],
  })).filter(({ count }) => count);
}

/** Lists the public names in a playset that are not imported, because the table already has something of that name. */
export function namesKept(playset: Playset, added: Playset): string[] {
  const open = {
    ...playset,
    elements: playset.elements.filter(({ prepared }) => !prepared),
    scenes: openingScenes(playset),
    clocks: playset.clocks.filter((clock) => !clock.private),
  };
  return (["characters", "elements", "scenes", "clocks", "traits", "options"] as const).flatMap((list) => {
    const namesIn = (each: Playset): string[] => each[list].map(({ name }) => name);
    return unknownTo(namesIn(added), namesIn(open), String);
  });
}

/** Says whether a picture is on another site, which would learn who is looking at it. */
export function isElsewhere(picture: string): boolean {
  if (readCode(picture).type) return false;
  // A browser drops these characters from an address, and takes a backslash for a slash.
  return /^([a-z][a-z\d+.-]*:|[\\/]{2})/i.test(picture.replace(/[\s\p{Cc}]/gu, ""));
}

export function picturesElsewhere({ picture, characters, elements, scenes }: Playset): string[] {
  return [picture, ...[...characters, ...elements, ...scenes].map((each) => each.picture)].filter(isElsewhere);
}

export function withoutPicturesElsewhere(playset: Playset): Playset {
  const without = <T extends { picture: string }>(each: T): T =>
    isElsewhere(each.picture) ? { ...each, picture: "" } : each;
  const { characters, elements, scenes } = playset;
  return {
    ...without(playset),
    characters: characters.map(without),
    elements: elements.map(without),
    scenes: scenes.map(without),
  };
}
