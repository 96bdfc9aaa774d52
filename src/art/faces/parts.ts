/**
 * A stored code holds the place of each option in its list, and the lists in this order. So a new option goes at the end
 * of its list, a new part goes last, and nothing is ever moved or removed.
 */
// prettier-ignore
export const OPTIONS = {
  being: ["human", "elf", "robot", "ghost", "skeleton", "orc"],
  age: ["baby", "child", "youth", "adult", "older", "old"],
  tone: ["porcelain", "rose", "peach", "sand", "olive", "amber", "copper", "bronze", "umber", "ebony"],
  head: ["oval", "heart", "round", "long", "square", "full"],
  hair: [
    "bald", "shaved", "crop", "parted", "slick", "flattop", "tufts", "spiky", "tousled", "curls", "afro", "locs", "twists",
    "cornrows", "topknot", "shag", "swept", "curtains", "bob", "long", "waves", "rolls", "bun", "coronet", "ponytail",
    "plait", "braids", "puffs", "wisp",
  ],
  hairColour: ["black", "dark", "brown", "auburn", "ginger", "gold", "flax", "steel", "silver", "white", "violet", "teal"],
  eyes: ["plain", "bright", "wide", "hooded", "sidelong", "smiling", "wink", "lashes", "lined"],
  brows: ["level", "arched", "worried", "stern", "quizzical", "heavy"],
  nose: ["wedge", "button", "broad", "long", "round"],
  mouth: ["smile", "level", "grin", "smirk", "laugh", "frown", "lips", "smilingLips"],
  beard: ["none", "stubble", "pencil", "moustache", "handlebar", "goatee", "whiskers", "short", "full", "long"],
  mark: ["none", "freckles", "blush", "mole", "scar", "dimples"],
  eyewear: ["none", "round", "square", "halfMoon", "winged", "monocle", "patch", "mask"],
  earrings: ["none", "ring", "studs", "hoops", "drops"],
  hat: [
    "none", "brim", "cap", "band", "wool", "hood", "bandana", "kerchief", "wrap", "headscarf", "veil", "bonnet", "wimple",
    "mitre", "soldier", "knight", "officer", "police", "sailor", "tricorn", "pilot", "crown", "tiara", "toque", "wig",
    "straw", "pointed", "mirror", "nurse", "topHat", "goggles",
  ],
  clothes: [
    "shirt", "coat", "formal", "muffled", "work", "dress", "habit", "cassock", "cowl", "uniform", "police", "armour",
    "doctor", "sailor", "royal", "apron", "gown", "flight", "mourning", "starry", "blanket",
  ],
  clothesColour: ["navy", "red", "green", "gold", "violet", "teal", "brown", "sky", "orange", "ink", "rose"],
  prop: ["none", "book", "quill", "camera", "staff", "lantern", "hammer", "tankard", "lute", "bow"],
  background: [
    "lilac", "orange", "coral", "sky", "lime", "slate", "blue", "teal", "amber", "plum", "mint", "crimson", "salmon",
    "green", "pink", "yellow", "indigo", "ice",
  ],
} as const;

export type Part = keyof typeof OPTIONS;
export type Option<P extends Part> = (typeof OPTIONS)[P][number];

/** A face has no gender. Words about gender only decide which options are chosen for it. */
export type Face = { readonly [P in Part]: Option<P> };

export const PARTS = Object.keys(OPTIONS).filter((key): key is Part => key in OPTIONS);

export function placeOf(face: Face, part: Part): number {
  const options: readonly string[] = OPTIONS[part];
  return options.indexOf(face[part]);
}

/** Returns the face with the next or the previous option of one part, going round at the ends. */
export function stepped(face: Face, part: Part, by: 1 | -1): Face {
  const options = OPTIONS[part];
  return { ...face, [part]: options.at((placeOf(face, part) + by) % options.length) };
}
