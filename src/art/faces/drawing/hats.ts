import type { Option } from "../parts.ts";
import { dots, faint, fill, leaf, line, moved, pair, ring, star, type BySkin, type Layers } from "./shapes.ts";

export interface Hat extends Layers {
  /** A hat hides the hair above its rim unless this says that it hides none of it, or all of it and the ears. */
  hides?: "none" | "all";
  /** This is drawn in place of hair that is all hidden, unless the head is bald. */
  fringe?: string;
}

const FRINGE = fill("hair", "M19.5 31q0-15 12.5-15t12.5 15q-2-5-8-7.5q-7 4-14 3.5z");
const PEAK = fill("ink", "M19 23.5h26q-3 4.5-13 4.5t-13-4.5z");
const PEAKED = "M19 21l-4.5-6Q32 5 49.5 15L45 21z";
const RIM = "M19 19.5h26v4.7H19z";
const GOGGLES =
  line("wood", 2.6, "M19.5 22.5q12.5-3 25 0") +
  dots("gold", 4.4, "26.7,20.5 37.3,20.5") +
  dots("glow", 3, "26.7,20.5 37.3,20.5") +
  line("white", 0.9, "M25.5 20.8l1.7-1.7M36 20.8l1.7-1.7");
const HEADSET =
  pair(line("shine", 4.6, "M18 31v5") + line("glow", 1.2, "M17.5 32v3")) +
  line("shine", 1.1, "M46 37q-1 6-7 6.5") +
  dots("glow", 1.3, "39,43.5");
const STEEL_HELMET = {
  front:
    pair(line("wood", 1.1, "M20.5 27q-.5 14 5 18.5")) +
    fill("khaki", "M17.5 24a14.5 13.5 0 0 1 29 0z") +
    fill("olive", "M17.5 22.5h29l4.5 4.5q-19-2-38 0z") +
    star("gold", 32, 17.5, 3),
};
const VISORED = {
  hides: "all",
  back: fill("iron", "M16 26h32v14l-6 8H22l-6-8z"),
  front:
    fill("shine", "M16 39V26a16 15 0 0 1 32 0v13l-5 4V26H21v17z") +
    fill("cloth", "M29 11.3h6V22h-6z") +
    line("ink", 4.5, "M21 24h22") +
    line("glow", 1.4, "M23 24h18"),
} as const;

export const HATS: Record<Option<"hat">, Hat | BySkin<Hat>> = {
  none: { hides: "none", front: "" },
  brim: {
    moonlit: {
      front:
        fill("cream", "M38 19Q40 4 55 7q-3 11-17 12z") +
        fill("cloth", "M20 23l2-10q10-5 20 0l2 10z") +
        fill("trim", "M20.7 19h22.6l.7 4H20z") +
        fill("fold", "M8 21q24 3 48-1q-6 7-24 6.5T8 21z"),
    },
    noir: {
      front: moved(
        "rotate(-5 32 24)",
        fill("cloth", "M19.5 23l2.5-12q2-3 10-.5q8-2.5 10 .5l2.5 12z") +
          fill("trim", "M20.4 18.5h23.2l.9 4.5h-25z") +
          fill("fold", "M9 25q8-3 23-3t23 3q-8 2.5-23 1.8Q17 27.5 9 25z"),
      ),
    },
    starship: {
      front:
        fill("cloth", "M19 24a13 12 0 0 1 26 0z") +
        line("shine", 3.6, "M32 13.5V21") +
        line("ink", 5, "M18.5 23.5q13.5-3 27 0") +
        line("glow", 1.5, "M21 23q11-2.2 22 0"),
    },
    wildwood: {
      front:
        fill("cloth", "M20 23q1-13 12-13t12 13z") +
        line("trim", 2.4, "M21.5 20.5h21") +
        fill("fold", "M9 28q6-6 23-6t23 6q-23-3.5-46 0z") +
        leaf("leaf", 40, 20, 25) +
        leaf("straw", 40, 20, 70),
    },
  },
  cap: {
    moonlit: {
      front:
        fill("cloth", "M19 24q-8-5 0-10q12-6 25-1q9 5 1 11z") +
        line("fold", 3, "M20 24q12-3 24 0") +
        fill("cream", "M39 21q2-11 12-13q0 10-12 13z") +
        dots("gold", 1.8, "39,21.5"),
    },
    noir: {
      front:
        fill("cloth", "M18.5 25q-5-6 1-9.5q12.5-6.5 26-1q5 4 0 10.5z") +
        line("fold", 0.9, "M32 13q-7 3-9 8M32 13q7 3 9 8") +
        fill("fold", "M18.5 24.5q13.5-6 27 0q-2 3-13.5 1.5Q20.5 27.5 18.5 24.5z"),
    },
    starship: {
      front:
        fill("cloth", "M19 24l1-10q12-4 24 0l1 10z") +
        fill("fold", "M19 22.5h26l3 4q-16-2-32 0z") +
        ring("glow", 1.1, 32, 17.5, 2),
    },
    wildwood: {
      front:
        fill("cloth", "M18 25q3-15 18-15q8 4 10 15z") +
        fill("fold", "M15 26l4-7q13 5 27 1l2 6q-16-1.5-33 0z") +
        fill("trim", "M41 22q0-12 10-16q1 11-10 16z"),
    },
  },
  band: {
    moonlit: { hides: "none", front: line("gold", 1.5, "M20 25.5q12-4 24 0") + star("cream", 32, 23.5, 3) },
    noir: { hides: "none", front: line("trim", 2.4, "M19.5 25q3-8 12.5-8t12.5 8") },
    starship: { hides: "none", front: HEADSET },
    wildwood: {
      hides: "none",
      front:
        pair(leaf("leaf", 23, 23, -70) + leaf("leaf", 28, 21, -50)) +
        dots("cream", 2.2, "24,22.5 32,20.5 40,22.5") +
        dots("gold", 0.9, "24,22.5 32,20.5 40,22.5"),
    },
  },
  wool: {
    front:
      dots("trim", 3.3, "32,9.5") +
      fill("cloth", "M19 23a13 12 0 0 1 26 0z") +
      line("fold", 5, "M20.5 23.5q11.5-2.5 23 0") +
      line("trim", 1, "M24 18l2.7-2 2.6 2 2.7-2 2.7 2 2.6-2 2.7 2"),
  },
  hood: {
    hides: "all",
    fringe: FRINGE,
    back:
      fill("cloth", "M32 7Q14 13 13 35q0 12 19 19q19-7 19-19Q50 13 32 7z") +
      fill("ink", "M32 16q-15 6-15 20q1 9 15 14q14-5 15-14q0-14-15-20z"),
    front:
      fill("cloth", "M32 9Q16 15 16 34q4-12 16-16q12 4 16 16q0-19-16-25z") +
      line("fold", 1.2, "M16.5 33q4-11.5 15.5-15q11.5 3.5 15.5 15"),
  },
  bandana: {
    front:
      fill("fold", "M44 23l9-2-3 6 3 6-8-4z") +
      fill("cloth", "M18.7 28q-1-14.5 13.3-14.5T45.3 28q-13.3-6-26.6 0z") +
      dots("cream", 0.9, "24,21 29,17.5 32,22 36,17.5 40,21"),
  },
  kerchief: {
    hides: "all",
    fringe: FRINGE,
    back: fill("fold", "M16 32q-1-20 16-20t16 20q0 13-16 18q-16-5-16-18z"),
    front:
      fill("cloth", "M16.5 31q-1-19.5 15.5-19.5T47.5 31q-5-12-15.5-12T16.5 31z") +
      fill("trim", "M32 48l-8 7 6 1 2-4 2 4 6-1z") +
      dots("cream", 0.9, "21.5,19.5 28,15.3 36,15.3 42.5,19.5 18,35 46,35"),
  },
  wrap: {
    front:
      fill("trim", "M19 28q-6-15 5-19q10-5 19 0q7 5 2 19q-5-5-13-5t-13 5z") +
      line("cloth", 1.2, "M20 21q10-9 24-8M28 20.5q8-4 17-2M22 14q4-4 10-4.5"),
  },
  headscarf: {
    hides: "all",
    back: fill("cloth", "M16 30q0-18 16-18t16 18v20H16z"),
    front:
      fill("cloth", "M18 32q0-18 14-18t14 18q-4-10-14-10t-14 10zM16 36q6 11 16 11t16-11l2 16q-18 14-36 0z") +
      line("trim", 1.3, "M19.5 30q4-8.5 12.5-8.5T44.5 30") +
      line("fold", 1.1, "M20 47q12 10 26-1"),
  },
  veil: {
    hides: "all",
    fringe: FRINGE,
    back: fill("ink", "M15 29q0-18 17-18t17 18l5 28H10z"),
    front:
      fill("ink", "M16 34q-1-22 16-22t16 22q-5-15-16-15T16 34z") +
      line("cream", 1.2, "M17.5 32q4-13 14.5-13t14.5 13") +
      pair(line("navy", 1, "M16 36l-2.5 17")),
  },
  bonnet: {
    hides: "all",
    fringe: line("hair", 1.6, "M32 21q-3 3 0 4.5q2 0 2-1.5"),
    back: dots("cloth", 16.5, "32,29"),
    front: dots(
      "cream",
      2.7,
      "18.5,34 18.5,29 20,24.5 23,20.7 27.2,18.3 32,17.5 36.8,18.3 41,20.7 44,24.5 45.5,29 45.5,34",
    ),
  },
  wimple: {
    hides: "all",
    back: fill("ink", "M14 28q0-18 18-18t18 18l5 32H9z"),
    front:
      fill(
        "white",
        "M17.5 24q0-8 14.5-8t14.5 8v12q0 9-3 12l2 6q-13.5 9-27 0l2-6q-3-3-3-12zM21.5 25.5v9q1 11.5 10.5 11.5t10.5-11.5v-9q-10.5-2-21 0z",
      ) +
      fill("ink", "M15 36q-3-25 17-25t17 25l-3-15q-14-5-28 0z") +
      line("shine", 0.9, "M24 48q8 5 16 0"),
  },
  mitre: {
    front:
      fill("cream", "M20 24q-4-12 12-22q16 10 12 22z") +
      line("gold", 2.6, "M20.5 23.5h23") +
      line("gold", 1.8, "M32 8v15M27.5 13h9"),
  },
  soldier: {
    moonlit: {
      front:
        fill("trim", "M32 12q-4-9 0-10.5q4 1.5 0 10.5z") +
        fill("navy", "M20 23l-1.5-14h27L44 23z") +
        line("gold", 1.2, "M19.5 10h25M20.5 22h23") +
        PEAK +
        star("gold", 32, 16, 3.5),
    },
    noir: STEEL_HELMET,
    wildwood: STEEL_HELMET,
    starship: VISORED,
  },
  knight: {
    moonlit: {
      hides: "all",
      back:
        fill("trim", "M30 14Q27 3 39 3q9 0 12 10q-7-4-12-3q-4 1-4 5z") +
        fill("iron", "M16.5 26h31v17q-3 9-15.5 10q-12.5-1-15.5-10z"),
      front:
        fill("shine", "M17 26a15 15 0 0 1 30 0z") +
        fill("steel", "M32 11a15 15 0 0 1 15 15H32z") +
        line("iron", 3.4, "M17 25h30") +
        line("steel", 2.4, "M32 24v8"),
    },
    starship: VISORED,
  },
  officer: {
    front:
      fill("cream", PEAKED) + fill("navy", RIM) + PEAK + line("gold", 1, "M21 23.3h22") + star("gold", 32, 16.5, 3.6),
  },
  police: {
    front:
      fill("navy", PEAKED) +
      fill("white", RIM) +
      fill("ink", "M19 19.5h26v2.3H19z") +
      fill("white", "M22 19.5h3v2.3h-3zm5.7 0h3v2.3h-3zm5.7 0h3v2.3h-3zm5.7 0h3v2.3h-3z") +
      fill("ink", "M22 21.8h3v2.4h-3zm5.7 0h3v2.4h-3zm5.7 0h3v2.4h-3zm5.7 0h3v2.4h-3z") +
      PEAK +
      fill("gold", "M29.3 12.5l2.7-1 2.7 1q.3 4.5-2.7 6q-3-1.5-2.7-6z"),
  },
  sailor: {
    front:
      fill("navy", "M44 22l8 5-3 1 1 4z") +
      dots("red", 2.6, "32,11") +
      fill("white", "M19 21q-6-4-1-6.5q14-5.5 28 0q5 2.5-1 6.5z") +
      fill("navy", "M19 20h26v5q-13-2-26 0z") +
      line("gold", 0.9, "M27 22h10"),
  },
  tricorn: {
    front:
      fill("ink", "M8 18q8 1 12-6q12-10 24 0q4 7 12 6q-3 9-13 7q-7-1-11 2q-4-3-11-2q-10 2-13-7z") +
      line("gold", 1.2, "M12 20.5q4 3 9 1.5q7-1 11 2q4-3 11-2q5 1.5 9-1.5") +
      dots("cream", 2.4, "32,14.5") +
      line("cream", 1, "M28 17l8 3M36 17l-8 3"),
  },
  pilot: {
    moonlit: {
      hides: "all",
      front:
        fill("wood", "M17.5 41V27a14.5 14.5 0 0 1 29 0v14q-4 2-4-3V26h-21v12q0 5-4 3z") +
        pair(dots("tan", 2, "18.7,34")) +
        GOGGLES,
    },
    starship: {
      hides: "all",
      fringe: FRINGE,
      back: dots("ink", 19, "32,31"),
      front:
        ring("cream", 4, 32, 31, 19.5) +
        pair(line("cloth", 5.5, "M11 28v6")) +
        faint(0.5, line("white", 1.3, "M37 16q6 2 9 8")) +
        line("steel", 5, "M21 51h22"),
    },
  },
  crown: {
    front:
      fill("gold", "M19.5 25L17 10l8 6.5L32 7l7 9.5 8-6.5-2.5 15q-12.5-2.5-25 0z") +
      dots("cream", 1.5, "17,10 32,7 47,10") +
      dots("red", 1.9, "32,19.5") +
      dots("glow", 1.2, "24.5,20.8 39.5,20.8"),
  },
  tiara: {
    hides: "none",
    front:
      fill("gold", "M21.5 21l-1-8 6.5 3.5L32 9l5 7.5 6.5-3.5-1 8q-10.5-3-21 0z") +
      dots("cream", 1.2, "20.5,13 32,9 43.5,13") +
      dots("red", 1.4, "32,16.3"),
  },
  toque: {
    front:
      dots("white", 6.5, "21,13.5 32,10.5 43,13.5") +
      fill("white", "M20 13h24v9H20z") +
      fill("linen", "M19 20h26v5.5q-13-2.5-26 0z") +
      line("linen", 0.9, "M26 13l1 5M38 13l-1 5"),
  },
  wig: {
    hides: "all",
    front:
      fill("cream", "M18 29q-1-16 14-16t14 16q-4-6-14-6t-14 6z") +
      pair(
        line("cream", 5.2, "M17 26h2M16 31h2.5M15.5 36h3M15.5 41h3.5M16 46h4") +
          line("tan", 0.7, "M15 28.5h5M14.5 33.5h5M14.5 38.5h5M15 43.5h5M30 15.5q-5 2-7 7"),
      ),
  },
  straw: {
    front:
      fill("straw", "M21 22q1-11 11-11t11 11z") +
      line("cloth", 2.8, "M22 20.3h20") +
      fill("straw", "M6 27q8-6 26-5.5Q50 21 58 27q-26 0-52 0z") +
      line("tan", 1.1, "M7 27q25-1.5 50 0M27 14l-1 3M32 13.5v3M37 14l1 3"),
  },
  pointed: {
    front:
      fill("cloth", "M19.5 24l8-17q3-6 10-4l10 6-8.5 1 5.5 14z") +
      fill("trim", "M21.7 19h21l1.8 5h-25z") +
      fill("fold", "M7 27q8-5 25-5t25 5q-8 2-25 0q-17 2-25 0z") +
      star("cream", 32, 13, 3),
  },
  mirror: {
    hides: "none",
    front:
      line("ink", 1.8, "M20 25q12-4.5 24 0") +
      dots("steel", 4.8, "37,21.5") +
      dots("white", 3.5, "37,21.5") +
      dots("iron", 1, "37,21.5"),
  },
  nurse: {
    hides: "none",
    front:
      fill("white", "M22 21l-3-9q13-5 26 0l-3 9q-10-3-20 0z") +
      fill("cloth", "M32 18q-6-4-2.5-5.5q1.5-.5 2.5 1q1-1.5 2.5-1Q38 14 32 18z"),
  },
  topHat: {
    front:
      fill("ink", "M21 23L19.5 5q12.5-3 25 0L43 23z") +
      fill("trim", "M20.6 17.5h22.8L43 22H21z") +
      fill("ink", "M12 21q20 2.5 40 0q-3 5.5-20 5.5T12 21z"),
  },
  goggles: { hides: "none", front: GOGGLES },
};
