import { CORE_TYPES } from "../../shared/kinds.ts";
import { type Data, asData, getProperty, merge } from "../../shared/objects.ts";
import { LEVELS, type Level, type Owned, levelOf, mayModify, packLevel } from "../../shared/permissions.ts";
import { type Action, WORLD_ID } from "../../shared/protocol.ts";
import type { Application } from "../apps/application.ts";
import { ask } from "../apps/prompt.ts";
import { sheetOf } from "../apps/sheet-config.ts";
import { CONFIG } from "../core/config.ts";
import { h, saveDataToFile } from "../core/dom.ts";
import { page } from "../core/page.ts";
import { callModel } from "../data/model.ts";
import { toWire } from "../data/operators.ts";
import { type Operation, createDocuments, deleteDocuments, updateDocuments } from "./database.ts";
import { StoredDocument } from "./stored.ts";
import type { User } from "./user.ts";
import { world } from "./world.ts";

export interface Context {
  parent?: Document | null;
  pack?: string | null;
  strict?: boolean;
}

function checkScope(scope: string): void {
  if (!["core", "world", page.manifest.id].includes(scope))
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

/** Types: common/abstract/document and client/documents/abstract/client-document. */
export class Document extends StoredDocument {
  readonly apps: Record<string, Application> = {};

  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  static get TYPES(): string[] {
    return [
      "base",
      ...(CORE_TYPES[this.documentName] ?? []),
      ...Object.keys(page.manifest.documentTypes?.[this.documentName] ?? {}),
    ];
  }

  /** Offers every type unless `types` narrows them (draw-steel, src/module/documents/item.mjs). */
  static async createDialog(data: Data, operation: Operation, { types }: { types?: string[] } = {}): Promise<unknown> {
    const offered = types ?? this.TYPES.filter((type) => type !== "base");
    const list = h("select", { "aria-label": "Type" }, ...offered.map((type) => h("option", {}, type)));
    const confirmed = await ask(`Create ${this.documentName}`, "Create", [list]);
    return confirmed ? this.create({ name: this.documentName, ...data, type: list.value }, operation) : null;
  }

  static async create(data: Data | Data[], operation: Operation = {}): Promise<Document | Document[] | undefined> {
    const created = await this.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: Data[], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, operation);
  }

  static updateDocuments(updates: Data[], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, operation);
  }

  static deleteDocuments(ids: string[], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, operation);
  }

  static canUserCreate(user: User): boolean {
    return mayModify(user._source, "create", { kind: this.documentName, source: { author: user.id } });
  }

  get uuid(): string {
    const home = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${home ? `${home}.` : ""}${this.documentName}.${this.id}`;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }
  get folder(): Document | null {
    return world.Folder.get(this._source.folder) ?? null;
  }
  get sheet(): Application | null {
    return sheetOf(this);
  }
  get isOwner(): boolean {
    return this.testUserPermission(world.user, "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(world.user, "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.parent?.visible ?? this.testUserPermission(world.user, "LIMITED");
  }

  get _owned(): Owned {
    return { kind: this.documentName, source: this._source, parent: this.parent?._owned };
  }

  testUserPermission(user: User, wanted: Level | number, { exact = false } = {}): boolean {
    const pack = world.packs.get(this.pack);
    const level = pack ? packLevel(user._source, pack.metadata, pack.config) : levelOf(user._source, this._owned);
    const target = typeof wanted === "string" ? LEVELS[wanted] : wanted;
    return exact ? level === target : level >= target;
  }

  canUserModify(user: User, action: Action): boolean {
    return mayModify(user._source, action, this._owned);
  }

  async update(changes: Data, operation: Operation = {}): Promise<Document | undefined> {
    const home = { parent: this.parent, pack: this.pack };
    return (await updateDocuments(this.documentName, [{ ...changes, _id: this.id }], { ...operation, ...home }))[0];
  }

  async delete(operation: Operation = {}): Promise<Document | undefined> {
    return (
      await deleteDocuments(this.documentName, [this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
  }

  getEmbeddedDocument(kind: string, id: string): Document | undefined {
    return this.children?.documentName === kind ? this.children.get(id) : undefined;
  }

  createEmbeddedDocuments(kind: Owned["kind"], data: Data[], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(kind, data, { ...operation, parent: this });
  }

  updateEmbeddedDocuments(kind: Owned["kind"], updates: Data[], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(kind, updates, { ...operation, parent: this });
  }

  deleteEmbeddedDocuments(kind: Owned["kind"], ids: string[], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(kind, ids, { ...operation, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  clone(changes: Data = {}, { save = false, keepId = false } = {}): Document | Promise<unknown> {
    const data = merge({ ...this.toObject(), _id: keepId ? this.id : null }, toWire(changes));
    const home = { parent: this.parent, pack: this.pack };
    const { documentClass } = CONFIG[this.documentName];
    return save ? documentClass.create(data, { ...home, keepId }) : new documentClass(data, home);
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  exportToJSON(): void {
    const { _id, sort: _sort, ownership, ...data } = this.toObject();
    const { coreVersion, systemId, systemVersion } = asData(data._stats);
    const exportSource = { worldId: WORLD_ID, uuid: this.uuid, coreVersion, systemId, systemVersion };
    merge(data, { ownership: { default: asData(ownership).default }, _stats: { exportSource } });
    saveDataToFile(JSON.stringify(data, null, 2), "text/json", `fvtt-${this.documentName}-${this.name}.json`);
  }

  /** Overwrites everything but the id, sort, ownership and folder, and validates strictly. */
  async importFromJSON(json: string): Promise<this> {
    const imported = new CONFIG[this.documentName].documentClass(asData(JSON.parse(json)));
    if (imported.children?.invalidDocumentIds.size) throw new Error("The file holds an invalid embedded document.");
    const { _id, sort: _sort, ownership: _ownership, folder: _folder, _stats, ...data } = imported.toObject();
    await this.update(data, { diff: false, recursive: false });
    return this;
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  // The _pre steps run only on the client that asks; the _on steps run on every client.
  _preCreate(...args: unknown[]): unknown {
    return callModel(this.system, "_preCreate", ...args);
  }
  _preUpdate(...args: unknown[]): unknown {
    return callModel(this.system, "_preUpdate", ...args);
  }
  _preDelete(...args: unknown[]): unknown {
    return callModel(this.system, "_preDelete", ...args);
  }
  _onCreate(...args: unknown[]): void {
    callModel(this.system, "_onCreate", ...args);
  }
  _onUpdate(...args: unknown[]): void {
    callModel(this.system, "_onUpdate", ...args);
  }
  _onDelete(...args: unknown[]): void {
    callModel(this.system, "_onDelete", ...args);
  }
}
