import type { Journal, Journals, StoredPicture } from "../ports.ts";

export const PICTURE_LIMITS = {
  /** Everything in a world is sent on joining, so all the pictures together have at most this many characters. */
  total: 20_000_000,
  /** A file of more bytes, or an image of more pixels, is refused before it is decoded. */
  file: 30_000_000,
  pixels: 120_000_000,
} as const;

export type Placed = StoredPicture & { journal: Journal };

/** A page whose picture has gone on to another journal is passed over. */
export function storedIn(journal: Journal): Placed[] {
  return journal.pictures().flatMap((each) => (each.data || each.file || each.removed ? { ...each, journal } : []));
}

/** A picture may be in any table's journal. */
export const storedPictures = (journals: Journals): Placed[] => journals.list().flatMap(storedIn);

/** Returns each picture's source by its id. That is its data or its file's address, or is empty if it has been removed. */
export function sourcesOf(pictures: readonly StoredPicture[]): Map<string, string> {
  return new Map(
    pictures
      // A picture that was removed may have been added again.
      .toSorted((a, b) => Number(b.removed) - Number(a.removed))
      .map(({ id, data, file, removed }) => [id, removed ? "" : data || file]),
  );
}
