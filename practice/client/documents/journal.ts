import type { Kind } from "../../shared/kinds.ts";
import { Document } from "./document.ts";
import { world } from "./world.ts";

export class JournalEntry extends Document {
  static override documentName: Kind = "JournalEntry";

  /** Decides whether the sidebar lists it (types: client/documents/journal-entry). */
  override get visible(): boolean {
    return this.testUserPermission(world.user, "OBSERVER");
  }
}

export class JournalEntryPage extends Document {
  static override documentName: Kind = "JournalEntryPage";
}

export class Folder extends Document {
  static override documentName: Kind = "Folder";
}

export class Setting extends Document {
  static override documentName: Kind = "Setting";
}

export class RollTable extends Document {
  static override documentName: Kind = "RollTable";
}

export class TableResult extends Document {
  static override documentName: Kind = "TableResult";
}

export class Adventure extends Document {
  static override documentName: Kind = "Adventure";
}
