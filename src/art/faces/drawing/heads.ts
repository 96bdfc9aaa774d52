import { placeOf, type Face, type Option } from "../parts.ts";
import { EARRINGS } from "./accessories.ts";
import { BEARDS, BRIGHT, BROWS, EYES, MARKS, MOUTHS, NOSES, outlineOf, WRINKLES } from "./features.ts";
import { dots, faint, fill, line, mirrored, moved, pair, ring } from "./shapes.ts";

const ROUND_EARS = dots("shade", 2.7, "19.5,34 44.5,34");
const POINTED_EARS = pair(fill("shade", "M21 31l-9.5-5q1 10 9.5 12z"));

export function earsOf({ being, earrings }: Face): string {
  if (being === "robot") return pair(line("iron", 4, "M18.5 30v6"));
  if (being === "skeleton") return "";
  return (being === "elf" || being === "orc" ? POINTED_EARS : ROUND_EARS) + EARRINGS[earrings];
}

function flesh(face: Face): string {
  const { back = "", front = "" } = BEARDS[face.beard];
  const young = face.age === "baby" || face.age === "child";
  const eyes =
    (young && face.eyes === "plain" ? BRIGHT : EYES[face.eyes]) +
    faint(face.age === "baby" ? 0.45 : 1, BROWS[face.brows]);
  const mouth = face.age === "baby" ? moved("translate(8 10.8)scale(.75)", MOUTHS[face.mouth]) : MOUTHS[face.mouth];
  // A child's eyes lie lower in the head.
  const upper = young ? moved("translate(0 1.3)", eyes) : eyes;
  return (
    fill("skin", outlineOf(face.head)) +
    (WRINKLES[face.age] ?? "") +
    MARKS[face.mark] +
    back +
    mouth +
    front +
    NOSES[face.nose] +
    upper
  );
}

const LENSES = [
  line("ink", 9, "M26 31h12") + dots("glow", 2.3, "26.5,31 37.5,31"),
  dots("ink", 6.5, "32,30") + ring("trim", 1.1, 32, 30, 4.4) + dots("glow", 2.3, "32,30"),
  line("ink", 6, "M24.5 31h15") + line("glow", 1.8, "M25 31h14"),
  dots("ink", 4.3, "26.3,31 37.7,31") + dots("straw", 2.7, "26.3,31 37.7,31") + dots("ink", 1.1, "26.3,31 37.7,31"),
  line("ink", 11, "M27 31h10") + line("glow", 1.5, "M25 32q2-3.5 4 0M35 32q2-3.5 4 0"),
];
const GRILLES = [
  line("ink", 1.4, "M27.5 40v3M30.5 40v3.5M33.5 40v3.5M36.5 40v3"),
  line("ink", 1.2, "M27.5 40.5h9M29.5 43h5"),
  line("ink", 1.4, "M28 41q4 3.5 8 0"),
];
const AERIALS = [
  line("iron", 1.5, "M32 16V9") + dots("trim", 2.5, "32,8"),
  pair(line("iron", 1.3, "M18.5 29l-3-14") + dots("glow", 1.7, "15.5,15")),
  line("iron", 2, "M32 16v-5") + pair(ring("cream", 1.7, 28.7, 9.5, 2.5)),
  fill("trim", "M28 18l1.5-8h5l1.5 8z"),
];

/** A robot takes its lenses from the choice of eyes, its grille from the mouth, and its aerial from the nose. */
function machine(face: Face): string {
  const by = (shapes: string[], part: "eyes" | "mouth" | "nose"): string =>
    shapes[placeOf(face, part) % shapes.length] ?? "";
  const half =
    placeOf(face, "head") % 2 ? "M32 15h-8q-4.5 0-4.5 5v18l5.5 9h7z" : "M32 15q-12.5 0-12.5 12v13q0 7 7 7H32z";
  const casing = pair(fill("skin", half)) + faint(0.55, mirrored(fill("shade", half)));
  return (
    (face.hat === "none" ? by(AERIALS, "nose") : "") +
    casing +
    dots("iron", 0.9, "25,20.5 39,20.5") +
    by(LENSES, "eyes") +
    by(GRILLES, "mouth")
  );
}

const SKULL =
  fill("skin", "M20 28a12 12 0 0 1 24 0v7q0 4-5 5.5V45q-7 5-14 0v-4.5Q20 39 20 35z") +
  dots("ink", 3.5, "26.5,32 37.5,32") +
  dots("glow", 0.9, "26.8,32.3 37.2,32.3") +
  fill("ink", "M32 35.5l2 3.7h-4z") +
  line("ink", 0.8, "M26.5 42.5q5.5 2 11 0M29 41.5v3.3M32 42v3.3M35 41.5v3.3");

/** Each draws the head with its features, but with no ears or hair. */
export const BEINGS: Record<Option<"being">, (face: Face) => string> = {
  human: flesh,
  elf: flesh,
  orc: flesh,
  ghost: flesh,
  robot: machine,
  skeleton: () => SKULL,
};
