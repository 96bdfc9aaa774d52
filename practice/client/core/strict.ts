export function unimplemented(name: string): never {
  throw new Error(`The practice table does not implement ${name}.`);
}

// What promises, JSON, Handlebars and test tools ask of any object.
const PROBES = new Set(["then", "toJSON", "toHTML", "length", "nodeType", "name", "_tag"]);

/** Makes reading an unknown member throw. Names in `absent` are undefined in Foundry too, and read as such. */
export function strict<T extends object>(name: string, members: T, absent: string[] = []): T {
  return new Proxy(members, {
    get(target, key, receiver): unknown {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver);
      return PROBES.has(key) || absent.includes(key) ? undefined : unimplemented(`${name}.${key}`);
    },
  });
}

/** The same for every instance of a base class and of its subclasses. */
export function strictInstances(base: { name: string; prototype: object }, absent: string[] = []): void {
  Object.setPrototypeOf(base.prototype, strict(base.name, {}, absent));
}
