export const SYSTEM = "orbit-table";

/** Relative, so that it holds under a route prefix. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM}/${path}`;
}

export function isV14(): boolean {
  return game.release.generation >= 14;
}

/** The types take it for granted. */
export function isReady(): boolean {
  return game.ready;
}

/** Starts with a letter, and is short, since every entry stores three. */
export function newId(): string {
  return `e${foundry.utils.randomID(9)}`;
}

export function storageKey(name: string): string {
  return `${SYSTEM}.${game.world.id}.${game.userId ?? ""}.${name}`;
}

export interface Kept<T> {
  read(): T | undefined;
  write(value: T | undefined): void;
}

/** A value that this user keeps in this browser, or with `sessionStorage` in this tab. */
export function kept<T>(storage: Storage, name: string): Kept<T> {
  return {
    // Only `write` puts anything under the key.
    read: () => (JSON.parse(storage.getItem(storageKey(name)) ?? "null") as T | null) ?? undefined,
    write: (value) => storage.setItem(storageKey(name), JSON.stringify(value ?? null)),
  };
}
