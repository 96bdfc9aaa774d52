import type { TypedTrait } from "../../text/traits.ts";

type Grade = Omit<TypedTrait, "name">;

/** One Great trait, two Good, and an Average one that names a weakness. */
const SPREAD: readonly Grade[] = [
  { rating: 3, weakness: false },
  { rating: 2, weakness: false },
  { rating: 2, weakness: false },
  { rating: 1, weakness: true },
];

/** What the usual spread still lacks. */
export function missingFrom(traits: readonly Grade[]): Grade[] {
  return traits.reduce<Grade[]>(
    (missing, { rating }) => {
      const at = missing.findIndex((grade) => grade.rating === rating);
      return at < 0 ? missing : missing.toSpliced(at, 1);
    },
    [...SPREAD],
  );
}

export function isUsualSpread(traits: readonly Grade[]): boolean {
  return traits.length === SPREAD.length && !missingFrom(traits).length && traits.some((trait) => trait.weakness);
}
