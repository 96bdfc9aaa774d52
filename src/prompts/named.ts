// Finds whom a text names. Players often write a name with no `@`, and a playset's tables always do.
import { isWordEdge } from "../rules/cast/directory.ts";
import type { Someone } from "../rules/cast/mentions.ts";
import type { Material } from "./material.ts";

const ARTICLE = /^(?:(?:The|An?|Der|Die|Das|Eine?|El|La|Los|Las|Le|Les|Une?|Os?|As|Uma?) |L[’'])/;
const NAME_WORD = /\p{Lu}[\p{L}-]{2,}|[\p{sc=Katakana}ー]{2,}/gu;

function holds(text: string, words: string): boolean {
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1))
    if (isWordEdge(text, at) && isWordEdge(text, at + words.length)) return true;
  return false;
}

type Named = Pick<Someone, "name" | "aliases" | "kind">;

function wholeNames({ name, aliases = [] }: Named): string[] {
  return [name, ...aliases].map((each) => each.replace(ARTICLE, ""));
}

/** A person also goes by any one word of their name, as Inspector Hanne Dacre goes by “Dacre”. */
function shortNames(someone: Named): string[] {
  return someone.kind === "person" ? wholeNames(someone).flatMap((name) => name.match(NAME_WORD) ?? []) : [];
}

type Naming = { each: Someone; name: string };
const namings = new WeakMap<readonly Someone[], Naming[][]>();

/** Lists the whole names and then the short ones, each with the longest first. Every hook of a draw is read with them. */
function namingsOf(all: readonly Someone[]): Naming[][] {
  const lists =
    namings.get(all) ??
    [wholeNames, shortNames].map((namesOf) =>
      all
        .flatMap((each) => namesOf(each).flatMap((name) => (name ? { each, name } : [])))
        .sort((a, b) => b.name.length - a.name.length),
    );
  namings.set(all, lists);
  return lists;
}

/** Returns those whom a text surely names, and what is left of the text without their names. */
export function namedIn({ directory, table }: Material, text: string): { named: Someone[]; rest: string } {
  const named = directory.mentioned(text);
  let rest = directory
    .split(text)
    .filter((part) => typeof part === "string")
    .join(" ");
  // Whole names go first, so that “Sylvia Ibbotson” does not also name her husband.
  for (const list of namingsOf(directory.all)) {
    for (const { each, name } of list.filter((naming) => holds(rest, naming.name))) {
      if (holds(rest, name)) named.push(each);
      rest = rest.replaceAll(name, " ");
    }
    // A playset's character whom nobody plays may share a family name with someone in the story.
    for (const { name } of table.setting.characters) rest = rest.replaceAll(name, " ");
  }
  return { named: [...new Set(named)], rest };
}

/** Returns a test of whether a text might mean any of these, as “the inspector” might. It errs towards yes. */
export function mightName(some: readonly Named[]): (text: string) => boolean {
  const names = some.flatMap((each) => [...wholeNames(each), ...shortNames(each)]).map((name) => name.toLowerCase());
  return (text) => {
    const lower = text.toLowerCase();
    return names.some((name) => name && holds(lower, name));
  };
}
