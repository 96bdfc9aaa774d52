import type { Language } from "../story/book.ts";
import type { View } from "./host.ts";
import { directoryOf } from "./mentions.ts";
import { say, t } from "./words.ts";

/** This player's, for what they download. */
export function languageOf(view: View): Language {
  const directory = directoryOf(view);
  return { t, say, plain: (text) => directory.plain(text) };
}
