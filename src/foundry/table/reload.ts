import { kept } from "../system.ts";
import { openTable, TABLE_WINDOW } from "./window.ts";

const windows = kept<string[]>(sessionStorage, "windows");
let reloading = false;

/** Only a fresh load shows what was missed. Typed text and unsettled moves are in session storage already. */
export function reloadKeepingWindows(): void {
  if (reloading) return;
  reloading = true;
  const open = [...foundry.applications.instances.values()].filter((app) => app.rendered);
  const { DocumentSheetV2 } = foundry.applications.api;
  windows.write(
    open.flatMap((app) => (app instanceof DocumentSheetV2 ? app.document.uuid : app.id === TABLE_WINDOW ? app.id : [])),
  );
  location.reload();
}

export async function openSheet(uuid: string): Promise<void> {
  const found = await fromUuid(uuid);
  const sheet = found && "sheet" in found ? found.sheet : undefined;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

export function reopenWindows(): void {
  for (const id of windows.read() ?? []) void (id === TABLE_WINDOW ? openTable() : openSheet(id));
  windows.write(undefined);
}
