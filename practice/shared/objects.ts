/** Stored data: plain JSON. */
export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? value.filter(isData) : []);
export const asText = (value: unknown): string => (typeof value === "string" ? value : "");
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Copies plain objects and arrays; class instances are shared (types: common/utils/helpers, deepClone). */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  const copy: Data = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return copy as T;
}

function child(parent: Data, key: string): Data {
  const existing = Object.hasOwn(parent, key) ? parent[key] : undefined;
  return isData(existing) ? existing : (parent[key] = {});
}

/** A dot in a key is a path separator at every depth, so a UUID cannot be a key (gambit07/fxmaster#1001). */
export function expandObject(data: Data): Data {
  const expand = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(expand) : isData(value) ? expandObject(value) : value;
  const expanded: Data = {};
  for (const [path, value] of Object.entries(data)) {
    const keys = path.split(".");
    if (keys.includes("__proto__")) continue;
    const last = keys.pop() ?? path;
    keys.reduce(child, expanded)[last] = expand(value);
  }
  return expanded;
}

/** Arrays and empty objects stay whole (types: common/utils/helpers, flattenObject). */
export function flattenObject(data: Data): Data {
  const paths: [string, unknown][] = [];
  function visit(branch: Data, prefix: string): void {
    for (const [key, value] of Object.entries(branch)) {
      if (isData(value) && Object.keys(value).length > 0) visit(value, `${prefix}${key}.`);
      else paths.push([prefix + key, value]);
    }
  }
  visit(data, "");
  return Object.fromEntries(paths);
}

export function getProperty(object: unknown, path: string): unknown {
  const step = (value: unknown, key: string): unknown =>
    typeof value === "object" && value !== null && key in value ? Reflect.get(value, key) : undefined;
  return path.split(".").reduce(step, object);
}

/** Objects merge, arrays are replaced, `-=key` deletes and `==key` replaces (types: common/utils/helpers). */
export function merge(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || key.endsWith("__proto__")) continue;
    if (key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (isData(value)) merge(child(target, key), value);
    else target[key] = deepClone(value);
  }
  return target;
}

export const equal = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** The cleaned form of `changes`, without what `before` already holds when `diff` is set. */
export function difference(changes: Data, before: Data, after: Data, diff: boolean): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const [was, now] = [before[key], after[key]];
    if (key.startsWith("-=")) {
      if (!diff || key.slice(2) in before) result[key] = null;
    } else if (key.startsWith("==")) result[key] = after[key.slice(2)];
    else if (isData(value) && isData(was) && isData(now)) {
      const inner = difference(value, was, now, diff);
      if (Object.keys(inner).length > 0) result[key] = inner;
    } else if (now !== undefined && !(diff && equal(was, now))) result[key] = now;
  }
  return result;
}

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_LETTERS[n % ID_LETTERS.length]).join("");
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (value: unknown): string => String(value).replace(/[&<>"']/g, (c) => ENTITIES[c] ?? c);
