import { OPTIONS, PARTS, placeOf, type Face } from "./parts.ts";

/** The code has only digits, so it can never spell a word of a name that is later struck out. */
export function faceCode(face: Face): string {
  return `face:${PARTS.map((part) => placeOf(face, part)).join(".")}`;
}

/** The first codes had nineteen parts, and later ones may have more. */
const CODE = /^face:(\d{1,3}(?:\.\d{1,3}){18,99})$/;

/** A part that the code lacks, or an option that only a later release knows, is read as the part's first option. */
export function readFace(picture: string): Face | undefined {
  const places = CODE.exec(picture)?.[1]?.split(".");
  if (!places) return undefined;
  const chosen = PARTS.map((part, i) => [part, OPTIONS[part][Number(places[i])] ?? OPTIONS[part][0]]);
  // Each part has just been given one of its own options, which `fromEntries` cannot express.
  return Object.fromEntries(chosen) as Face;
}
