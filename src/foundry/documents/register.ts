import { markOf } from "../../rules/safety/struck.ts";
import { itemTypesInPlay } from "../../sheets/items.ts";
import { lifeOf } from "./characters.ts";
import type { Client } from "../../client/client.ts";
import { isImported, tableJournal } from "../../client/journal/tables.ts";
import { MODELS } from "./models.ts";
import { defaultArt, SYSTEM } from "../../client/system.ts";
import { journalOf } from "../journal/journal.ts";
import { JOURNALS } from "../ports/journals.ts";

class TableJournal extends JournalEntry {
  /** Keeps the log out of the sidebar, where it could only be harmed. */
  override get visible(): boolean {
    return (!this.getFlag(SYSTEM, "generation") || isImported(JOURNALS, journalOf(this))) && super.visible;
  }
}

class TablePage<SubType extends JournalEntryPage.SubType = JournalEntryPage.SubType> extends JournalEntryPage<SubType> {
  /** Only the table writes chapters and pictures. */
  static override createDialog(
    ...[data, operation, options]: Parameters<typeof JournalEntryPage.createDialog>
  ): ReturnType<typeof JournalEntryPage.createDialog> {
    const types = this.TYPES.filter((type: string) => type !== "base" && !(type in MODELS.JournalEntryPage));
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- The V13 types allow `types` only where there are none.
    const narrowed: object = { types, ...options };
    return super.createDialog(data, operation, narrowed);
  }
}

function refuseDeletion(): false {
  ui.notifications.warn("ORBIT.status.keepJournal", { localize: true });
  return false;
}

export function registerDocuments(client: Client): void {
  class TableItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
    /** A table is offered only what its rulesets use. */
    static override createDialog(
      ...[data, operation, options]: Parameters<typeof Item.createDialog>
    ): ReturnType<typeof Item.createDialog> {
      const narrowed: object = { types: itemTypesInPlay(client.table), ...options };
      return super.createDialog(data, operation, narrowed);
    }
  }

  Object.assign(CONFIG.Item.dataModels, MODELS.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, MODELS.ChatMessage);
  Object.assign(CONFIG.JournalEntryPage.dataModels, MODELS.JournalEntryPage);
  CONFIG.Item.documentClass = TableItem;
  CONFIG.JournalEntry.documentClass = TableJournal;
  CONFIG.JournalEntryPage.documentClass = TablePage;
  // No ruleset has initiative, but core's tracker throws without a formula.
  CONFIG.Combat.initiative = { formula: "1d6", decimals: 0 };

  // Some builds fill in core's own picture before these hooks.
  Hooks.on("preCreateActor", (actor, data) => {
    const img = defaultArt(actor.type);
    if (!data.img || data.img === Actor.DEFAULT_ICON)
      actor.updateSource({ img, prototypeToken: { texture: { src: img } } });
    // No strike reaches an Actor that is made after it.
    const strikes = markOf(client.table.struck);
    if (strikes) actor.updateSource({ system: { strikes } });
    if (actor.type === "character") actor.updateSource({ prototypeToken: { actorLink: true } });
  });
  Hooks.on("preCreateItem", (item, data) => {
    if (!data.img || data.img === Item.DEFAULT_ICON) item.updateSource({ img: defaultArt(item.type) });
    // An Item that a macro or a module adds is for the character that is being played.
    const life = item.actor && lifeOf(item.actor);
    if (life && foundry.utils.getProperty(data, "system.life") === undefined) item.updateSource({ system: { life } });
  });
  Hooks.on("preDeleteJournalEntry", (entry) =>
    journalOf(entry) === tableJournal(JOURNALS) ? refuseDeletion() : undefined,
  );
  Hooks.on(
    "preDeleteJournalEntryPage",
    ({ id, parent }) => !parent || !client.connection.needsPage(journalOf(parent), id ?? ""),
  );
}
