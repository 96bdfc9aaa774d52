import { SYSTEM } from "../system.ts";
import type { DrawnSheet } from "./drawn.ts";

type Draw = (parent: HTMLElement) => DrawnSheet;

// The sheets' code loads when the first one opens. A redraw only hands the mounted component new data.
const drawn = new WeakMap<object, DrawnSheet>();

function drawOrUpdate(sheet: object, draw: Draw, content: HTMLElement): void {
  const existing = drawn.get(sheet);
  if (existing) existing.update();
  else drawn.set(sheet, draw(content));
}

function close(sheet: object): void {
  drawn.get(sheet)?.close();
  drawn.delete(sheet);
}

const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
const frame = { classes: ["ot-window"], window: { resizable: true } };

class CharacterSheet extends ActorSheetV2 {
  static override DEFAULT_OPTIONS = { ...frame, position: { width: 480, height: 680 } };

  protected override async _renderHTML(): Promise<Draw> {
    const { drawActor } = await import("./drawn.ts");
    return (parent) => drawActor(parent, this);
  }

  protected override _replaceHTML(draw: Draw, content: HTMLElement): void {
    drawOrUpdate(this, draw, content);
  }

  protected override _onClose(options: foundry.applications.sheets.ActorSheetV2.RenderOptions): void {
    super._onClose(options);
    close(this);
  }

  /** An observer may still cite; the components know what is editable. */
  protected override _toggleDisabled(): void {}

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { dropItem } = await import("./drawn.ts");
    // The target is always an element of this sheet, perhaps in another window.
    return this.isEditable && (await dropItem(this.actor, item, event.target as HTMLElement)) ? item : null;
  }

  protected override async _onDropActor(
    _: DragEvent,
    actor: Actor.Implementation,
  ): Promise<Actor.Implementation | null> {
    const { copyCharacter } = await import("./drawn.ts");
    return this.isEditable && (await copyCharacter(this.actor, actor)) ? actor : null;
  }
}

class TraitSheet extends ItemSheetV2 {
  static override DEFAULT_OPTIONS = { ...frame, position: { width: 420, height: 500 } };

  protected override async _renderHTML(): Promise<Draw> {
    const { drawItem } = await import("./drawn.ts");
    return (parent) => drawItem(parent, this);
  }

  protected override _replaceHTML(draw: Draw, content: HTMLElement): void {
    drawOrUpdate(this, draw, content);
  }

  protected override _onClose(options: foundry.applications.sheets.ItemSheetV2.RenderOptions): void {
    super._onClose(options);
    close(this);
  }

  protected override _toggleDisabled(): void {}
}

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "ORBIT.sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, CharacterSheet, { ...options, types: ["character", "npc"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM, TraitSheet, { ...options, types: ["trait", "option"] });
}
