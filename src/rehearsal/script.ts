// The shape of everything that a rehearsal says. The words are in packs/rehearsal.yaml and its translations.
import * as v from "valibot";
import { NamedTrait } from "../rules/core/values.ts";
import { ReadyCharacter } from "../rules/setting/playset.ts";
import { fileIn, languageFor } from "../text/languages.ts";

/** The build writes this file into the system's folder for each language. */
export const SCRIPT_FILE = "rehearsal.json";

export const STEP_IDS = ["answer", "karma", "conflict", "flow", "chair", "secret", "describe", "judge", "end"] as const;
export type StepId = (typeof STEP_IDS)[number];

// prettier-ignore
const LESSON_IDS = [
  "wait", "sit", "paused", "away", "card", "answer", "ask", "relate", "call", "rollFortune", "tell", "open", "intend",
  "bid", "roll", "press", "soak", "rollFlow", "trigger", "account", "chair", "secret", "describe", "judge", "end",
] as const;
export type LessonId = (typeof LESSON_IDS)[number];

const text = v.pipe(v.string(), v.nonEmpty());
const texts = <const K extends readonly string[]>(
  ...keys: K
): v.StrictObjectSchema<Record<K[number], typeof text>, undefined> => v.strictObject(v.entriesFromList(keys, text));

/** Someone or something that the narrator sets against the players. */
const Foe = v.strictObject({ name: text, note: text, wants: text, traits: v.array(NamedTrait) });

/** Each is also that foe's id at the table, so it is known whatever it is renamed to, and whoever else comes in. */
export const FOE_IDS = ["constable", "heron", "cart", "bride"] as const;
export type FoeId = (typeof FOE_IDS)[number];

export const Script = v.strictObject({
  // prettier-ignore
  labels: texts(
    "name", "title", "pitch", "choose", "scripted", "step", "skip", "accept", "again", "leave", "absent", "failed",
    "table", "tableHint", "preview", "previewHint", "show", "back", "noScene", "translated", "meanwhile",
  ),
  players: texts("guest", "narrator", "companion"),
  steps: v.strictObject(v.entriesFromList(STEP_IDS, texts("title", "about"))),
  /** A lesson names a control by its key in lang/, in square brackets, so that the two always agree. */
  lessons: texts(...LESSON_IDS),
  /** These wait in the writing box for a player who would rather not make up their own. */
  suggestions: texts("answer", "ask", "open", "account", "describe"),
  foes: v.strictObject(v.entriesFromList(FOE_IDS, Foe)),
  wound: text,
  gate: texts("title", "text", "challenge", "backing", "refusal", "won", "lost"),
  wall: texts("text", "aside", "won", "lost", "agreed", "wounded"),
  hill: v.strictObject({
    ...texts("text", "stakes", "helped", "watched").entries,
    /** What the companion does with each of the six options. */
    options: v.pipe(v.array(text), v.length(6)),
  }),
  door: v.strictObject({
    ...texts("title", "text", "secret", "aside", "attempt", "won", "lost").entries,
    /** How the cake arrives, by the number of tiers that were lost. */
    arrivals: v.pipe(v.array(text), v.length(3)),
  }),
  /** The build takes these from the starter playset, without their secrets. */
  cast: v.strictObject({ choices: v.array(ReadyCharacter), narrator: ReadyCharacter, companion: ReadyCharacter }),
});
export type Script = v.InferOutput<typeof Script>;

export async function loadScript(language: string, fetch: (path: string) => Promise<string>): Promise<Script> {
  return v.parse(Script, JSON.parse(await fetch(fileIn(languageFor(language), SCRIPT_FILE))));
}
