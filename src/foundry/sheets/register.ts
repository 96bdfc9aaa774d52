import { SYSTEM } from "../system.ts";
import { currentView, subscribe } from "../table/view.ts";
import type { DrawnSheet } from "./drawn.ts";

type Code = typeof import("./drawn.ts");

/** The sheets' code loads when the first one opens. */
const load = (): Promise<Code> => import("./drawn.ts");

type SheetClass = new (
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript asks this of a mixin's base
  ...args: any[]
) => foundry.applications.api.DocumentSheetV2<Actor.Implementation | Item.Implementation>;

/** Mounts a component once. A redraw only hands it new data. */
function drawnSheet<Base extends SheetClass>(base: Base): Base {
  return class extends base {
    static DEFAULT_OPTIONS = { classes: ["ot-window"], window: { resizable: true } };

    #drawn: DrawnSheet | undefined;

    protected override _renderHTML(): Promise<Code> {
      return load();
    }

    protected override _replaceHTML({ drawSheet }: Code, content: HTMLElement): void {
      if (this.#drawn) this.#drawn.update();
      else this.#drawn = drawSheet(content, this);
    }

    protected override _onClose(options: foundry.applications.api.DocumentSheetV2.RenderOptions): void {
      super._onClose(options);
      this.#drawn?.close();
      this.#drawn = undefined;
    }

    protected override _toggleDisabled(): void {
      // An observer may still cite; the components know what is editable.
    }
  };
}

const { ActorSheetV2, ItemSheetV2, journal } = foundry.applications.sheets;

class CharacterSheet extends drawnSheet(ActorSheetV2) {
  static override DEFAULT_OPTIONS = { position: { width: 480, height: 680 } };

  protected override async _onDropItem(
    { target }: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    // The target is always an element of this sheet, perhaps in another window.
    return this.isEditable && (await (await load()).dropItem(this.actor, item, target as HTMLElement)) ? item : null;
  }

  protected override async _onDropActor(
    _: DragEvent,
    actor: Actor.Implementation,
  ): Promise<Actor.Implementation | null> {
    return this.isEditable && (await (await load()).copyCharacter(this.actor, actor)) ? actor : null;
  }
}

class TraitSheet extends drawnSheet(ItemSheetV2) {
  static override DEFAULT_OPTIONS = { position: { width: 420, height: 460 } };
}

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "ORBIT.sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, CharacterSheet, { ...options, types: ["character", "npc"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM, TraitSheet, { ...options, types: ["trait", "option"] });
  // A page with no sheet can stop its whole journal from opening. This one draws nothing.
  DocumentSheetConfig.registerSheet(JournalEntryPage, SYSTEM, journal.JournalEntryPageHandlebarsSheet, {
    ...options,
    types: ["chapter"],
  });
  // sheets.css reads this to leave the other rulesets' packs, journals and macros out of the compendium lists.
  Hooks.once("ready", () => {
    const mark = (): void => void (document.body.dataset.otRulesets = currentView().table.house.rulesets.join(" "));
    subscribe(mark);
    mark();
  });
}
