import { type Data, asText } from "../../shared/objects.ts";
import { h } from "../core/dom.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { entryRow } from "../shell/entries.ts";
import { PlainWindow } from "./prompt.ts";

const byName = (a: Data, b: Data): number => asText(a.name).localeCompare(asText(b.name));

/** A compendium's index, by folder. */
export class PackWindow extends PlainWindow {
  constructor(private readonly pack: CompendiumCollection) {
    super({
      classes: ["compendium-directory"],
      window: { title: pack.title, resizable: true },
      position: { width: 320, height: 560 },
    });
  }

  #contents(folder: unknown): HTMLElement {
    const inside = (entry: Data): boolean => (entry.folder ?? null) === folder;
    const folders = this.pack.folderSources
      .filter(inside)
      .sort(byName)
      .map(({ _id, name }) =>
        h("li", { class: "folder" }, h("details", { open: true }, h("summary", {}, asText(name)), this.#contents(_id))),
      );
    const entries = this.pack.index
      .filter(inside)
      .sort(byName)
      .map(({ uuid, name, img }) =>
        entryRow(this.pack.documentName, { uuid: asText(uuid), name: asText(name), img: asText(img) }),
      );
    return h("ul", { class: "directory-list" }, ...folders, ...entries);
  }

  _renderHTML(): HTMLElement {
    return this.#contents(null);
  }
}
