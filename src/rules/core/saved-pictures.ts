import * as v from "valibot";

/** A player's picture is shrunk to at most this many characters, which one write can carry. */
export const LONGEST_PICTURE = 400_000;

/** Players' own pictures as data URLs, by their ids. None of these kinds of image can run a script. */
export const SavedPictures = v.record(
  v.pipe(v.string(), v.regex(/^[\da-f]{20}$/)),
  v.pipe(v.string(), v.maxLength(LONGEST_PICTURE), v.regex(/^data:image\/(webp|jpeg|png);base64,[\w+/]+=*$/)),
);
export type SavedPictures = v.InferOutput<typeof SavedPictures>;
