// Stored chapters can still hold struck or withdrawn words, so the story, searches and exports read them through here.
import type { Strikes } from "../rules/safety/struck.ts";
import { readChapter, reveals } from "./chapter.ts";
import { endBefore } from "./history.ts";
import { parseEntry } from "./storage/format.ts";
import { redactChapter, rewritten, withoutWords, withTexts } from "./storage/redact.ts";
import type { ChapterData } from "./storage/store.ts";

/** Playing a chapter is costly, and every entry counts unless one is an undo or two follow the same entry. */
function mayHaveLeftOut({ entries }: ChapterData): boolean {
  const texts = Object.values(entries).map(String);
  const followed = new Set(texts.map((text) => /"after":"[^"]*"/.exec(text)?.[0]));
  return followed.size < texts.length || texts.some((text) => text.includes('"undo":'));
}

/** Lists the keys of reveals that were undone or never counted, and of the entries that built on them. */
function withdrawnIn(data: ChapterData, next: ChapterData | undefined): Set<string> {
  const found = Object.entries(data.entries).filter(([, text]) =>
    /"type":"(revealed|traitEstablished)"/.test(String(text)),
  );
  const chapter = found.length > 0 && mayHaveLeftOut(data) && readChapter(data, undefined, endBefore(next));
  if (typeof chapter !== "object") return new Set();
  const onChain = new Set(chapter.links.map(({ key }) => key));
  // In a damaged chapter, an entry that is off the chain may have counted.
  const lostRace = ([key, text]: [string, unknown]): boolean => {
    const entry = !onChain.has(key) && !chapter.problems.size && parseEntry(text);
    return typeof entry === "object" && reveals(entry);
  };
  const undone = chapter.links.flatMap(({ withdraws = [] }) => withdraws.map(({ key }) => key));
  return new Set([...undone, ...found.filter(lostRace).map(([key]) => key)]);
}

/** Returns a chapter without what has been struck or withdrawn. `next` is the chapter after it. */
export function asShown(data: ChapterData, next: ChapterData | undefined, struck: Strikes): ChapterData {
  const withdrawn = withdrawnIn(data, next);
  const blank = (text: string, key = ""): string => (withdrawn.has(key) ? rewritten(text, withoutWords) : text);
  return redactChapter(withdrawn.size ? withTexts(data, blank) : data, struck);
}
