import type { SkinId } from "../../rules/story/state.ts";
import { oneOf, seededBy } from "../random.ts";
import { asAddress, disc, path, repeat } from "../svg.ts";
import type { Kind } from "./ids.ts";

const turned = (count: number, shape: string): string =>
  repeat(count, (i) => `<g transform="rotate(${(i * 360) / count} 100 100)">${shape}</g>`);

/** A round crop keeps 68 from the centre of the square of 200, and a wide one about 50 above and below it. */
const FRAMES: Record<Kind, { outline: string; size: number; y: number }> = {
  person: { outline: "M39 100a61 61 0 1 0 122 0 61 61 0 1 0-122 0z", size: 84, y: 100 },
  faction: { outline: "M51 54q28 0 49-12 21 12 49 12v50q0 40-49 60-49-20-49-60z", size: 70, y: 98 },
  thing: { outline: "M68 46h64l22 22v64l-22 22H68l-22-22V68z", size: 80, y: 100 },
  fact: {
    outline: `M156 100${repeat(16, (i) => {
      const angle = ((i + 1) * Math.PI) / 8;
      return `A15 15 0 0 1 ${(100 + 56 * Math.cos(angle)).toFixed(1)} ${(100 + 56 * Math.sin(angle)).toFixed(1)}`;
    })}z`,
    size: 76,
    y: 100,
  },
};

/** These are the ways that heralds divide a field. */
const DIVISIONS = [
  "M100 0h100v200H100z",
  "M0 0l200 200H0z",
  "M0 190l100-95 100 95v10H0z",
  "M100 0h100v100H0v100h100z",
  "M0 0l200 200V0L0 200z",
] as const;

const RAYS = turned(16, path("light", "M100 100L85-50h30z", 0.1));
const RINGS = repeat(5, (i) => disc("light", 100, 100, 70 + i * 15, 0.05));
const STARS = turned(9, path("light", "M100 14l2 6 6 2-6 2-2 6-2-6-6-2 6-2z", 0.6) + disc("light", 134, 4, 1.6, 0.6));
const LEAVES = turned(14, path("light", "M100 42q-18-24 0-54 18 30 0 54", 0.16));
const FRONDS = turned(10, path("light", "M100 42q-4-30 26-44 2 32-26 44", 0.18) + disc("light", 88, 20, 3, 0.3));
const BLINDS = repeat(10, (i) => path("light", `M0 ${i * 26 - 50}l200 50v11L0 ${i * 26 - 39}z`, 0.1));
const BEAM = path("light", "M70 0h60l70 200H0z", 0.12);
const GRID = repeat(10, (i) => path("light", `M${i * 20 + 10} 0h1v200h-1zM0 ${i * 20 + 10}h200v1H0z`, 0.16));
const DIAL = turned(36, path("light", "M99 18h2v9h-2z", 0.45)) + RINGS;

interface Look {
  hues: readonly [number, ...number[]];
  chroma: number;
  /** These colour the rim, and whatever is drawn light. */
  rim: string;
  pale: string;
  grounds: readonly [string, ...string[]];
}

const LOOKS: Record<SkinId, Look> = {
  moonlit: {
    hues: [20, 45, 75, 150, 185, 225, 260, 295, 335],
    chroma: 0.11,
    rim: "#e9b65c",
    pale: "#f9f1de",
    grounds: [STARS + RINGS, RAYS, STARS],
  },
  noir: {
    hues: [22, 28, 65, 95, 170, 225, 260, 340],
    chroma: 0.06,
    rim: "#d9d5ca",
    pale: "#f4f1e8",
    grounds: [BLINDS, BEAM, RAYS],
  },
  starship: {
    hues: [45, 160, 185, 210, 235, 265, 300, 350],
    chroma: 0.12,
    rim: "#6fe3f5",
    pale: "#e9fbff",
    grounds: [GRID, DIAL, STARS],
  },
  wildwood: {
    hues: [25, 50, 80, 115, 140, 165, 215, 330],
    chroma: 0.09,
    rim: "#d5c27a",
    pale: "#f7f0d2",
    grounds: [LEAVES, FRONDS, RINGS],
  },
};

/** Takes only outlines from the file, so that a wrong file, such as a server's error page, leaves an empty frame. */
function outlinesIn(file: string): string {
  return [...file.matchAll(/ d="([\w\s.,+-]+)"/g)].map(([, outline = ""]) => `<path d="${outline}"/>`).join("");
}

/** Draws the icon whose file has this text, in its kind's frame and in colours that the name seeds. */
export function drawSymbol(file: string, { name, kind }: { name: string; kind: Kind }, skin: SkinId): string {
  const random = seededBy(name);
  const { hues, chroma, rim, pale, grounds } = LOOKS[skin];
  const { outline, size, y } = FRAMES[kind];
  const hue = oneOf(random, hues) + random(-8, 9);
  const tone = (lightness: number, strength = 1, turn = 0): string =>
    `oklch(${lightness.toFixed(2)} ${(chroma * strength).toFixed(3)} ${hue + turn})`;
  const depth = random(40, 54) / 100;
  // A fact is dark ink on paper, and everything else is pale on a coloured field.
  const isPaper = kind === "fact";
  const paper = 0.66 + depth / 2;
  const colours = isPaper
    ? {
        field: tone(paper, 0.5),
        half: tone(paper - 0.06, 0.7),
        icon: tone(0.3, 0.9),
        shade: "none",
        rim: tone(0.62, 1.2),
      }
    : {
        field: tone(depth),
        half: tone(depth - 0.08, 1, kind === "faction" ? oneOf(random, [0, 40, -40]) : 0),
        icon: pale,
        shade: tone(0.22, 0.5),
        rim: kind === "person" ? tone(0.8, 1.1) : rim,
      };
  const style = `.ground{fill:${tone(0.25, 0.45)}}.light{fill:${tone(0.8)}}.field{fill:${colours.field}}.half{fill:${colours.half}}
    .icon{fill:${colours.icon}}.shade{fill:${colours.shade};opacity:.6}.rim{fill:none;stroke:${colours.rim};stroke-width:3;stroke-linejoin:round}`;
  const half =
    kind === "faction" ? oneOf(random, DIVISIONS) : "M0 0h200v200H0zM24 88a64 64 0 1 0 128 0 64 64 0 1 0-128 0z";
  const field = `<clipPath id="frame">${path("", outline)}</clipPath><g clip-path="url(#frame)">${path("field", outline)}${path("half", half)}</g>`;
  const icon = `<g id="icon" transform="translate(${100 - size / 2} ${y - size / 2})scale(${size / 512})">${outlinesIn(file)}</g>`;
  const figure = `<defs>${icon}</defs><use href="#icon" class="shade" x="1.5" y="2"/><use href="#icon" class="icon"/>`;
  return asAddress(
    200,
    200,
    style,
    path("ground", "M0 0h200v200H0z") + oneOf(random, grounds) + field + path("rim", outline) + figure,
  );
}
