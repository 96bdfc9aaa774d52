/** Plain spellings for the letters that Unicode does not decompose, and for marks that keyboards lack. */
const PLAIN: Record<string, string> = {
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ς: "σ",
  "’": "'",
  "‘": "'",
};

/** These invisible marks give Hebrew and Arabic their direction inside our sentences, and are copied with them. */
export const DIRECTION_MARKS = /[\u200e\u200f\u2066-\u2069]/gu;

/** Drops case, accents and width. Going through upper case turns ß into ss. */
export function foldForSearch(text: string): string {
  // This shortcut matters because most names are ASCII, and a large story has thousands.
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  const lower = text.replace(DIRECTION_MARKS, "").normalize("NFKD").toLowerCase().toUpperCase().toLowerCase();
  return lower.replace(/\p{M}/gu, "").replace(/[^ -~]/gu, (letter) => PLAIN[letter] ?? letter);
}

/** Returns the text that a search looks through for one item. Build it once, and match it against many queries. */
export const searchText = (parts: readonly string[]): string => foldForSearch(parts.join(" "));

export const searchWords = (query: string): string[] => foldForSearch(query).match(/\S+/g) ?? [];

/** Returns whether a `searchText` holds every one of the `searchWords`, in any order. */
export const matchesSearch = (text: string, words: readonly string[]): boolean =>
  words.every((word) => text.includes(word));
