// A picture is stored as the address of an image, or as a code for one that the system draws or keeps.
import type { StoryElement } from "../rules/cast/state.ts";

/** A subject is anything that has a picture. A scene counts as a place. */
export interface Subject {
  /** The id of a character or an element, whose first name and note then decide what is drawn. */
  id?: string | undefined;
  name: string;
  kind: StoryElement["kind"];
  note?: string | undefined;
  picture?: string | undefined;
}

const CODE = /^(landscape|face|symbol|own):([\w.~-]{1,200})$/;

/** Splits a code such as `landscape:ford` into its two parts. An address has neither. */
export function readCode(picture = ""): { type?: string | undefined; value?: string | undefined } {
  const [, type, value] = CODE.exec(picture) ?? [];
  return { type, value };
}

/** Returns whether a subject is drawn as a landscape or an interior, and not as a face or a symbol. */
export function isScenery({ kind, picture }: Subject): boolean {
  const { type } = readCode(picture);
  return type === "landscape" || (kind === "place" && type !== "face" && type !== "symbol");
}

/** A place has a figure only if someone chose one for it. */
export const figureKind = ({ kind }: Subject): Exclude<Subject["kind"], "place"> => (kind === "place" ? "thing" : kind);

export function addressOf({ picture }: Pick<Subject, "picture">): string | undefined {
  return picture && !CODE.test(picture) ? picture : undefined;
}

/** Lists the ids of the players' own pictures that a text refers to, whatever kind of text it is. */
export function ownPicturesIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(/own:([\da-f]{20})/g), ([, id = ""]) => id))];
}
