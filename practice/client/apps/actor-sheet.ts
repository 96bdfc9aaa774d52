import { closest } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { performIntegerSort } from "../core/sort.ts";
import type { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/uuid.ts";
import { world } from "../documents/world.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { getDragEventData } from "./text-editor.ts";

/** Types: client/applications/sheets/actor-sheet. */
export abstract class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Actor {
    return this.document as Actor;
  }
  get token(): Document | null {
    return this.actor.token;
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }
  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }
  _onDragOver(_event: DragEvent): void {}

  /** Only the `.draggable` rows that exist now are bound. */
  override _onRender(): unknown {
    const { element } = this;
    for (const row of element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = this._canDragStart(".draggable");
      row.ondragstart = row.draggable ? this._onDragStart.bind(this) : null;
    }
    const accept = (handle: (event: DragEvent) => unknown): ((event: DragEvent) => void) | null => {
      if (!this._canDragDrop("")) return null;
      return (event) => {
        event.preventDefault();
        handle(event);
      };
    };
    element.ondragover = accept(this._onDragOver.bind(this));
    element.ondrop = accept(this._onDrop.bind(this));
    return super._onRender();
  }

  _onDragStart(event: DragEvent): void {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    if (item) event.dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || typeof data.uuid !== "string") return;
    const document = await fromUuid(data.uuid);
    if (!document) throw new Error("Failed to resolve Document from provided DragData.");
    await this._onDropDocument(event, document);
  }

  async _onDropDocument(event: DragEvent, document: Document): Promise<Document | null> {
    if (document.documentName === "Actor") return this._onDropActor(event, document);
    return document.documentName === "Item" ? this._onDropItem(event, document) : null;
  }

  _onDropActor(_event: DragEvent, _actor: Document): Promise<Document | null> {
    return Promise.resolve(null);
  }

  async _onDropItem(event: DragEvent, item: Document): Promise<Document | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const data = item.inCompendium ? world.Item.fromCompendium(item, { keepId: true }) : item.toObject();
    const [created] = await this.actor.createEmbeddedDocuments("Item", [data], {
      keepId: !this.actor.items.has(item.id),
    });
    return created ?? null;
  }

  /** The siblings are the elements with a `data-item-id` beside the one dropped on. */
  _onSortItem(event: DragEvent, item: Document): Promise<Document[]> | undefined {
    const { items } = this.actor;
    const row = closest(event, "[data-item-id]");
    const target = items.get(row?.dataset.itemId);
    if (!target || target.id === item.id) return undefined;
    const rows = [...(row?.parentElement?.children ?? [])];
    const siblings = rows
      .flatMap((other) => items.get(other.getAttribute("data-item-id")) ?? [])
      .filter(({ id }) => id !== item.id);
    const updates = performIntegerSort(item, { target, siblings }).map(({ target, update }) => ({
      ...update,
      _id: target.id,
    }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
