import { ITEM_ICON, type Kind, PORTRAIT } from "../../shared/kinds.ts";
import type { Owned } from "../../shared/permissions.ts";
import type { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";

/** Types: client/documents/actor. */
export class Actor extends Document {
  static override documentName: Kind = "Actor";
  /** Types: common/documents/actor and item. */
  static DEFAULT_ICON = PORTRAIT;
  declare readonly items: DocumentCollection;

  getRollData(): unknown {
    return this.system;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): Document | null {
    return this.parent;
  }

  // A token's actor is owned as its base actor is, not through the token.
  override get _owned(): Owned {
    return { kind: "Actor", source: this._source };
  }
}

export class Item extends Document {
  static override documentName: Kind = "Item";
  static DEFAULT_ICON = ITEM_ICON;

  get actor(): Document | null {
    return this.parent;
  }
}
