import { readCode } from "../art/pictures.ts";
import { PORTRAIT } from "../rules/setting/playset.ts";

/** The system's id. Stored data holds it, in the paths of our pictures and the UUIDs of our packs. */
export const SYSTEM = "orbit-table";

/** Returns the address of one of the system's files. It is relative, so that it holds under a route prefix. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM}/${path}`;
}

/** Fetches a text file from the system's folder, and rejects if it is not there. */
export async function fetchSystemFile(path: string): Promise<string> {
  const response = await fetch(systemPath(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

const ART: Record<string, string> = {
  character: "portraits/blank",
  npc: "icons/npc",
  trait: "icons/trait",
  option: "icons/option",
};

/** Returns the picture that a new Actor or Item of this type starts with. */
export function defaultArt(type: string): string {
  return systemPath(`assets/${ART[type] ?? "icons/table"}.svg`);
}

/**
 * An Actor's `img` must name an image file, though it may have a query. So a picture that the system draws or keeps is
 * stored as the query of our blank portrait, which is what Foundry's own lists show.
 */
const CODED = `${defaultArt("character")}?`;

/** Returns what an Actor's `img` holds for this picture, or undefined if it cannot hold it. */
export function imageFor(picture: string): string | undefined {
  if (readCode(picture).type) return CODED + picture;
  return PORTRAIT.test(picture) ? picture : undefined;
}

/** Returns the picture in an Actor's `img`, or undefined for one of our default ones, which nobody chose. */
export function pictureOf(img: string): string | undefined {
  if (img.startsWith(CODED)) return img.slice(CODED.length);
  return ["", defaultArt("character"), defaultArt("npc")].includes(img) ? undefined : img;
}
