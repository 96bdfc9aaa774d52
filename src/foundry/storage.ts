import { BrowserStore, type StorageTrouble } from "../log/browser-store.ts";
import { notify } from "./notify.ts";
import { isReady, SYSTEM } from "./system.ts";

/** This world's and this user's part of the storage. The player hears of each kind of trouble once. */
export function browserStore(storage: Storage): BrowserStore {
  const told = new Set<StorageTrouble>();
  return new BrowserStore(storage, `${SYSTEM}.${game.world.id}.${game.userId ?? ""}.`, (trouble) => {
    if (told.has(trouble)) return;
    told.add(trouble);
    const tell = (): void => notify("warn", `storage.${trouble}`);
    if (isReady()) tell();
    else Hooks.once("ready", tell);
  });
}
