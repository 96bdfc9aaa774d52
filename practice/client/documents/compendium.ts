import { type Data, asData, merge } from "../../shared/objects.ts";
import { LEVELS, isLocked, packLevel } from "../../shared/permissions.ts";
import type { Change, PackListing, PackMetadata } from "../../shared/protocol.ts";
import { PackWindow } from "../apps/pack-window.ts";
import { settings } from "../core/settings.ts";
import { request } from "../core/socket.ts";
import { Collection, DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";
import { world } from "./world.ts";

const allConfig = (): Data => asData(settings.get("core", "compendiumConfiguration"));

/** Joining brings only the index (types: client/documents/collections/compendium-collection). */
export class CompendiumCollection extends DocumentCollection {
  readonly metadata: PackMetadata;
  readonly index = new Collection<Data>();
  readonly folderSources: Data[];
  #window: PackWindow | undefined;

  constructor({ metadata, index, folders }: PackListing) {
    super(metadata.type, { pack: metadata.id });
    this.metadata = metadata;
    this.folderSources = folders;
    this.#addToIndex(index);
  }

  static add = (listing: PackListing): CompendiumCollection => {
    const pack = new CompendiumCollection(listing);
    world.packs.set(pack.collection, pack);
    return pack;
  };

  static createCompendium(metadata: { label: string; name?: string }): Promise<CompendiumCollection> {
    const name = metadata.name ?? metadata.label.toLowerCase().replace(/\W+/g, "-");
    return request("createPack", { ...metadata, name }, CompendiumCollection.add);
  }

  get collection(): string {
    return this.metadata.id;
  }
  get title(): string {
    return this.metadata.label;
  }
  get config(): Data {
    return asData(allConfig()[this.collection]);
  }
  get locked(): boolean {
    return isLocked(this.metadata, this.config);
  }
  get ownership(): unknown {
    return this.config.ownership ?? this.metadata.ownership;
  }
  get visible(): boolean {
    return packLevel(world.user._source, this.metadata, this.config) >= LEVELS.OBSERVER;
  }

  deleteCompendium(): Promise<unknown> {
    return request("deletePack", this.collection, () => world.packs.delete(this.collection));
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async configure(changes: Data = {}): Promise<void> {
    await settings.set("core", "compendiumConfiguration", {
      ...allConfig(),
      [this.collection]: { ...this.config, ...changes },
    });
  }

  #addToIndex(entries: Data[]): void {
    for (const entry of entries) {
      const id = String(entry._id);
      this.index.set(id, merge(this.index.get(id) ?? { uuid: this.getUuid(id) }, entry));
    }
  }

  reindex({ action, data }: Change): void {
    if (action === "delete") for (const { _id } of data) this.index.delete(String(_id));
    else
      this.#addToIndex(data.map(({ _id, name, img, type, sort, folder }) => ({ _id, name, img, type, sort, folder })));
    void this.#window?.render();
  }

  getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    return request("readPack", { pack: this.collection, indexFields: fields }, (entries: Data[]) => {
      this.#addToIndex(entries);
      return this.index;
    });
  }

  getDocuments(query: Data = {}): Promise<Document[]> {
    return request("readPack", { pack: this.collection, query }, (sources: Data[]) =>
      sources.flatMap((source) => this.get(source._id) ?? this.load(source) ?? []),
    );
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return id ? (this.get(id) ?? (await this.getDocuments({ _id: id }))[0]) : undefined;
  }

  render(force: boolean | Data = false): void {
    void (this.#window ??= new PackWindow(this)).render(force);
  }
}
