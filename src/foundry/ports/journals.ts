import type { Journals } from "../../client/ports.ts";
import { SYSTEM } from "../../client/system.ts";
import { journalOf } from "../journal/journal.ts";
import { pageData } from "../journal/pages.ts";
import { t } from "../strings.ts";
import { cancelled } from "../system.ts";

export const JOURNALS: Journals = {
  list: () => game.journal.filter((entry) => (entry.getFlag(SYSTEM, "generation") ?? 0) > 0).map(journalOf),

  hasInvalid: () => [...game.journal.invalidDocumentIds].some((id) => game.journal.getInvalid(id, {}).flags[SYSTEM]),

  async create(_id, flags, firstPage) {
    const data = {
      _id,
      name: t("table.journal"),
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
      flags: { [SYSTEM]: flags },
      pages: [pageData(firstPage)],
    };
    const entry = await JournalEntry.create(data, { keepId: true });
    if (!entry) throw cancelled();
    return journalOf(entry);
  },

  noted: () => ({
    campaign: game.settings.get(SYSTEM, "campaign"),
    generation: game.settings.get(SYSTEM, "generation"),
  }),

  async note({ campaign, generation }) {
    if (campaign !== JOURNALS.noted().campaign) await game.settings.set(SYSTEM, "campaign", campaign);
    if (generation !== JOURNALS.noted().generation) await game.settings.set(SYSTEM, "generation", generation);
  },

  onListChange(listener) {
    Hooks.on("createJournalEntry", () => listener());
    Hooks.on("deleteJournalEntry", () => listener());
  },

  onChange(listener) {
    const pageChanged = ({ parent }: JournalEntryPage.Implementation): void => {
      if (parent) listener(journalOf(parent));
    };
    Hooks.on("updateJournalEntryPage", pageChanged);
    Hooks.on("deleteJournalEntryPage", pageChanged);
    Hooks.on("updateJournalEntry", (entry) => listener(journalOf(entry)));
  },

  onPictures(listener) {
    for (const action of ["create", "update", "delete"] as const)
      Hooks.on(`${action}JournalEntryPage`, ({ type }: JournalEntryPage.Implementation) => {
        if (type === "picture") listener();
      });
  },
};
