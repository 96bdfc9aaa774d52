// Draws whatever has no image. The drawings are large, so this loads once a picture is first wanted.
import type { SkinId } from "../rules/story/state.ts";
import { backdrop } from "./backdrop.ts";
import { emblem } from "./emblem.ts";
import { LANDSCAPE_IDS } from "./landscapes.ts";
import { readCode, type Subject } from "./pictures.ts";
import { SKINS } from "./skins.ts";

const SHAPES = { person: "shield", faction: "banner", thing: "gem", fact: "seal" } as const;

export function codeFor(_: Subject): string {
  return "";
}

export function fileFor(_: Subject): string | undefined {
  return undefined;
}

export function draw({ name, kind, picture }: Subject, skin: SkinId, _file?: string): string {
  const chosen = LANDSCAPE_IDS.find((landscape) => landscape === readCode(picture).value);
  return chosen || kind === "place" ? backdrop(name, SKINS[skin], chosen) : emblem(name, SHAPES[kind]);
}
