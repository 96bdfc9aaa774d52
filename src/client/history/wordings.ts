// Keeps the story's lines as a search reads them, since putting a long campaign into words takes most of a second.
import { searchText } from "../../rules/core/search.ts";
import { RATINGS } from "../../rules/core/values.ts";
import { textOf, type Language } from "../../story/feed/text.ts";
import type { StoryLine } from "../../story/feed/types.ts";
import { languageOf } from "../book-language.ts";
import { directoryOf } from "../directory.ts";
import type { View } from "../host.ts";

/** A text, any words beside it by which it can be found, and both as a `searchText`. */
export interface Worded {
  text: string;
  also: string[];
  folded: string;
}

export const worded = (text: string, also: string[] = []): Worded => ({
  text,
  also,
  folded: searchText([text, ...also]),
});

/** A card is also found by what it holds when it is unfolded. */
function unfolded(line: StoryLine, { say, plain }: Language): string[] {
  if (line.kind !== "card") return [];
  return [
    ...line.details.map((each) => plain(say(each))),
    ...line.parts.flatMap(({ traits = [] }) => traits.map(([name]) => name)),
  ];
}

/** A line is never changed, only replaced, so no words are kept once an edit, an undo or a strike has taken them out. */
const kept = new WeakMap<StoryLine, Worded & { terms: string; directory: object | undefined }>();

/** Returns a function that puts a line into this player's words. */
export function wordingFor(view: View): (line: StoryLine) => Worded {
  const { translator } = view;
  const [language, directory] = [languageOf(view), directoryOf(view)];
  const terms = [translator.language(), ...RATINGS.map((rating) => translator.ratingName(rating))].join();
  return (line) => {
    const known = kept.get(line);
    if (known?.terms === terms && (known.directory ?? directory) === directory) return known;
    const fresh = worded(textOf(line, language), unfolded(line, language));
    const source = JSON.stringify(line);
    // A mention reads as the world now has it. A linked document can be renamed or hidden unnoticed, so it is never kept.
    if (!/@\w+\[/.test(source))
      kept.set(line, { ...fresh, terms, directory: /[@＠]/.test(source) ? directory : undefined });
    return fresh;
  };
}
