import { readElement, type RatingWords, type TypedTraits } from "../text/traits.ts";
import { host } from "./host.ts";
import { ratingName, t } from "./words.ts";

export function ratingWords(): RatingWords {
  const names = (rating: number): string[] => [ratingName(rating, "orbit"), ratingName(rating, "fortune")];
  return {
    1: names(1),
    2: names(2),
    3: names(3),
    weakness: [t("trait.weakness")],
    name: [t("sheet.name")],
    concept: [t("sheet.concept")],
  };
}

/** Names what could not be read, if anything. */
export function allRead({ unread }: TypedTraits): boolean {
  if (unread.length) host.warn(t("trait.unread", { text: unread.map(({ text }) => text).join(", ") }));
  return !unread.length;
}

/** A story element typed in one line. */
export function typedElement(line: string): ReturnType<typeof readElement> | undefined {
  const element = readElement(line, ratingWords());
  return allRead(element) ? element : undefined;
}
