import type { SkinId } from "../../../rules/story/state.ts";
import { asAddress } from "../../svg.ts";
import { placeOf, type Face, type Option } from "../parts.ts";
import { EYEWEAR, PROPS } from "./accessories.ts";
import { CLOTHES } from "./clothes.ts";
import { HEADS } from "./features.ts";
import { HAIR } from "./hair.ts";
import { HATS, type Hat } from "./hats.ts";
import { BEINGS, earsOf } from "./heads.ts";
import { styleFor } from "./paints.ts";
import { dots, faint, fill, inSkin, leaf, line, mirrored, moved, ring, star, type Layers } from "./shapes.ts";

const HALO = faint(0.2, dots("white", 26, "32,31"));

const MOTIFS: Record<SkinId, string> = {
  moonlit: faint(0.8, star("cream", 8, 10, 2.6) + star("cream", 57.5, 17, 1.8)),
  noir: faint(0.1, fill("ink", "M0 8L64-4v4L0 12zm0 9L64 5v4L0 21zm0 9l64-12v4L0 30zm0 9l64-12v4L0 39z")),
  starship:
    faint(0.45, ring("white", 0.5, 32, 31, 29)) + dots("cream", 1.6, "10,12") + dots("cream", 0.5, "58,7 4,52 53,4"),
  wildwood: faint(
    0.28,
    line("olive", 0.8, "M0 17Q5 8 14 3") +
      leaf("olive", 3, 12.5, -10) +
      leaf("olive", 4, 11, 105) +
      leaf("olive", 9, 6.5, 100) +
      leaf("olive", 8, 7, 5),
  ),
};

/** The young have narrower shoulders and a head that sits lower on them, and the old stoop a little. */
const BUILDS: Record<Option<"age">, { drop: number; size: number; body: number }> = {
  baby: { drop: 6, size: 1.04, body: 0.8 },
  child: { drop: 5, size: 0.97, body: 0.74 },
  youth: { drop: 1.5, size: 0.99, body: 0.9 },
  adult: { drop: 0, size: 1, body: 1 },
  older: { drop: 0, size: 1, body: 1 },
  old: { drop: 1.3, size: 1, body: 0.97 },
};

const NECK = fill("shade", "M27 40h10v10l-5 5-5-5z");
const BELOW_HAT = '<clipPath id="hat"><path d="M19 22h26q11 8 11 42H8q0-34 11-42z"/></clipPath>';
const MIST = fill("ground", "M0 61q4-5 8 0t8 0t8 0t8 0t8 0t8 0t8 0t8 0v3H0z");

function hairUnder(hat: Hat, { being, hair }: Face): Layers {
  if (being === "robot" || being === "skeleton") return { front: "" };
  if (hat.hides === "all") return { front: hair === "bald" ? "" : (hat.fringe ?? "") };
  if (hat.hides === "none") return HAIR[hair];
  const clipped = (shapes = ""): string => `<g clip-path="url(#hat)">${shapes}</g>`;
  return { back: BELOW_HAT + clipped(HAIR[hair].back), front: clipped(HAIR[hair].front) };
}

const scaled = (x: number, y: number, aboutY: number, drop: number): string =>
  `matrix(${[x, 0, 0, y, 32 - 32 * x, aboutY - aboutY * y + drop].map((value) => Number(value.toFixed(3))).join(" ")})`;

function figure(face: Face, skin: SkinId): string {
  const { drop, size, body } = BUILDS[face.age];
  const { width, shoulders } = HEADS[face.head];
  const hat = inSkin(HATS[face.hat], skin);
  const clothes = inSkin(CLOTHES[face.clothes], skin);
  const hair = hairUnder(hat, face);
  const onHead = (shapes: string): string => moved(scaled(width * size, size, 33, drop), shapes);
  const behind = (hat.back ?? "") + (hair.back ?? "");
  const head =
    (hat.hides === "all" ? "" : earsOf(face)) +
    BEINGS[face.being](face) +
    hair.front +
    EYEWEAR[face.eyewear] +
    hat.front;
  const torso = moved(scaled(shoulders * body, body, 64, 0), (clothes.back ?? "") + NECK + clothes.front);
  return onHead(behind) + torso + onHead(head) + PROPS[face.prop];
}

/** Returns the portrait as a data URL, on the same canvas as those in assets/portraits. */
export function drawFace(face: Face, skin: SkinId): string {
  const scene = HALO + MOTIFS[skin] + figure(face, skin);
  // Half of the backgrounds turn the picture round, so that partings and props do not all lie on one side.
  const turned = placeOf(face, "background") % 2 ? mirrored(scene) : scene;
  const shapes = fill("ground", "M0 0h64v64H0z") + turned + (face.being === "ghost" ? MIST : "");
  return asAddress(512, 512, styleFor(face, skin, shapes), moved("scale(8)", shapes));
}
