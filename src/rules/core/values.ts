import * as v from "valibot";
import { asTyped } from "./links.ts";
import { marked } from "./marks.ts";

export const LIMITS = {
  seats: 24,
  name: 300,
  text: 2000,
  /** The most traits that one story element can have, or that one player can cite in one round. */
  traits: 60,
  points: 9999,
  dice: 200,
  elements: 20_000,
  /** The table holds only this many of a scene's latest moments. The story has them all. */
  moments: 200,
  /** The most lines that can be added to earlier scenes, or reworded there. */
  amendments: 50_000,
  /** The most threads that can be open at once. */
  threads: 100,
  /** The most public clocks that can run at once, and the most segments that a clock can have. */
  clocks: 100,
  segments: 12,
  ties: 10_000,
  /** The most notes, elements, scenes and secrets that one player can prepare, or that can lie face down. */
  preparation: 2000,
  boundaries: 200,
  /** `strike` is the most passages in one strike, and `struck` is the most in a whole campaign. */
  strike: 500,
  struck: 10_000,
} as const;

/** Returns a schema for a whole number. The range is attached to the check, so that a refusal can name it. */
export function whole<N extends number = number>(min: NoInfer<N>, max: NoInfer<N>): v.GenericSchema<NoInfer<N>> {
  const fits = (n: unknown): boolean => typeof n === "number" && Number.isInteger(n) && n >= min && n <= max;
  return v.pipe(
    v.custom<N>(() => true),
    v.check<N>(Object.assign(fits, { min, max })),
  );
}

export function list<Item extends v.GenericSchema>(
  item: Item,
  max: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(max));
}

function text(max: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.trim(), v.maxLength(max));
}

/**
 * The ids in links do not count toward the limit. The limit is attached to the check, so that a refusal can name it.
 */
const fitsAsTyped = Object.assign(
  (prose: string) =>
    prose.length <= LIMITS.text || (prose.length <= LIMITS.text * LIMITS.name && asTyped(prose).length <= LIMITS.text),
  { longest: LIMITS.text },
);

export const Id = marked(text(LIMITS.name), "id");
export const SeatId = marked(text(LIMITS.name), "seat");
export const UserId = marked(text(LIMITS.name), "user");
/** The id of a character or a story element. A player who has no character bears wounds under their seat's id. */
export const SubjectId = marked(text(LIMITS.name), "subject");
/** The UUID of an Actor, followed by `.life-…` for any character in it but the first. */
export const SheetAddress = marked(text(LIMITS.name), "sheet");
/** A picture's address, or `landscape:` followed by the name of one of our landscapes. */
export const Picture = marked(text(LIMITS.text), "picture");
export const NameOrBlank = marked(text(LIMITS.name), "name");
export const Name = v.pipe(NameOrBlank, v.nonEmpty());
export const PlayerName = marked(Name, "player");
/** Text in which `@` links nothing. */
export const PlainText = marked(text(LIMITS.text), "words");
export const Text: v.GenericSchema<string> = marked(v.pipe(v.string(), v.trim(), v.check(fitsAsTyped)), "prose");
export const Sentence = v.pipe(Text, v.nonEmpty());

/** An optional part of a command that repeats what its sender saw, so that the rules can refuse if it has changed. */
export function seen<S extends v.GenericSchema>(schema: S): v.OptionalSchema<S, undefined> {
  return marked(v.optional(schema), "seen");
}

export const Flag = v.boolean();
export const Count = whole(0, Number.MAX_SAFE_INTEGER);
export const Points = whole(0, LIMITS.points);
export const Signed = whole(-LIMITS.points, LIMITS.points);
/** A number whose range depends on the table. Its decider checks it, so that a refusal names that range. */
export const Figure = v.custom<number>(() => true);
export const Face = whole(1, 6);
export const Faces = list(Face, LIMITS.dice);
export const Ids = v.array(Id);
export const SeatIds = v.array(SeatId);
export const Rating = whole<1 | 2 | 3>(1, 3);
export const ClockSize = whole(2, LIMITS.segments);
export const Segments = whole(0, LIMITS.segments);
export const Side = v.picklist([0, 1]);

/** A character or a story element: whatever can hold a trait or a wound. */
export const Bearer = v.object({ id: SubjectId, name: Name });
export const Trait = v.object({ id: Id, name: Name, rating: Rating });
export const Wound = v.object({ ...Trait.entries, bearer: Bearer });
/** Refers to a character or an element. Without an `id`, it is looked up by name, and established if it is new. */
export const Named = v.object({ id: v.optional(SubjectId), name: Name });
export const NamedTrait = v.object({ id: v.optional(Id), name: Name, rating: Rating });
export const Pool = v.object({ story: Count, bonus: Count });
/** Each seat rolls one die, and those who tie roll again until one is highest. */
export const RollOff = v.array(v.array(v.object({ seat: SeatId, face: Face })));

export type Rating = v.InferOutput<typeof Rating>;
export type Side = v.InferOutput<typeof Side>;
export type Bearer = v.InferOutput<typeof Bearer>;
export type Trait = v.InferOutput<typeof Trait>;
export type Wound = v.InferOutput<typeof Wound>;
export type Named = v.InferOutput<typeof Named>;
export type NamedTrait = v.InferOutput<typeof NamedTrait>;
export type Pool = v.InferOutput<typeof Pool>;
export type RollOff = v.InferOutput<typeof RollOff>;
/** A seat keeps the id that it was made with, whichever user has it. See `seats/users.ts`. */
export type SeatId = string;

export const SIDES: readonly Side[] = [0, 1];
export const RATINGS: readonly Rating[] = [3, 2, 1];

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}
