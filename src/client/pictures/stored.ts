import type { Journal, Journals, StoredPicture } from "../ports.ts";

export const PICTURE_LIMITS = {
  /** Everything in a world is sent on joining, so all the pictures together have at most this many characters. */
  total: 20_000_000,
  /** A file of more bytes, or an image of more pixels, is refused before it is decoded. */
  file: 30_000_000,
  pixels: 120_000_000,
} as const;

export type Placed = StoredPicture & { journal: Journal };

/** A restore leaves the earlier journal in the world, so a picture may be in any table's journal. */
export function storedPictures(journals: Journals): Placed[] {
  return journals.list().flatMap((journal) => journal.pictures().map((picture) => ({ ...picture, journal })));
}
