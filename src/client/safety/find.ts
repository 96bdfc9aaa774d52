// Finds the passages that hold some words, among all that this user may read.
import { hashOf, passageOf, type Struck } from "../../rules/safety/struck.ts";
import { finderOf, readingsOf } from "../../text/passages.ts";
import { mapInSlices } from "../../waiting.ts";
import type { Client } from "../client.ts";
import { plainText, withoutSecrets } from "../html.ts";
import type { Passage } from "../services.ts";
import { readableTexts } from "./readable.ts";

export interface FoundPassage extends Passage {
  /** These are what a strike must name to reach the passage in each of its places. */
  struck: Struck[];
}

export async function findPassages(client: Client, words: string): Promise<FoundPassage[]> {
  const texts = await readableTexts(client);
  const passagesWith = async (phrases: string[]): Promise<FoundPassage[]> => {
    const finder = finderOf(phrases);
    const found = await mapInSlices(texts, ({ key, text, isHtml, openOnly, places, where, own }): FoundPassage | [] => {
      const { spans, isPartial } = isHtml ? finder.inHtml(text, openOnly) : finder.inText(text);
      if (!spans.length) return [];
      const shown = isHtml ? plainText(openOnly ? withoutSecrets(text) : text).replace(/\s+/g, " ") : text;
      const struck = [...places].map((place) => passageOf(text, spans, place));
      return {
        id: hashOf(key),
        shown,
        marked: finder.inText(shown).spans,
        isPartial,
        where: [...where],
        own,
        struck,
      };
    });
    return found.flat();
  };
  const exact = await passagesWith([words.trim()]);
  return exact.length ? exact : passagesWith(words.split("\n").flatMap(readingsOf));
}
