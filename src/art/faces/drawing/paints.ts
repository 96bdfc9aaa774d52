import type { SkinId } from "../../../rules/story/state.ts";
import { apart, BACKGROUNDS, CLOTHES_COLOURS, HAIR_COLOURS, mix, TONES } from "../colours.ts";
import { placeOf, type Face } from "../parts.ts";

const INK = "#171b2e";

const FIXED = {
  ink: INK,
  white: "#ffffff",
  cream: "#f6eedc",
  linen: "#ddd2ba",
  gold: "#e0a03c",
  straw: "#ecd08a",
  steel: "#aab6cf",
  shine: "#d5ddec",
  iron: "#6f7ba1",
  navy: "#343c66",
  red: "#c23f3c",
  wood: "#74462a",
  tan: "#c9a66b",
  khaki: "#66703f",
  olive: "#474f2c",
  leaf: "#6fa84a",
  glow: "#7ff0e0",
};

export type Paint =
  | keyof typeof FIXED
  | "ground"
  | "skin"
  | "shade"
  | "blush"
  | "lip"
  | "rouge"
  | "hair"
  | "under"
  | "strand"
  | "brow"
  | "cloth"
  | "fold"
  | "trim";

/** Each skin draws backgrounds and clothes a little towards its own colour, but never the face or the hair. */
const TINTS: Record<SkinId, readonly [colour: string, share: number]> = {
  moonlit: ["#5b4aa0", 0],
  noir: ["#55525a", 0.16],
  starship: ["#2aa5d6", 0.05],
  wildwood: ["#8f9440", 0.12],
};

const METALS = [
  ["#e9eef6", "#b4c0d6"],
  ["#f0bb55", "#cf8f2c"],
  ["#aab6cf", "#7f8bb0"],
  ["#e08a5a", "#b5623a"],
  ["#8fd0c0", "#58a396"],
] as const;

function complexion(face: Face): readonly [string, string] {
  if (face.being === "robot") return METALS[placeOf(face, "tone") % METALS.length] ?? METALS[0];
  if (face.being === "orc")
    return [mix(TONES[face.tone][0], "#5f9a48", 0.75), mix(TONES[face.tone][1], "#3f7034", 0.75)];
  return face.being === "skeleton" ? ["#f6eedc", "#cfc3a8"] : TONES[face.tone];
}

function paintsOf(face: Face, skinId: SkinId): Record<Paint, string> {
  const tinted = (colour: string): string => mix(colour, ...TINTS[skinId]);
  const [skin, shade] = complexion(face);
  const [cloth, trim] = CLOTHES_COLOURS[face.clothesColour];
  const hair = HAIR_COLOURS[face.hairColour];
  const dark = apart(skin, INK) < 170;
  return {
    ...FIXED,
    ground: tinted(BACKGROUNDS[face.background]),
    skin,
    shade,
    blush: mix(skin, "#e8504a", dark ? 0.18 : 0.3),
    lip: dark ? "#33170f" : mix(shade, "#6a2020", 0.7),
    rouge: dark ? "#6e162b" : "#ab2f3a",
    hair,
    under: mix(hair, INK, 0.18),
    strand: mix(hair, apart(hair, INK) < 130 ? "#c9c0d8" : "#5a3a40", 0.24),
    brow: apart(hair, skin) < 90 ? mix(hair, INK, dark ? 0.7 : 0.38) : hair,
    cloth: tinted(cloth),
    fold: mix(tinted(cloth), face.clothesColour === "ink" ? "#aab6cf" : INK, 0.28),
    trim,
  };
}

/** A ghost keeps its light and dark, but all in one cold colour against the night. */
function ghostly(paint: string, colour: string): string {
  if (paint === "ground") return mix(colour, INK, 0.68);
  if (paint === "ink" || paint === "lip") return "#27406b";
  return mix(mix("#3f6fa3", "#f2ffff", Math.min(1, apart(colour, INK) / 300)), "#d2f4f4", paint === "skin" ? 0.7 : 0.3);
}

/** Returns the CSS that colours these shapes. */
export function styleFor(face: Face, skin: SkinId, shapes: string): string {
  const colours = Object.entries(paintsOf(face, skin))
    .filter(([paint]) => shapes.includes(`class="${paint}`))
    .map(([paint, colour]) => `.${paint}{color:${face.being === "ghost" ? ghostly(paint, colour) : colour}}`);
  return `path{fill:currentColor}.line{fill:none;stroke:currentColor;stroke-linecap:round;stroke-linejoin:round}${colours.join("")}`;
}
