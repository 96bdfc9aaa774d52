// Weighs a heading that stands where a name would, and has a word for "secret" in it.
import { secretPhrase, withoutRank } from "./secret-words.ts";

export interface Surroundings {
  /** This is the name of the entry above. */
  above?: string | undefined;
  /** A label follows that only an entry has, such as `Kind:`. */
  hasFields?: boolean;
  /** Deeper headings follow at once. */
  isGroup?: boolean;
}

const OWNED =
  /['’]s? (?:\S+ )?secrets?\b|(?:secrets?|secretos?|segredos?|geheimnis(?:se)?) (?:of|about|d[eouae]l?s?|von|über|sobre) /i;
const hasSmallNoun = (text: string): boolean => /(?<!\S)\p{Ll}{4,}/u.test(text);

/** A `mark` starts a secret, as "GM notes" does. A heading such as "Secret ending" could be `either`. */
export function secretHeading(
  heading: string,
  { above, hasFields = false, isGroup = false }: Surroundings = {},
): "name" | "mark" | "either" {
  const text = withoutRank(heading);
  const phrase = secretPhrase(text);
  if (!phrase || phrase.isTitle) return "name";
  const { others, topics, hasArticle, hasRole, endsInSecret } = phrase;
  if (hasFields) {
    if (hasArticle) return "name";
    if (!others) return "mark";
    return hasRole || others === topics || OWNED.test(text) ? "either" : "name";
  }
  const isBareName = hasArticle && text.split(" ").length <= 2;
  if (secretPhrase(text, above)?.others === 0) return isBareName ? "either" : "mark";
  if (hasRole || others === topics || OWNED.test(text)) return "either";
  if (hasArticle || /^(?:an|une?|una|uma?|eine?) /i.test(text)) return "name";
  return isGroup || hasSmallNoun(text) || (endsInSecret && !/ of /i.test(text)) ? "either" : "name";
}
