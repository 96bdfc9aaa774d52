import * as v from "valibot";

export const LIMITS = {
  seats: 24,
  name: 300,
  text: 2000,
  /** On one story element, or cited by one player in one round. */
  traits: 60,
  points: 9999,
  dice: 200,
  elements: 20_000,
  /** In one scene. */
  moments: 200,
  /** Open at once. */
  threads: 100,
  ties: 10_000,
  /** Notes, elements, scenes and secrets, for each player. */
  preparation: 2000,
  boundaries: 200,
  /** Passages in one strike, and in a whole campaign. */
  strike: 500,
  struck: 10_000,
} as const;

/** The range rides on the check, so that a refusal can name it. */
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

function words(max: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.trim(), v.maxLength(max));
}

export const Id = words(LIMITS.name);
export const Name = v.pipe(words(LIMITS.name), v.nonEmpty());
export const Text = words(LIMITS.text);
export const Sentence = v.pipe(words(LIMITS.text), v.nonEmpty());
export const Flag = v.boolean();
export const Count = whole(0, Number.MAX_SAFE_INTEGER);
export const Points = whole(0, LIMITS.points);
export const Signed = whole(-LIMITS.points, LIMITS.points);
/** A number whose range depends on the table. Its decider checks it, so that a refusal names that range. */
export const Figure = v.custom<number>(() => true);
export const Face = whole(1, 6);
export const Faces = list(Face, LIMITS.dice);
export const Ids = v.array(Id);
export const Rating = whole<1 | 2 | 3>(1, 3);
export const Side = v.picklist([0, 1]);

/** A character (by its Actor's UUID) or a story element: whatever can hold a trait or a wound. */
export const Bearer = v.object({ id: Id, name: Name });
export const Trait = v.object({ id: Id, name: Name, rating: Rating });
export const Wound = v.object({ ...Trait.entries, bearer: Bearer });
/** Something that exists already, by id, or is found or made up by name. */
export const Named = v.object({ id: v.optional(Id), name: Name });
export const NamedTrait = v.object({ ...Named.entries, rating: Rating });
export const Pool = v.object({ story: Count, bonus: Count });
/** One die each, again among those tied, until one is highest. */
export const RollOff = v.array(v.array(v.object({ seat: Id, face: Face })));

export type Rating = v.InferOutput<typeof Rating>;
export type Side = v.InferOutput<typeof Side>;
export type Bearer = v.InferOutput<typeof Bearer>;
export type Trait = v.InferOutput<typeof Trait>;
export type Wound = v.InferOutput<typeof Wound>;
export type Named = v.InferOutput<typeof Named>;
export type NamedTrait = v.InferOutput<typeof NamedTrait>;
export type Pool = v.InferOutput<typeof Pool>;
export type RollOff = v.InferOutput<typeof RollOff>;
/** A seat is known by its player's user id. */
export type SeatId = string;

export const SIDES: readonly Side[] = [0, 1];
export const RATINGS: readonly Rating[] = [3, 2, 1];

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}
