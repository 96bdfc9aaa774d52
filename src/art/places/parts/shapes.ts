// Outlines run clockwise, since two that overlap in one path leave a hole if they run opposite ways.
import type { Random } from "../../random.ts";
import { path, repeat } from "../../svg.ts";

const painter =
  (paint: string) =>
  (outline: string, opacity = 1): string =>
    path(paint, outline, opacity);

/** The layers run from the haze on the horizon to the foreground. */
export const [haze, far, mid, near] = [painter("haze"), painter("far"), painter("mid"), painter("near")];
export const [pale, lit, bright, snow] = [painter("pale"), painter("lamp"), painter("sun"), painter("snow")];

export const line = (paint: string, width: number, outline: string, opacity = 1): string =>
  `<path class="${paint} line" stroke-width="${width}" d="${outline}" opacity="${opacity}"/>`;

/** Fills an outline with one of the gradients of `light.ts`. */
export const wash = (gradient: string, outline: string, opacity = 1): string =>
  `<path fill="url(#${gradient})" d="${outline}" opacity="${opacity}"/>`;

/** Fills the first outline, and leaves the others open. */
export const pierced = (paint: string, outline: string, holes: string): string =>
  `<path class="${paint}" fill-rule="evenodd" d="${outline}${holes}"/>`;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`;

/** An arch stands with the middle of its foot at `x` and `y`. */
export const arch = (x: number, y: number, width: number, height: number): string =>
  `M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y}z`;

export const lancet = (x: number, y: number, width: number, height: number): string =>
  `M${x - width / 2} ${y}v${width * 0.8 - height}q0 ${-width * 0.55} ${width / 2} ${-width * 0.8}q${width / 2} ${width * 0.25} ${width / 2} ${width * 0.8}V${y}z`;

export const spokes = (x: number, y: number, radius: number, count: number, turn = 0): string =>
  repeat(count, (i) => {
    const angle = turn + (i * 2 * Math.PI) / count;
    return `M${x} ${y}l${Math.round(radius * Math.cos(angle))} ${Math.round(radius * Math.sin(angle))}`;
  });

export const glow = (x: number, y: number, radius: number): string => wash("glow", oval(x, y, radius));

export const turned = (x: number, y: number, degrees: number, shapes: string): string =>
  `<g transform="translate(${x} ${y})rotate(${degrees})">${shapes}</g>`;

export const mirrored = (shapes: string): string => `<g transform="scale(-1 1)">${shapes}</g>`;

/**
 * Stands a scene's subject on the right, facing either way. The title covers the canvas's left and the story its foot,
 * and every crop keeps what lies within 240 of this point.
 */
export const subject = (r: Random, y: number, shapes: string): string =>
  `<g transform="translate(${r(860, 885)} ${y})scale(${r(0, 2) ? 1 : -1} 1)">${shapes}</g>`;

export const CANVAS = box(0, 0, 1200, 480);
