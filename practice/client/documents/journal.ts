import { CORE_TYPES, type Kind } from "../../shared/kinds.ts";
import type { Data } from "../../shared/objects.ts";
import { ask } from "../apps/prompt.ts";
import { h } from "../core/dom.ts";
import { page } from "../core/page.ts";
import type { Operation } from "./database.ts";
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

  static get TYPES(): string[] {
    return [
      "base",
      ...(CORE_TYPES.JournalEntryPage ?? []),
      ...Object.keys(page.manifest.documentTypes?.JournalEntryPage ?? {}),
    ];
  }

  /** Offers every type unless `types` narrows them (draw-steel, src/module/documents/item.mjs). */
  static async createDialog(data: Data, operation: Operation, { types }: { types?: string[] } = {}): Promise<unknown> {
    const offered = types ?? this.TYPES.filter((type) => type !== "base");
    const list = h("select", { "aria-label": "Type" }, ...offered.map((type) => h("option", {}, type)));
    const confirmed = await ask("Create Page", "Create", [list]);
    return confirmed ? this.create({ name: "Page", ...data, type: list.value }, operation) : null;
  }
}

export class Folder extends Document {
  static override documentName: Kind = "Folder";
}

export class Setting extends Document {
  static override documentName: Kind = "Setting";
}
