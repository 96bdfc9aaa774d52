import { lazy } from "../../client/lazy.ts";
import { reporting } from "../../report.ts";

/** Code is fetched once the stage has been open for this many milliseconds, unless it is needed sooner. */
const SETTLED = 1000;

/** Holds code that the stage opens without. It is fetched ahead, so that even a dropped connection has it. */
class Later<T> {
  #code = $state.raw<T>();
  #fetch: () => Promise<T>;
  #isAsked = false;

  constructor(fetch: () => Promise<T>) {
    this.#fetch = fetch;
  }

  /** Reading this fetches the code. It is undefined until that has arrived. */
  get code(): T | undefined {
    this.#load();
    return this.#code;
  }

  /** Returns a function that calls the fetching off. */
  fetchAhead(): () => void {
    const timer = setTimeout(() => this.#load(), SETTLED);
    return () => clearTimeout(timer);
  }

  #load(): void {
    if (this.#isAsked) return;
    this.#isAsked = true;
    this.#fetch().then((code) => (this.#code = code), reporting("A part of the stage cannot be shown"));
  }
}

export const cards = new Later(() => lazy(import("../cards/Card.svelte")));
export const tools = new Later(() => lazy(import("./tools.ts")));
