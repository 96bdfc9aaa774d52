// Every shape lies on a square of 64, as in assets/portraits. The skull spans x 20 to 44 from y 16, and the eyes are at y 33.
import type { SkinId } from "../../../rules/story/state.ts";
import type { Paint } from "./paints.ts";

/** `back` is drawn behind the head and the shoulders, and `front` over the face. */
export interface Layers {
  back?: string;
  front: string;
}

/** A part that is drawn differently in some skins names them, and is otherwise drawn as in `moonlit`. */
export type BySkin<T> = { moonlit: T } & Partial<Record<SkinId, T>>;

export const inSkin = <T extends object>(part: T | BySkin<T>, skin: SkinId): T =>
  "moonlit" in part ? (part[skin] ?? part.moonlit) : part;

export const fill = (paint: Paint, outline: string): string => `<path class="${paint}" d="${outline}"/>`;

export const line = (paint: Paint, width: number, course: string): string =>
  `<path class="${paint} line" stroke-width="${width}" d="${course}"/>`;

/** `centres` is a list such as "20,30 44,30". A stroke of no length is the shortest way to write a disc. */
export const dots = (paint: Paint, radius: number, centres: string): string =>
  line(paint, radius * 2, centres.replace(/(\S+) ?/g, "M$1h0"));

export const ring = (paint: Paint, width: number, x: number, y: number, radius: number): string =>
  line(
    paint,
    width,
    `M${x} ${y}m-${radius} 0a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0-${radius * 2} 0`,
  );

export const star = (paint: Paint, x: number, y: number, r: number): string =>
  fill(paint, `M${x} ${y - r}q0 ${r} ${r} ${r}q-${r} 0-${r} ${r}q0-${r}-${r}-${r}q${r} 0 ${r}-${r}z`);

export const moved = (transform: string, shapes: string): string =>
  shapes && `<g transform="${transform}">${shapes}</g>`;

export const faint = (opacity: number, shapes: string): string => `<g opacity="${opacity}">${shapes}</g>`;

export const mirrored = (shapes: string): string => moved("matrix(-1 0 0 1 64 0)", shapes);

/** Draws the shapes on the left, and again on the right. */
export const pair = (shapes: string): string => shapes + mirrored(shapes);

export const leaf = (paint: Paint, x: number, y: number, angle: number): string =>
  moved(`translate(${x} ${y})rotate(${angle})`, fill(paint, "M0 0q-4-4 0-8q4 4 0 8z"));
