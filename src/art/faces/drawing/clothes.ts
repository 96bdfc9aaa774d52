import type { Option } from "../parts.ts";
import type { Paint } from "./paints.ts";
import { dots, fill, leaf, line, pair, ring, star, type BySkin, type Layers } from "./shapes.ts";

// `back` is the body, which lies behind the neck, and `front` is what is worn round the neck.

const body = (paint: Paint): string => fill(paint, "M7 64q1-13 18-15h14q17 2 18 15z");
const vee = (paint: Paint): string => fill(paint, "M24 49h16l-8 16z");
const collar = (paint: Paint): string => pair(fill(paint, "M26 47l6 6-5 3.5-3.5-6.5z"));
const band = (paint: Paint): string => fill(paint, "M25.5 46.5q6.5 4 13 0l.5 6q-7 5-14 0z");
const lapels = (paint: Paint): string => pair(fill(paint, "M25 47.5l-7 4 3.5 3.5-1.5 2 8 7h4z"));
const tie = (paint: Paint): string => fill(paint, "M30.3 53h3.4l-.7 2.5 1.5 6.5-2.5 2-2.5-2 1.5-6.5z");
const CLOTH = body("cloth");
const NECKLINE = fill("shade", "M23.5 49.3L27 49h10l3.5.3q-1 8.7-8.5 8.7t-8.5-8.7z");
const CROSS = line("gold", 1.4, "M32 57.5v5.5M29.8 59.5h4.4");
const KHAKI = {
  back:
    body("khaki") +
    pair(line("olive", 2.8, "M14 54l7-3")) +
    line("wood", 2.6, "M21 52l14 13") +
    line("red", 1.8, "M40 58h2") +
    line("gold", 1.8, "M44 58h2"),
  front: collar("olive"),
};
const PLATES = {
  back: body("shine") + pair(fill("cloth", "M6 64q0-12 14-15l3 7-8 8z")) + line("glow", 1.5, "M28 60h8"),
  front: band("iron"),
};

export const CLOTHES: Record<Option<"clothes">, Layers | BySkin<Layers>> = {
  shirt: {
    moonlit: {
      back: CLOTH + vee("cream"),
      front: pair(line("trim", 1.6, "M24 49.5l7 14")) + line("wood", 0.8, "M29.5 56.5h5M30.5 59h3"),
    },
    noir: { back: CLOTH, front: collar("cream") + dots("cream", 0.9, "32,57.5 32,61.5") },
    starship: {
      back: CLOTH + fill("fold", "M12 54.5q5-4.5 13-5.5h14q8 1 13 5.5l-20 4z"),
      front: band("trim") + line("cream", 1.3, "M41 60h5M41 62.5h3"),
    },
    wildwood: {
      back: CLOTH + fill("linen", "M27 50h10l-3 14h-4z") + line("wood", 0.8, "M29 56.5l5.5 3h-5l5.5-3M30 62h4"),
      front: collar("fold"),
    },
  },
  coat: {
    moonlit: { back: CLOTH + vee("cream"), front: lapels("trim") + dots("gold", 1.2, "18,60.5 46,60.5") },
    noir: { back: CLOTH + vee("cream"), front: band("cream") + pair(fill("fold", "M22 44l10 20h-7l-10-12z")) },
    starship: {
      back: CLOTH + fill("ink", "M26 49h12v15H26z"),
      front: pair(fill("shine", "M22 44.5l5 5V64h-2.5L19 51z")) + line("glow", 1.3, "M42 58h6"),
    },
    wildwood: {
      back: CLOTH + vee("linen"),
      front:
        pair(fill("tan", "M25 46l-7 2 1 2.5-3.5 2 3.5 2-1 3 4 .5.5 3.5 3.5.5 1 2h3q-1-10-5-18z")) +
        line("wood", 1.2, "M28 60h8"),
    },
  },
  formal: {
    moonlit: {
      back: CLOTH + pair(line("trim", 1.5, "M22.5 50.5L25 64") + dots("gold", 1.1, "19.5,56 20.5,61")),
      front: band("cream") + fill("cream", "M30 53h4l3 6-5 4-5-4z") + dots("trim", 1.6, "32,53.5"),
    },
    noir: {
      back: CLOTH + vee("cream") + fill("cream", "M43 58l2-3 1.5 2 1.5-2 1 3z"),
      front: lapels("fold") + band("white") + dots("trim", 1.6, "32,55"),
    },
    starship: {
      back: CLOTH + fill("shine", "M25 49h14l6 1-9 14H22z") + line("trim", 1.4, "M45 50.5L36 64"),
      front: band("fold") + dots("gold", 0.8, "34,52 36.5,51"),
    },
    wildwood: {
      back: CLOTH + vee("trim") + line("gold", 1.3, "M20 51.5l12 8 12-8"),
      front: dots("gold", 3, "32,59.5") + dots("leaf", 1.6, "32,59.5"),
    },
  },
  muffled: {
    moonlit: {
      back: CLOTH,
      front:
        fill("trim", "M21.5 46q10.5 6 21 0l1.5 6q-12 7-24 0zM35 53l7-1 2.5 12h-7z") +
        line("cream", 1, "M37.5 59l5.5-.7M38 61.5l5.5-.7"),
    },
    starship: {
      back: CLOTH + pair(line("fold", 2.6, "M18 53l2 11")),
      front: line("shine", 5, "M22.5 49.5q9.5 5 19 0") + dots("glow", 1, "28,51.5 32,52 36,51.5"),
    },
    wildwood: {
      back: body("linen") + pair(fill("cloth", "M6 64q1-14 19-16l7 6-5 10z")),
      front: fill("fold", "M20 46.5q12 7 24 0l3 4.5q-15 10-30 0z") + leaf("gold", 29, 57.5, 55),
    },
  },
  work: {
    moonlit: {
      back: body("cream") + pair(fill("cloth", "M14 53l10-4 5 15H13z")),
      front: fill("trim", "M25 48l7 4 7-4v4l-5 3 2 6-4-3-4 3 2-6-5-3z"),
    },
    noir: { back: body("cream") + pair(line("cloth", 3.4, "M19.5 52l2 12")), front: collar("white") },
    starship: {
      back: CLOTH + pair(line("ink", 3.2, "M19.5 52l2 12")) + line("trim", 2.6, "M22 60h20"),
      front: collar("fold") + dots("glow", 1.4, "43,57"),
    },
  },
  dress: {
    moonlit: {
      back: CLOTH + line("cream", 2.2, "M23 50q1.5 8.5 9 8.5t9-8.5") + NECKLINE,
      front: line("gold", 0.7, "M27 49.5l5 5 5-5") + star("gold", 32, 55, 2.2),
    },
    noir: {
      back: CLOTH + NECKLINE,
      front:
        dots("cream", 1.3, "25.5,50.5 27,53 29.3,54.7 32,55.3 34.7,54.7 37,53 38.5,50.5") + dots("trim", 2.4, "46,57"),
    },
    starship: {
      back: CLOTH + NECKLINE + pair(fill("trim", "M9 53l14-4 2 6z")),
      front: line("shine", 1.8, "M27 50q5 4 10 0") + dots("glow", 1.5, "32,53"),
    },
    wildwood: {
      back: body("cream") + fill("cloth", "M17 51.3l5-1.8q2 10 10 10t10-10l5 1.8-2 12.7H19z") + NECKLINE,
      front: dots("red", 1.1, "26.5,51 28.7,53.3 32,54.2 35.3,53.3 37.5,51"),
    },
  },
  habit: { back: body("ink"), front: band("white") + CROSS },
  cassock: {
    back: body("ink") + pair(fill("cloth", "M19 50.3l5-1.3 2 15h-6z") + star("gold", 22.7, 59, 2)),
    front: band("ink") + fill("white", "M29.8 49.5h4.4v4h-4.4z") + CROSS,
  },
  cowl: {
    back: body("wood"),
    front: fill("tan", "M19 45q13 9 26 0l3 6q-16 13-32 0z") + line("wood", 0.9, "M22 51q10 7 20 0"),
  },
  uniform: {
    moonlit: {
      back:
        CLOTH +
        line("cream", 3, "M20 52l20 13") +
        pair(line("gold", 3.2, "M12.5 54.5l7-3.3")) +
        star("gold", 43, 59, 2.7),
      front: band("trim"),
    },
    noir: KHAKI,
    wildwood: KHAKI,
    starship: PLATES,
  },
  police: {
    back:
      body("navy") +
      vee("white") +
      pair(line("steel", 2.2, "M13.5 54.5l5-2.6")) +
      fill("gold", "M43 56.5l3-1 3 1q.3 5-3 6.5q-3.3-1.5-3-6.5z"),
    front: collar("white") + tie("ink"),
  },
  armour: {
    moonlit: {
      back:
        body("steel") +
        fill("cloth", "M22 50h20v14H22z") +
        pair(line("iron", 1, "M11 58q5-2 10 0")) +
        star("gold", 32, 59.5, 3.7),
      front: band("iron"),
    },
    starship: PLATES,
  },
  doctor: {
    back: body("white") + vee("cloth"),
    front:
      lapels("shine") +
      line("ink", 1.2, "M24.5 49q-4 6-2 10M39.5 49q4 4 3 8m-2.5 5q-1-5 2.5-5t2.5 5") +
      dots("iron", 2.2, "23,60"),
  },
  sailor: {
    back:
      body("white") +
      line("navy", 1.3, "M26 56h12M28 59h8") +
      pair(fill("navy", "M25 48.5l-11 4L30 64h2z") + line("white", 0.7, "M18 53l12 9")),
    front: dots("red", 2, "32,62.5"),
  },
  royal: {
    back: CLOTH + line("gold", 1.6, "M24 55q8 8 16 0") + dots("gold", 2.5, "32,60"),
    front: pair(fill("white", "M26 47.5q-13 1-16 9q8 4 17 0q2-4-1-9z") + dots("ink", 0.75, "16,55 20.5,52 23.5,55.3")),
  },
  apron: {
    back: CLOTH + fill("cream", "M22 56h20l2 8H20z") + pair(line("cream", 2.2, "M23.5 56l1-6")),
    front: fill("trim", "M26 48l6 3.5 6-3.5v3.5l-6 4-6-4z"),
  },
  gown: {
    back: body("ink") + pair(fill("red", "M15 52l8-2.8L25 64h-8z")),
    front: band("white") + pair(fill("white", "M29.5 53h2.2l-.4 9h-4z")),
  },
  flight: {
    moonlit: {
      back: body("wood") + star("gold", 45, 59, 2.5),
      front: pair(fill("tan", "M23 46l8 12-7 2-7-9z")) + band("cream") + fill("cream", "M29 53h6l1 11h-7z"),
    },
    starship: {
      back: CLOTH + line("ink", 6, "M28 60.5h8") + dots("glow", 1.3, "29,60.5") + dots("gold", 1.3, "35,60.5"),
      front: band("steel"),
    },
  },
  mourning: {
    back: body("navy") + pair(fill("ink", "M6 64q1-14 19-16l7 16z")),
    front: band("navy") + dots("cream", 2, "32,55") + ring("gold", 0.9, 32, 55, 2.3),
  },
  starry: {
    back: CLOTH + vee("trim") + star("gold", 18, 58, 3) + star("gold", 46, 58, 3),
    front: pair(fill("fold", "M19 43l8 7 3 10-10-8z")),
  },
  blanket: {
    back: "",
    front:
      fill("cream", "M11 64q-1-15 11-19q10 7 20 0q12 4 11 19z") +
      fill("cloth", "M11 64q-1-13 7-17q10 11 30 17z") +
      line("trim", 1.4, "M18 47.5Q28 58 47 63.5"),
  },
};
