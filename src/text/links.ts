import { RULESET_IDS, type RulesetId } from "../rules/rulesets.ts";

/** `@Trait[Sheer Cliff 3]` or `@Trait[Milady: Something to Hide 2]{label}`. */
export const TRAIT_LINK = /@Trait\[([^\]]+)\](?:\{([^}]+)\})?/g;

export interface Link {
  /** What stands between the brackets. */
  text: string;
  label?: string | undefined;
}

/** A plain text, as its links and the words between them. */
export function splitAtLinks(text: string): (string | Link)[] {
  const parts: (string | Link)[] = [];
  let from = 0;
  for (const { 0: whole, 1: inside = "", 2: label, index } of text.matchAll(TRAIT_LINK)) {
    parts.push(text.slice(from, index), { text: inside, label });
    from = index + whole.length;
  }
  return [...parts, text.slice(from)].filter(Boolean);
}

/** A link may end by naming the ruleset that it opens: `Sheer Cliff 3|orbit`. */
export function splitRuleset(text: string): { traits: string; ruleset: RulesetId | undefined } {
  const [, traits = "", word] = /^(.*)\|\s*(\w+)\s*$/s.exec(text) ?? [];
  const ruleset = RULESET_IDS.find((each) => each === word?.toLowerCase());
  return { traits: ruleset ? traits : text, ruleset };
}
