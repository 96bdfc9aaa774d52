// Finds the landscape that a name or a note speaks of, and would rather find none than a wrong one.
import type { SkinId } from "../../../rules/story/state.ts";
import { eraOf, type Era } from "../../eras.ts";
import type { Landscape } from "../ids.ts";
import { coinedIn } from "./coined.ts";
import type { Mention } from "./lexicon.ts";
import { spacedIn } from "./spaced.ts";
import { JAPANESE, lowered, openingOf, type Place } from "./text.ts";
import { unspacedIn } from "./unspaced.ts";

/** Gives what is drawn instead of a landscape that does not suit an era. `undefined` is the neutral view. */
const INSTEAD: Record<Era, Partial<Record<Landscape, Landscape | undefined>>> = {
  old: {
    office: "study",
    clinic: "bedroom",
    lobby: "hall",
    docks: "harbour",
    corridor: "room",
    quarters: "bedroom",
    engines: "factory",
    hold: "warehouse",
  },
  modern: {
    tavern: "diner",
    study: "office",
    hall: "lobby",
    shop: "store",
    workshop: "garage",
    harbour: "docks",
    deck: "docks",
    corridor: "room",
    quarters: "bedroom",
    engines: "factory",
    hold: "warehouse",
  },
  future: {
    bridge: "starship",
    deck: "starship",
    station: "starship",
    village: "space",
    town: "space",
    tower: "space",
    street: "city",
    manor: "city",
    tavern: "diner",
    kitchen: "diner",
    shop: "store",
    hall: "lobby",
    workshop: "engines",
    garage: "hold",
    warehouse: "hold",
    cellar: "hold",
    harbour: "hold",
    docks: "hold",
    bedroom: "quarters",
    parlour: "quarters",
    house: "quarters",
    study: "quarters",
    office: "corridor",
    room: "corridor",
    tunnel: "corridor",
    cell: "corridor",
    library: "corridor",
    market: undefined,
    castle: undefined,
    mill: undefined,
  },
};

/** A note that starts so says what the place is, and even a vague word in it counts. */
const DEFINITION = /^(an?|eine?|un[ae]?|uma?) /iu;

const mentionsIn = (text: string, inProse: boolean): Mention[] => [
  ...(JAPANESE.test(text) ? unspacedIn(lowered(text)) : []),
  ...spacedIn(text, inProse),
];

/** Returns the landscape that a place's name gives, or else the one with which its note begins, or else its name's form. */
export function landscapeOf({ name, note }: Place, skin?: SkinId): Landscape | undefined {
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
  const era = eraOf([name, ...opening].join(" "), skin);
  const landscape = era === "future" && best?.alsoInSpace ? "starship" : (best?.landscape ?? coinedIn(name));
  return era && landscape && landscape in INSTEAD[era] ? INSTEAD[era][landscape] : landscape;
}
