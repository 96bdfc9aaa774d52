import type { Option, Part } from "./parts.ts";

/** Gives the options that a part is chosen from. An option that is listed twice is twice as likely. */
export type Pools = { readonly [P in Part]?: readonly Option<P>[] };

export const CALLINGS = {
  nun: { hat: ["wimple"], clothes: ["habit"], mouth: ["smile", "level", "smirk"], earrings: ["none"] },
  priest: { hat: ["none"], clothes: ["cassock"], earrings: ["none"] },
  bishop: { hat: ["mitre"], clothes: ["cassock"], earrings: ["none"] },
  monk: { hat: ["none"], hair: ["tufts", "bald", "shaved"], clothes: ["cowl"], earrings: ["none"] },
  soldier: { hat: ["soldier"], clothes: ["uniform"], clothesColour: ["navy", "red", "green"], earrings: ["none"] },
  knight: { hat: ["knight"], clothes: ["armour"], eyewear: ["none"] },
  officer: {
    hat: ["officer"],
    clothes: ["uniform"],
    clothesColour: ["navy", "red", "green"],
    brows: ["stern", "level", "quizzical"],
  },
  police: { hat: ["police"], clothes: ["police"], eyewear: ["none"], brows: ["stern", "level", "quizzical"] },
  sheriff: { hat: ["brim"], clothes: ["work", "coat"], brows: ["stern", "level"] },
  hooded: { hat: ["hood"], clothes: ["muffled"], clothesColour: ["ink", "navy", "brown"] },
  detective: { hat: ["brim"], clothes: ["coat"], brows: ["stern", "quizzical"] },
  doctor: { hat: ["mirror", "none"], clothes: ["doctor"] },
  nurse: { hat: ["nurse"], clothes: ["apron"] },
  sailor: { hat: ["sailor", "sailor", "wool"], clothes: ["sailor"] },
  pirate: { hat: ["tricorn", "tricorn", "bandana"], clothes: ["coat"], eyewear: ["patch", "none"], earrings: ["ring"] },
  pilot: { hat: ["pilot"], clothes: ["flight"], eyewear: ["none"] },
  monarch: { hat: ["crown"], clothes: ["royal"] },
  prince: { hat: ["tiara"], clothes: ["royal", "formal"] },
  noble: { hat: ["none", "none", "brim"], clothes: ["formal"], eyewear: ["none", "none", "monocle"] },
  official: { hat: ["none", "none", "topHat"], clothes: ["formal"], eyewear: ["none", "round", "square"] },
  judge: { hat: ["wig"], clothes: ["gown"] },
  cook: { hat: ["toque"], clothes: ["apron"] },
  innkeeper: { hat: ["none"], clothes: ["apron"], prop: ["tankard"] },
  servant: { hat: ["none"], clothes: ["apron", "work"] },
  farmer: { hat: ["straw"], clothes: ["work"] },
  herder: { hat: ["brim", "cap", "wool"], clothes: ["work", "muffled"], prop: ["staff"] },
  hunter: { hat: ["cap", "hood"], clothes: ["muffled"], prop: ["bow"] },
  keeper: { hat: ["none", "cap", "wool"], clothes: ["coat", "muffled"], prop: ["lantern"] },
  smith: { hat: ["none", "bandana"], clothes: ["apron", "work"], prop: ["hammer"] },
  engineer: { hat: ["goggles"], clothes: ["work"], eyewear: ["none"] },
  thief: { hat: ["hood", "hood", "wool"], clothes: ["muffled"], eyewear: ["mask"] },
  wizard: { hat: ["pointed"], clothes: ["starry"] },
  scholar: { hat: ["none"], eyewear: ["round", "square", "halfMoon"], prop: ["book"] },
  clerk: {
    hat: ["none"],
    clothes: ["formal", "shirt", "work"],
    eyewear: ["round", "none", "halfMoon"],
    prop: ["quill"],
  },
  photographer: { hat: ["brim", "cap", "none"], clothes: ["coat"], prop: ["camera"] },
  musician: { hat: ["cap", "none"], prop: ["lute"] },
  mourner: {
    hat: ["veil"],
    clothes: ["mourning"],
    eyewear: ["none"],
    mouth: ["level", "frown"],
    eyes: ["plain", "hooded"],
    brows: ["worried", "stern", "level"],
  },
} as const satisfies Record<string, Pools>;

export type Calling = keyof typeof CALLINGS;
