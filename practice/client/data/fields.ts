import { type Data, asData, deepClone, isData } from "../../shared/objects.ts";

interface Options {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: unknown[] | Data | (() => unknown[] | Data);
  validate?(value: unknown): unknown;
  blank?: boolean;
  trim?: boolean;
  integer?: boolean;
  positive?: boolean;
  min?: number;
  max?: number;
}

/** Cleaning repairs quietly and validation refuses. Defaults and order: types, common/data/fields. */
export class DataField {
  readonly options: Options;

  constructor(options: Options = {}) {
    this.options = { required: false, nullable: false, ...options };
    Object.assign(this, this.options);
  }

  getInitialValue(): unknown {
    const { initial, required, nullable } = this.options;
    if (initial !== undefined)
      return typeof initial === "function" ? Reflect.apply(initial, this, [{}]) : deepClone(initial);
    if (!required) return undefined;
    return nullable ? null : this.empty();
  }

  clean(value: unknown): unknown {
    if (value === null && this.options.nullable) return null;
    return value === undefined || value === null ? this.getInitialValue() : this.cast(value);
  }

  /** Throws the first fault, naming its path. */
  check(value: unknown, path: string): void {
    const { required, nullable, choices } = this.options;
    const allowed = typeof choices === "function" ? choices() : choices;
    const names = Array.isArray(allowed) ? allowed.map(String) : allowed && Object.keys(allowed);
    let fault: string | false | undefined;
    if (value === undefined) fault = required && "may not be undefined";
    else if (value === null) fault = !nullable && "may not be null";
    else if (value !== "" && names && !names.some((name) => name === value || Number(name) === value))
      fault = `${JSON.stringify(value)} is not a valid choice`;
    else fault = this.fault(value, path) || (this.options.validate?.(value) === false && "is not a valid value");
    if (fault) throw new Error(`${path}: ${fault}`);
  }

  protected empty(): unknown {
    return undefined;
  }

  protected cast(value: unknown): unknown {
    return value;
  }

  protected fault(_value: unknown, _path: string): string | false {
    return false;
  }
}

export class StringField extends DataField {
  constructor(options: Options = {}) {
    super({ blank: !options.choices, trim: true, ...options });
  }

  protected override empty(): unknown {
    return this.options.blank ? "" : undefined;
  }

  protected override cast(value: unknown): unknown {
    return this.options.trim ? String(value).trim() : String(value);
  }

  protected override fault(value: unknown): string | false {
    return value === "" && !this.options.blank && "may not be a blank string";
  }
}

export class HTMLField extends StringField {
  constructor(options: Options = {}) {
    super({ required: true, ...options });
  }
}

export class NumberField extends DataField {
  constructor(options: Options = {}) {
    super({ nullable: !options.choices, ...options });
  }

  protected override cast(value: unknown): unknown {
    const { integer, nullable, min = -Infinity, max = Infinity } = this.options;
    if (value === "" && nullable) return null;
    return Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value)));
  }

  protected override fault(value: unknown): string | false {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.options.positive === true && Number(value) <= 0 && "must be a positive number";
  }
}

export class BooleanField extends DataField {
  constructor(options: Options = {}) {
    super({ required: true, initial: false, ...options });
  }

  protected override cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class ObjectField extends DataField {
  constructor(options: Options = {}) {
    super({ required: true, ...options });
  }

  protected override empty(): unknown {
    return this.cast({});
  }

  protected override cast(value: unknown): unknown {
    return asData(value);
  }
}

export class SchemaField extends ObjectField {
  constructor(
    readonly fields: Record<string, DataField>,
    options: Options = {},
  ) {
    super(options);
  }

  protected override cast(value: unknown): Data {
    const cleaned = Object.entries(this.fields).map(([key, field]) => [key, field.clean(asData(value)[key])] as const);
    return Object.fromEntries(cleaned.filter(([, inner]) => inner !== undefined));
  }

  protected override fault(value: unknown, path: string): false {
    for (const [key, field] of Object.entries(this.fields)) field.check(asData(value)[key], `${path}.${key}`);
    return false;
  }
}

export class ArrayField extends ObjectField {
  constructor(
    readonly element: DataField,
    options: Options = {},
  ) {
    super(options);
  }

  // An object, as "list.0.x" expands to, becomes a new array: the other entries are lost.
  protected override cast(value: unknown): unknown[] {
    const list: unknown[] = Array.isArray(value) ? value : isData(value) ? Object.values(value) : [value];
    return list.map((inner) => this.element.clean(inner));
  }

  protected override fault(value: unknown, path: string): false {
    for (const [i, inner] of (value as unknown[]).entries()) this.element.check(inner, `${path}.${String(i)}`);
    return false;
  }
}
