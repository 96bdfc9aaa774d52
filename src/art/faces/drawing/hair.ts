import type { Option } from "../parts.ts";
import { dots, faint, fill, line, pair, type Layers } from "./shapes.ts";

const CLOSE = fill("hair", "M19.4 31q-2-16.5 12.6-16.5T44.6 31l-3.4-7.5q-9.2-4-18.4 0z");
const CENTRE = fill("hair", "M19 32q-2.5-18 13-18t13 18q-9-3-13-10q-4 7-13 10z");
const SIDE = fill("hair", "M19 33q-3-19 13-19t13 19q-2-8-7-11q-7 6-16 6z");
const COILED = fill("hair", "M19 30q0-16 13-16t13 16q-3-7-13-7t-13 7z");

export const HAIR: Record<Option<"hair">, Layers> = {
  bald: { front: faint(0.25, line("white", 1.4, "M25 21.5q2-2.5 5-3")) },
  shaved: { front: faint(0.7, fill("hair", "M20 30v-2a12 12.3 0 0 1 24 0v2l-2.8-6.5q-9.2-3-18.4 0z")) },
  crop: { front: CLOSE },
  parted: {
    front:
      fill("hair", "M19.5 31q-3.5-12 3-14.5q4-6 14-5q11 2 8 19.5l-3-8.5q-9 2-15-1.5q-4 3-7 10z") +
      line("strand", 1.1, "M28 17q6-3 12 1"),
  },
  slick: {
    front:
      fill("hair", "M19.5 31q-3-18 12.5-18t12.5 18l-3-6q0-4-3-4.5L32 23l-6.5-2.5q-3 .5-3 4.5z") +
      line("strand", 0.9, "M27 18l1.5-2.5M32 19.5V15M37 18l-1.5-2.5"),
  },
  flattop: {
    front: fill("hair", "M19.7 31l-1-17q0-4 13.3-4t13.3 4l-1 17-2.8-8h-19z") + line("strand", 0.9, "M20.5 21l4-3"),
  },
  tufts: { front: pair(fill("hair", "M23 21q-7 0-6.5 6q-2 4 3 5.5l2.5-1.5q-1-5 1-10z")) },
  spiky: {
    front: fill(
      "hair",
      "M19.5 32l-4-11 3.5.5-2-8 6 2 2-7 5 4.5 5-6 2.5 6.5 7-3-1 6.5 5.5 1-3 4 2 1-3.5 9-3.5-8-4 2-3-3-5 3.5-2-3-4 2z",
    ),
  },
  tousled: {
    front: fill("hair", "M19.5 33q-7-8-1-14q0-7 8-6q5-5 11-.5q9-1 8.5 7.5q4 5-1.5 13l-3.5-9q-4 4-8-.5q-4 5-9.5 2z"),
  },
  curls: {
    back: dots("under", 4.3, "17.5,30 46.5,30 19,37 45,37"),
    front:
      dots("hair", 4.7, "19,24 22,18 28,14.5 35.5,14.3 42,18 45,24 26,20.5 32,19.5 38,20.5") +
      line("strand", 0.9, "M24 17q1-2 3-2M35 14q2 0 3 2M30 20q1.5-1.5 3 0"),
  },
  afro: {
    back: dots("hair", 15, "32,23") + dots("hair", 7, "32,12 23,14 41,14 17,21 47,21 16.5,29 47.5,29"),
    front: COILED,
  },
  locs: {
    back:
      fill("under", "M18 24h28v20H18z") + pair(line("hair", 3.4, "M27 15q-13 3-13.5 26M24 20q-8 9-6.5 26M22 30v18")),
    front:
      COILED +
      pair(
        line("hair", 3.6, "M31 14.5q-10 1-12 15M31 18q-6 1-8.5 8") +
          line("strand", 0.7, "M29 16.5q-6 2-8 9") +
          line("gold", 2, "M13.3 38h.8"),
      ),
  },
  twists: {
    front:
      COILED +
      line(
        "hair",
        3.8,
        "M21 24l-5-3M23 20l-4.5-5.5M27 18l-2.5-7M31.5 17l-.5-7.5M36 18l2-7.5M40 20l4-6M43 24l5-4M26 20l-1 4.5M31 20v4M36.5 20l1 4",
      ),
  },
  cornrows: {
    back: pair(line("hair", 2.4, "M21 36q-2 6-2 10M24 40l-1.5 7") + dots("gold", 1.4, "19,46")),
    front: CLOSE + pair(line("shade", 0.7, "M30 21l.5-6M26 21.8q0-4 1.5-6M22.5 23.5q0-3 1.5-5.5")),
  },
  topknot: { back: dots("hair", 5.5, "32,10.5"), front: CLOSE + line("trim", 1.8, "M29 14.5h6") },
  shag: {
    back: fill("under", "M18 28q0-15 14-15t14 15l3 12-5-1 1 4H19l1-4-5 1z"),
    front: fill("hair", "M18.5 35q-3-22 13.5-22t13.5 22l-4.5-10-2 3-3-5-5 5-1-4-7 4z"),
  },
  swept: {
    front:
      faint(0.6, CLOSE) +
      fill("hair", "M41.5 23q4-5-1-9q-9-6-18 0q-8 6-6.5 16q0 5-2 7q7-1 8-8q12 0 19.5-6z") +
      line("strand", 1, "M36 16q-11 0-16 10"),
  },
  curtains: {
    back: fill("under", "M18 26h28v14H18z"),
    front: pair(fill("hair", "M32.3 14q-14-4-16 14q0 7-2.5 10q6 2 7.5-7q8-2 11-10z")),
  },
  bob: {
    back: fill("under", "M17 28h30v16H17z"),
    front:
      fill("hair", "M16 28q0-15 16-15t16 15l1 12q0 6-7 5q1.5-10 0-18.5H22q-1.5 8.5 0 18.5q-7 1-7-5z") +
      line("strand", 1.1, "M22 20q3-4 8-4"),
  },
  long: {
    back: fill("under", "M17 27h30l2 26H15z"),
    front: pair(fill("hair", "M32.3 13Q16 12 16 30l-1.5 23q3 5 8.5 4q-2.5-14-1.5-27q8-2 10.8-9z")),
  },
  waves: {
    back:
      fill("hair", "M32 12q-15 0-16.5 14q-5 5-2 11q-5 6-1 11q0 6 8 6h23q8 0 8-6q4-5-1-11q3-6-2-11Q47 12 32 12z") +
      pair(line("strand", 1, "M17 33q-2 3 0 7q-3 4-1 8")),
    front: SIDE,
  },
  rolls: {
    back: dots("hair", 5.3, "17.5,31 46.5,31 17.5,39 46.5,39 22,43 42,43"),
    front:
      SIDE +
      dots("hair", 5.5, "21,23 26,17.5 34,16.5 42,21") +
      line("strand", 1, "M22 22q2-7 11-7M15 32q0-3 2-3.5M49 32q0-3-2-3.5M15 40q0 2 3 2.5M49 40q0 2-3 2.5"),
  },
  bun: {
    back: dots("under", 7, "32,11"),
    front: fill("hair", "M18.5 33q-5-19 13.5-19t13.5 19q-2-9-8-11q-11 1-19 11z") + line("gold", 1.2, "M38 11l6-4"),
  },
  coronet: {
    front:
      CENTRE +
      dots("under", 3.5, "18.5,25 24.5,15.5 32,13 39.5,15.5 45.5,25") +
      dots("hair", 3.3, "20.5,19.5 28,13.5 36,13.5 43.5,19.5"),
  },
  ponytail: {
    back: fill("under", "M37 15q5-9 13-3q5 5 2 15q-1 8 3 14q-11-1-10-16z"),
    front: SIDE + line("trim", 2.2, "M39.5 14.5l3.5 3"),
  },
  plait: {
    back: fill("under", "M18 28h28q1 14-8 17H26q-9-3-8-17z"),
    front:
      SIDE +
      dots("hair", 3.6, "44.5,39 44,44.5 43,50 42.5,55") +
      fill("hair", "M42.5 57l3 7h-6z") +
      line("strand", 0.8, "M42 41l4 2M41.5 46.5l4 2M40.5 52l4 2") +
      line("trim", 1.8, "M41 58.5h3"),
  },
  braids: {
    front:
      CENTRE +
      pair(
        dots("hair", 3.1, "18,35 17.5,40 17,45 16.5,49.5") +
          fill("hair", "M16.5 51l2.5 7h-5z") +
          line("trim", 1.8, "M15 52.8h3"),
      ),
  },
  puffs: {
    back: pair(dots("hair", 5, "17,13 21,13 15,18 20,18")),
    front: COILED + pair(line("trim", 1.8, "M20.5 21l4.5-4.5")),
  },
  wisp: { front: line("hair", 1.8, "M32 21q-4-1-2-5q2-3 5-2M32 17q3 0 4 2") },
};
