import type { Option } from "../parts.ts";
import { dots, faint, fill, line, pair } from "./shapes.ts";

interface Head {
  /** This goes from the right temple round the chin to the left one. */
  jaw: string;
  /** The whole head is stretched by this much, so that all hair and hats fit it. */
  width: number;
  shoulders: number;
}

export const HEADS: Record<Option<"head">, Head> = {
  oval: { jaw: "v7a12 12 0 0 1-24 0", width: 1, shoulders: 1 },
  heart: { jaw: "v6q-1.5 11.5-12 13.3Q21.5 45.5 20 34", width: 1, shoulders: 0.94 },
  round: { jaw: "q2.5 19-12 19T20 28", width: 1.06, shoulders: 1.03 },
  long: { jaw: "v8q-1 12-12 13q-11-1-12-13", width: 0.93, shoulders: 0.97 },
  square: { jaw: "v10q0 10-12 10T20 38", width: 1.06, shoulders: 1.16 },
  full: { jaw: "q4 21-12 21T20 28", width: 1.09, shoulders: 1.18 },
};

export const outlineOf = (head: Option<"head">): string => `M20 28a12 12 0 0 1 24 0${HEADS[head].jaw}z`;

const PUPILS = dots("ink", 1.7, "26.5,33 37.5,33");
export const BRIGHT = dots("ink", 2.1, "26.5,33.2 37.5,33.2") + dots("white", 0.65, "27.2,32.5 38.2,32.5");
const WHITES = pair(fill("white", "M23.3 33.2q3.2-4 6.4 0q-3.2 3.2-6.4 0z"));

export const EYES: Record<Option<"eyes">, string> = {
  plain: PUPILS,
  bright: BRIGHT,
  wide: WHITES + dots("ink", 1.65, "26.7,32.9 37.3,32.9"),
  hooded: dots("ink", 1.6, "26.5,33.4 37.5,33.4") + line("ink", 1.1, "M24 32.2h5M35 32.2h5"),
  sidelong: WHITES + dots("ink", 1.6, "27.5,33 38.5,33") + pair(line("ink", 0.8, "M23.3 33q3.2-3.5 6.4 0")),
  smiling: line("ink", 1.5, "M24.2 33.8q2.3-3 4.6 0M35.2 33.8q2.3-3 4.6 0"),
  wink: line("ink", 1.5, "M24.2 33.6q2.3-2.6 4.6 0") + dots("ink", 1.8, "37.5,33"),
  lashes: BRIGHT + pair(line("ink", 1, "M25.5 32.4q-1.5 .2-2.5-1")),
  lined: WHITES + PUPILS + pair(line("ink", 1.1, "M22.5 31.7l1.2 1q3-3 5.8 0")),
};

export const BROWS: Record<Option<"brows">, string> = {
  level: pair(line("brow", 1.3, "M24 29.2l5-.2")),
  arched: pair(line("brow", 1.2, "M23.8 29.2q2.5-2 5-.7")),
  worried: pair(line("brow", 1.4, "M24 29.7l4.8-1.5")),
  stern: pair(line("brow", 1.5, "M23.8 28.6l5.2 1.2")),
  quizzical: line("brow", 1.3, "M24 29.3l5 .3M35 28.5q2.7-2.5 5.3-.3"),
  heavy: pair(line("brow", 2.3, "M23.7 29.3q2.5-1 5.3-.1")),
};

export const NOSES: Record<Option<"nose">, string> = {
  wedge: fill("shade", "M32.5 33l2.5 5.5h-4z"),
  button: fill("shade", "M29.8 37.3q2.2-2.5 4.4 0q0 1.6-2.2 1.6t-2.2-1.6z"),
  broad: fill("shade", "M31.2 33.5h1.8l2.5 4.7q-3.5 1.8-7 0z"),
  long: fill("shade", "M32 31.5l3.5 6.7-4.7 1z"),
  round: dots("shade", 2.3, "32,36.8"),
};

export const MOUTHS: Record<Option<"mouth">, string> = {
  smile: line("lip", 1.4, "M28.3 41.5q3.7 3 7.4 0"),
  level: line("lip", 1.4, "M29.2 42.3q2.8 .6 5.6 0"),
  grin: fill("white", "M27.5 40.7h9q-1 3.8-4.5 3.8t-4.5-3.8z"),
  smirk: line("lip", 1.4, "M29 42.4q4 1.4 7-1.4"),
  laugh: fill("lip", "M28.5 41q3.5 .8 7 0q-.7 3.5-3.5 3.5T28.5 41z"),
  frown: line("lip", 1.4, "M29 43q3-1.5 6 0"),
  lips: fill("rouge", "M28 42.2q2.6-2.2 4-1q1.4-1.2 4 1q-4 3.8-8 0z"),
  smilingLips:
    fill("rouge", "M27.5 41q3-.8 4.5 0q1.5-.8 4.5 0q-1.5 3.7-4.5 3.7T27.5 41z") + fill("white", "M29 41.7h6q-3 2-6 0z"),
};

export const MARKS: Record<Option<"mark">, string> = {
  none: "",
  freckles: dots("shade", 0.6, "24,37 26.5,37.8 24.3,39.2 40,37 37.5,37.8 39.7,39.2"),
  blush: dots("blush", 2.4, "24.5,38.3 39.5,38.3"),
  mole: dots("lip", 0.7, "39.3,39"),
  scar: faint(0.4, line("cream", 1, "M41.3 36l-1.8 3.8")),
  dimples: pair(line("shade", 0.9, "M26.3 40q-.8 1 0 2.3")),
};

export const WRINKLES: Partial<Record<Option<"age">, string>> = {
  older: pair(line("shade", 0.9, "M24.7 36q1.8 .9 3.6 0")),
  old:
    pair(line("shade", 0.9, "M24.5 36q2 1 4 0M27.5 39.3q-1.7 1.7-1.5 4M22.7 33.7l-1.2.7")) +
    line("shade", 0.9, "M27 25.7q5-1.2 10 0M28.5 23.5q3.5-.8 7 0"),
};

const MOUSTACHE = fill("hair", "M32 39q-5-1.5-6.5 3.3q4 0 6.5-1.5q2.5 1.5 6.5 1.5Q37 37.5 32 39z");
const bearded = (chin: string): string =>
  fill("hair", `M19.6 32l2 .5q.5 6 4.4 7q6-2 12 0q3.9-1 4.4-7l2-.5${chin}z`) +
  fill("skin", "M27.3 41.3q4.7-1.6 9.4 0q0 3.4-4.7 3.4t-4.7-3.4z");

/** `back` lies under the mouth, and `front` over it. */
export const BEARDS: Record<Option<"beard">, { back?: string; front?: string }> = {
  none: {},
  stubble: {
    back: faint(0.28, fill("hair", "M20.2 35q2 5 6 4.5q5.8-1.5 11.6 0q4 .5 6-4.5q0 12.5-11.8 12.5T20.2 35z")),
  },
  pencil: { front: pair(line("brow", 1.2, "M27 40.6l4-.9")) },
  moustache: { front: MOUSTACHE },
  handlebar: { front: pair(fill("hair", "M32.2 39q-3.2-1.5-6 .8q-2.5 1.2-4-1.5q-.5 5 4.8 4.5q3.5-.3 5.2-2z")) },
  goatee: { front: MOUSTACHE + fill("hair", "M28 45.3q4 1.2 8 0q-1 5.5-4 6.5q-3-1-4-6.5z") },
  whiskers: { back: pair(fill("hair", "M19.5 28h2.5q0 9 4 12q-1 4-4 4.5q-5-5-2.5-16.5z")) },
  short: { back: bearded("q2 17.5-12.4 17.5T19.6 32") },
  full: { back: bearded("q5 22-12.4 22T19.6 32"), front: MOUSTACHE },
  long: {
    back: bearded("q3 18-12.4 29Q16.6 50 19.6 32") + line("strand", 0.9, "M29 48l1 5M35 48l-1 5"),
    front: MOUSTACHE,
  },
};
