import { foldForSearch, searchWords } from "../rules/core/search.ts";

const BEFORE = 6;
const AFTER = 160;

/** Returns a text's first word that a search finds, with a little of what stands before and after it. */
export function excerptOf(text: string, query: string): [before: string, found: string, after: string] {
  const wanted = searchWords(query);
  // Japanese has no spaces, so there a clause counts as a word.
  const words = text.split(/(?<=[\s、。])/);
  const at = words.findIndex((word) => wanted.some((each) => foldForSearch(word).includes(each)));
  const rest = words.slice(at + 1).join("");
  const found = words[at] ?? "";
  const before = words.slice(Math.max(0, at - BEFORE), Math.max(0, at)).join("");
  const after = found.slice(found.trimEnd().length) + rest;
  const cut = after.length > AFTER ? `${Array.from(after).slice(0, AFTER).join("")}…` : after;
  return [at > BEFORE ? `…${before}` : before, found.trimEnd(), cut];
}
