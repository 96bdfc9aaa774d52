import type { Option } from "./parts.ts";

/** Each tone has the colour of the face, and then that of its shadows. */
export const TONES: Record<Option<"tone">, readonly [string, string]> = {
  porcelain: ["#f7dcc8", "#dfae96"],
  rose: ["#f0b999", "#d98f74"],
  peach: ["#f5cba7", "#dba27a"],
  sand: ["#ecc39a", "#cf9f72"],
  olive: ["#d9ad7c", "#b78752"],
  amber: ["#d49661", "#b27241"],
  copper: ["#b5774a", "#925a33"],
  bronze: ["#a0663d", "#7c4a29"],
  umber: ["#8d5635", "#6b3e23"],
  ebony: ["#794930", "#59331e"],
};

export const HAIR_COLOURS: Record<Option<"hairColour">, string> = {
  black: "#171b2e",
  dark: "#3b251c",
  brown: "#6b4226",
  auburn: "#8c2f2a",
  ginger: "#d0642a",
  gold: "#d9a03c",
  flax: "#f2d784",
  steel: "#989cb0",
  silver: "#c9cedd",
  white: "#f6f3ee",
  violet: "#5b4aa0",
  teal: "#1f7f86",
};

/** Each has the colour of the cloth, and then that of its trimmings. */
export const CLOTHES_COLOURS: Record<Option<"clothesColour">, readonly [string, string]> = {
  navy: ["#343c66", "#d9594c"],
  red: ["#a8322f", "#f0bb55"],
  green: ["#3d6a4a", "#f0bb55"],
  gold: ["#e9b04a", "#343c66"],
  violet: ["#5b4aa0", "#f0bb55"],
  teal: ["#23807c", "#f09a5a"],
  brown: ["#5a3d2c", "#7fbfd6"],
  sky: ["#6fa8e8", "#343c66"],
  orange: ["#e8793a", "#23606c"],
  ink: ["#23283f", "#3fbfb0"],
  rose: ["#c9587f", "#f6d9a8"],
};

export const BACKGROUNDS: Record<Option<"background">, string> = {
  lilac: "#a58bf0",
  orange: "#e8793a",
  coral: "#d9594c",
  sky: "#7fbfd6",
  lime: "#9dbb55",
  slate: "#5a7f96",
  blue: "#5c9be6",
  teal: "#2f8f8a",
  amber: "#e0a03c",
  plum: "#8a548c",
  mint: "#3fbfb0",
  crimson: "#b5303c",
  salmon: "#e89a8a",
  green: "#4c8f5a",
  pink: "#d9709f",
  yellow: "#ecca55",
  indigo: "#5560b5",
  ice: "#a9d8c0",
};

const channels = (colour: string): number[] => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** `share` is how much of the result comes from `other`. */
export function mix(colour: string, other: string, share: number): string {
  const to = channels(other);
  const mixed = channels(colour).map((from, i) => Math.round(from + ((to[i] ?? 0) - from) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** Returns the distance between two colours, from 0 to about 440. */
export function apart(colour: string, other: string): number {
  const to = channels(other);
  return Math.hypot(...channels(colour).map((from, i) => from - (to[i] ?? 0)));
}
