import { asTyped } from "../../rules/core/links.ts";
import type { StoryScene } from "./types.ts";

/** Returns the subject of a scene's picture. A scene with no title is drawn from its place in the campaign. */
export function coverOf(
  session: number,
  { number, title, picture }: Pick<StoryScene, "number" | "title" | "picture">,
): { name: string; kind: "place"; picture: string } {
  return { name: asTyped(title) || `${session}.${number}`, kind: "place", picture };
}
