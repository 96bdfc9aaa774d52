// The sections and labels that a playset can have, and the other words that people write for them.
import { PROMPT_TABLES } from "../../rules/setting/playset.ts";
import { wordOf } from "../labels.ts";

export const LABELS = {
  playset: ["title", "premise", "tone", "skin", "picture", "clock", "secret"],
  characters: ["concept", "want", "bond", "traits", "option", "picture", "note", "secret"],
  elements: ["kind", "status", "traits", "secret", "prepared", "group", "clock", "picture", "note"],
  scenes: ["cast", "prepared", "group", "clock", "picture", "note", "secret"],
} as const;

export const LISTS = ["questions", "threads", "clocks", "epilogues", "traits", "options", ...PROMPT_TABLES] as const;

/** The entries of these sections are elements and scenes of one sort. */
export const SORTS = { factions: "elements", people: "elements", locations: "elements", endings: "scenes" } as const;

export type Label = (typeof LABELS)[keyof typeof LABELS][number];
export type EntrySection = Exclude<keyof typeof LABELS, "playset">;
export type Section = EntrySection | (typeof LISTS)[number];
export type Sort = keyof typeof SORTS;

export const SECTIONS: readonly (Section | Sort)[] = [
  "characters",
  "elements",
  "factions",
  "scenes",
  "endings",
  ...LISTS,
];
export const ALL_LABELS: readonly Label[] = [...new Set(Object.values(LABELS).flat())];

const SECTION_WORDS = new Map<string, Section | Sort>([
  ["session zero", "questions"],
  ["session zero question", "questions"],
  ["ready made character", "characters"],
  ["story element", "elements"],
  ["opening scene", "scenes"],
  ["open thread", "threads"],
  ["countdown", "clocks"],
  ["progress clock", "clocks"],
  ["the ending", "endings"],
  ["possible ending", "endings"],
  ["epilogue question", "epilogues"],
  ["complication", "twists"],
]);
/** These name a section only above entries. Above a list, each is the name of a table. */
const ENTRY_WORDS = new Map<string, Section | Sort>([
  ...["player character", "pc", "pregen"].map((word) => [word, "characters"] as const),
  ...["npc", "non player character", "people"].map((word) => [word, "people"] as const),
  ["location", "locations"],
]);
export const SECTION_NAMES = [...SECTIONS, ...SECTION_WORDS.keys()];
const LABEL_WORDS = new Map<string, Label>([
  ["image", "picture"],
  ["portrait", "picture"],
  ["description", "note"],
  ["public", "note"],
  ["type", "kind"],
  ...["vorbereitet", "preparado", "preparada", "準備"].map((word) => [word, "prepared"] as const),
]);

export const YES = /^(?:yes|true|ja|s[ií]|oui|sim|はい|[✓✔✅])\.?$/iu;
export const NO = /^(?:no|false|nein|non|não|いいえ)\.?$/iu;

const among = <T extends string>(words: readonly T[], word: string): T | undefined =>
  words.find((each) => each.replace(/s$/, "") === word);

export const hasEntries = (section: string): section is EntrySection => section in LABELS && section !== "playset";

/** Finds the label among these for a word that `wordOf` has folded. */
export const labelCalled = (word: string | undefined, labels: readonly Label[]): Label | undefined =>
  among(labels, word ?? "") ?? labels.find((each) => each === LABEL_WORDS.get(word ?? ""));

/** People put a number or an emoji before a heading. */
export const withoutOrnament = (heading: string): string => heading.replace(/^(?:\d+[.)] |[\p{So}\ufe0f]+ ?)/u, "");

export const entriesCalled = (heading: string): Section | Sort | undefined =>
  ENTRY_WORDS.get(heading.length < 40 ? wordOf(withoutOrnament(heading)) : "");

/** `prompts` is a heading that only groups tables. */
export function sectionCalled(heading: string): Section | Sort | "prompts" | undefined {
  const word = heading.length < 40 ? wordOf(withoutOrnament(heading)) : "";
  const groups = /^(?:prompt|(?:prompt |random )?table)$/.test(word);
  return among(SECTIONS, word) ?? SECTION_WORDS.get(word) ?? (groups ? "prompts" : undefined);
}
