import type { Pools } from "./callings.ts";
import type { Option } from "./parts.ts";
import type { Gender } from "./words/lexicon.ts";

/** Lists an option several times, which makes it that much more likely. */
const often = <const T>(times: number, option: T): T[] => Array.from({ length: times }, () => option);

const EITHER_HAIR = [
  "curls",
  "curls",
  "afro",
  "locs",
  "twists",
  "cornrows",
  "shag",
  "shag",
  "curtains",
  "curtains",
] as const;
const EITHER_HAT = ["cap", "cap", "band", "wool", "hood", "bandana"] as const;
const EITHER_CLOTHES = ["shirt", "coat", "formal", "muffled", "work"] as const;

/** These suit a person of whom nothing is known, so none of them is commonly read as a woman's or a man's. */
export const ANYONE: Pools = {
  being: ["human"],
  age: ["youth", ...often(5, "adult"), "older"],
  head: ["oval", "heart", "round", "long"],
  hair: EITHER_HAIR,
  hairColour: [...often(3, "black"), "dark", "dark", "brown", "brown", "auburn", "ginger", "gold", "flax"],
  eyes: ["plain", "plain", "plain", "bright", "bright", "wide", "hooded", "sidelong", "smiling"],
  brows: ["level", "arched", "arched", "worried", "quizzical"],
  mouth: ["smile", "smile", "level", "level", "grin", "smirk", "smirk", "laugh"],
  beard: ["none"],
  mark: [...often(8, "none"), "freckles", "freckles", "blush", "blush", "mole", "scar", "dimples"],
  eyewear: [...often(9, "none"), "round", "square"],
  earrings: [...often(5, "none"), "ring"],
  hat: [...often(13, "none"), ...EITHER_HAT],
  clothes: EITHER_CLOTHES,
  prop: ["none"],
};

export const GENDERS: Record<Gender, Pools> = {
  woman: {
    head: ["oval", "oval", "heart", "heart", "round", "long", "full"],
    hair: [
      "afro",
      "locs",
      "bob",
      "bob",
      "long",
      "waves",
      "waves",
      "rolls",
      "bun",
      "bun",
      "coronet",
      "ponytail",
      "plait",
      "braids",
      "puffs",
    ],
    eyes: ["lashes", "lashes", "lined"],
    nose: ["wedge", "wedge", "button", "broad"],
    mouth: ["lips", "lips", "smilingLips", "smilingLips", "smile", "grin", "smirk"],
    eyewear: [...often(10, "none"), "round", "winged"],
    earrings: ["none", "studs", "hoops", "drops"],
    hat: [...often(14, "none"), "brim", "cap", "band", "band", "kerchief", "wrap"],
    clothes: ["dress", "dress", "shirt", "coat", "muffled"],
  },
  man: {
    head: ["oval", "round", "long", "square", "square", "full"],
    hair: [
      "bald",
      "shaved",
      "crop",
      "crop",
      "parted",
      "parted",
      "slick",
      "flattop",
      "spiky",
      "tousled",
      "twists",
      "topknot",
      "locs",
    ],
    eyes: ["plain", "plain", "plain", "wide", "hooded", "sidelong", "smiling"],
    brows: ["level", "worried", "stern", "quizzical", "heavy", "heavy"],
    beard: [
      "none",
      "none",
      "none",
      "stubble",
      "pencil",
      "moustache",
      "handlebar",
      "goatee",
      "whiskers",
      "short",
      "short",
      "full",
    ],
  },
};

const UNADORNED: Pools = { beard: ["none"], earrings: ["none"], mouth: ["smile", "smile", "grin", "laugh", "smirk"] };
const SMALL: Pools = {
  ...UNADORNED,
  head: ["round", "oval"],
  nose: ["button"],
  brows: ["arched", "arched", "level"],
  eyes: ["bright"],
};

export const AGES: Partial<Record<Option<"age">, Pools>> = {
  baby: {
    ...SMALL,
    head: ["round"],
    hair: ["wisp", "wisp", "shaved"],
    mark: ["blush"],
    mouth: ["smile", "laugh"],
    eyewear: ["none"],
    hat: ["none", "bonnet"],
    clothes: ["blanket"],
  },
  child: {
    ...SMALL,
    mark: ["freckles", "blush", "blush", "dimples"],
    eyewear: [...often(7, "none"), "round"],
    clothes: ["shirt", "muffled", "work"],
    hat: [...often(5, "none"), "wool", "cap"],
  },
  youth: { beard: ["none"], mouth: ["smile", "level", "grin", "smirk"] },
  older: { hairColour: ["steel", "steel", "silver", "black", "dark"] },
  old: {
    hairColour: ["silver", "white", "white"],
    eyewear: [...often(4, "none"), "round", "halfMoon"],
    mark: ["none", "none", "blush"],
  },
};

/** These are for an age and a gender together. */
export const AGED: Partial<Record<`${Option<"age">} ${Gender}`, Pools>> = {
  "child woman": {
    hair: ["bob", "ponytail", "braids", "braids", "puffs", "plait"],
    eyes: ["lashes"],
    hat: ["none", "none", "band"],
  },
  "child man": { hair: ["crop", "spiky", "tousled", "curls", "twists", "parted"] },
  "youth man": {
    hair: ["crop", "spiky", "tousled", "curls", "twists", "parted", "flattop"],
    head: ["oval", "long", "round"],
  },
  "old woman": {
    hair: ["bun", "bun", "rolls", "coronet", "bob", "afro", "plait"],
    hat: [...often(4, "none"), "kerchief", "kerchief", "wrap"],
  },
  "old man": {
    hair: ["bald", "tufts", "tufts", "crop", "slick", "parted"],
    beard: ["none", "moustache", "handlebar", "short", "full", "long", "long"],
  },
};
