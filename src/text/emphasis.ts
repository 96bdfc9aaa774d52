export interface Run {
  text: string;
  emphasis?: "em" | "strong";
}

/**
 * The marks must hug their words. A star between figures is a multiplication, and an underscore inside a word or a link's
 * brackets is part of it.
 */
const MARKED =
  /@\w+\[[^\]]*\](?:\{[^}]*\})?|(?<![\d*])(\*{1,3})(?=[^\s*])([^*\n]*[^\s*])\1(?![\d*])|(?<![\p{L}\d_])_(?=[^\s_])([^_\n]*[^\s_])_(?![\p{L}\d_])/gu;

/** Splits a line of the story at `*emphasis*`, `_emphasis_` and `**strong emphasis**`. Any other mark is plain text. */
export function splitAtEmphasis(text: string): Run[] {
  const runs: Run[] = [];
  let from = 0;
  for (const { 0: whole, 1: stars, 2: starred, 3: underscored, index } of text.matchAll(MARKED)) {
    const inside = starred ?? underscored;
    if (inside === undefined) continue;
    runs.push({ text: text.slice(from, index) }, { text: inside, emphasis: stars && stars !== "*" ? "strong" : "em" });
    from = index + whole.length;
  }
  return [...runs, { text: text.slice(from) }].filter((run) => run.text);
}

export const withoutEmphasis = (text: string): string =>
  splitAtEmphasis(text)
    .map((run) => run.text)
    .join("");
