import { directoryAt } from "../rules/cast/mentions.ts";
import type { BookLanguage } from "../story/book/book.ts";
import { splitAtEmphasis } from "../text/emphasis.ts";
import type { View } from "./host.ts";

/**
 * Returns this player's language, in the form that the book and other downloads need.
 * `deleted` adds the names of elements that are gone.
 */
export function languageOf(view: View, deleted: readonly string[] = []): BookLanguage {
  const table = deleted.length ? { ...view.table, deleted: [...deleted, ...view.table.deleted] } : view.table;
  const directory = directoryAt(table, view.sender);
  const { t, sayLinked: say, unlinked } = view.translator;
  return { t, say, runs: splitAtEmphasis, plain: (text) => directory.plain(unlinked(text)) };
}
