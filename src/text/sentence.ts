import { parseEntries, type Entry } from "./entries.ts";
import type { Vocabulary } from "./vocabulary.ts";

/**
 * Reads "Wren is a Smuggler 3, a Liar 2, and Greedy 1." It takes a full stop or an "and" after a rating to make a
 * sentence, because "Revenge is Sweet 2" is a trait.
 */
export function readSentence(text: string, meaningOf: Vocabulary): { owner: string; entries: Entry[] } | undefined {
  const [, owner, rest] = /^([^,;:()\d]{1,60}?) (?:is|has) (.+)$/.exec(text) ?? [];
  if (!owner || !rest || !/[\d)](?:\.$|,? and )/.test(rest)) return undefined;
  const list = rest.replace(/(?<=[\d)]),? and /g, ", ").replace(/(?<=^|[\d)], )(?:is |has )?(?:an? )?/g, "");
  const entries = parseEntries(list, meaningOf);
  return entries[0]?.marks.length ? { owner, entries } : undefined;
}
