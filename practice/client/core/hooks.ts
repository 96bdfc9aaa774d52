import { strict } from "./strict.ts";

type Listener = (...args: never[]) => unknown;
interface Entry {
  id: number;
  listener: Listener;
  once: boolean;
}

const entries = new Map<string, Entry[]>();
let lastId = 0;

// Removed in V15 (foundryvtt#11333).
const DEPRECATED = ["renderChatMessage"];

function run(hook: string, { id, listener, once }: Entry, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  try {
    return Reflect.apply(listener, undefined, args);
  } catch (error) {
    // Foundry logs the error and carries on; reporting it also fails a test.
    reportError(error);
    return undefined;
  }
}

/** Listeners are never awaited (types: client/helpers/hooks). */
export const Hooks = strict("Hooks", {
  on(hook: string, listener: Listener, { once = false } = {}): number {
    if (DEPRECATED.includes(hook)) throw new Error(`The ${hook} hook is deprecated since V13.`);
    entries.set(hook, [...(entries.get(hook) ?? []), { id: ++lastId, listener, once }]);
    return lastId;
  },
  once: (hook: string, listener: Listener): number => Hooks.on(hook, listener, { once: true }),
  off(hook: string, which: number | Listener): void {
    entries.set(hook, entries.get(hook)?.filter(({ id, listener }) => id !== which && listener !== which) ?? []);
  },
  call: (hook: string, ...args: unknown[]): boolean =>
    (entries.get(hook) ?? []).every((entry) => run(hook, entry, args) !== false),
  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of entries.get(hook) ?? []) run(hook, entry, args);
    return true;
  },
});
