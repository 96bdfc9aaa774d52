// A saved playset holds each of the players' own pictures once, at its end, as a Markdown link definition.
import * as v from "valibot";
import { SavedPictures } from "../../rules/core/saved-pictures.ts";

const DEFINITION = /^ {0,3}\[own:([\da-f]{20})\]: *<?(data:[\w/]+;base64,[\w+/=]+)>?[ \t]*$/gm;

export function withOwnPictures(text: string, pictures: SavedPictures): string {
  return (
    text +
    Object.entries(pictures)
      .map(([id, data]) => `\n[own:${id}]: ${data}\n`)
      .join("")
  );
}

/** Returns the pictures that a file holds, and its text without them. One that cannot be stored stays in the text. */
export function splitOwnPictures(whole: string): { text: string; pictures: Map<string, string> } {
  const pictures = new Map<string, string>();
  const text = whole.replace(DEFINITION, (line, id: string, data: string) => {
    if (!v.is(SavedPictures, { [id]: data })) return line;
    pictures.set(id, data);
    return "";
  });
  return { text, pictures };
}
