// One sentence is made from several tables, so they must all be in one language. A table does not say which it is in.
import type { Prompt } from "../rules/setting/playset.ts";

export const anyOf = (words: string): RegExp =>
  new RegExp(`(?<![\\p{L}’'])(?:${words.replaceAll(" ", "|")})(?:(?<=[’'])|(?![\\p{L}’']))`, "giu");

export const stemsOf = (text: string): string[] => text.toLowerCase().match(/(?<!\p{L})\p{L}{4}|\p{sc=Han}{2}/gu) ?? [];

/** Matches each language's commonest words. A word that two languages share counts for both. */
const SIGNS: Record<string, RegExp> = {
  en: anyOf("the a an of to and in on at with for is has was will would must that who as by from"),
  de: anyOf("der die das den dem des eine?[mnrs]? und in im am an mit für ist hat will muss von zu[mr]? auf nicht bei"),
  es: anyOf("el la los las una? de del a al y en con sin por para que se su es ha está no"),
  fr: anyOf("le la les une? de du des à a aux? et en dans avec sans pour que qui se est pas sur (?:[ldn]|qu)[’']"),
  "pt-BR": anyOf("os? as? uma? de d[oa]s? n[oa]s? à ao e em com sem por para que se é está não"),
  ja: /[\p{Script=Hiragana}\p{Script=Katakana}]/gu,
};

/** A language needs this many matches to be recognised, since a stray word or two proves nothing. */
const SURE = 3;

interface Run {
  prompts: Prompt[];
  /** Lists the languages that the run could be in, which is all of them when it is too short to tell. */
  languages: string[];
}

function languagesOf(prompts: readonly Prompt[]): string[] {
  // A name goes into a sentence of any language.
  const text = prompts.flatMap((each) => (each.table === "names" ? [] : each.text)).join("\n");
  const scores = Object.entries(SIGNS).map(([language, signs]) => ({ language, hits: text.match(signs)?.length ?? 0 }));
  const best = Math.max(...scores.map(({ hits }) => hits));
  return scores.filter(({ hits }) => best < SURE || hits === best).map(({ language }) => language);
}

/** Groups neighbouring prompts of one table, since a group shows its language far better than a single prompt does. */
function runsOf(prompts: readonly Prompt[]): Run[] {
  const starts = prompts.flatMap(({ table }, at) => (table === prompts[at - 1]?.table ? [] : at));
  return starts
    .map((start, at) => prompts.slice(start, starts[at + 1]))
    .map((run) => ({ prompts: run, languages: languagesOf(run) }));
}

/**
 * Returns the language to suggest in, and the campaign's prompts that are in it. The language is the reader's, unless
 * the campaign's tables are nearly all in another.
 */
export function inOneLanguage(prompts: readonly Prompt[], reader: string): { language: string; prompts: Prompt[] } {
  const runs = runsOf(prompts);
  const surely = (language: string): number =>
    runs.filter(({ languages }) => languages.length === 1 && languages[0] === language).length;
  const likeliest = Object.keys(SIGNS).reduce((best, each) => (surely(each) > surely(best) ? each : best), reader);
  const language = surely(reader) * 3 >= surely(likeliest) ? reader : likeliest;
  return { language, prompts: runs.flatMap((run) => (run.languages.includes(language) ? run.prompts : [])) };
}

/** `from` and `to` are one playset's prompts in two languages, in the same order. */
export function translated(prompts: readonly Prompt[], from: readonly Prompt[], to: readonly Prompt[]): Prompt[] {
  const key = ({ table, text }: Prompt): string => `${table} ${text}`;
  const pairs = new Map(from.map((prompt, at) => [key(prompt), to[at]]));
  return prompts.map((prompt) => pairs.get(key(prompt)) ?? prompt);
}
