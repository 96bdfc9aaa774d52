import { seededBy } from "../random.ts";
import { CALLINGS, type Calling, type Pools } from "./callings.ts";
import { apart, BACKGROUNDS, CLOTHES_COLOURS, HAIR_COLOURS, TONES } from "./colours.ts";
import { OPTIONS, type Face, type Option, type Part } from "./parts.ts";
import { AGED, AGES, ANYONE, GENDERS } from "./pools.ts";
import { cuesFor, type Who } from "./words/cues.ts";
import { likelyLooks } from "./words/origins.ts";

const BEINGS: Partial<Record<Option<"being">, Pools>> = {
  robot: { hat: ["none"], eyewear: ["none"], eyes: OPTIONS.eyes },
  skeleton: { hat: ["hood"], eyewear: ["none"], clothesColour: ["ink", "navy", "violet"] },
  orc: { brows: ["heavy", "stern"], nose: ["broad"], head: ["square", "full"] },
  elf: { hat: ["none", "band"], beard: ["none"] },
};

const among = <T extends string>(...options: T[]): ReadonlySet<T> => new Set(options);

const DEEP_TONES = among<Option<"tone">>("copper", "bronze", "umber", "ebony");
const PALE_TONES = among<Option<"tone">>("porcelain", "rose", "peach", "sand");
const FAIR_HAIR = among<Option<"hairColour">>("ginger", "gold", "flax");
const COILED_HAIR = among<Option<"hair">>("afro", "locs", "twists", "cornrows", "puffs", "flattop");
/** A hat would hide what makes these styles. */
const HIGH_HAIR = among<Option<"hair">>("afro", "twists", "bun", "puffs", "coronet", "topknot", "ponytail", "spiky");
const BUSY_EYES = among<Option<"eyes">>("wide", "sidelong", "lined", "hooded", "smiling");
const MERRY_MOUTHS = among<Option<"mouth">>("grin", "laugh", "smilingLips", "smile");
const GRAVE_CALLINGS = among<Calling | "">("police", "detective", "judge", "soldier", "officer", "official");

/** Draws a face at random from those that fit the words. `random` returns a number from 0 up to 1. */
export function anotherFace(who: Who, random: () => number, looks?: Pools): Face {
  const cues = cuesFor(who);
  const { gender, calling, being = "human" } = cues;
  // Of the pools that name a part, the last one counts.
  const pools: (Pools | undefined)[] = [ANYONE, looks, gender && GENDERS[gender]];

  // Every part takes exactly one number, so a new word in the note leaves the tone and the background as they were.
  function pick<P extends Part>(part: P, suits: (option: Option<P>) => boolean = () => true): Option<P> {
    const pool: readonly Option<P>[] = pools.findLast((each) => each?.[part])?.[part] ?? OPTIONS[part];
    const suited = pool.some(suits) ? pool.filter(suits) : pool;
    return suited[Math.floor(random() * suited.length)] ?? OPTIONS[part][0];
  }

  const tone = pick("tone");
  const [skin] = TONES[tone];
  const background = pick("background", (option) => apart(BACKGROUNDS[option], skin) > 55);
  const standsOut = (colour: string): boolean =>
    apart(colour, BACKGROUNDS[background]) > 75 && apart(colour, skin) > 55;
  const likelyAge = pick("age", (option) => !calling || option !== "youth");
  const age = cues.age ?? likelyAge;
  pools.push(AGES[age], gender && AGED[`${age} ${gender}`], BEINGS[being]);
  if (calling && age !== "baby") pools.push(CALLINGS[calling]);
  if (cues.hairColour) pools.push({ hairColour: [cues.hairColour] });

  const hat = pick("hat");
  const eyewear = pick("eyewear");
  return {
    being,
    age,
    tone,
    background,
    hat,
    eyewear,
    head: pick("head"),
    hair: pick(
      "hair",
      (option) => (hat === "none" || !HIGH_HAIR.has(option)) && !(PALE_TONES.has(tone) && COILED_HAIR.has(option)),
    ),
    hairColour: pick(
      "hairColour",
      (option) => standsOut(HAIR_COLOURS[option]) && !(DEEP_TONES.has(tone) && FAIR_HAIR.has(option)),
    ),
    eyes: pick("eyes", (option) => eyewear === "none" || !BUSY_EYES.has(option)),
    brows: pick("brows"),
    nose: pick("nose"),
    mouth: pick("mouth", (option) => !(GRAVE_CALLINGS.has(calling ?? "") && MERRY_MOUTHS.has(option))),
    beard: pick("beard"),
    mark: pick("mark", (option) => eyewear === "none" || option === "none"),
    earrings: pick("earrings"),
    clothes: pick("clothes"),
    clothesColour: pick("clothesColour", (option) => standsOut(CLOTHES_COLOURS[option][0])),
    prop: pick("prop"),
  };
}

/** The same name and note give the same face on every screen. Only this first face leans to the name's origin. */
export function faceFor(who: Who): Face {
  const seeded = seededBy(who.name);
  return anotherFace(who, () => seeded(0, 2 ** 24) / 2 ** 24, likelyLooks(who.name));
}
