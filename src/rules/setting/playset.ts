// A setting, as a playset file holds it and as a table keeps it.
import * as v from "valibot";
import { ElementKind, ElementStatus } from "../cast/state.ts";
import { marked } from "../core/marks.ts";
import {
  ClockSize,
  Flag,
  Id,
  LIMITS,
  list,
  Name,
  NameOrBlank,
  Picture,
  PlayerName,
  PlainText,
  Rating,
  SeatId,
  Segments,
  Sentence,
  SubjectId,
  Text,
  whole,
} from "../core/values.ts";
import { Skin } from "../story/state.ts";

export const PLAYSET_LIMITS = {
  /** `file` limits the whole file's length in characters, and `size` limits its length without embedded pictures. */
  file: 25_000_000,
  size: 1_000_000,
  questions: 50,
  characters: 100,
  elements: 2000,
  scenes: 200,
  threads: LIMITS.threads,
  traits: 1000,
  options: 1000,
  prompts: 5000,
  clocks: LIMITS.clocks,
  epilogues: 50,
  /** `tables` limits the tables that have names of their own, and `rows` the rows of each. */
  tables: 50,
  rows: 1000,
} as const;

export const PROMPT_TABLES = ["names", "places", "times", "roles", "wants", "obstacles", "twists"] as const;

/** A sheet accepts only these kinds of file as its portrait. */
export const PORTRAIT = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

const text = v.optional(Text, "");
const linesFit = Object.assign((lines: string) => lines.split("\n").every((line) => v.is(Text, line)), {
  longest: LIMITS.text,
});
/**
 * A secret comes in face down, and never goes into the setting. A long one is split there, so only its lines are limited
 * here.
 */
const secret = v.optional(marked(v.pipe(v.string(), v.trim(), v.check(linesFit)), "prose"), "");
/** What is copied onto a sheet stays as it was typed. */
const plain = v.optional(PlainText, "");
const picture = v.optional(Picture, "");
const listOf = <Item extends v.GenericSchema>(
  item: Item,
  max: number,
): v.GenericSchema<v.InferInput<Item>[] | undefined, v.InferOutput<Item>[]> => v.optional(list(item, max), () => []);

const ReadyTrait = v.object({ name: Name, rating: Rating, weakness: v.optional(Flag, false), text: plain });
const ReadyOption = v.object({ name: Name, slot: whole(0, 5), text: plain });

export const ReadyCharacter = v.object({
  name: Name,
  concept: plain,
  want: plain,
  /** Each line is one bond. */
  bonds: plain,
  picture,
  note: plain,
  traits: listOf(ReadyTrait, LIMITS.traits),
  options: listOf(ReadyOption, LIMITS.traits),
});

const ReadyElement = v.object({
  name: Name,
  kind: v.optional(ElementKind),
  status: v.optional(ElementStatus),
  picture,
  note: text,
  secret,
  /** The element comes in face down, under the heading `group`, and is not in the story yet. */
  prepared: v.optional(Flag),
  group: v.optional(Name),
  traits: listOf(ReadyTrait, LIMITS.traits),
});

/** `cast` names story elements. */
const WrittenScene = v.object({ name: Name, text, picture, cast: listOf(Name, LIMITS.traits) });
/** A scene as a table stores it, with the ids of its cast beside their names. */
export const OpeningScene = v.object({
  ...WrittenScene.entries,
  /** The scene's secrets and clocks name it by this id. Format 2 stored none. */
  id: v.optional(SubjectId),
  castIds: v.optional(list(SubjectId, LIMITS.traits)),
  /** A scene that lay face down until it was played is saved as it came in. */
  prepared: v.optional(Flag),
  group: v.optional(Name),
  ending: v.optional(Flag),
});

/** A `prepared` scene comes in face down, under the heading `group`. So does an `ending`. */
const ReadyScene = v.object({
  ...WrittenScene.entries,
  secret,
  prepared: v.optional(Flag),
  group: v.optional(Name),
  ending: v.optional(Flag),
});

const ReadyClock = v.object({
  name: Name,
  size: ClockSize,
  filled: v.optional(Segments, 0),
  /** The clock comes in face down. So does one that belongs to a scene or to a prepared element. */
  private: v.optional(Flag),
  /** What the clock belongs to. A thread's `name` is its text. */
  about: v.optional(v.object({ kind: v.picklist(["element", "thread", "scene"]), name: Sentence })),
});

/** A table that the narrator draws from by its name, such as “Rumours”. */
const NamedTable = v.object({ name: Name, rows: list(Sentence, PLAYSET_LIMITS.rows) });
const Prompt = v.object({ table: v.picklist(PROMPT_TABLES), text: Name });

export const Playset = v.object({
  title: v.optional(NameOrBlank, ""),
  premise: text,
  tone: text,
  picture,
  secret,
  skin: v.optional(Skin),
  questions: listOf(Sentence, PLAYSET_LIMITS.questions),
  characters: listOf(v.object({ ...ReadyCharacter.entries, secret }), PLAYSET_LIMITS.characters),
  elements: listOf(ReadyElement, PLAYSET_LIMITS.elements),
  scenes: listOf(ReadyScene, PLAYSET_LIMITS.scenes),
  threads: listOf(Sentence, PLAYSET_LIMITS.threads),
  traits: listOf(ReadyTrait, PLAYSET_LIMITS.traits),
  options: listOf(ReadyOption, PLAYSET_LIMITS.options),
  prompts: listOf(Prompt, PLAYSET_LIMITS.prompts),
  tables: listOf(NamedTable, PLAYSET_LIMITS.tables),
  clocks: listOf(ReadyClock, PLAYSET_LIMITS.clocks),
  /** The questions that help each player to write an epilogue. */
  epilogues: listOf(Sentence, PLAYSET_LIMITS.epilogues),
});

/** What a table keeps of its playsets and its session zero. Their elements, threads and clocks are in the story. */
export const Setting = v.object({
  ...v.omit(Playset, ["skin", "secret", "questions", "characters", "elements", "scenes", "threads", "clocks"]).entries,
  characters: listOf(ReadyCharacter, PLAYSET_LIMITS.characters),
  brought: v.optional(Flag),
  /** Every thread that a playset has brought, even a resolved one, so that none is imported twice. */
  threads: v.optional(v.array(v.object({ text: Sentence })), () => []),
  /** The name of every public clock that a playset has brought, for the same reason. */
  clocks: v.optional(v.array(Name), () => []),
  /** `asked` marks a question that a player added. */
  questions: listOf(v.object({ id: Id, text: Sentence, asked: v.optional(Flag) }), PLAYSET_LIMITS.questions),
  /** `by` names the player who answered, once their seat has been handed on. */
  answers: v.optional(
    v.array(v.object({ question: Id, seat: SeatId, by: v.optional(PlayerName), text: Sentence })),
    () => [],
  ),
  /** The secrets of the premise and of scenes that have been revealed. Any other joins its subject's note. */
  told: v.optional(v.array(v.object({ of: v.picklist(["premise", "scene"]), name: Name, text: Text })), () => []),
  scenes: listOf(v.object({ ...OpeningScene.entries, played: v.optional(Flag) }), PLAYSET_LIMITS.scenes),
});

export type ReadyTrait = v.InferOutput<typeof ReadyTrait>;
export type ReadyOption = v.InferOutput<typeof ReadyOption>;
export type ReadyCharacter = v.InferOutput<typeof ReadyCharacter>;
export type ReadyClock = v.InferOutput<typeof ReadyClock>;
export type Prompt = v.InferOutput<typeof Prompt>;
export type Playset = v.InferOutput<typeof Playset>;
export type Setting = v.InferOutput<typeof Setting>;

export const emptySetting = (): Setting => v.parse(Setting, {});
