// This is the table window's code, which loads when the window is first opened.
import type { Client } from "../../client/client.ts";
import { tableServices } from "../../client/table-services.ts";
import type { Unmount } from "../../ui/mount.ts";
import { showTable, turnToElement } from "../../ui/table/index.ts";

export function drawTable(parent: HTMLElement, client: Client, hasTopBar: boolean): Unmount {
  return showTable(client.host, parent, tableServices(client), hasTopBar);
}

export async function showElement(client: Client, id: string): Promise<void> {
  turnToElement(client.host, id);
  await client.ports.screen.openTable();
}
