import { asTyped } from "../../rules/core/links.ts";
import type { StoryScene } from "./types.ts";

export const openingOf = ({ lines }: StoryScene): string =>
  lines.flatMap((line) => (line.kind === "words" && line.opens ? line.text : []))[0] ?? "";

/** Returns the subject of a scene's picture. A scene with no title is drawn from its place in the campaign. */
export function coverOf(
  session: number,
  { number, title, picture }: Pick<StoryScene, "number" | "title" | "picture">,
  description: string,
): { name: string; kind: "place"; note: string; picture: string } {
  return { name: asTyped(title) || `${session}.${number}`, kind: "place", note: description, picture };
}
