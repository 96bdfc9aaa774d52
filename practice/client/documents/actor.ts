import { ITEM_ICON, type Kind, PORTRAIT } from "../../shared/kinds.ts";
import type { Data } from "../../shared/objects.ts";
import type { Owned } from "../../shared/permissions.ts";
import { page } from "../core/page.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";

/** Types: client/documents/actor. */
export class Actor extends Document {
  static override documentName: Kind = "Actor";
  /** Types: common/documents/actor and item. */
  static DEFAULT_ICON = PORTRAIT;
  declare readonly items: DocumentCollection;

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): Document | null {
    return this.parent;
  }

  get itemTypes(): Record<string, Document[]> {
    const types = Object.keys(page.manifest.documentTypes?.Item ?? {});
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  // A token's actor is owned as its base actor is, not through the token.
  override get _owned(): Owned {
    return { kind: "Actor", source: this._source };
  }

  getRollData(): Data {
    return this.system as Data;
  }
}

export class Item extends Document {
  static override documentName: Kind = "Item";
  static DEFAULT_ICON = ITEM_ICON;

  get actor(): Document | null {
    return this.parent;
  }
}
