import { languageFor } from "../../text/languages.ts";
import { packId } from "../pack-ids.ts";
import { SYSTEM } from "../../client/system.ts";

/** `page` is a file of the rules and an English heading, whichever language it opens in. */
export async function openRule(page: string): Promise<void> {
  const [file = ""] = page.split("/");
  const language = languageFor(game.i18n.lang);
  const rules = language === "en" ? "rules" : `rules/${language}`;
  const journal: unknown = await fromUuid(`Compendium.${SYSTEM}.rules.JournalEntry.${packId(`${rules}/${file}`)}`);
  if (!(journal instanceof JournalEntry)) return;
  // The V13 types leave the journal sheet's options out.
  const sheet = journal.sheet as unknown as { render(options: { force: true; pageId: string }): unknown };
  await sheet.render({ force: true, pageId: packId(`${rules}/${page}`) });
}

/** The pack lists every language, so this opens the player's own first page, which links to the rest. */
export function openRules(): void {
  void openRule("table/At the Table");
}
