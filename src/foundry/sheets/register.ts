import type { ShownSheet } from "../../ui/sheets/index.svelte.ts";
import type { Client } from "../../client/client.ts";
import { itemTypesInPlay } from "../../sheets/items.ts";
import { lazy } from "../../client/lazy.ts";
import { shown } from "../documents/citing.ts";
import { isActor } from "../documents/kinds.ts";
import { SYSTEM } from "../../client/system.ts";

type Code = typeof import("./mount.ts");

/** The sheets' code loads when the first one opens. */
const load = (): Promise<Code> => lazy(import("./mount.ts"));

type SheetClass = new (
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript asks this of a mixin's base
  ...args: any[]
) => foundry.applications.api.DocumentSheetV2<Actor.Implementation | Item.Implementation>;

/** Mounts a component once. A redraw only hands it new data. */
function withComponent<Base extends SheetClass>(client: Client, base: Base): Base {
  return class extends base {
    static DEFAULT_OPTIONS = { classes: ["ot-window"], window: { resizable: true } };

    #shown: ShownSheet | undefined;

    /** A struck name stays stored until an owner is there to take it out. */
    override get title(): string {
      const { document } = this;
      const actor = isActor(document) ? document : document.actor;
      const left = actor && shown(client, actor);
      const name = actor === document ? left?.name : left?.sheet.items[document.id ?? ""]?.name;
      return typeof name === "string" ? super.title.replace(document.name, () => name) : super.title;
    }

    protected override _renderHTML(): Promise<Code> {
      return load();
    }

    protected override _replaceHTML({ mountSheet }: Code, content: HTMLElement): void {
      if (this.#shown) this.#shown.update();
      else this.#shown = mountSheet(client, content, this);
    }

    protected override _onClose(options: foundry.applications.api.DocumentSheetV2.RenderOptions): void {
      super._onClose(options);
      this.#shown?.close();
      this.#shown = undefined;
    }

    protected override _toggleDisabled(): void {
      // An observer may still cite; the components know what is editable.
    }
  };
}

export function registerSheets(client: Client): void {
  const { ActorSheetV2, ItemSheetV2, journal } = foundry.applications.sheets;

  // Foundry stores these class names.
  class CharacterSheet extends withComponent(client, ActorSheetV2) {
    static override DEFAULT_OPTIONS = { position: { width: 780, height: 660 } };

    protected override async _onDropItem(
      { target }: DragEvent,
      item: Item.Implementation,
    ): Promise<Item.Implementation | null> {
      // The target is always an element of this sheet, perhaps in another window.
      return this.isEditable && (await (await load()).dropItem(client, this.actor, item, target as HTMLElement))
        ? item
        : null;
    }

    protected override async _onDropActor(
      _: DragEvent,
      actor: Actor.Implementation,
    ): Promise<Actor.Implementation | null> {
      return this.isEditable && (await (await load()).dropActor(client, this.actor, actor)) ? actor : null;
    }
  }

  class TraitSheet extends withComponent(client, ItemSheetV2) {
    static override DEFAULT_OPTIONS = { position: { width: 420, height: 460 } };
  }

  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "ORBIT.sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, CharacterSheet, { ...options, types: ["character", "npc"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM, TraitSheet, { ...options, types: ["trait", "option"] });
  // A page with no sheet can stop its whole journal from opening. This one draws nothing.
  DocumentSheetConfig.registerSheet(JournalEntryPage, SYSTEM, journal.JournalEntryPageHandlebarsSheet, {
    ...options,
    types: ["chapter", "picture"],
  });
  // sheet.css reads this to leave the packs that no ruleset in play uses out of the compendium list.
  Hooks.once("ready", () => {
    const mark = (): void => void (document.body.dataset.otItems = itemTypesInPlay(client.table).join(" "));
    client.subscribe(mark);
    mark();
  });
}
