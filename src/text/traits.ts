// Reads traits as people type them. A name is never altered unless the writer marked a rating: whatever is in doubt
// is kept whole or comes back as unread.
//
// Text goes through lines.ts, tokens.ts, entries.ts, rows.ts and list.ts, in that order.
import { parseRows, rateRows } from "./list.ts";
import type { RatingWords, TypedTraits } from "./types.ts";
import { vocabularyOf } from "./vocabulary.ts";

export { readCitedTraits, readElement, readRequest } from "./element.ts";
export { readNewTraits, readWound } from "./fields.ts";
export type { RatingWords, TypedCharacter, TypedElement, TypedTrait, TypedTraits } from "./types.ts";

export function readTraits(text: string, words?: RatingWords): TypedTraits {
  return rateRows(parseRows(text, vocabularyOf(words)));
}
