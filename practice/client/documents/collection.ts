import type { Kind } from "../../shared/kinds.ts";
import { type Data, messageOf } from "../../shared/objects.ts";
import { CONFIG } from "../core/config.ts";
import { strictInstances } from "../core/strict.ts";
import type { Context, Document } from "./document.ts";

/** A Map that iterates over its values (types: common/utils/collection). */
export class Collection<T> {
  readonly #items = new Map<string, T>();

  get size(): number {
    return this.#items.size;
  }

  get contents(): T[] {
    return [...this.#items.values()];
  }

  get(id: unknown, { strict = false } = {}): T | undefined {
    const found = this.#items.get(id as string);
    if (strict && !found) throw new Error(`The id "${String(id)}" does not exist in this collection.`);
    return found;
  }

  getName = (name: string): T | undefined => this.find((item) => Reflect.get(item as object, "name") === name);
  has = (id: string): boolean => this.#items.has(id);
  set = (id: string, item: T): unknown => this.#items.set(id, item);
  delete = (id: string): boolean => this.#items.delete(id);
  keys = (): Iterable<string> => this.#items.keys();
  values = (): Iterable<T> => this.#items.values();
  entries = (): Iterable<[string, T]> => this.#items.entries();
  find = (test: (item: T) => unknown): T | undefined => this.contents.find(test);
  filter = (test: (item: T) => unknown): T[] => this.contents.filter(test);
  some = (test: (item: T) => unknown): boolean => this.contents.some(test);
  map = <R>(change: (item: T) => R): R[] => this.contents.map(change);
  reduce = <R>(step: (sum: R, item: T) => R, start: R): R => this.contents.reduce(step, start);

  forEach(visit: (item: T) => void): void {
    this.contents.forEach(visit);
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#items.values();
  }
}
strictInstances(Collection);

/** A stored document that fails validation is left out, but kept (types: client/documents/abstract/document-collection). */
export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();
  readonly #invalid = new Map<string, Data>();

  constructor(
    readonly documentName: Kind,
    protected readonly context: Context = {},
  ) {
    super();
  }

  get documentClass(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  /** Builds and adds the document for stored data. */
  load(source: Data, key = String(source._id)): T | undefined {
    try {
      const document = new this.documentClass(source, this.context) as T;
      this.set(key, document);
      return document;
    } catch (error) {
      console.warn(`Failed to initialize ${this.documentName} [${key}]: ${messageOf(error)}`);
      this.invalidDocumentIds.add(key);
      this.#invalid.set(key, source);
      return undefined;
    }
  }

  remove(id: string): void {
    this.delete(id);
    this.invalidDocumentIds.delete(id);
    this.#invalid.delete(id);
  }

  getInvalid(id: string, { strict = true } = {}): T | undefined {
    const source = this.#invalid.get(id);
    if (!source && strict) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
    return source && (new this.documentClass(source, { ...this.context, strict: false }) as T);
  }

  get sources(): Data[] {
    return [...this.map(({ _source }) => _source), ...this.#invalid.values()];
  }

  /** Data fit for the world, from a pack's document (types: client/documents/abstract/world-collection). */
  fromCompendium(document: Document, { keepId = false } = {}): Data {
    const { _id, folder: _folder, sort: _sort, ownership: _ownership, ...data } = document.toObject();
    return { ...data, ...(keepId && { _id }), _stats: { compendiumSource: document.uuid } };
  }
}
