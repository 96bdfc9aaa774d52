// Tells the name of a table, such as "Rumours", from a section's name that is misspelt.
import { meantBy, wordOf } from "../labels.ts";
import { SECTION_NAMES, sectionCalled, withoutOrnament } from "./vocabulary.ts";

/** These are a letter or two away from a section's name, and are still more likely to be meant as they stand. */
const REAL_WORDS = new Set(
  [
    "threat rule tide tome wand plane palace plate scent trail train potion cloak charter",
    "action auction caution fashion fiction function nation ration sanction reaction location vacation",
  ].flatMap((words) => words.split(" ")),
);

/** Gives the name in `Table: Treads`, which is a table's whatever else it looks like. */
export const tableLabelled = (heading: string): string | undefined => /^table ?[:：] ?(.+)$/i.exec(heading)?.[1];

/** Finds the section of which a heading is a likely misspelling. */
export function sectionMeant(heading: string): string | undefined {
  const word = wordOf(withoutOrnament(heading));
  const meant = REAL_WORDS.has(word) ? undefined : meantBy(word, SECTION_NAMES);
  return meant && sectionCalled(meant);
}
