import type { Option } from "../parts.ts";
import { dots, faint, fill, leaf, line, pair, ring } from "./shapes.ts";

export const EYEWEAR: Record<Option<"eyewear">, string> = {
  none: "",
  round: pair(ring("gold", 1.3, 26.2, 33, 4.2)) + line("gold", 1.2, "M30.5 32.5h3"),
  square: pair(line("ink", 1.2, "M22.3 30.5h8v4q0 2-2 2h-4q-2 0-2-2zM30.3 32H32M22.3 31.5H20")),
  halfMoon: pair(line("gold", 1.1, "M22.5 35h8a4 3.3 0 0 1-8 0M30.5 35H32")),
  winged: pair(line("red", 1.3, "M21 29.8l9.5 1.5q0 5-4.2 5t-5.3-6.5M30.5 32H32")),
  monocle: ring("gold", 1.2, 37.5, 33, 4) + line("gold", 0.7, "M41.5 34q4 8 1 16"),
  patch: line("ink", 1.2, "M27 25l17 8") + fill("ink", "M34 30.5h7.5v3a3.75 3.75 0 0 1-7.5 0z"),
  mask:
    fill("ink", "M19.5 29.5q6.5-2 12.5 1q6-3 12.5-1v6q-6.5 3.5-12.5-1q-6 4.5-12.5 1z") +
    pair(fill("white", "M23 32.8q3.5-3.5 7 .5q-4 2.5-7-.5z")) +
    dots("ink", 1.3, "27.3,32.7 38.3,32.7"),
};

export const EARRINGS: Record<Option<"earrings">, string> = {
  none: "",
  ring: ring("gold", 1, 19, 37.5, 1.5),
  studs: dots("cream", 1.4, "19.3,37.3 44.7,37.3"),
  hoops: pair(ring("gold", 1.1, 19, 39, 2.4)),
  drops: pair(fill("trim", "M19 36l2 4-2 3-2-3z")),
};

/** A prop is held at the right shoulder. */
export const PROPS: Record<Option<"prop">, string> = {
  none: "",
  book:
    fill("cream", "M44 49l14 2-2 13H42z") +
    fill("red", "M42 50.5l14 2L54.5 64H40z") +
    line("gold", 1.1, "M45.5 55l7 1M46 58l5 .7"),
  quill:
    fill("cream", "M49 57q-3-13 10-21q2 14-10 21z") +
    line("tan", 0.8, "M48 60q3-11 8-18") +
    fill("ink", "M45 58h6v2l2 1v3H43v-3l2-1z"),
  camera:
    fill("wood", "M39 53h4v-2h6v2h7v11H39z") +
    dots("steel", 4.6, "47.5,58.5") +
    dots("ink", 3.2, "47.5,58.5") +
    dots("white", 0.9, "48.6,57.4") +
    line("iron", 1.2, "M54.5 53v-5") +
    dots("shine", 3.8, "54.5,45") +
    dots("white", 1.8, "54.5,45"),
  staff: line("wood", 2.4, "M53 64l1.5-30q0-6 3.5-5.5q3 1 1.5 5") + leaf("leaf", 54, 43, 55),
  lantern:
    faint(0.35, dots("straw", 9, "52,53")) +
    ring("ink", 1, 52, 45, 2) +
    fill("straw", "M48 49h8l-1 10h-6z") +
    line("ink", 1.4, "M47.5 49l4.5-2 4.5 2zM48 49l1 10h6l1-10") +
    fill("red", "M52 52q3 5 0 5t0-5z"),
  hammer:
    line("wood", 2.4, "M49 64l5-20") +
    fill("iron", "M49 39l12 3-1.5 6.5-12-3z") +
    fill("shine", "M49 39l3 .8-1.5 6.5-3-.8z"),
  tankard:
    line("steel", 1.8, "M54 55q5-1 4.5 3T54 62") +
    fill("steel", "M45 53h10v11H45z") +
    line("iron", 0.9, "M45.5 57h9M45.5 61.5h9") +
    dots("white", 2.4, "46.5,52.5 50,51.5 53.5,52.5"),
  lute:
    line("wood", 2.6, "M48 59l7-18 3-1.5") +
    dots("gold", 7, "47,61") +
    dots("wood", 2.2, "47.7,59.5") +
    line("cream", 0.6, "M46 64l9-23"),
  bow: line("wood", 1.8, "M51 33q11 14 4 31") + line("cream", 0.6, "M51 33l1.5 31"),
};
