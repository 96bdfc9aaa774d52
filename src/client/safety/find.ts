// Finds the passages that hold some words, among all that this user may read.
import { hashOf, type Struck } from "../../rules/safety/struck.ts";
import { finderOf, readingsOf } from "../../text/passages.ts";
import { mapInSlices } from "../../waiting.ts";
import type { Client } from "../client.ts";
import { plainText, withoutSecrets } from "../html.ts";
import type { Passage } from "../services.ts";
import { isListed, placesOf, type Gathered } from "./passages.ts";
import { gatherPassages } from "./readable.ts";

interface Found {
  passages: Passage[];
  /** Returns the strikes that change the passages with these ids, and no others. */
  strikesFor: (ids: ReadonlySet<string>) => Struck[];
}

async function foundWith(client: Client, phrases: string[]): Promise<Found> {
  const finder = finderOf(phrases);
  const look = (text: string, isHtml = false, openOnly = false): ReturnType<typeof finder.inText> =>
    isHtml ? finder.inHtml(text, openOnly) : finder.inText(text);
  // The log repeats most of its texts many times.
  const known = new Map<string, boolean>();
  const gathered = await gatherPassages(client, (text, isHtml, openOnly) => {
    if (isHtml) return look(text, isHtml, openOnly).spans.length > 0;
    const holds = known.get(text) ?? look(text).spans.length > 0;
    known.set(text, holds);
    return holds;
  });
  const listed = await mapInSlices(gathered.all().filter(isListed), (source) => {
    const { key, text, isHtml, openOnly, own, moves } = source;
    const { spans, isPartial } = look(text, isHtml, openOnly);
    const shown = isHtml ? plainText(openOnly ? withoutSecrets(text) : text).replace(/\s+/g, " ") : text;
    const marked = finder.inText(shown).spans;
    const passage = { id: hashOf(key), shown, marked, isPartial, where: placesOf(source), own, moves: [...moves] };
    return spans.length ? { passage, source, spans } : [];
  });
  const found = listed.flat();
  return {
    passages: found.map(({ passage }) => passage),
    strikesFor(ids) {
      const alike = new Map<string, { spans: Struck["spans"]; ticked: Gathered[] }>();
      for (const { source, spans } of found.filter(({ passage }) => ids.has(passage.id))) {
        const key = `${spans.join()} ${source.text}`;
        const group = alike.get(key) ?? { spans, ticked: [] };
        group.ticked.push(source);
        alike.set(key, group);
      }
      return [...alike.values()].flatMap(({ ticked, spans }) => gathered.strikesFor(ticked, spans));
    },
  };
}

export async function search(client: Client, words: string): Promise<Found> {
  const exact = await foundWith(client, [words.trim()]);
  return exact.passages.length ? exact : foundWith(client, words.split("\n").flatMap(readingsOf));
}

export const findPassages = async (client: Client, words: string): Promise<Passage[]> =>
  (await search(client, words)).passages;
