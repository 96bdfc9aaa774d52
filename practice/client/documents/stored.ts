import { EMBEDDED, type Kind, validateCore, withCoreFields } from "../../shared/kinds.ts";
import {
  type Data,
  asData,
  asList,
  asText,
  deepClone,
  difference,
  expandObject,
  merge,
  randomID,
} from "../../shared/objects.ts";
import { CONFIG } from "../core/config.ts";
import { page } from "../core/page.ts";
import { strictInstances, unimplemented } from "../core/strict.ts";
import { callModel } from "../data/model.ts";
import { toWire } from "../data/operators.ts";
import { DocumentCollection } from "./collection.ts";
import type { Context, Document } from "./document.ts";

/** A document's data: the stored `_source`, and the prepared fields made from it (types: common/abstract/data). */
export class StoredDocument {
  declare static documentName: Kind;
  declare _source: Data;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly children: DocumentCollection | undefined;
  declare name: string;
  declare type: string;
  declare img: string;
  declare sort: number;
  declare system: unknown;
  declare flags: Data;

  constructor(data: Data = {}, { parent = null, pack = null, strict = true }: Context = {}) {
    const embedded = EMBEDDED[this.documentName];
    const inPack = parent?.pack ?? pack;
    // `this` is always a Document, which extends this class.
    const children = embedded && new DocumentCollection(embedded.kind, { parent: this as unknown as Document });
    Object.defineProperties(this, {
      parent: { value: parent },
      pack: { value: inPack },
      children: { value: children },
    });
    if (embedded) Object.defineProperty(this, embedded.field, { value: children });
    this._adopt(this._clean(expandObject(data), strict));
  }

  get documentName(): Kind {
    return (this.constructor as typeof StoredDocument).documentName;
  }

  get id(): string {
    return this._source._id as string;
  }

  protected _clean(data: Data, validate = true): Data {
    const kind = this.documentName;
    const source = withCoreFields(kind, data);
    if (validate) validateCore(kind, source, page.manifest.documentTypes ?? {});
    const model = CONFIG[kind].dataModels[asText(source.type)];
    if (model) source.system = model.prepareSource(asData(source.system), validate);
    return source;
  }

  /** Takes `source` as the stored form. Embedded documents are rebuilt only if it lists them. */
  _adopt(source: Data): void {
    const { children } = this;
    const field = EMBEDDED[this.documentName]?.field;
    const listed = field === undefined ? undefined : source[field];
    if (field && children) Object.defineProperty(source, field, { get: () => children.sources, enumerable: true });
    this._source = source;
    if (children && listed) {
      const sources = asList(listed).map((inner) => ({ ...inner, _id: asText(inner._id) || randomID() }));
      const wanted = new Set(sources.map(({ _id }) => _id));
      for (const { _id } of children.sources) if (!wanted.has(String(_id))) children.remove(String(_id));
      for (const inner of sources) {
        const existing = children.get(inner._id);
        if (existing) existing._adopt(existing._clean(inner));
        else children.load(inner);
      }
    }
    this.reset();
  }

  /** What `changes` would make of the source, and the part of them worth sending. Throws if that is invalid. */
  _dryRun(changes: Data, diff = true, validate = true): { next: Data; changed: Data } {
    const field = EMBEDDED[this.documentName]?.field ?? "";
    if (field in changes) unimplemented(`changing "${field}" through their parent (see foundryvtt#12938)`);
    const own = Object.keys(this._source).filter((key) => key !== field);
    const before = Object.fromEntries(own.map((key) => [key, this._source[key]]));
    const next = this._clean(merge(deepClone(before), changes), validate);
    if (!(`==${field}` in changes)) Reflect.deleteProperty(next, field);
    return { next, changed: difference(changes, before, next, diff) };
  }

  updateSource(changes: Data = {}): Data {
    const { next, changed } = this._dryRun(toWire(changes));
    this._adopt(next);
    return changed;
  }

  reset(): void {
    const model = CONFIG[this.documentName].dataModels[asText(this._source.type)];
    for (const key of Object.keys(this._source)) {
      // A field that reads back as something else, such as `author`, is a getter on its class.
      if (key === EMBEDDED[this.documentName]?.field || (key in this && !Object.hasOwn(this, key))) continue;
      const value = this._source[key];
      Reflect.set(this, key, key === "system" && model ? new model(asData(value), { parent: this }) : deepClone(value));
    }
    this.prepareData();
  }

  /** The model's step runs before the document's (types: common/abstract/type-data). */
  prepareData(): void {
    callModel(this.system, "prepareBaseData");
    this.prepareBaseData();
    callModel(this.system, "prepareDerivedData");
    this.prepareDerivedData();
  }

  prepareBaseData(): void {
    // For subclasses.
  }

  prepareDerivedData(): void {
    // For subclasses.
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }
}
// Fields that only some kinds of document have.
strictInstances(StoredDocument, ["type", "system", "img", "actor", "items", "pages"]);
