import * as v from "valibot";
import { report } from "../report.ts";
import { FORMAT, isNewer, parseStored, Versioned } from "./stored.ts";

export interface Saved<T> {
  read(): T | undefined;
  /** False if it could not be stored, and so lasts only as long as the page. */
  write(value: T | undefined): boolean;
}

export type StorageTrouble = "newer" | "full";

/** One user's values in local or session storage, each with its format. */
export class BrowserStore {
  #storage: Pick<Storage, "getItem" | "setItem">;
  #prefix: string;
  #onTrouble: (trouble: StorageTrouble) => void;
  /** What could not be written. */
  #inMemory = new Map<string, string>();

  constructor(
    storage: Pick<Storage, "getItem" | "setItem">,
    prefix: string,
    onTrouble: (trouble: StorageTrouble) => void,
  ) {
    this.#storage = storage;
    this.#prefix = prefix;
    this.#onTrouble = onTrouble;
  }

  item<T>(name: string, schema: v.GenericSchema<unknown, T>): Saved<T> {
    return { read: () => this.#read(name, schema), write: (value) => this.#write(name, value) };
  }

  #read<T>(name: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    const text = this.#inMemory.get(name) ?? this.#storage.getItem(this.#prefix + name);
    if (text === null) return undefined;
    const wrapped = (json: unknown): unknown => (v.is(Versioned, json) ? json : { v: 1, name, value: json });
    const saved = parseStored("browser", v.object({ value: v.nullish(schema) }), text, wrapped);
    if (saved === "newer") this.#onTrouble(saved);
    return typeof saved === "string" ? undefined : (saved.value ?? undefined);
  }

  #write(name: string, value: unknown): boolean {
    const key = this.#prefix + name;
    const text = JSON.stringify({ v: FORMAT, name, value });
    this.#inMemory.set(name, text);
    // What a newer release left is for that release to take up.
    if (isNewer(this.#storage.getItem(key))) return false;
    try {
      this.#storage.setItem(key, text);
    } catch (error) {
      report(`The browser would not store "${name}"`, error);
      this.#onTrouble("full");
      return false;
    }
    return this.#inMemory.delete(name);
  }
}
