import { type Data, asData, deepClone } from "../../shared/objects.ts";
import { type DataField, SchemaField } from "./fields.ts";

const schemas = new WeakMap<object, SchemaField>();

/** A subtype's `system` data. It exists only in browsers (types: common/abstract/type-data). */
export class TypeDataModel {
  declare readonly parent: unknown;
  declare readonly _source: Data;

  static defineSchema(): Record<string, DataField> {
    throw new Error(`The ${this.name} subclass of DataModel must define its Document schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static validateJoint(_data: Data): void {
    // For subclasses.
  }

  /** Migrate, clean, validate: the order of construction (types: common/abstract/data). */
  static prepareSource(data: Data, validate: boolean): Data {
    const source = asData(this.schema.clean(this.migrateData(data)));
    if (validate) {
      this.schema.check(source, "system");
      this.validateJoint(source);
    }
    return source;
  }

  constructor(source: Data, { parent }: { parent?: unknown } = {}) {
    Object.defineProperties(this, { parent: { value: parent }, _source: { value: source } });
    Object.assign(this, deepClone(source));
  }

  get schema(): SchemaField {
    return (this.constructor as typeof TypeDataModel).schema;
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

// A subclass may call any of these through `super`.
for (const step of [
  "_preCreate",
  "_preUpdate",
  "_preDelete",
  "_onCreate",
  "_onUpdate",
  "_onDelete",
  "prepareBaseData",
  "prepareDerivedData",
]) {
  Object.defineProperty(TypeDataModel.prototype, step, { value: () => undefined, writable: true });
}

/** Calls a life-cycle step on `system`, if that is a model. */
export function callModel(system: unknown, step: string, ...args: unknown[]): unknown {
  if (!(system instanceof TypeDataModel)) return undefined;
  return Reflect.apply(Reflect.get(system, step) as () => unknown, system, args);
}
