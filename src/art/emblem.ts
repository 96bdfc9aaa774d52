import { oneOf, seededBy } from "./random.ts";
import { asAddress, disc, path, repeat } from "./svg.ts";

/** These outlines are centred in a square of 200, and are small enough to survive a round or a wide crop. */
const SHAPES = {
  shield: "M62 62q22 0 38-11 16 11 38 11v42q0 32-38 47-38-15-38-47z",
  banner: "M62 54h76v98l-38-20-38 20z",
  gem: "M100 50l44 25v50l-44 25-44-25V75z",
  seal: `M148 100${repeat(14, (i) => {
    const angle = ((i + 1) * Math.PI) / 7;
    return `A15 15 0 0 1 ${(100 + 48 * Math.cos(angle)).toFixed(1)} ${(100 + 48 * Math.sin(angle)).toFixed(1)}`;
  })}z`,
};

/** These are the ways that heralds divide a field. */
const DIVISIONS = [
  "M100 0h100v200H100z",
  "M0 0l200 200H0z",
  "M0 190l100-95 100 95v10H0z",
  "M100 0h100v100H0v100h100z",
  "M0 0l200 200V0L0 200z",
  "M84 0h32v200H84z",
] as const;

const turned = (count: number, shape: string): string =>
  repeat(count, (i) => `<g transform="rotate(${(i * 360) / count} 100 100)">${shape}</g>`);

const GROUNDS = [
  turned(16, path("light", "M100 100L85-50h30z", 0.16)),
  repeat(5, (i) => disc("light", 100, 100, 62 + i * 16, 0.07)),
  turned(12, path("light", "M100 50q-22-30 0-66 22 36 0 66", 0.2)),
  repeat(3, (i) => turned(8, path("light", `M${38 - i * 14} 100L100 ${38 - i * 14}V100z`, 0.09))),
] as const;

/** Skips a leading article, or most English names would have the initial T. */
function initialOf(name: string): string {
  const words = name.replace(/^\s*(the|an?|der|die|das|el|l[ao]s?|les?|[oa]s?)\s+(?=\S)/i, "");
  return /[\p{L}\p{N}]/u.exec(words)?.[0].toUpperCase() ?? "✦";
}

/** Draws a coat of arms with the name's initial, which claims nothing about what its bearer looks like. */
export function emblem(name: string, shape: keyof typeof SHAPES): string {
  const random = seededBy(name);
  const hue = random(0, 360);
  const other = hue + oneOf(random, [35, -35, 150, 200]);
  const style = `.ground{fill:oklch(.3 .06 ${hue})}.light{fill:oklch(.8 .11 ${hue})}.field{fill:oklch(.52 .13 ${hue})}
    .half{fill:oklch(.42 .11 ${other})}.rim{fill:none;stroke:#f3e2b8;stroke-width:3.5;stroke-linejoin:round}
    text{fill:#fdf6e3;font:700 52px Georgia,serif;text-anchor:middle}`;
  const outline = SHAPES[shape];
  const field = path("field", outline) + path("half", oneOf(random, DIVISIONS));
  const arms = `<clipPath id="arms">${path("", outline)}</clipPath><g clip-path="url(#arms)">${field}</g>${path("rim", outline)}`;
  const ground = path("ground", "M0 0h200v200H0z") + oneOf(random, GROUNDS);
  return asAddress(200, 200, style, `${ground}${arms}<text x="100" y="118">${initialOf(name)}</text>`);
}
