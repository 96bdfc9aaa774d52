// Reads the label that starts a line, such as `Want:` or `Option 3:`.
import { foldForSearch } from "../rules/core/search.ts";

export interface Labelled {
  /** This is the label as `wordOf` gives it. */
  word: string;
  /** This is the number in `Option 3:`. */
  slot: string | undefined;
  rest: string;
}

/** Folds a label or a heading, so that case, accents and a plural do not matter. */
export const wordOf = (text: string): string =>
  foldForSearch(text).replace(/[*_:]/g, "").replace(/-/g, " ").trim().replace(/s$/, "");

export const capitalised = (word: string): string => word.replace(/^./, (letter) => letter.toUpperCase());

export function labelled(text: string): Labelled | undefined {
  // Obsidian's fields have two colons.
  const [, word, slot, rest = ""] = /^(\p{L}{2,12}) ?([\d０-９]{1,2})? ?(?:::|[:：])(?!\/\/)\s?(.*)$/u.exec(text) ?? [];
  return word ? { word: wordOf(word), slot, rest: rest.trim() } : undefined;
}

/** Counts the letters that must be added, dropped, changed or swapped. */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  const at = (i: number, j: number): number => rows[i]?.[j] ?? Infinity;
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : Infinity;
      row.push(Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]), swapped));
    }
  }
  return at(a.length, b.length);
}

/** Finds the known word of which this word is a likely misspelling. */
export function meantBy<T extends string>(word: string, known: readonly T[]): T | undefined {
  return known.find((each) => {
    const wanted = each.replace(/s$/, "");
    const most = wanted.length > 6 ? 2 : 1;
    if (Math.abs(wanted.length - word.length) > most) return false;
    return (wanted.length > 5 || wanted[0] === word[0]) && distance(word, wanted) <= most;
  });
}
