import type { LogRefusal } from "../log/commands.ts";
import { asTyped } from "../rules/core/links.ts";
import { RULESET_IDS, RULESETS, type RulesetId } from "../rules/rulesets.ts";
import { LINES, type Line } from "../story/wording/lines.ts";
import { fill } from "../rules/core/fill.ts";
import { splitAtLinks, wordsOf, type Link } from "../text/links.ts";

export type Values = Record<string, string | number>;

/** The strings of one language. Keys are those under `ORBIT` in `lang/`. */
export interface Strings {
  language(): string;
  has(key: string): boolean;
  format(key: string, data?: Values): string;
}

/** Puts keys, lines and refusals into one player's language. Each function can be passed around alone. */
export interface Translator {
  language: () => string;
  /** A `count` among the values picks the plural form. */
  t: (key: string, data?: Values) => string;
  say: (line: Line) => string;
  /** Says a line with its links still in it, for a screen that draws them. */
  sayLinked: (line: Line) => string;
  /** Puts plain words in place of each `@Trait[…]` and `@UUID[…]`, for wherever a link cannot be drawn. */
  unlinked: (text: string) => string;
  /** Returns the words that one such link stands for. */
  linkWords: (link: Link) => string;
  /** Each ruleset that uses traits has its own names for the three ratings. */
  ratingName: (rating: number | string, ruleset?: RulesetId) => string;
  refusalText: (refusal: LogRefusal) => string;
  percent: (chance: number) => string;
  listOf: (names: readonly string[]) => string;
}

interface Formats {
  language: string;
  plural: Intl.PluralRules;
  percent: Intl.NumberFormat;
  list: Intl.ListFormat;
}

function formatsFor(language: string): Formats {
  return {
    language,
    plural: new Intl.PluralRules(language),
    percent: new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 }),
    list: new Intl.ListFormat(language),
  };
}

/**
 * `inPlay` gives the table's rulesets, the first of which names the ratings. `documentName` names a linked document, if
 * this player may see it.
 */
export function translatorFor(
  strings: Strings,
  inPlay: () => readonly RulesetId[] = () => [],
  documentName: (uuid: string) => string | undefined = () => undefined,
): Translator {
  // The formats are kept, because they are slow to make and a card uses them at every move.
  let kept: Formats | undefined;
  const formats = (): Formats => (kept = kept?.language === strings.language() ? kept : formatsFor(strings.language()));

  const format: Translator["t"] = (key, data) => {
    if (!data) return strings.format(key);
    const { count } = data;
    const form = typeof count !== "number" ? "" : formats().plural.select(count) === "one" ? ".one" : ".other";
    // Each placeholder is given as its own value, which gets the template back from whoever keeps the strings.
    const placeholders = Object.fromEntries(Object.keys(data).map((name) => [name, `{${name}}`]));
    return fill(strings.format(key + form, placeholders), data);
  };
  const t: Translator["t"] = (key, data) => asTyped(format(key, data));
  const ratingName: Translator["ratingName"] = (rating, ruleset) => {
    const named = [ruleset ?? inPlay(), RULESET_IDS].flat().find((each) => RULESETS[each].uses.includes("traits"));
    return t(`rating.${named ?? ""}.${rating}`);
  };
  const sayLinked: Translator["say"] = (line) =>
    format(LINES[line.type][0], "rating" in line ? { ...line, rating: ratingName(line.rating) } : line);
  const linkWords: Translator["linkWords"] = (link) => wordsOf(link, (uuid) => documentName(uuid) ?? t("link.unnamed"));
  const unlinked: Translator["unlinked"] = (text) =>
    splitAtLinks(text)
      .map((part) => (typeof part === "string" ? part : linkWords(part)))
      .join("");
  return {
    linkWords,
    unlinked,
    language: () => strings.language(),
    t,
    ratingName,
    sayLinked,
    say: (line) => asTyped(unlinked(sayLinked(line))),
    refusalText({ code, details }) {
      const path = String(details?.field ?? "");
      const key = `field.${path.split(".").at(-1) ?? ""}`;
      const variant = details?.variant ? `_${details.variant}` : "";
      return t(`refusal.${code}${variant}`, { ...details, field: strings.has(key) ? t(key) : path || t("field.text") });
    },
    percent: (chance) => formats().percent.format(chance),
    listOf: (names) => formats().list.format(names),
  };
}
