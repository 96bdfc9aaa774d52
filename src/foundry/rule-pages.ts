import { packId } from "./pack-ids.ts";
import { SYSTEM } from "./system.ts";

export async function openRule(page: string): Promise<void> {
  const [file = ""] = page.split("/");
  const journal: unknown = await fromUuid(`Compendium.${SYSTEM}.rules.JournalEntry.${packId(`rules/${file}`)}`);
  if (!(journal instanceof JournalEntry)) return;
  // The V13 types leave the journal sheet's options out.
  const sheet = journal.sheet as unknown as { render(options: { force: true; pageId: string }): unknown };
  await sheet.render({ force: true, pageId: packId(`rules/${page}`) });
}
