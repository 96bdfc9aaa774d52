// Merges a campaign's own prompt tables with the built-in ones.
import { PROMPT_TABLES, type Prompt } from "../rules/setting/playset.ts";
import { stemsOf } from "./own-language.ts";
import type { PromptTables } from "./tables.ts";

type Entries = PromptTables["names"];

/** The tables that one campaign draws from. */
export interface Tables extends PromptTables {
  hasOwnPlaces: boolean;
  /** Our angles suit any plot, so their words, such as “will” and “with”, say nothing about a particular one. */
  commonStems: Set<string>;
  /** These are used only when the campaign's own names have run out. */
  ourNames: Entries;
}

/** Once a campaign has this many entries in a table, only those are used, since ours may not suit its setting. */
const ENOUGH = 6;
/**
 * Matches opening words that lose their capital. A word processor capitalises each item of a list, but these prompts go
 * in the middle of a sentence.
 */
const OPENING =
  /^(An?|The|At|As|In|On|During|After|Before|While|With|Just|Will|Would|Must|Can|Cannot|Wants|Needs|Has|Is|It|There|(Some|Every|No)(one|body|thing)?)\b/;

/** Says which prompt table a RollTable is for, by the last word of its name: “Salt desert: places”. */
export function tableNamed(name: string): Prompt["table"] | undefined {
  const word = /\p{L}+(?=\P{L}*$)/u.exec(name.toLowerCase())?.[0];
  return word === "complications" ? "twists" : PROMPT_TABLES.find((table) => table === word);
}

/** A campaign that has a setting or tables of its own gets only those of our rows that suit any setting. */
export function withOwn(tables: PromptTables, prompts: readonly Prompt[], hasSetting: boolean): Tables {
  const { anywhere } = tables;
  const suited = <Row>(safe: [Row, ...Row[]], others: Row[]): [Row, ...Row[]] =>
    hasSetting || prompts.length ? safe : [...safe, ...others];
  const ours = (table: Exclude<keyof typeof anywhere, "opponents">): Entries => suited(anywhere[table], tables[table]);
  const merged = (table: Prompt["table"], base: Entries, tidy = (text: string): string => text): Entries => {
    const own = [...new Set(prompts.flatMap((each) => (each.table === table ? tidy(each.text) : [])))];
    const [first, ...rest] = own;
    if (!first) return base;
    if (own.length >= ENOUGH) return [first, ...rest];
    // The campaign's few entries are repeated, so that each is drawn about once in `ENOUGH` times.
    const times = Math.ceil(base.length / (ENOUGH - own.length));
    return [...base, ...Array.from({ length: times }, () => own).flat()];
  };
  const phrase = (text: string): string => text.replace(/(?<!\.)[.。]$/, "");
  const clause = (text: string): string => phrase(text).replace(OPENING, (word) => word.toLowerCase());
  return {
    ...tables,
    names: merged("names", tables.names),
    places: merged("places", ours("places"), phrase),
    times: merged("times", ours("times"), clause),
    roles: merged("roles", ours("roles"), clause),
    wants: merged("wants", ours("wants"), clause),
    obstacles: merged("obstacles", ours("obstacles"), (text) => clause(text.replace(/^but /i, ""))),
    complications: merged("twists", ours("complications")),
    opponents: suited(anywhere.opponents, tables.opponents),
    hasOwnPlaces: prompts.some(({ table }) => table === "places"),
    commonStems: new Set(stemsOf(JSON.stringify(tables.angles))),
    ourNames: tables.names,
  };
}
