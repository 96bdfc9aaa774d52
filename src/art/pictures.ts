import type { SkinId } from "../rules/story/state.ts";
import type { StoryElement } from "../rules/cast/state.ts";
import { emblem } from "./emblem.ts";
import { LANDSCAPE_IDS, type Landscape } from "./places/ids.ts";
import { drawPlace } from "./places/index.ts";

/** A subject is anything that has a picture. A scene counts as a place. */
export interface Subject {
  name: string;
  kind: StoryElement["kind"];
  /** This is the address of an image, or the id of one of our landscapes as `asPicture` writes it. */
  picture?: string | undefined;
}

const SHAPES = { person: "shield", faction: "banner", thing: "gem", fact: "seal" } as const;

export const asPicture = (landscape: Landscape): string => `landscape:${landscape}`;

/** Draws the picture that is shown when the subject has no image, or its image does not load. */
export function drawnFor({ name, kind, picture }: Subject, skin: SkinId): string {
  const chosen = LANDSCAPE_IDS.find((landscape) => asPicture(landscape) === picture);
  return chosen || kind === "place" ? drawPlace({ name }, skin, chosen) : emblem(name, SHAPES[kind]);
}

export function addressOf({ picture }: Subject): string | undefined {
  return picture && !picture.startsWith("landscape:") ? picture : undefined;
}

export function sourceOf(subject: Subject, skin: SkinId): string {
  return addressOf(subject) ?? drawnFor(subject, skin);
}
