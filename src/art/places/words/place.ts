// Finds the landscape that a name or a note speaks of, and would rather find none than a wrong one.
import type { Landscape } from "../ids.ts";
import { coinedIn } from "./coined.ts";
import type { Mention } from "./lexicon.ts";
import { spacedIn } from "./spaced.ts";
import { JAPANESE, lowered, openingOf, type Place } from "./text.ts";
import { unspacedIn } from "./unspaced.ts";

/** These words put a bridge, a deck or a station in space. */
const SPACEFARING =
  /\b(star|space)(ship|craft)|\b(orbit|cryo|airlock|hydroponic|asteroid|hyperspace|warp\b)|raumschiff|espacial|spatial|宇宙/iu;
const ALSO_IN_SPACE: readonly Landscape[] = ["bridge", "deck", "station"];

/** A note that starts so says what the place is, and even a vague word in it counts. */
const DEFINITION = /^(an?|eine?|un[ae]?|uma?) /iu;

const mentionsIn = (text: string, inProse: boolean): Mention[] => [
  ...(JAPANESE.test(text) ? unspacedIn(lowered(text)) : []),
  ...spacedIn(text, inProse),
];

/** Returns the landscape that a place's name gives, or else the one with which its note begins, or else its name's form. */
export function landscapeOf({ name, note }: Place, inSpace: boolean): Landscape | undefined {
  const opening = openingOf(note);
  const named = mentionsIn(name, false).filter(({ link }) => link !== "without");
  const noted = opening
    .flatMap((sentence) => mentionsIn(sentence, true))
    .filter(({ link }) => link === "first" || link === "within");
  const best =
    // A room in the castle is the castle, but a house by the sea is a house.
    named.find(({ vague, link }) => !vague && (link !== "joined" || named[0]?.link === "joined")) ??
    noted.find(({ vague, link }) => !vague && link === "first") ??
    named[0] ??
    noted.find(({ vague, link }) => !vague || (link === "first" && DEFINITION.test(opening[0] ?? "")));
  if (!best) return coinedIn(name);
  const aloft = inSpace || SPACEFARING.test([name, ...opening].join(" "));
  return aloft && (best.alsoInSpace || ALSO_IN_SPACE.includes(best.landscape)) ? "starship" : best.landscape;
}
